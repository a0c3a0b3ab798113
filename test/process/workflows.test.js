// GitHub's workflows cannot run here, so these are the checks that they get.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { load } from 'js-yaml';
import { ROOT } from '../../scripts/build.js';
import { SOURCE } from '../../scripts/release/manifest.js';
import { locate } from '../../scripts/tools/path.js';
import { run } from '../support/run.js';
import { tools } from '../support/tools.js';

const FOLDER = join(ROOT, '.github', 'workflows');
const files = readdirSync(FOLDER).map((name) => join(FOLDER, name));
const workflows = files.map((path) => load(readFileSync(path, 'utf8')));
const steps = workflows.flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps ?? []));
const scripts = steps.flatMap((step) => step.run ?? []);
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

test('actionlint accepts the workflows, and shellcheck their scripts', async (t) => {
  const result = await run(tools.actionlint, [`-shellcheck=${tools.shellcheck}`, ...files], { cwd: ROOT });
  t.deepEqual(result, { code: 0, stdout: '', stderr: '' });
});

test('every npm script that they name exists', (t) => {
  const named = scripts.flatMap((script) => /^npm run (?:-s )?(\S+)/m.exec(script)?.[1] ?? []);
  for (const name of ['atlas:refresh', 'audit', 'release']) t.true(named.includes(name), name);
  for (const name of named) t.true(name in manifest.scripts, name);
});

test('no expression is pasted into a script', (t) => {
  for (const script of scripts) t.false(script.includes('${{'), script);
});

test("a long report is cut for the pull request at a line's end", async (t) => {
  const [, cut] = /^awk '(.*)'/m.exec(scripts.join('\n'));
  const line = '- `closes #1, thanks @someone`\n';
  const { stdout } = await run(locate('awk'), [cut], { input: line.repeat(3000) });
  t.is(stdout, line.repeat(Math.floor(65_000 / line.length)));
});

test("the actions are GitHub's own, pinned to commits, and leave no token in the checkout", (t) => {
  for (const { uses, with: inputs } of steps.filter((step) => step.uses)) {
    t.regex(uses, /^actions\/[\w-]+@[0-9a-f]{40}$/);
    if (uses.startsWith('actions/checkout@')) t.false(inputs['persist-credentials']);
  }
});

test('only a job may write, and none that a pull request starts', (t) => {
  for (const { name, on, permissions, jobs } of workflows) {
    const jobsOfPulls = Object.keys(on).some((event) => event.startsWith('pull_request')) ? Object.values(jobs) : [];
    for (const granted of [permissions, ...jobsOfPulls.map((job) => job.permissions ?? {})]) {
      t.regex(JSON.stringify(granted), /^\{(?:"contents":"read")?\}$/, name);
    }
  }
});

test('the image is built from archives that a release has, for the user that the CronJob runs as', (t) => {
  const dockerfile = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
  const [, archive] = /^ADD (\S+)/m.exec(dockerfile);
  const [, platforms] = /buildah build --platform (\S+)/.exec(scripts.join('\n'));
  const released = SOURCE.spec.platforms.map(({ uri }) => uri);
  for (const platform of platforms.split(',')) {
    t.true(released.includes(archive.replace('linux-$TARGETARCH', platform.replace('/', '-'))), platform);
  }
  const [, user] = /^USER (\d+)/m.exec(dockerfile);
  t.regex(readFileSync(join(ROOT, 'docs', 'cronjob.yaml'), 'utf8'), new RegExp(`runAsUser: ${user}\\b`));
});
