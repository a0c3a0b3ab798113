// Rebuilds released CRDs, without their descriptions, from the rows that scripts/atlas/crds.js wrote.
import { groupBy, once, remember } from '../../../lib/collections.ts';
import type { Fields } from '../../../lib/values.ts';
import { GENERATOR_ANNOTATION, mapValuesOf, type Crd, type CrdVersion, type Schema } from '../../crd/crd.ts';
import { listAtlasReleases, type AtlasRelease } from './releases.ts';
import { coversVersion, readHistory, type HistoryRow } from './table.ts';

/** One revision of a CRD, and the unbroken run of releases that shipped it. */
export interface CrdRevision {
  service: string;
  first: AtlasRelease;
  last: AtlasRelease;
  /** The controller-gen version, known without rebuilding the CRD. */
  generator?: string;
  /** The number of schema nodes, also known without rebuilding the CRD. */
  size: number;
  crd: () => Crd;
}

const rowsByCrd = new Map<string, Map<string, HistoryRow[]>>();
const revisions = new Map<string, CrdRevision[]>();

function readCrdRows(service: string): Map<string, HistoryRow[]> {
  return remember(rowsByCrd, service, () => groupBy(readHistory(service, 'crds'), ({ cells: [name = ''] }) => name));
}

/** Every revision of a CRD, oldest first. A revision begins with each release that adds or drops one of its rows. */
export function listCrdRevisions(service: string, name: string): readonly CrdRevision[] {
  return remember(revisions, `${service} ${name}`, () => {
    const rows = readCrdRows(service).get(name) ?? [];
    const [starts, ends] = [groupBy(rows, ({ first }) => first), groupBy(rows, ({ last }) => last)];
    const countNodeRows = (subset: HistoryRow[] = []): number =>
      subset.filter(({ cells }) => !cells[1]?.startsWith('(')).length;
    const presenceRows = rows.filter(({ cells }) => cells[1] === '(crd)');
    const generators = rows.filter(({ cells }) => cells[1] === '(generator)');
    const found: CrdRevision[] = [];
    let current: CrdRevision | undefined;
    let size = 0;
    for (const release of listAtlasReleases(service)) {
      const { version } = release;
      size += countNodeRows(starts.get(version));
      if (current && !starts.has(version)) current.last = release;
      else if (presenceRows.some((row) => coversVersion(row, version))) {
        const generator = generators.find((row) => coversVersion(row, version))?.cells[2]?.replaceAll('"', '');
        current = {
          service,
          first: release,
          last: release,
          generator,
          size,
          crd: once(() => rebuildCrd(name, rows, version)),
        };
        found.push(current);
      }
      if (ends.has(version)) current = undefined;
      size -= countNodeRows(ends.get(version));
    }
    return found;
  });
}

/** `version` must be in the atlas. */
export function findCrdRevision(service: string, name: string, version: string): CrdRevision | undefined {
  return listCrdRevisions(service, name).find(({ first, last }) =>
    coversVersion({ first: first.version, last: last.version }, version),
  );
}

/** `version` must be in the atlas. */
export function rebuildReleaseCrds(service: string, version: string): Crd[] {
  return [...readCrdRows(service).keys()].flatMap((name) => findCrdRevision(service, name, version)?.crd() ?? []);
}

/** A cheap fingerprint: nearly all revisions of a CRD differ in size, so few need rebuilding to find a match. */
export function countSchemaNodes({ spec }: Crd): number {
  return spec.versions.reduce((sum, { schema }) => sum + countNodes(schema?.openAPIV3Schema), 0);
}

function countNodes(schema: Schema | undefined): number {
  if (!schema) return 0;
  let size = 1 + countNodes(schema.items) + countNodes(mapValuesOf(schema));
  for (const name in schema.properties) size += countNodes(schema.properties[name]);
  return size;
}

const parsedFacts = new Map<string, unknown>();

/** Rows are sorted, so a schema comes before its children. */
export function rebuildCrd(name: string, rows: readonly HistoryRow[], version: string): Crd {
  const metadata: Crd['metadata'] = { name };
  const versions: CrdVersion[] = [];
  const schemas = new Map<string, Schema>();
  let settings = {};
  for (const row of rows) {
    if (!coversVersion(row, version)) continue;
    const [, path = '', text = ''] = row.cells;
    const facts = remember(parsedFacts, text, () => JSON.parse(text));
    if (path === '(generator)') metadata.annotations = { [GENERATOR_ANNOTATION]: facts as string };
    else if (path === '(crd)') settings = facts as Fields;
    else if (path === '(version)') versions.push({ ...(facts as CrdVersion) });
    else {
      const schema = { ...(facts as Schema) };
      const dot = path.lastIndexOf('.');
      schemas.set(path, schema);
      if (dot >= 0) attach(schemas.get(path.slice(0, dot)) ?? {}, path.slice(dot + 1), schema);
    }
  }
  for (const crdVersion of versions) crdVersion.schema = { openAPIV3Schema: schemas.get(crdVersion.name) };
  const spec = { ...settings, versions } as Crd['spec'];
  return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', metadata, spec };
}

function attach(parent: Schema, step: string, child: Schema): void {
  if (step === '[]') parent.items = child;
  else if (step === '*') parent.additionalProperties = child;
  else (parent.properties ??= {})[step] = child;
}
