// The atlas's tables of what each release does with each kind. src/domain/ack/atlas/kinds.ts reads them.
import { historyTable, plainTable } from '../table.js';
import { extractAdoptionFields, extractAdoptedResourceKeys, isAdoptable } from './adoption.js';
import { traceParameters } from './aws-rules.js';
import { openAwsSources } from './aws-sources.js';
import { extractFieldTraits } from './field-traits.js';
import { filesAt } from './files.js';
import { operationToIamAction } from './iam-actions.js';
import { KIND_FILES, readKinds } from './kind-sources.js';
import { findMainClient, extractOperations } from './operations.js';
import { extractRecommendedPolicies } from './recommended-policy.js';
import { extractReferences } from './references.js';
import { extractStates } from './states.js';

const keyRows = (method, keys = []) =>
  keys.map(({ key, required, insteadOf, path = '' }) => [
    method,
    key,
    insteadOf ? `instead of ${insteadOf}` : required ? 'required' : 'optional',
    path,
  ]);

/** For each table: its columns after the kind, and a kind's rows. */
const KIND_TABLES = {
  kinds: [['adoptable'], (kind) => [[isAdoptable(kind) ? 'yes' : 'no']]],
  references: [
    ['path', 'twin', 'service', 'target', 'reads', 'waits for'],
    (kind) =>
      extractReferences(kind).map(({ path, twin, service, kind: target, reads, anyState }) =>
        target
          ? [path, twin, service, target, reads, anyState ? 'existence' : 'sync']
          : [path, '', '', '', '', 'nothing'],
      ),
  ],
  adoption: [
    ['method', 'key', 'need', 'sets'],
    (kind) => [
      ...keyRows('annotation', extractAdoptionFields(kind)),
      ...keyRows('AdoptedResource', extractAdoptedResourceKeys(kind)),
    ],
  ],
  'field-traits': [
    ['path', 'trait'],
    (kind) => Object.entries(extractFieldTraits(kind)).flatMap(([trait, paths]) => paths.map((path) => [path, trait])),
  ],
  states: [
    ['path', 'state', 'synced', 'label (model-labelled)'],
    (kind, calls) => {
      const own = calls.filter(({ api }) => api === kind.api).map(({ operation }) => operation);
      return extractStates(kind, own).map(({ path, state, synced, label = '' }) => [
        path,
        state,
        synced ? 'yes' : '',
        label,
      ]);
    },
  ],
  operations: [
    ['purpose', 'operation', 'action'],
    (kind, calls) =>
      calls.map(({ purpose, api, operation }) => [purpose, operation, operationToIamAction(api, operation) ?? '']),
  ],
};

function policyRows({ name, actions, limitedActions }) {
  if (!actions) return [[name, '', 'unknown']];
  return [
    ...actions.map((action) => [name, action, 'outright']),
    ...limitedActions.map((action) => [name, action, 'limited']),
  ];
}

/** A parameter that only continues that of the field around it is written as its last name, with no operation. */
function parameterRows(kind) {
  const traced = traceParameters(kind);
  const byPath = new Map(traced.map((field) => [field.path, field]));
  return traced.flatMap(({ path, operation, parameter, limits }) => {
    const hasLimits = Object.keys(limits).length > 0;
    const [, holderPath, between, field] = /^(.*?)((?:\[\]|\{\})*)(\.\w+)?$/.exec(path);
    if (!field && !hasLimits) return [];
    const holder = byPath.get(holderPath);
    const last = field ? /\.?\w*$/.exec(parameter)[0] : '';
    const continues = holder?.operation === operation && holder.parameter + between + last === parameter;
    return [
      [kind.name, path, ...(continues ? ['', last] : [operation, parameter]), hasLimits ? JSON.stringify(limits) : ''],
    ];
  });
}

/** `filesOf(release)` gives a release's files. A table with no row is left out. */
export function tablesOfKinds({ service, releases, filesOf, models, managedPolicies }) {
  const [first] = readKinds(filesOf(releases.at(-1)), { service, models });
  const api = first && models.findApi(findMainClient(first));
  const kinds = new Map(releases.map((release) => [release, readKinds(filesOf(release), { service, models, api })]));
  const calls = new Map([...kinds.values()].flat().map((kind) => [kind, extractOperations(kind)]));
  const tables = Object.entries(KIND_TABLES).map(([name, [columns, rowsOf]]) => [
    name,
    historyTable(['kind', ...columns], releases, (release) =>
      kinds.get(release).flatMap((kind) => rowsOf(kind, calls.get(kind)).map((row) => [kind.name, ...row])),
    ),
  ]);
  const policy = historyTable(['policy', 'action', 'allowed'], releases, (release) =>
    extractRecommendedPolicies(filesOf(release), managedPolicies).flatMap(policyRows),
  );
  const parameters = plainTable(
    ['kind', 'path', 'operation', 'parameter', 'limits'],
    kinds.get(releases.at(-1)).flatMap(parameterRows),
  );
  return Object.fromEntries(
    [...tables, ['policy', policy], ['parameters', parameters]].filter(([, text]) => text.trimEnd().includes('\n')),
  );
}

export function kindTables({ service, repository, releases, clones }) {
  repository.preload(KIND_FILES);
  repository.preload(/^config\/iam\//);
  const filesOf = ({ commit }) => filesAt(repository, commit);
  return tablesOfKinds({ service, releases, filesOf, ...openAwsSources(clones) });
}
