// How a release departs from what its chart makes of its values. Fields are named, and their values never.
import { unique } from '../../../lib/collections.ts';
import { dig, isEmpty, isFields, sameValue } from '../../../lib/values.ts';
import {
  fieldsOf,
  isWithin,
  ownedSpecFields,
  type ObjectFields,
  type ReleaseFields,
} from '../../helm/object-fields.ts';
import { LAST_APPLIED, writesOf, type Write } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { enforcingOwnerOf } from '../../kube/owner.ts';

export interface Difference {
  /** Its kind and name. */
  object: string;
  /**
   * - `release`: Helm deployed it otherwise than the chart renders it, as after an edit of the chart or a post-renderer.
   * - `new-chart`: the chart that was named renders it otherwise than it runs, and than ACK's own would.
   * - `edited`: it was changed or deleted in the cluster.
   * - `taken-over`: another tool applies it.
   */
  cause: 'release' | 'new-chart' | 'edited' | 'taken-over';
  /** Empty where the whole object is meant. */
  fields: string[];
  /** The field managers or the tool, where the cluster records them. */
  by?: string[];
}

export interface Drift {
  /** What the upgrade would undo or change, beside the version. */
  differences: Difference[];
  /** What others have added, and Helm leaves in place. */
  kept: Difference[];
  /** Why the comparison could not be completed. */
  unproven?: string;
  /** Values that the line must pass to keep what runs. */
  set: Record<string, string>;
  /** Keys of the values that have had no effect, and that ACK's chart reads. */
  idleKeys: string[];
  /** Helm then refuses to change a field that another manager shares, even where the two agree on its value. */
  appliesServerSide: boolean;
  hasOtherManagers: boolean;
}

/** The objects and fields of `actual` that none of the `accepted` has in the same way. */
export function differencesFrom(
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

/** The writes of any manager but Helm's command and Kubernetes itself. */
export function otherWritesOf(live: KubeObject): Write[] {
  return writesOf(live).filter(
    ({ manager, subresource }) =>
      !/^(?:helm|kube-controller-manager$|before-first-apply$)/.test(manager) && subresource !== 'status',
  );
}

/** Less those of a program that embeds Helm, which writes under its own name. */
export function foreignWritesOf(live: KubeObject): Write[] {
  return otherWritesOf(live).filter((write) => !write.marksRelease || isApply(write));
}

function isApply({ operation, appliedClientSide }: Write): boolean {
  return operation === 'Apply' || appliedClientSide;
}

/** A restart leaves the first behind, and it does no harm to lose either. */
const TRACES = [
  'spec.template.metadata.annotations.kubectl.kubernetes.io/restartedAt',
  `metadata.annotations.${LAST_APPLIED}`,
];

/** The fields in which a live object is not what Helm deployed: those that were changed, and those that were added. */
export function editsOf(live: KubeObject, deployed: ObjectFields): { changed: string[]; added: string[] } {
  const fields = fieldsOf(live);
  // A stopped controller has a warning of its own, and the plan for an unsafe CRD stops it on purpose.
  const isStopped = (path: string): boolean => path === 'spec.replicas' && fields.get(path) === 0;
  const changed = [...deployed].flatMap(([path, value]) =>
    isStoredAs(value, fields.get(path)) || isStopped(path) ? [] : path,
  );
  // The API server fills a spec with defaults. It gives them to no other manager, and adds no item or variable.
  const owned = foreignWritesOf(live).flatMap(({ spec }) => (spec ? ownedSpecFields(spec) : []));
  const isDefault = (path: string): boolean =>
    path.startsWith('spec.')
      ? !/\]\.(?:name|value)$/.test(path) && !owned.some((parent) => parent !== 'spec' && isWithin(path, parent))
      : /^(?:subjects\[.*\]|roleRef)\.apiGroup$/.test(path);
  const added = [...fields.keys()].filter((path) => !deployed.has(path) && !TRACES.includes(path) && !isDefault(path));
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
export function otherAppliersOf(live: KubeObject): string[] {
  const owner = enforcingOwnerOf(live);
  // An account has nothing of a version to put back, and tools apply just its annotation for an IAM role.
  const appliers = live.kind === 'ServiceAccount' ? [] : foreignWritesOf(live).filter(isApply);
  return owner ? [owner] : unique(appliers.map(({ manager }) => manager));
}

/**
 * Whether Helm leaves an added field alone. It does so while the object stays and the new chart is silent on that field.
 * That cannot be relied on in a spec, where a template's empty list removes what others have put there.
 */
export function survivesUpgrade(live: KubeObject, path: string, next: ObjectFields | undefined): boolean {
  return (path.startsWith('metadata.') || live.kind === 'ServiceAccount') && next !== undefined && !next.has(path);
}
