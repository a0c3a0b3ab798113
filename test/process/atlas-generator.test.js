import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { crdTables } from '../../scripts/atlas/crds.js';
import { generate, writeAtlas } from '../../scripts/atlas/generate.js';
import { Repository } from '../../scripts/atlas/git.js';
import { releaseTables } from '../../scripts/atlas/releases.js';
import { chartSettings } from '../../scripts/atlas/settings.js';
import { versionsFromGit } from '../../scripts/fault-entries.js';
import { crd, sharedCrd, string, writeFiles, yamlOf } from '../support/builders.js';
import { scratchFolder } from '../support/run.js';

const makers = [releaseTables, crdTables, chartSettings];

function git(folder, args, date) {
  const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  execFileSync('git', ['-C', folder, ...who, ...args], { env, stdio: 'pipe' });
}

/** `releases` maps each tag to its files. They are made a day apart, late in the evening in UTC. */
function repository(folder, releases) {
  mkdirSync(folder);
  git(folder, ['init']);
  for (const [index, [tag, files]] of Object.entries(releases).entries()) {
    const date = `2024-03-0${index + 2}T01:00:00+02:00`;
    writeFiles(files, folder);
    git(folder, ['add', '.']);
    git(folder, ['commit', '--allow-empty', '-m', 'private words'], date);
    git(folder, ['tag', ...(index % 2 ? ['-m', 'private words'] : []), tag]);
  }
}

function release(fields, gate = false) {
  return {
    'go.mod': 'require (\n\tgithub.com/aws-controllers-k8s/runtime v0.1.0\n)\n',
    'apis/v1alpha1/ack-generate-metadata.yaml': 'ack_generate_info: {version: v0.7.0-2-gabc}',
    'helm/values.yaml': `image: {repository: example/depot}\n# private words\nfeatureGates: {Fast: ${gate}}\n`,
    'helm/templates/deployment.yaml': 'args:\n  - --log-level\n',
    'helm/crds/crates.yaml': yamlOf(crd({ fields })),
    'helm/crds/services.k8s.aws_selectors.yaml': yamlOf(sharedCrd({ name: string })),
  };
}

const size = { type: 'integer', description: 'private words' };
const RELEASES = {
  'v1.0.0': release({ size }),
  'v1.2.0': release({ name: string }),
  'v1.10.0': release({ name: string, size }, true),
  'v2.0.0-rc1': release({}),
};

function clones(releases = RELEASES) {
  const folder = scratchFolder();
  const config =
    'const flagLevel = "log-level"\nflag.StringVar(\n&cfg.Level, flagLevel,\n"info",\n"private words",\n)\n';
  repository(join(folder, 'runtime'), { 'v0.1.0': { 'pkg/config/config.go': config } });
  repository(join(folder, 'ack-chart'), {
    '3.0.0': { 'Chart.yaml': 'dependencies: [{name: depot-chart, version: 1.2.0}]' },
  });
  repository(join(folder, 'depot-controller'), releases);
  repository(join(folder, 'unreleased-controller'), { start: { README: '' } });
  return folder;
}

const rows = (files, table, pattern) =>
  files
    .get(table)
    .split('\n')
    .filter((line) => pattern.test(line));

test('a fact is a row for each run of releases in which it held, with no prose', async (t) => {
  const files = await generate(clones(), { makers });
  t.deepEqual(rows(files, 'depot/crds', /spec\.size/), [
    'crates.depot.services.k8s.aws\tv1alpha1.spec.size\t{"type":"integer"}\t1.0.0..1.0.0',
    'crates.depot.services.k8s.aws\tv1alpha1.spec.size\t{"type":"integer"}\t1.10.0..',
  ]);
  t.deepEqual(rows(files, 'depot/settings', /^(?:gate|flag)/), [
    'flag\tlog-level\t\t1.0.0..',
    'gate\tFast\tfalse\t1.0.0..1.2.0',
    'gate\tFast\ttrue\t1.10.0..',
  ]);
  t.deepEqual(
    rows(files, 'depot/releases', /^\d/).map((line) => line.split('\t').join(' ')),
    ['1.0.0 2024-03-01', '1.2.0 2024-03-02', '1.10.0 2024-03-03'].map((start) => `${start} 0.1.0 0.7.0 example/depot`),
  );
  t.deepEqual(rows(files, 'runtime/settings', /^flag/), ['flag\tlog-level\t"info"\t0.1.0..']);
  t.deepEqual(rows(files, 'ack-chart/members', /^depot/), ['depot-chart\t1.2.0\t3.0.0..']);
  t.deepEqual(rows(files, 'index/shared-crds', /^sel/), ['selectors.services.k8s.aws\tdepot\t1.0.0\t2024-03-01']);
  t.notRegex([...files.values()].join(), /private words|unreleased/);
});

test('bare clones give the same bytes, and a release that changes no CRD changes no row', async (t) => {
  const [normal, bare] = [clones(), scratchFolder()];
  for (const name of readdirSync(normal)) git(bare, ['clone', '--bare', join(normal, name), name]);
  const files = await generate(normal, { makers });
  t.deepEqual([...(await generate(bare, { makers }))], [...files]);
  const refreshed = await generate(clones({ ...RELEASES, 'v1.11.0': RELEASES['v1.10.0'] }), { makers });
  t.is(refreshed.get('depot/crds'), files.get('depot/crds'));
});

test('writing removes a service that has gone, and nothing else', async (t) => {
  const out = writeFiles({ 'gone/releases.tsv': '', 'notes/mine.txt': '' });
  writeAtlas(out, await generate(clones(), { makers }));
  t.deepEqual(readdirSync(out).sort(), ['ack-chart', 'depot', 'index', 'notes', 'runtime']);
  await t.throwsAsync(generate(scratchFolder()), { message: /no clone named runtime/ });
});

test("a fault's range runs from the release with its cause to the one with its fix", (t) => {
  const depot = new Repository(join(clones(), 'depot-controller'));
  const rangeOf = (entry) => versionsFromGit(entry, depot);
  t.deepEqual(rangeOf({}), {});
  t.deepEqual(rangeOf({ fixedBy: 'v1.2.0' }), { fixedIn: '1.2.0' });
  t.deepEqual(rangeOf({ brokenBy: 'v1.2.0', fixedBy: 'v1.10.0' }), { brokenIn: '1.2.0', fixedIn: '1.10.0' });
  t.deepEqual(rangeOf({ brokenBy: 'v1.10.0', fixedBy: 'v2.0.0-rc1' }), { brokenIn: '1.10.0', fixedIn: undefined });
});
