// The atlas's tables of what becomes of an edit of each spec field. src/domain/ack/atlas/edits.ts reads them.
import { load } from 'js-yaml';
import { findName, normaliseName } from '../kinds/field-paths.js';
import { filesAt } from '../kinds/files.js';
import { GoProgram } from '../kinds/go-program.js';
import { historyTable, plainTable } from '../table.js';
import { findProperty, findResourceType, hasNameInArn, holdsData } from './cloudformation.js';
import { findSpecReads } from './spec-reads.js';

const SOURCES = /^(?:generator\.yaml|(?:pkg|apis\/v1alpha1)\/(?!.*(?:_test|deepcopy)\.go$).*\.go)$/;
const MAX_DEPTH = 3;

const parseConfig = (text) => load(text, { json: true }) ?? {};

/** Each struct's fields. The Go types give both a field's names, and are far quicker to read than the CRDs. */
function parseStructs(source) {
  return [...source.matchAll(/^type (\w+) struct \{$([\s\S]*?)^\}/gm)].map(([, name, body]) => [
    name,
    [...body.matchAll(/^\t(\w+) +\*?(\S+) +`json:"(\w+)/gm)].map(([, goName, type, key]) => ({ goName, type, key })),
  ]);
}

/** The names that CloudFormation may have for a field: its own, AWS's before a rename, and those with the kind's. */
function listAwsNames({ name: kind, config, type }, goName) {
  const renamed = Object.values(config.renames?.operations ?? {})
    .flatMap((operation) => Object.entries(operation?.input_fields ?? {}))
    .flatMap(([original, to]) => (normaliseName(to) === normaliseName(goName) ? original : []));
  const names = [goName, ...renamed];
  const prefixes = [kind, type?.name ?? kind, /[A-Z][a-z]*$/.exec(kind)?.[0] ?? kind];
  return [
    ...names,
    ...prefixes.map((prefix) => prefix + goName),
    ...names.map((name) => name.replace(new RegExp(`^${kind}`, 'i'), '')),
  ];
}

/** Rows for the fields of one struct. A structure that the update reads is judged member by member. */
function fieldRows(kind, struct, holder, outer = []) {
  return (kind.structs.get(struct) ?? []).flatMap((field) => {
    if (field.type.includes('AWSResourceReferenceWrapper')) return [];
    const trail = [...outer, field];
    const goNames = trail.map(({ goName }) => goName);
    const property = findProperty(holder, outer.length > 0 ? [field.goName] : listAwsNames(kind, field.goName));
    const row = (use) => [
      [
        kind.name,
        ['spec', ...trail.map(({ key }) => key)].join('.'),
        property?.replaces ?? '',
        use,
        kind.reads.fromAws(goNames) ? 'yes' : 'no',
      ],
    ];
    if (kind.reads.toFind(goNames) && property?.replaces === 'yes') return row('finds by it');
    if (kind.reads.toUpdate(goNames))
      return [
        ...(property?.replaces === 'yes' ? row('may send it') : []),
        ...(trail.length < MAX_DEPTH ? fieldRows(kind, field.type, property, trail) : []),
      ];
    // An option of the read or the delete is never meant to be sent in an update.
    const isOption = property?.replaces !== 'yes' && (kind.reads.toDelete(goNames) || kind.reads.toFind(goNames));
    return isOption ? [] : row('never sends it');
  });
}

function readKinds(service, files) {
  const types = files.paths.filter((path) => path.startsWith('apis/') && SOURCES.test(path));
  const structs = new Map(types.flatMap((path) => files.parsed(path, parseStructs)));
  const { resources } = files.parsed('generator.yaml', parseConfig) ?? {};
  const program = new GoProgram(files);
  return files.paths.flatMap((path) => {
    const [, folder, snakeName] = /^(pkg\/resource\/(\w+))\/sdk\.go$/.exec(path) ?? [];
    const name = folder && findName([...structs.keys()], `${snakeName}Spec`)?.replace(/Spec$/, '');
    if (!name || !program.declaration(folder, 'sdkUpdate')) return [];
    const config = resources?.[findName(Object.keys(resources ?? {}), name)] ?? {};
    return { name, config, structs, type: findResourceType(service, name), reads: findSpecReads(program, folder) };
  });
}

/** `filesOf(release)` gives a release's files. */
export function tablesOfEdits({ service, releases, filesOf }) {
  const names = new Set();
  const edits = historyTable(['kind', 'path', 'replaces', 'controller', 'reads back'], releases, (release) =>
    readKinds(service, filesOf(release)).flatMap((kind) => {
      names.add(kind.name);
      return fieldRows(kind, `${kind.name}Spec`, kind.type);
    }),
  );
  const types = [...names]
    .sort()
    .map((kind) => [
      kind,
      findResourceType(service, kind)?.cloudFormationType ?? '',
      holdsData(service, kind) ? 'yes' : 'no',
      hasNameInArn(service, kind) ? 'yes' : 'no',
    ]);
  return { edits, 'resource-types': plainTable(['kind', 'type', 'holds data', 'name in ARN'], types) };
}

export function editTables({ service, repository, releases }) {
  repository.preload(SOURCES);
  return tablesOfEdits({ service, releases, filesOf: ({ commit }) => filesAt(repository, commit) });
}
