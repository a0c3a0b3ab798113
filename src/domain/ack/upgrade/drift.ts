// Drift: how a Helm release differs from what its chart renders. Only field names are reported, never values.
import { unique } from '../../../lib/collections.ts';
import { dig, isEmpty, isFields, listAt, sameValue, textAt, textsAt } from '../../../lib/values.ts';
import { compareVersions } from '../../../lib/versions.ts';
import {
  flattenObject,
  isWithin,
  nameOfObject,
  ownedSpecFields,
  type ObjectFields,
  type ReleaseFields,
} from '../../helm/object-fields.ts';
import { LAST_APPLIED, isApply, specWritesOf, writesOf, type Write } from '../../kube/managed-fields.ts';
import { labelOf, type KubeObject } from '../../kube/object.ts';
import { findEnforcingTool } from '../../kube/owner.ts';
import { asWorkload } from '../controller/workloads.ts';

export interface Difference {
  /** The object's kind and name. */
  object: string;
  /**
   * - `release`: what Helm deployed differs from what the chart renders, as with an edited chart or a post-renderer.
   * - `new-chart`: the chart that the user specified renders it differently from both the running and ACK's version.
   * - `edited`: it was changed or deleted in the cluster.
   * - `stopped`: it was scaled to zero in the cluster.
   * - `taken-over`: another tool applies it.
   * - `unverified`: the new chart changes it, and it is unknown whether ACK's own chart would.
   * - `set-twice`: the new chart sets a variable that the values add too.
   * - `still-bound`: the new chart lacks this role, and a binding outside the release refers to it.
   * - `name-taken`: the new chart creates it, but it already exists outside the release.
   */
  cause:
    | 'release'
    | 'new-chart'
    | 'edited'
    | 'stopped'
    | 'taken-over'
    | 'unverified'
    | 'set-twice'
    | 'still-bound'
    | 'name-taken';
  /** Empty if the difference concerns the whole object. */
  fields: string[];
  /** The field managers or the tool, if the cluster records them. For `still-bound`, the bindings. */
  by?: string[];
}

export interface Drift {
  /** What the upgrade would undo or change, apart from the version. */
  differences: Difference[];
  /** What others have added, and Helm leaves in place. */
  kept: Difference[];
  /** Why the comparison could not be completed. */
  unproven?: string;
  /** Values that `helm upgrade` must pass to preserve the running configuration. */
  set: Record<string, string>;
  /** Keys in the values that have had no effect so far, but that ACK's chart reads. */
  idleKeys: string[];
  /** If true, Helm refuses to change a field that another manager co-owns, even if they agree on its current value. */
  appliesServerSide: boolean;
  hasOtherManagers: boolean;
}

/** The objects and fields in which `actual` matches none of the `accepted` renderings. */
export function findDifferences(
  actual: ReleaseFields,
  accepted: readonly ReleaseFields[],
  cause: Difference['cause'],
): Difference[] {
  return unique([actual, ...accepted].flatMap((side) => [...side.keys()])).flatMap((object): Difference[] => {
    const [mine, others] = [actual.get(object), accepted.map((side) => side.get(object))];
    const present = others.filter((side) => side !== undefined);
    if (!mine) return present.length < others.length ? [] : [{ object, cause, fields: [] }];
    if (present.length === 0) return [{ object, cause, fields: [] }];
    const fields = unique([mine, ...present].flatMap((side) => [...side.keys()])).filter(
      (path) => !present.some((other) => sameValue(mine.get(path), other.get(path))),
    );
    return fields.length > 0 ? [{ object, cause, fields }] : [];
  });
}

/** Existing fields that ACK's releases are expected to change. `args` only ever grows, and is handled separately. */
const CHANGES_WITH_VERSION = /^rules$|\.env\[(?:FEATURE_GATES|RECONCILE_RESOURCES|ACK_RESOURCE_TAGS)\]\.value$/;

/** For use without the upstream chart: the running fields that `next` changes or drops, unless `explained` does too. */
export function findUnverifiedChanges(
  running: ReleaseFields,
  next: ReleaseFields,
  explained?: ReleaseFields,
): Difference[] {
  return findDifferences(next, explained ? [running, explained] : [running], 'unverified').flatMap((difference) => {
    const [before, after] = [running.get(difference.object), next.get(difference.object)];
    if (!before || !after) return before ? difference : [];
    const hasGrown = (path: string): boolean =>
      path.endsWith('.args') && textsAt(before.get(path)).every((word) => textsAt(after.get(path)).includes(word));
    const fields = difference.fields.filter(
      (path) => before.has(path) && !CHANGES_WITH_VERSION.test(path) && !hasGrown(path),
    );
    return fields.length > 0 ? { ...difference, fields } : [];
  });
}

const CONTAINER = 'spec.template.spec.containers[controller]';

/** A chart with an old values.yaml runs the old image. Skipped if the values set a tag, which the upgrade updates. */
export function findStaleImages(objects: readonly KubeObject[], values: unknown, namespace: string): Difference[] {
  return objects.flatMap((object): Difference[] => {
    const { imageVersion, chartName = '', chartVersion } = asWorkload(object) ?? {};
    const wanted = labelOf(object, 'app.kubernetes.io/version') ?? chartVersion;
    const isPinned = [values, dig(values, chartName)].some((scope) => dig(scope, 'image', 'tag'));
    return imageVersion && wanted && !isPinned && compareVersions(imageVersion, wanted) !== 0
      ? [{ object: nameOfObject(object, namespace), cause: 'new-chart', fields: [`${CONTAINER}.image`] }]
      : [];
  });
}

/** A server-side apply rejects an environment variable that is listed twice, and leaves the release failed. */
export function variablesSetTwice(
  running: readonly KubeObject[],
  next: readonly KubeObject[],
  namespace: string,
): Difference[] {
  const duplicates = (object: KubeObject | undefined): string[] =>
    listAt(object && asWorkload(object)?.container, 'env')
      .map((variable) => textAt(variable, 'name') ?? '')
      .filter((name, index, all) => all.indexOf(name) < index);
  return next.flatMap((rendered): Difference[] => {
    const object = nameOfObject(rendered, namespace);
    const already = duplicates(running.find((other) => nameOfObject(other, namespace) === object));
    const fields = duplicates(rendered).flatMap((name) => (already.includes(name) ? [] : `${CONTAINER}.env[${name}]`));
    return fields.length > 0 ? [{ object, cause: 'set-twice', fields }] : [];
  });
}

/** The writes of any field manager but the Helm CLI and Kubernetes itself. */
export function writesByOtherManagers(live: KubeObject): Write[] {
  return writesOf(live).filter(
    ({ manager, subresource }) =>
      !/^(?:helm|kube-controller-manager$|before-first-apply$)/.test(manager) && subresource !== 'status',
  );
}

/** Like `writesByOtherManagers`, but also without a program that embeds Helm under its own manager name. */
export function writesOutsideHelm(live: KubeObject): Write[] {
  return writesByOtherManagers(live).filter((write) => !write.marksRelease || isApply(write));
}

/** Annotations that are safe to lose. `kubectl rollout restart` sets the first. */
const HARMLESS_ANNOTATIONS = [
  'spec.template.metadata.annotations.kubectl.kubernetes.io/restartedAt',
  `metadata.annotations.${LAST_APPLIED}`,
];

export const REPLICAS = 'spec.replicas';
/** The field manager that a plan uses to stop a controller until its upgrade. Any other stop may be permanent. */
export const STOP_MANAGER = 'ack-doctor-until-upgrade';

/** The fields in which a live object differs from what Helm deployed, split into changed and added. */
export function findLiveEdits(live: KubeObject, deployed: ObjectFields): { changed: string[]; added: string[] } {
  const fields = flattenObject(live);
  const isStopped = (path: string): boolean =>
    path === REPLICAS && fields.get(path) === 0 && specWritesOf(live).some(({ manager }) => manager === STOP_MANAGER);
  const changed = [...deployed].flatMap(([path, value]) =>
    isStoredAs(value, fields.get(path)) || isStopped(path) ? [] : path,
  );
  // Ignore API server defaults: spec fields that no other manager owns, except list items and variables.
  const owned = writesOutsideHelm(live).flatMap(({ spec }) => (spec ? ownedSpecFields(spec) : []));
  const isDefault = (path: string): boolean =>
    path.startsWith('spec.')
      ? !/\]\.(?:name|value)$/.test(path) && !owned.some((parent) => parent !== 'spec' && isWithin(path, parent))
      : /^(?:subjects\[.*\]|roleRef)\.apiGroup$/.test(path);
  const added = [...fields.keys()].filter(
    (path) => !deployed.has(path) && !HARMLESS_ANNOTATIONS.includes(path) && !isDefault(path),
  );
  return { changed, added };
}

/** Whether `stored` is what the API server makes of `sent`: it drops zero values, and adds defaults in list items. */
function isStoredAs(sent: unknown, stored: unknown): boolean {
  if (stored === undefined || stored === null) return !sent || isEmpty(sent);
  if (Array.isArray(sent))
    return (
      Array.isArray(stored) &&
      stored.length === sent.length &&
      sent.every((item, index) => isStoredAs(item, stored[index]))
    );
  if (!isFields(sent)) return sent === stored;
  // An RBAC rule has no defaults, so any key that it has gained is an edit.
  const keys = Object.keys('verbs' in sent && isFields(stored) ? { ...sent, ...stored } : sent);
  return keys.every((key) => isStoredAs(sent[key], dig(stored, key)));
}

/** The tools other than Helm that apply the object, and would restore their own version of it. */
export function findOtherAppliers(live: KubeObject): string[] {
  const owner = findEnforcingTool(live);
  // Skip ServiceAccounts: they have nothing version-specific, and tools apply only their IAM role annotation.
  const appliers = live.kind === 'ServiceAccount' ? [] : writesOutsideHelm(live).filter(isApply);
  return owner ? [owner] : unique(appliers.map(({ manager }) => manager));
}

/**
 * Whether Helm leaves an added field alone. It does if the new chart keeps the object and does not set that field. That
 * cannot be relied on in a spec, because a template's empty list removes what others have put there.
 */
export function survivesUpgrade(live: KubeObject, path: string, next: ObjectFields | undefined): boolean {
  return (path.startsWith('metadata.') || live.kind === 'ServiceAccount') && next !== undefined && !next.has(path);
}
