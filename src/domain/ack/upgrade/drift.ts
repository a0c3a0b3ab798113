// How a Helm release differs from what its chart renders from its values. Only field names are reported, never values.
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
import { LAST_APPLIED, specWritesOf, writesOf, type Write } from '../../kube/managed-fields.ts';
import { labelOf, type KubeObject } from '../../kube/object.ts';
import { findEnforcingTool } from '../../kube/owner.ts';
import { asWorkload } from '../controller/workloads.ts';

export interface Difference {
  /** Its kind and name. */
  object: string;
  /**
   * - `release`: Helm deployed it otherwise than the chart renders it, as after an edit of the chart or a post-renderer.
   * - `new-chart`: the chart that was named renders it otherwise than it runs, and than ACK's own would.
   * - `edited`: it was changed or deleted in the cluster.
   * - `stopped`: it was scaled to zero in the cluster.
   * - `taken-over`: another tool applies it.
   * - `unverified`: the new chart changes it, and the atlas cannot tell whether ACK's own would.
   * - `set-twice`: the new chart sets a variable that the values add too.
   * - `still-bound`: the new chart lacks this role, and a binding outside the release refers to it.
   * - `name-taken`: the new chart makes it, and it exists outside the release.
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
  /** Empty where the whole object is meant. */
  fields: string[];
  /** The field managers or the tool, where the cluster records them. For `still-bound`, the bindings. */
  by?: string[];
}

export interface Drift {
  /** What the upgrade would undo or change, beside the version. */
  differences: Difference[];
  /** What others have added, and Helm leaves in place. */
  kept: Difference[];
  /** Why the comparison could not be completed. */
  unproven?: string;
  /** Values that the helm upgrade command must pass to keep what runs. */
  set: Record<string, string>;
  /** Keys of the values that have had no effect, and that ACK's chart reads. */
  idleKeys: string[];
  /** Helm then refuses to change a field that another manager shares, even where the two agree on its value. */
  appliesServerSide: boolean;
  hasOtherManagers: boolean;
}

/** The objects and fields of `actual` that none of the `accepted` has in the same way. */
export function findDifferences(
  actual: ReleaseFields,
  accepted: readonly ReleaseFields[],
  cause: Difference['cause'],
): Difference[] {
  return unique([actual, ...accepted].flatMap((each) => [...each.keys()])).flatMap((object): Difference[] => {
    const [own, others] = [actual.get(object), accepted.map((each) => each.get(object))];
    const present = others.filter((each) => each !== undefined);
    if (!own) return present.length < others.length ? [] : [{ object, cause, fields: [] }];
    if (present.length === 0) return [{ object, cause, fields: [] }];
    const fields = unique([own, ...present].flatMap((each) => [...each.keys()])).filter(
      (path) => !present.some((other) => sameValue(own.get(path), other.get(path))),
    );
    return fields.length > 0 ? [{ object, cause, fields }] : [];
  });
}

/** What ACK's releases change in a field that they already had. They only ever add to the arguments. */
const CHANGES_WITH_VERSION = /^rules$|\.env\[(?:FEATURE_GATES|RECONCILE_RESOURCES|ACK_RESOURCE_TAGS)\]\.value$/;

/** Where the upstream chart cannot be rendered: the running fields that `next` changes or drops, unless `explained` does so too. */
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

/** A chart with an older one's values.yaml runs the older image. A tag in the release's values gets updated instead. */
export function findStaleImages(objects: readonly KubeObject[], values: unknown, namespace: string): Difference[] {
  return objects.flatMap((object): Difference[] => {
    const { imageVersion, chartName = '', chartVersion } = asWorkload(object) ?? {};
    const wanted = labelOf(object, 'app.kubernetes.io/version') ?? chartVersion;
    const isPinned = [values, dig(values, chartName)].some((own) => dig(own, 'image', 'tag'));
    return imageVersion && wanted && !isPinned && compareVersions(imageVersion, wanted) !== 0
      ? [{ object: nameOfObject(object, namespace), cause: 'new-chart', fields: [`${CONTAINER}.image`] }]
      : [];
  });
}

/** A server-side apply refuses a variable that is listed twice, and leaves the release failed. */
export function variablesSetTwice(
  running: readonly KubeObject[],
  next: readonly KubeObject[],
  namespace: string,
): Difference[] {
  const twice = (object: KubeObject | undefined): string[] =>
    listAt(object && asWorkload(object)?.container, 'env')
      .map((variable) => textAt(variable, 'name') ?? '')
      .filter((name, index, all) => all.indexOf(name) < index);
  return next.flatMap((coming): Difference[] => {
    const object = nameOfObject(coming, namespace);
    const already = twice(running.find((other) => nameOfObject(other, namespace) === object));
    const fields = twice(coming).flatMap((name) => (already.includes(name) ? [] : `${CONTAINER}.env[${name}]`));
    return fields.length > 0 ? [{ object, cause: 'set-twice', fields }] : [];
  });
}

/** The writes of any manager but Helm's command and Kubernetes itself. */
export function writesByOtherManagers(live: KubeObject): Write[] {
  return writesOf(live).filter(
    ({ manager, subresource }) =>
      !/^(?:helm|kube-controller-manager$|before-first-apply$)/.test(manager) && subresource !== 'status',
  );
}

/** The same, without the writes of a program that embeds Helm and writes under its own name. */
export function writesOutsideHelm(live: KubeObject): Write[] {
  return writesByOtherManagers(live).filter((write) => !write.marksRelease || isApply(write));
}

function isApply({ operation, appliedClientSide }: Write): boolean {
  return operation === 'Apply' || appliedClientSide;
}

/** A restart leaves the first behind, and it does no harm to lose either. */
const HARMLESS_ANNOTATIONS = [
  'spec.template.metadata.annotations.kubectl.kubernetes.io/restartedAt',
  `metadata.annotations.${LAST_APPLIED}`,
];

export const REPLICAS = 'spec.replicas';
/** The field manager with which a plan stops a controller until its upgrade. Any other stop may be meant to last. */
export const STOP_MANAGER = 'ack-doctor-until-upgrade';

/** The fields in which a live object is not what Helm deployed: those that were changed, and those that were added. */
export function findLiveEdits(live: KubeObject, deployed: ObjectFields): { changed: string[]; added: string[] } {
  const fields = flattenObject(live);
  const isStopped = (path: string): boolean =>
    path === REPLICAS && fields.get(path) === 0 && specWritesOf(live).some(({ manager }) => manager === STOP_MANAGER);
  const changed = [...deployed].flatMap(([path, value]) =>
    isStoredAs(value, fields.get(path)) || isStopped(path) ? [] : path,
  );
  // The API server fills a spec with defaults. It gives them to no other manager, and adds no item or variable.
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

/** The API server drops a zero value, and adds defaults inside the items of a list. */
function isStoredAs(written: unknown, stored: unknown): boolean {
  if (stored === undefined || stored === null) return !written || isEmpty(written);
  if (Array.isArray(written))
    return (
      Array.isArray(stored) &&
      stored.length === written.length &&
      written.every((item, index) => isStoredAs(item, stored[index]))
    );
  if (!isFields(written)) return written === stored;
  // A rule of a role has no defaults, so whatever it has gained is an edit.
  const keys = Object.keys('verbs' in written && isFields(stored) ? { ...written, ...stored } : written);
  return keys.every((key) => isStoredAs(written[key], dig(stored, key)));
}

/** The tools that apply the object beside Helm, and would put their own version back. */
export function findOtherAppliers(live: KubeObject): string[] {
  const owner = findEnforcingTool(live);
  // An account has nothing of a version to put back, and tools apply just its annotation for an IAM role.
  const appliers = live.kind === 'ServiceAccount' ? [] : writesOutsideHelm(live).filter(isApply);
  return owner ? [owner] : unique(appliers.map(({ manager }) => manager));
}

/**
 * Whether Helm leaves an added field alone. It does so while the object stays and the new chart does not set that field.
 * That cannot be relied on in a spec, where a template's empty list removes what others have put there.
 */
export function survivesUpgrade(live: KubeObject, path: string, next: ObjectFields | undefined): boolean {
  return (path.startsWith('metadata.') || live.kind === 'ServiceAccount') && next !== undefined && !next.has(path);
}
