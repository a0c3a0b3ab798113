// Who wrote an object, when, and which parts of its spec, as the API server records it in managedFields.
import { toJson } from '../../lib/json.ts';
import { dig, isFields, listAt, mapItems, textAt, timeAt } from '../../lib/values.ts';
import type { KubeObject } from './object.ts';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** Shrinks managedFields, often most of an object, by replacing each entry with a `Write`. Mutates `object`. */
export function withCompactWrites(object: KubeObject): KubeObject {
  object.metadata.managedFields &&= writesOf(object);
  return object;
}

/** Empty for a dump that was made without --show-managed-fields. */
export function writesOf({ metadata }: KubeObject): readonly Write[] {
  return mapItems(listAt(metadata, 'managedFields'), (entry) =>
    entry instanceof Write ? entry : new Write(entry),
  ) as Write[];
}

// One managedFields entry: the latest write of one manager. The API server drops a manager that owns no field.
// A class, so that `instanceof` recognises a parsed entry and a file cannot imitate one.
export class Write {
  readonly manager: string;
  /** `Apply` is a server-side apply. Every other kind of write is an `Update`. */
  readonly operation: string;
  readonly subresource?: string;
  /** Unix time in milliseconds, truncated to whole seconds. */
  readonly time?: number;
  /** The spec fields that the manager owns, as JSON. Undefined if it owns none. */
  readonly spec?: string;
  /** The manager owns kubectl's last-applied annotation, so it was the last to apply the object client-side. */
  readonly appliedClientSide: boolean;
  /** The manager owns Helm's release annotation. Helm's manager name is no guide: it varies with the host program. */
  readonly marksRelease: boolean;
  /** The finalizers that the manager owns, as managedFields keys such as `v:"NAME"`. */
  readonly finalizers: string[];
  /** `status.conditions` is a single field, owned by whoever changed it last. */
  readonly ownsConditions: boolean;
  /** The manager owns part of `status.ackResourceMetadata`. */
  readonly ownsResourceMetadata: boolean;
  /** The annotation and label keys that were sent. Set only for a server-side apply, or if `sendsWholeFile`. */
  readonly annotations?: string[];
  readonly labels?: string[];

  constructor(entry: unknown) {
    const spec = dig(entry, 'fieldsV1', 'f:spec');
    this.manager = textAt(entry, 'manager') ?? '';
    this.operation = textAt(entry, 'operation') ?? 'Update';
    this.subresource = textAt(entry, 'subresource');
    this.time = timeAt(entry, 'time');
    this.spec = spec === undefined ? undefined : toJson(spec);
    const metadata = dig(entry, 'fieldsV1', 'f:metadata');
    this.appliedClientSide = dig(metadata, 'f:annotations', `f:${LAST_APPLIED}`) !== undefined;
    this.marksRelease = dig(metadata, 'f:annotations', 'f:meta.helm.sh/release-name') !== undefined;
    const finalizers = dig(metadata, 'f:finalizers');
    this.finalizers = isFields(finalizers) ? Object.keys(finalizers) : [];
    const status = dig(entry, 'fieldsV1', 'f:status');
    this.ownsConditions = dig(status, 'f:conditions') !== undefined;
    this.ownsResourceMetadata = dig(status, 'f:ackResourceMetadata') !== undefined;
    if (this.operation !== 'Apply' && !sendsWholeFile(this)) return;
    this.annotations = fieldsOwnedIn(dig(metadata, 'f:annotations'));
    this.labels = fieldsOwnedIn(dig(metadata, 'f:labels'));
  }
}

/** Helm and these kubectl commands send a whole file, and so own its fields even without server-side apply. */
export function sendsWholeFile({ manager, marksRelease }: Write): boolean {
  return marksRelease || manager === 'kubectl-create' || manager === 'kubectl-replace';
}

/** A server-side or a client-side apply. */
export function isApply({ operation, appliedClientSide }: Write): boolean {
  return operation === 'Apply' || appliedClientSide;
}

/** The names of the fields in one level of a managedFields entry. */
export function fieldsOwnedIn(owned: unknown): string[] {
  return Object.keys(isFields(owned) ? owned : {}).flatMap((key) => (key.startsWith('f:') ? key.slice(2) : []));
}

export function specWritesOf(object: KubeObject): Write[] {
  return writesOf(object).filter(({ spec }) => spec !== undefined);
}

/** Whether the manager owns this field of the spec, or anything inside it. */
export function ownsWithin({ spec }: Write, ...fields: readonly string[]): boolean {
  return spec !== undefined && dig(JSON.parse(spec), ...fields.map((field) => `f:${field}`)) !== undefined;
}

/** managedFields has only whole seconds, so a write in the same second as `time` counts as no earlier. */
export function isNoEarlier(write: Write, time: number): boolean {
  return write.time === undefined || write.time >= wholeSeconds(time);
}

export function wholeSeconds(time: number): number {
  return time - (time % 1000);
}
