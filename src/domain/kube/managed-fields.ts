// Who wrote an object, when, and which parts of its spec, as the API server records it in managedFields.
import { toJson } from '../../lib/json.ts';
import { dig, isFields, listAt, textAt, timeAt } from '../../lib/values.ts';
import type { KubeObject } from './object.ts';

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** managedFields is often most of an object. This keeps only what a `Write` holds, and the spec's part as one string. */
export function withCompactWrites(object: KubeObject): KubeObject {
  object.metadata.managedFields &&= writesOf(object);
  return object;
}

/** Empty for a dump that was made without --show-managed-fields. */
export function writesOf({ metadata }: KubeObject): Write[] {
  return listAt(metadata, 'managedFields').map((entry) => (entry instanceof Write ? entry : new Write(entry)));
}

/**
 * The latest write of one manager. The API server forgets a manager that no longer owns any field.
 * It is a class so that an entry which has been parsed cannot be imitated by a file.
 */
export class Write {
  readonly manager: string;
  /** `Apply` is a server-side apply. Every other kind of write is an `Update`. */
  readonly operation: string;
  readonly subresource?: string;
  /** In milliseconds since 1970, cut to whole seconds. */
  readonly time?: number;
  /** The fields of the spec that the manager owns, as JSON. Absent when it owns none. */
  readonly spec?: string;
  /** It owns kubectl's last-applied annotation, so it is the manager that last applied the object client-side. */
  readonly appliedClientSide: boolean;
  /** It owns Helm's release annotation. Helm's own manager name varies with the program that embeds it. */
  readonly marksRelease: boolean;
  /** The finalizers that it owns, as managedFields spell them. */
  readonly finalizers: string[];
  /** The conditions are one field, which belongs to whoever changed it last. */
  readonly ownsConditions: boolean;
  /** It owns some of `status.ackResourceMetadata`. */
  readonly ownsResourceMetadata: boolean;
  /** For a server-side apply, or a write that `sendsWholeFile`: the keys that it sent. */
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

/** Helm and these kubectl commands send a whole file, and so own its fields even where they do not apply server-side. */
export function sendsWholeFile({ manager, marksRelease }: Write): boolean {
  return marksRelease || manager === 'kubectl-create' || manager === 'kubectl-replace';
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

/** managedFields keeps whole seconds, so a write in the same second as `time` counts as no earlier. */
export function isNoEarlier(write: Write, time: number): boolean {
  return write.time === undefined || write.time >= wholeSeconds(time);
}

export function wholeSeconds(time: number): number {
  return time - (time % 1000);
}
