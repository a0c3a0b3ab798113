// Why an object has neither a status nor a finalizer.
import gt from 'semver/functions/gt.js';
import { findCrdRevision, listCrdRevisions } from '../atlas/crds.ts';
import { findAtlasRelease } from '../atlas/releases.ts';
import { adoptionPolicyOf } from '../lifecycle/annotations.ts';
import { serviceOfGroup } from '../names.ts';
import type { ManagedResource } from '../resource.ts';
import type { Controller } from './controller.ts';
import { whyNotWatched, type WatchLimit } from './settings.ts';

export interface UntouchedReason {
  reason:
    WatchLimit | 'kind-not-in-version' | 'variable-unset' | 'controller-down' | 'no-controller' | 'new' | 'unknown';
  controller: string;
  /** The namespaces, kinds or label selector that the controller is limited to. */
  watches?: string;
  /** For `kind-not-in-version`: the running version, and the first later one that has the kind. */
  version?: string;
  knownSince?: string;
}

const NEW_FOR_MS = 2 * 60_000;

/**
 * Why no controller acts on the object. Undefined for the kinds in services.k8s.aws, which need no status. Also
 * undefined for an otherwise unexplained adoption: no status is written until the resource to adopt is found.
 */
export function whyUntouched(
  { object, crd, owner, candidates, servedFromOutside, failingCapability }: ManagedResource,
  { allControllersSeen, now }: { allControllersSeen: boolean; now: number },
): UntouchedReason | undefined {
  const controller = serviceOfGroup(crd.spec.group);
  if (!controller) return undefined;
  if (owner?.outage ?? failingCapability) return { controller, reason: 'controller-down' };
  const settings = owner ? undefined : candidates[0]?.settings;
  const limit = settings && whyNotWatched(object, settings);
  if (limit) {
    const scopeByLimit = {
      'namespace-not-watched': settings.watchNamespaces.join(),
      'kind-not-reconciled': settings.kinds.join(),
      'labels-not-watched': settings.watchSelector,
    };
    return { controller, reason: limit, watches: scopeByLimit[limit] };
  }
  if (allControllersSeen && !servedFromOutside && !candidates.some((state) => state.controller.workload))
    return { controller, reason: 'no-controller' };
  const lacking = owner && findVersionLackingKind(owner.controller, crd.metadata.name);
  if (lacking) return { controller, reason: 'kind-not-in-version', ...lacking };
  if (now - Date.parse(String(object.metadata.creationTimestamp)) < NEW_FOR_MS) return { controller, reason: 'new' };
  // A webhook may add the variable to the pod, so it is blamed only once the object has been ignored for a while.
  const variable = owner?.settings?.unsetNamespaceVariable;
  if (variable) return { controller, reason: 'variable-unset', watches: `$(${variable})` };
  const policy = adoptionPolicyOf(object);
  const adopting = policy && policy !== 'adopt-or-create' && object.metadata.creationTimestamp;
  return adopting ? undefined : { controller, reason: 'unknown' };
}

/** Set if the CRD comes from a later release than the running one, which has no code for the kind. */
function findVersionLackingKind(
  { service, runningVersion }: Controller,
  crdName: string,
): Pick<UntouchedReason, 'version' | 'knownSince'> | undefined {
  const version = findAtlasRelease(service, runningVersion)?.version;
  if (version === undefined || findCrdRevision(service, crdName, version)) return undefined;
  const later = listCrdRevisions(service, crdName).find(({ first }) => gt(first.version, version));
  return later && { version, knownSince: later.first.version };
}
