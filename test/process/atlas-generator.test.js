import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import test from 'ava';
import { crdTables } from '../../scripts/atlas/crds.js';
import { Repository } from '../../scripts/atlas/git.js';
import { refresh } from '../../scripts/atlas/refresh.js';
import { releaseTables } from '../../scripts/atlas/releases.js';
import { chartSettings } from '../../scripts/atlas/settings.js';
import { historyTable, readAtlas } from '../../scripts/atlas/table.js';
import { versionsFromGit } from '../../scripts/fault-entries.js';
import { crd, sharedCrd, string, writeFiles, yamlOf } from '../support/builders.js';
import { scratchFolder } from '../support/run.js';

const makers = [releaseTables, crdTables, chartSettings];

function git(folder, args, date, input) {
  const who = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  return execFileSync('git', ['-C', folder, ...who, ...args], { env, input, stdio: 'pipe', encoding: 'utf8' }).trim();
}

/** `releases` maps each tag to its files. They are made a day apart, late in the evening in UTC. */
function repository(folder, releases) {
  mkdirSync(folder, { recursive: true });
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

/** A folder laid out as GitHub is. Only the umbrella chart names depot, and only CI's list the others. */
function upstream() {
  const folder = scratchFolder();
  const ack = (name) => join(folder, 'aws-controllers-k8s', name);
  const config =
    'const flagLevel = "log-level"\nflag.StringVar(\n&cfg.Level, flagLevel,\n"info",\n"private words",\n)\n';
  repository(ack('runtime'), { 'v0.1.0': { 'pkg/config/config.go': config } });
  repository(ack('ack-chart'), { '3.0.0': { 'Chart.yaml': 'dependencies: [{name: depot-chart, version: 1.2.0}]' } });
  repository(ack('test-infra'), { start: { 'prow/jobs/jobs_config.yaml': 'aws_services: [unreleased, gone, ../a]' } });
  repository(ack('depot-controller'), RELEASES);
  for (const path of [ack('unreleased-controller'), ack('code-generator'), 'boto/botocore', 'iann0036/iam-dataset'])
    repository(resolve(folder, path), { start: { README: '' } });
  return { baseUrl: pathToFileURL(folder).href, folder, depot: ack('depot-controller') };
}

/** By default from nothing: with no clone, and no atlas. */
async function refreshFrom({ baseUrl }, { clones = join(scratchFolder(), 'clones'), data = scratchFolder() } = {}) {
  const report = await refresh({ baseUrl, clones, data, makers });
  return { report, clones, data, files: readAtlas(join(data, 'atlas')) };
}

function commit(folder, subject, files) {
  writeFiles(files, folder);
  git(folder, ['add', '.']);
  git(folder, ['commit', '-m', subject], '2024-04-01T00:00:00Z');
  return git(folder, ['rev-parse', '--short=7', 'HEAD']);
}

const rows = (files, table, pattern) =>
  files
    .get(table)
    .split('\n')
    .filter((line) => pattern.test(line));

test('a fact is a row for each run of releases in which it held, with no prose', async (t) => {
  const { files } = await refreshFrom(upstream());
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

test('a refresh from nothing gives the same bytes twice, and a second one changes nothing', async (t) => {
  const origin = upstream();
  const [first, second] = [await refreshFrom(origin), await refreshFrom(origin)];
  t.deepEqual([second.files, second.report], [first.files, first.report]);
  t.regex(first.report, /^\| depot \| absent \| 1\.10\.0 \| 3 \|/m);
  t.regex(first.report, /^- gone-controller is not in the atlas: .*not appear to be a git repository/m);
  t.regex(first.report, /^- unreleased-controller is not in the atlas: `it has no release`/m);
  t.notRegex(first.report, /a-controller/);
  const again = await refreshFrom(origin, first);
  t.deepEqual(again.files, first.files);
  t.regex(again.report, /^No release's facts changed/);
});

test('an update finds a new release, which changes no row of its CRDs, and the fixes that need an entry', async (t) => {
  const origin = upstream();
  const first = await refreshFrom(origin);
  const entered = commit(origin.depot, 'fix: keep tags', { 'pkg/a.go': '1', ...RELEASES['v1.10.0'] });
  const unentered = commit(origin.depot, 'Requeue after `create` | thanks @someone', { 'pkg/a.go': '2' });
  commit(origin.depot, 'feat: add a colour', { 'pkg/a.go': '3' });
  commit(origin.depot, 'fix a test', { 'pkg/a_test.go': '' });
  git(origin.depot, ['tag', 'v1.11.0']);
  const unreleased = commit(origin.depot, 'fix: a panic', { 'pkg/a.go': '4' });
  const entry = { id: 'tags-lost', says: 'It fails.', fixedBy: entered, signs: [{ error: 'x', example: 'x' }] };
  writeFiles({ 'faults/depot.yaml': JSON.stringify([entry]) }, first.data);

  const { files, report } = await refreshFrom(origin, first);
  t.is(files.get('depot/crds'), first.files.get('depot/crds'));
  t.regex(report, /^\| depot \| 1\.10\.0 \| 1\.11\.0 \| 1 \|/m);
  t.deepEqual(report.replace(/\(https.*?\)/g, '').match(/^- \[ \] .*/gm), [
    '- [ ] depot/tags-lost: add `fixedIn: 1.11.0`',
    `- [ ] depot-controller unreleased, [${unreleased}]: \`fix: a panic\``,
    `- [ ] depot-controller 1.11.0, [${unentered}]: \`Requeue after  create    thanks @someone\``,
  ]);
});

test('a repository that has lost a tag, cannot be built or cannot be had keeps its rows, and is named', async (t) => {
  const origin = upstream();
  const { data, files: before } = await refreshFrom(origin);
  const keepsRows = async (reason) => {
    const { files, report } = await refreshFrom(origin, { data });
    t.deepEqual(files, before);
    t.regex(report, new RegExp(`^- depot-controller ends at 1\\.10\\.0: .*${reason}`, 'm'));
  };
  commit(origin.depot, 'A field that no path can hold', release({ 'a.b': string }));
  git(origin.depot, ['tag', 'v1.11.0']);
  await keepsRows('a path cannot hold');
  git(origin.depot, ['tag', '--delete', 'v1.2.0']);
  await keepsRows('it has no tag for 1.2.0');
  rmSync(origin.depot, { recursive: true });
  await keepsRows('not appear to be a git repository');

  rmSync(join(origin.folder, 'boto'), { recursive: true });
  await t.throwsAsync(refreshFrom(origin, { data }), { message: /^botocore could not be cloned/ });
  t.deepEqual(readAtlas(join(data, 'atlas')), before);
});

test("a failure of Helm, or of a managed policy's fetch, takes no rows from a release", async (t) => {
  const origin = { ...upstream(), clones: scratchFolder(), data: scratchFolder() };
  const refreshWith = async (installed, action) => {
    const make = ({ releases }) => ({
      installs: historyTable(['type', 'fact'], releases, () => installed.map((type) => [type, 'x'])),
      policy: historyTable(['policy', 'action'], releases, () => [['FullAccess', action]]),
    });
    const report = await refresh({ ...origin, makers: [releaseTables, make] });
    return { report, files: readAtlas(join(origin.data, 'atlas')) };
  };
  const before = await refreshWith(['templates', 'object'], 'depot:*');
  for (const [installed, action, lost] of [
    [['templates'], 'depot:*', 'the rendered objects'],
    [['templates', 'object'], '', 'the actions of FullAccess'],
  ]) {
    const { files, report } = await refreshWith(installed, action);
    t.deepEqual(files, before.files);
    t.true(report.includes(`- depot-controller ends at 1.10.0: \`1.0.0 would lose ${lost}\``), report);
  }
  t.regex((await refreshWith(['templates', 'object'], 'depot:Get*')).report, /^- depot: policy$/m);
});

test('a commit with a path that leaves the repository is not read', (t) => {
  const folder = scratchFolder();
  repository(folder, { start: { README: '' } });
  const tree = ['..', 'templates', 'helm'].reduce(
    (inner, name) => git(folder, ['mktree'], undefined, `040000 tree ${inner}\t${name}\n`),
    git(folder, ['rev-parse', 'HEAD^{tree}']),
  );
  t.throws(() => new Repository(folder).paths(tree, /^helm/), { message: /a path that leaves the repository/ });
});

test("a fault's range runs from the release with its cause to the one with its fix", (t) => {
  const depot = new Repository(upstream().depot);
  const rangeOf = (entry) => versionsFromGit(entry, depot);
  t.deepEqual(rangeOf({}), {});
  t.deepEqual(rangeOf({ fixedBy: 'v1.2.0' }), { fixedIn: '1.2.0' });
  t.deepEqual(rangeOf({ brokenBy: 'v1.2.0', fixedBy: 'v1.10.0' }), { brokenIn: '1.2.0', fixedIn: '1.10.0' });
  t.deepEqual(rangeOf({ brokenBy: 'v1.10.0', fixedBy: 'v2.0.0-rc1' }), { brokenIn: '1.10.0', fixedIn: undefined });
});
