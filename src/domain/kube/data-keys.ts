// What the checks keep of a Secret or a ConfigMap: which keys it has and who wrote them, but no value.
import { sha256 } from '../../lib/digest.ts';
import { dig, fieldsAt, listAt, textAt, timeAt } from '../../lib/values.ts';
import { LAST_APPLIED, fieldsOwnedIn } from './managed-fields.ts';
import type { KubeObject } from './object.ts';

/** One manager's last write. managedFields has one time for all that a manager owns, and not one for each key. */
export interface DataWrite {
  manager: string;
  time?: number;
  keys: string[];
  /** The manager also owns a label or an annotation, so its last write may have changed only that. */
  ownsMetadata: boolean;
}

export interface DataKeys {
  created?: number;
  /** Undefined if neither the data nor managedFields was seen. */
  keys?: string[];
  writes: DataWrite[];
}

/** These never change by themselves: they follow the rest of the manifest, or name its Helm release. */
const UNCHANGING = new Set([
  LAST_APPLIED,
  'meta.helm.sh/release-name',
  'meta.helm.sh/release-namespace',
  'app.kubernetes.io/managed-by',
]);

export function listDataKeys({ metadata, data, stringData }: KubeObject): DataKeys {
  const entries = listAt(metadata, 'managedFields');
  const writes = entries.map((entry): DataWrite => {
    const owned = (...path: string[]): string[] => fieldsOwnedIn(dig(entry, 'fieldsV1', ...path));
    const marks = [...owned('f:metadata', 'f:labels'), ...owned('f:metadata', 'f:annotations')];
    return {
      manager: textAt(entry, 'manager') ?? '',
      time: timeAt(entry, 'time'),
      // A server-side apply records the keys under the field that it sent.
      keys: [...owned('f:data'), ...owned('f:stringData')],
      ownsMetadata: marks.some((key) => !UNCHANGING.has(key)) || owned('f:metadata').includes('ownerReferences'),
    };
  });
  const owned = [...new Set(writes.flatMap(({ keys }) => keys))];
  const stored = (data ?? stringData) ? Object.keys({ ...fieldsAt(data), ...fieldsAt(stringData) }) : undefined;
  return {
    created: timeAt(metadata, 'creationTimestamp'),
    keys: stored ?? (entries.length > 0 ? owned : undefined),
    writes,
  };
}

/** The SHA-256 of each value, so that a value can be compared without being kept. */
export function digestValues({ kind, data }: KubeObject): Map<string, string> {
  return new Map(
    Object.entries(fieldsAt(data)).map(([key, value]) => [
      key,
      sha256(kind === 'Secret' ? Buffer.from(String(value), 'base64') : String(value)),
    ]),
  );
}
