// What one release of a controller does with one kind. docs/atlas.md says where each fact comes from.
import { groupBy, remember } from '../../../lib/collections.ts';
import type { Path } from '../../crd/path.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { readReleaseRows } from './table.ts';

export interface ReferenceField {
  path: Path;
  /** Undefined if the CRD has the field but the controller ignores it. */
  target?: ReferenceTarget;
}

export interface ReferenceTarget {
  service: string;
  kind: string;
  /** The literal field that the reference fills in, such as `vpcID` for `vpcRef`. */
  twin: Path;
  /** The Go path of the target's field that supplies the value. */
  reads: string;
  /** Whether the controller waits until the target is synced. If false, it accepts the target in any state. */
  mustBeSynced: boolean;
}

export interface AdoptionKey {
  key: string;
  required: boolean;
  /** A required key that this one can replace. */
  insteadOf?: string;
  /** The field that the controller copies the value into. */
  sets?: Path;
}

export interface StateField {
  path: Path;
  /** The states that generator.yaml counts as synced. Empty if hooks decide that, or nothing does. */
  synced: string[];
  /** `steady`, `passing` and `bad` are model-labelled from the states' names, and may overlap with `synced`. */
  steady: string[];
  passing: string[];
  bad: string[];
}

export type Purpose = 'read' | 'create' | 'update' | 'delete';

export interface Operation {
  name: string;
  /** The IAM action. Undefined if no action in AWS's list is known to match. */
  action?: string;
}

export interface KindFacts {
  references: ReferenceField[];
  adoptable: boolean;
  /** The keys of the adoption-fields annotation. Empty in a release that predates it. */
  adoptionFields: AdoptionKey[];
  /** The keys under an AdoptedResource's spec.aws: nameOrID, arn and additionalKeys.NAME. */
  adoptedResourceKeys: AdoptionKey[];
  immutable: Path[];
  lateInitialized: Path[];
  neverCompared: Path[];
  states: StateField[];
  /** The AWS operations that the controller can call. Many are called only if the spec sets or changes some field. */
  operations: Record<Purpose, Operation[]>;
}

const cache = new Map<string, KindFacts | undefined>();

/** Undefined when the atlas lacks the service or the version, or that release does not reconcile the kind. */
export function kindFacts(service: string, version: string | undefined, kind: string): KindFacts | undefined {
  if (version === undefined) return undefined;
  return remember(cache, `${service} ${version} ${kind}`, () =>
    readKind((table) =>
      (readReleaseRows(service, table, version) ?? []).flatMap(([of, ...cells]) => (of === kind ? [cells] : [])),
    ),
  );
}

function readKind(readRows: (table: string) => string[][]): KindFacts | undefined {
  const [[adoptable] = []] = readRows('kinds');
  if (adoptable === undefined) return undefined;
  const [adoption, traits, operations] = [readRows('adoption'), readRows('field-traits'), readRows('operations')];
  const keysFor = (wanted: string): AdoptionKey[] => adoption.filter(([method]) => method === wanted).map(readKey);
  const fieldsThatAre = (wanted: string): Path[] =>
    traits.flatMap(([path = '', trait]) => (trait === wanted ? parseFieldPath(path) : []));
  const callsTo = (wanted: Purpose): Operation[] =>
    operations.flatMap(([purpose, name = '', action]) =>
      purpose === wanted ? { name, ...(action && { action }) } : [],
    );
  return {
    references: readRows('references').map(readReference),
    adoptable: adoptable === 'yes',
    adoptionFields: keysFor('annotation'),
    adoptedResourceKeys: keysFor('AdoptedResource'),
    immutable: fieldsThatAre('immutable'),
    lateInitialized: fieldsThatAre('lateInitialized'),
    neverCompared: fieldsThatAre('neverCompared'),
    states: [...groupBy(readRows('states'), ([path = '']) => path)].map(([path, rows]) => readStates(path, rows)),
    operations: {
      read: callsTo('read'),
      create: callsTo('create'),
      update: callsTo('update'),
      delete: callsTo('delete'),
    },
  };
}

function readReference([path = '', twin = '', service = '', kind, reads = '', waitsFor]: string[]): ReferenceField {
  return {
    path: parseFieldPath(path),
    ...(kind && { target: { service, kind, twin: parseFieldPath(twin), reads, mustBeSynced: waitsFor === 'sync' } }),
  };
}

function readKey([, key = '', need = '', sets]: string[]): AdoptionKey {
  const insteadOf = /^instead of (.+)/.exec(need)?.[1];
  return {
    key,
    required: need === 'required',
    ...(insteadOf && { insteadOf }),
    ...(sets && { sets: parseFieldPath(sets) }),
  };
}

function readStates(path: string, rows: string[][]): StateField {
  const labelled = (wanted: string): string[] =>
    rows.flatMap(([, state = '', , label]) => (label === wanted ? state : []));
  return {
    path: parseFieldPath(path),
    synced: rows.flatMap(([, state = '', synced]) => (synced ? state : [])),
    steady: labelled('steady'),
    passing: labelled('passing'),
    bad: labelled('bad'),
  };
}
