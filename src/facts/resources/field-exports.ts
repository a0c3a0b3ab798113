// Reads the source and the target of each FieldExport.
import { findAckFinalizer, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import {
  classifyExport,
  parseExportSpec,
  type Export,
  type ExportState,
  type ExportTarget,
} from '../../domain/ack/references/field-export.ts';
import { serviceNamedBy, type Resource } from '../../domain/ack/resource.ts';
import { digestValues, listDataKeys } from '../../domain/kube/data-keys.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { CONFIG_MAPS, SECRETS, type ResourceType } from '../../domain/kube/reader.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { indexByName, type Inventory } from '../cluster/inventory.ts';
import { readNamed, type Lookup } from '../cluster/named-objects.ts';
import { FEW_REQUESTS } from '../cluster/search.ts';
import type { Sources } from '../sources.ts';
import { isFieldExport } from '../../domain/ack/references/object-graph.ts';

export async function readExports(
  resources: readonly Resource[],
  { inventory, controllers }: Sources,
): Promise<Map<KubeObject, Export>> {
  const exports = resources.filter(isFieldExport).map(({ object }) => ({ object, spec: parseExportSpec(object) }));
  if (exports.length === 0) return new Map();
  const claimed = exports.filter(({ object }) => findAckFinalizer(object));
  const sources = await readSources(claimed, resources, inventory);
  const sourceOf = (source: Subject): Resource | 'absent' | 'unknown' => sources.get(subjectKey(source)) ?? 'unknown';
  const due = claimed.flatMap(({ spec: { source, target } }) => {
    const found = sourceOf(source);
    return typeof found === 'object' && isSynced(found.object) && target.name ? target : [];
  });
  const [secrets, configMaps, { all }] = await Promise.all([
    readTargets(SECRETS, due, inventory),
    readTargets(CONFIG_MAPS, due, inventory),
    controllers(),
  ]);

  const byService = groupBy(
    all.filter(({ crdsOnly }) => !crdsOnly),
    ({ service }): string | undefined => service,
  );
  const results = exports.map(({ object, spec }): [KubeObject, Export] => {
    const source = sourceOf(spec.source);
    const lookup = (spec.target.kind === 'Secret' ? secrets : configMaps).get(qualifiedName(spec.target));
    const target = lookup?.found ?? (lookup?.failure ? 'unknown' : 'absent');
    const state = classifyExport(object, typeof source === 'object' ? source.object : source, target);
    const [controller, another] = byService.get(serviceNamedBy(object)) ?? [];
    const foundSource = typeof source === 'object' ? source : undefined;
    return [
      object,
      { ...spec, state, foundSource, foundTarget: lookup?.found, controller: another ? undefined : controller },
    ];
  });
  const unread = results.flatMap(([{ metadata }, { state }]) => (state === 'unread' ? qualifiedName(metadata) : []));
  if (unread.length > 0) {
    const what = `FieldExport${unread.length > 1 ? 's' : ''} ${listOf(unread)}`;
    const failure = [...secrets.values(), ...configMaps.values()].find((lookup) => lookup.failure)?.failure;
    inventory.gaps.add('related-unread', what, failure ?? "a source or a target's value was not read", false);
  }
  return new Map(results);
}

/** Keyed by `subjectKey`. A source that could not be read is left out. */
async function readSources(
  exports: readonly { object: KubeObject; spec: { source: Subject } }[],
  resources: readonly Resource[],
  inventory: Inventory,
): Promise<Map<string, Resource | 'absent'>> {
  const sources = new Map<string, Resource | 'absent'>(
    resources.map((each) => [subjectKey(subjectOf(each.object)), each]),
  );
  const missing = exports.filter(({ spec }) => !sources.has(subjectKey(spec.source)));
  const reads = missing.map(async ({ object, spec: { source } }) => {
    const { kind, namespace, name } = source;
    const crd = await inventory.definitions.findType(serviceNamedBy(object) ?? '', kind);
    const query = missing.length <= FEW_REQUESTS ? { namespace, name } : { namespace };
    const objects = crd && name ? await inventory.objectsIfReadable(crd, query) : [];
    const found = objects && indexByName(objects).get(qualifiedName(source));
    if (crd && found) sources.set(subjectKey(source), { object: found, crd });
    else if (objects && inventory.reader.isComplete) sources.set(subjectKey(source), 'absent');
  });
  await Promise.all(reads);
  return sources;
}

const toTarget = (object: KubeObject): ExportTarget => ({ ...listDataKeys(object), digests: digestValues(object) });

/** A list of Secrets would bring the data of every other one too, so of many Secrets only the metadata is read. */
function readTargets(
  type: ResourceType,
  targets: readonly Subject[],
  { reader }: Inventory,
): Promise<Map<string, Lookup<ExportTarget>>> {
  const names = targets.filter(({ kind }) => kind === type.kind);
  return type === SECRETS && unique(names.map(qualifiedName)).length > FEW_REQUESTS
    ? readNamed(reader, type, names, listDataKeys, { metadataOnly: true })
    : readNamed(reader, type, names, toTarget);
}

/** For commands that call an export ready. They fetch each Secret whose value `readExports` did not compare. */
export async function readExportStates(
  exports: ReadonlyMap<KubeObject, Export>,
  { reader }: Inventory,
): Promise<Map<KubeObject, ExportState>> {
  const states = [...exports].map(async ([object, { state, target, foundSource, foundTarget }]) => {
    if (state !== 'unread' || !foundSource || target.kind !== 'Secret' || foundTarget?.digests)
      return [object, state] as const;
    const found = (await readNamed(reader, SECRETS, [target], toTarget)).get(qualifiedName(target))?.found;
    return [object, classifyExport(object, foundSource.object, found ?? 'unknown')] as const;
  });
  return new Map(await Promise.all(states));
}
