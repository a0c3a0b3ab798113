// A FieldExport gets no condition on success or when its source is missing, so its state is read from its target.
import { findAckFinalizer, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { generationOf } from '../../domain/ack/lifecycle/freshness.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { serviceNamedBy, type Resource } from '../../domain/ack/resource.ts';
import { isControllerWrite } from '../../domain/ack/crds/write-record.ts';
import { isNoEarlier, specWritesOf, writesOf } from '../../domain/kube/managed-fields.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { CONFIG_MAPS, SECRETS, unlessUnreadable } from '../../domain/kube/reader.ts';
import { dig, listAt, textAt, timeAt } from '../../lib/values.ts';
import type { ExportState } from '../../model/deploy.ts';
import type { Inventory } from '../cluster/inventory.ts';

export async function readExportStates(
  resources: readonly Resource[],
  inventory: Inventory,
): Promise<Map<KubeObject, ExportState>> {
  const exports = resources.filter(
    ({ object, crd }) => crd.spec.group === SHARED_GROUP && object.kind === 'FieldExport',
  );
  return new Map(
    await Promise.all(exports.map(async ({ object }) => [object, await readExportState(object, inventory)] as const)),
  );
}

async function readExportState(object: KubeObject, inventory: Inventory): Promise<ExportState> {
  if (!findAckFinalizer(object)) return 'unseen';
  const { namespace } = object.metadata;
  const [kind = '', name] = ['kind', 'name'].map((field) => textAt(object.spec, 'from', 'resource', field));
  const crd = await inventory.definitions.findType(serviceNamedBy(object) ?? '', kind);
  const sources = crd && name ? await inventory.objectsIfReadable(crd, { namespace, name }) : [];
  const ifComplete = (state: ExportState): ExportState => (inventory.reader.isComplete ? state : 'unread');
  if (!sources) return 'unread';
  const [source] = sources;
  if (!source) return ifComplete('no-source');
  if (!isSynced(source)) return 'source-unsynced';

  const to = (field: string): string | undefined => textAt(object.spec, 'to', field);
  const isSecret = to('kind') === 'secret';
  const key = (to('key')?.trim() && to('key')) || `${namespace}.${object.metadata.name}`;
  const keys = parseJqPath(textAt(object.spec, 'from', 'path') ?? '');
  // Compare a Secret's data as it arrives, so that only the result is kept in memory.
  const isWritten = (target: KubeObject): boolean => {
    const stored = dig(target, 'data', key);
    if (typeof stored !== 'string') return false;
    if (!keys) return wasWrittenFor(object, target, key);
    const value = dig(source, ...keys);
    const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    return isScalar && String(value) === (isSecret ? Buffer.from(stored, 'base64').toString() : stored);
  };
  const query = { namespace: to('namespace') ?? namespace, name: to('name') };
  const read = (asList?: true): Promise<boolean[] | undefined> =>
    unlessUnreadable(inventory.reader.list(isSecret ? SECRETS : CONFIG_MAPS, { ...query, asList }, isWritten));
  // A role may allow only one of `get` and `list`, so try both.
  const targets = query.name ? ((await read()) ?? (await read(true))) : [];
  if (!targets) return 'unread';
  if (targets.length === 0) return ifComplete('no-target');
  return targets[0] ? 'written' : 'not-written';
}

const STEP = /\.([a-z_]\w*)|\.?\["([^"\\]*)"\]|\."([^"\\]*)"|\.?\[(\d+)\]/giy;

/** The keys of a jq path such as `.status.endpoints[0].address`. Undefined for any other jq program. */
function parseJqPath(path: string): (string | number)[] | undefined {
  const steps = [...path.trim().matchAll(STEP)];
  if (steps.map(([text]) => text).join('') !== path.trim()) return undefined;
  return steps.map(([, dotted, bracketed, quoted, index]) => dotted ?? bracketed ?? quoted ?? Number(index));
}

/** Whether the controller that claimed the export owns the key, and wrote it since the export's spec last changed. */
function wasWrittenFor(object: KubeObject, target: KubeObject, key: string): boolean {
  const controllers = writesOf(object)
    .filter(isControllerWrite)
    .map(({ manager }) => manager);
  return listAt(target.metadata, 'managedFields').some(
    (write) =>
      ['controller', ...controllers].includes(textAt(write, 'manager') ?? '') &&
      dig(write, 'fieldsV1', 'f:data', `f:${key}`) !== undefined &&
      (generationOf(object) === 1 ||
        !specWritesOf(object).some((edit) => isNoEarlier(edit, (timeAt(write, 'time') ?? 0) + 1000))),
  );
}
