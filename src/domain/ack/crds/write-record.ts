// Chooses the record of what the user last applied: a Helm release, or kubectl's last-applied annotation.
import { tryParseJson } from '../../../lib/json.ts';
import { LAST_APPLIED, isNoEarlier, specWritesOf, writesOf, type Write } from '../../kube/managed-fields.ts';
import { annotationOf, asObject, type KubeObject } from '../../kube/object.ts';
import { findEnforcingTool, toolOfWrite } from '../../kube/owner.ts';
import { SHARED_GROUP } from '../names.ts';

export interface WriteRecord {
  source: 'helm-release' | 'last-applied';
  written: KubeObject;
  /** The field manager that applied it, if managedFields shows that. */
  writer?: Write;
  /** Another tool may have applied the object since, so the record may no longer be what the user wants. */
  contested: boolean;
}

export interface HelmRecord {
  written: KubeObject;
  deployedAt: number;
}

/** Undefined if there is no record, or the only record is from a tool that no longer manages the object. */
export function findCurrentRecord(object: KubeObject, helm: HelmRecord | undefined): WriteRecord | undefined {
  const writes = writesOf(object).filter(({ subresource }) => !subresource);
  const applied = asObject(tryParseJson(annotationOf(object, LAST_APPLIED) ?? 'null'));
  const applier = writes.find(({ appliedClientSide }) => appliedClientSide);
  const owner = findEnforcingTool(object);
  const otherAppliesSince = (time: number, except: Write | undefined): Write[] =>
    writes.filter((write) => write !== except && appliesWholeObjects(write) && isNoEarlier(write, time));

  // A Helm release is often left behind when a team moves to another tool, so check that it is still current.
  const helmIsOlder = helm && (owner !== undefined || (applied && applier && isNoEarlier(applier, helm.deployedAt)));
  if (helm && !helmIsOlder) {
    const writer = writes.find(({ marksRelease }) => marksRelease);
    const orderUnknown = applied !== undefined && !applier;
    return {
      source: 'helm-release',
      written: helm.written,
      writer,
      contested: orderUnknown || otherAppliesSince(helm.deployedAt, writer).length > 0,
    };
  }
  if (!applied) return undefined;
  const others = otherAppliesSince(applier?.time ?? 0, applier);
  if (others.some((other) => other.operation === 'Apply' && toolOfWrite(other))) return undefined;
  const helmMayBeLater = helm !== undefined && helm.deployedAt >= (applier?.time ?? (owner ? Infinity : 0));
  return { source: 'last-applied', written: applied, writer: applier, contested: others.length > 0 || helmMayBeLater };
}

function appliesWholeObjects({ operation, spec, appliedClientSide, marksRelease }: Write): boolean {
  return appliedClientSide || marksRelease || (operation === 'Apply' && spec !== undefined);
}

/**
 * A server-side apply rejects unknown fields, so none are silently pruned. That rules out pruning only if the manager
 * applied the spec, and nobody had written the spec in another way before.
 */
export function wasAppliedServerSide(object: KubeObject): boolean {
  const writes = specWritesOf(object).filter((write) => !isControllerWrite(write));
  return writes.some(
    (apply) =>
      apply.operation === 'Apply' &&
      (toolOfWrite(apply) ||
        writes.every((other) => other.operation === 'Apply' || (other.time ?? 0) > (apply.time ?? 0))),
  );
}

/** ACK's binary, and so its field manager, is named `controller`. A renamed one is recognised by its finalizer. */
export function isControllerWrite(write: Write): boolean {
  const { manager, finalizers } = write;
  const ownsFinalizer = finalizers.some((name) => name.includes(`.${SHARED_GROUP}/`));
  return manager === 'controller' || (ownsFinalizer && !manager.startsWith('kubectl') && !appliesWholeObjects(write));
}
