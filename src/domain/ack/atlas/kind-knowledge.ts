import { remember, unique } from '../../../lib/collections.ts';
import type { Crd } from '../../crd/crd.ts';
import { kindFacts, type KindFacts } from './kinds.ts';
import { newestRelease, findAtlasRelease } from './releases.ts';
import type { Controller } from '../controller/controller.ts';
import { serviceOfGroup } from '../names.ts';

/** What the atlas says of a kind, and whether that is certain for the running controller. */
export interface KindKnowledge extends KindFacts {
  service: string;
  /** The release that the facts are from. */
  version: string;
  /** That release is the one that runs. Otherwise it is the newest that the atlas has, and its facts are a guess. */
  exact: boolean;
}

const known = new Map<string, KindKnowledge | undefined>();

/** `controllers` may include those of other services. With several of its own, the facts are exact only if all run one version. */
export function findKindKnowledge({ spec }: Crd, controllers: readonly Controller[]): KindKnowledge | undefined {
  const service = serviceOfGroup(spec.group);
  if (!service) return undefined;
  const own = controllers.filter((controller) => controller.service === service && !controller.crdsOnly);
  const versions = own.map(({ runningVersion }) => runningVersion);
  // Every object of the kind asks the same.
  return remember(known, `${service} ${spec.names.kind} ${versions.join()}`, () => {
    const [running, ...others] = unique(versions.map((version) => findAtlasRelease(service, version)));
    const exact = running !== undefined && others.length === 0;
    const version = (exact ? running : newestRelease(service))?.version;
    const facts = kindFacts(service, version, spec.names.kind);
    return facts && version ? { ...facts, service, version, exact } : undefined;
  });
}
