// A FieldExport gets no condition on success or when its source is not ready, so its state is read from its target.
import { sha256 } from '../../../lib/digest.ts';
import { dig, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { DataKeys } from '../../kube/data-keys.ts';
import { isNoEarlier, specWritesOf, writesOf } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { Subject } from '../../kube/subject.ts';
import type { Controller } from '../controller/controller.ts';
import { isControllerWrite } from '../crds/write-record.ts';
import { findAckFinalizer, isSynced } from '../lifecycle/conditions.ts';
import { generationOf } from '../lifecycle/freshness.ts';
import type { Resource } from '../resource.ts';

/** The progress of a FieldExport. `unread` means that its source or its target could not be fetched. */
export type ExportState =
  'unseen' | 'no-source' | 'source-unsynced' | 'no-target' | 'not-written' | 'written' | 'unread';

export interface ExportSpec {
  source: Subject;
  /** A jq program. */
  query: string;
  target: Subject;
  key: string;
}

export interface ExportTarget extends DataKeys {
  /** Undefined if only the metadata was read. */
  digests?: Map<string, string>;
}

export interface Export extends ExportSpec {
  state: ExportState;
  foundSource?: Resource;
  foundTarget?: ExportTarget;
  /** The controller of the source's service, if there is exactly one. */
  controller?: Controller;
}

export function parseExportSpec({ spec, metadata: { namespace, name } }: KubeObject): ExportSpec {
  const from = (field: string): string => textAt(spec, 'from', 'resource', field) ?? '';
  const to = (field: string): string | undefined => textAt(spec, 'to', field);
  return {
    source: { group: from('group'), kind: from('kind'), namespace, name: from('name') },
    query: textAt(spec, 'from', 'path') ?? '',
    target: {
      kind: to('kind') === 'secret' ? 'Secret' : 'ConfigMap',
      namespace: to('namespace') ?? namespace,
      name: to('name') ?? '',
    },
    key: (to('key')?.trim() && to('key')) || `${namespace}.${name}`,
  };
}

export function classifyExport(
  object: KubeObject,
  source: KubeObject | 'absent' | 'unknown',
  target: ExportTarget | 'absent' | 'unknown',
): ExportState {
  if (!findAckFinalizer(object)) return 'unseen';
  if (typeof source === 'string') return source === 'absent' ? 'no-source' : 'unread';
  if (!isSynced(source)) return 'source-unsynced';
  if (typeof target === 'string') return target === 'absent' ? 'no-target' : 'unread';
  const { query, key } = parseExportSpec(object);
  const digest = target.digests?.get(key);
  // A key without a value comes from metadata alone, as in a snapshot.
  if (digest === undefined)
    return target.keys?.includes(key) || !(target.keys ?? target.digests) ? 'unread' : 'not-written';
  const path = parseJqPath(query);
  if (!path) return wasWrittenFor(object, target, key) ? 'written' : 'not-written';
  const value = dig(source, ...path.keys);
  return isExportable(value) && sha256(String(value)) === digest ? 'written' : 'not-written';
}

/** ACK treats a list, a map and a fraction as a path that does not exist. */
export function isExportable(value: unknown): value is string | boolean | number | bigint {
  return ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isInteger(value);
}

const STEP = /\.([a-z_]\w*)|\.?\["([^"\\]*)"\]|\."([^"\\]*)"|\.?\[(\d+)\]/giy;

/** The path for a jq program such as `.status.endpoints[0].address`. Undefined for any other jq program. */
export function parseJqPath(query: string): Path | undefined {
  const steps = [...query.trim().matchAll(STEP)];
  if (steps.map(([text]) => text).join('') !== query.trim()) return undefined;
  return Path.of(
    ...steps.map(([, dotted, bracketed, quoted, index]) => dotted ?? bracketed ?? quoted ?? Number(index)),
  );
}

/** Whether the controller that claimed the export owns the key, and wrote it since the export's spec last changed. */
function wasWrittenFor(object: KubeObject, target: DataKeys, key: string): boolean {
  const controllers = writesOf(object)
    .filter(isControllerWrite)
    .map(({ manager }) => manager);
  return target.writes.some(
    ({ manager, keys, time = 0 }) =>
      ['controller', ...controllers].includes(manager) &&
      keys.includes(key) &&
      (generationOf(object) === 1 || !specWritesOf(object).some((edit) => isNoEarlier(edit, time + 1000))),
  );
}
