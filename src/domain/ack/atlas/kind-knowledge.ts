import { remember, unique } from '../../../lib/collections.ts';
import type { Crd } from '../../crd/crd.ts';
import { kindFacts, type KindFacts } from './kinds.ts';
import { newestRelease, findAtlasRelease } from './releases.ts';
import type { Controller } from '../controller/controller.ts';
import { serviceOfGroup } from '../names.ts';

/** What the atlas of ACK's releases says about a kind, and whether that is certain for the running controller. */
export interface KindKnowledge extends KindFacts {
  service: string;
  /** The release that the facts are from. */
  version: string;
  /** Whether `version` is the running version. If not, it is the atlas's newest, and the facts are a guess. */
  exact: boolean;
}

const cache = new Map<string, KindKnowledge | undefined>();

/** Ignores controllers of other services. The facts are exact only if the service's controllers all run one version. */
export function findKindKnowledge({ spec }: Crd, controllers: readonly Controller[]): KindKnowledge | undefined {
  const service = serviceOfGroup(spec.group);
  if (!service) return undefined;
  const ofService = controllers.filter((controller) => controller.service === service && !controller.crdsOnly);
  const versions = ofService.map(({ runningVersion }) => runningVersion);
  return remember(cache, `${service} ${spec.names.kind} ${versions.join()}`, () => {
    const [running, ...others] = unique(versions.map((version) => findAtlasRelease(service, version)));
    const exact = running !== undefined && others.length === 0;
    const version = (exact ? running : newestRelease(service))?.version;
    const facts = kindFacts(service, version, spec.names.kind);
    return facts && version ? { ...facts, service, version, exact } : undefined;
  });
}

/** The facts for the version of the controller that watches the object. */
export function findRunningKnowledge(resource: {
  crd: Crd;
  owner?: { controller: Controller };
}): KindKnowledge | undefined {
  return findKindKnowledge(resource.crd, resource.owner ? [resource.owner.controller] : []);
}
