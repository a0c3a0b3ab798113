// Derives data/rules/cfn-lint from a clone of cfn-lint and the atlas: npm run atlas:rules -- CLONE
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { awsParameters } from '../../src/domain/ack/atlas/parameters.ts';
import { atlasServices, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { readTable } from '../../src/domain/ack/atlas/table.ts';
import { schemaOf } from '../../src/domain/crd/crd.ts';
import { unique } from '../../src/lib/collections.ts';
import { EXTENSIONS, holdsForAck } from './cfn-lint/selection.js';
import { translateSchema } from './cfn-lint/translate.js';
import { Repository } from './git.js';
import { plainTable } from './table.js';

/** Later releases download their patched schemas, and no longer hold them. */
const RELEASE = '1.51.5';
const SCHEMAS = 'src/cfnlint/data/schemas';
const OUT = new URL('../../data/rules/cfn-lint/', import.meta.url);

const [clone] = process.argv.slice(2);
if (!clone) throw new Error('give a clone of cfn-lint, with its tags: see data/rules/README.md');
const repository = new Repository(clone);
const { commit } = repository.releases.find(({ version }) => version === RELEASE);
const read = (path) => repository.read(commit, `${SCHEMAS}/${path}`);
const digests = new Map([...read('providers/us_east_1.py').matchAll(/"(AWS::\S+)": "(\w+)"/g)].map((m) => m.slice(1)));

function deriveRules(service, kind, type, spec) {
  const root = JSON.parse(read(`resources/${digests.get(type)}.json`));
  const folder = type.toLowerCase().replaceAll('::', '_');
  const extensions = (EXTENSIONS[type] ?? []).map((name) => JSON.parse(read(`extensions/${folder}/${name}.json`)));
  const parameters = new Map(awsParameters(service, kind)?.map((parameter) => [String(parameter.path), parameter]));
  return [root, ...extensions]
    .flatMap((schema) => translateSchema(schema, { root, kind, spec, parameters }))
    .filter((rule) => holdsForAck(service, kind, rule));
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
let count = 0;
for (const service of atlasServices()) {
  const crds = rebuildReleaseCrds(service, newestRelease(service).version);
  const rows = readTable(service, 'resource-types').flatMap(([kind, type]) => {
    const crd = crds.find(({ spec }) => spec.names.kind === kind);
    const rules = crd && digests.has(type) ? deriveRules(service, kind, type, schemaOf(crd).properties.spec) : [];
    return unique(rules.map((rule) => JSON.stringify(rule))).map((rule) => [kind, rule]);
  });
  if (rows.length > 0) writeFileSync(new URL(`${service}.tsv`, OUT), plainTable(['kind', 'rule'], rows));
  count += rows.length;
}
console.log(`Wrote ${count} rules from cfn-lint ${RELEASE}`);
