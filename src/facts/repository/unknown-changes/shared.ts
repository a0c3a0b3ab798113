import { ownDeletionPolicy } from '../../../domain/ack/lifecycle/protection.ts';
import { qualifiedName } from '../../../domain/kube/object.ts';
import type { RepoManifest, UnreadableSource } from '../../../domain/repository/manifests.ts';

export interface UnknownChange {
  /** `type`, `object` and `content` are hashed into the digest that an approval must quote. */
  type:
    | 'unread'
    | 'settings'
    | 'namespace'
    | 'unapplied-retain'
    | 'unknown-kind'
    | 'deployer'
    | 'path'
    | 'embedded'
    | 'pin';
  /** What changed: a deployer, an object, or a path relative to the root. */
  object: string;
  reason: string;
  content: unknown;
}

/**
 * What the run makes of a source that cannot be read. One that is `silenced` would fail the run, but the same change
 * that touches it accepts it or leaves it out.
 */
export type UnreadStatus = 'fails' | 'excused' | 'silenced';
export type GetStatus = (unread: UnreadableSource) => UnreadStatus;

export function aboutObject(
  type: UnknownChange['type'],
  { object }: RepoManifest,
  reason: string,
  content: unknown,
): UnknownChange {
  return { type, object: `${object.kind} ${qualifiedName(object.metadata)}`, reason, content };
}

export const isRetained = ({ object }: RepoManifest): boolean => ownDeletionPolicy(object) === 'retain';
