// Installs the npm package outside the checkout, by the commands of docs/install.md.
import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ava from 'ava';
import { ROOT } from '../../scripts/build.js';
import { useControlPlane } from '../support/control-plane.js';
import { report } from '../support/doctor.js';
import { runsEveryCommand } from '../support/every-command.js';
import { matches } from '../support/matches.js';
import { cleanEnv, run, scratchFolder } from '../support/run.js';

// The test control plane exists only for Linux.
const runnable = process.platform === 'linux';
const test = runnable ? ava : ava.skip;
const cluster = runnable && useControlPlane(ava);

// The user's npm settings name the registry. What `npm test` or a git hook adds would lead back to the checkout.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:GIT_|npm_config_(?:local_|global_)?prefix$)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(join(ROOT, 'node_modules')))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

async function succeed(cwd, command, ...args) {
  const { code, stdout, stderr } = await run(command, args, { cwd, env });
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${code}:\n${stderr}`);
  return stdout;
}

/** The source as it is now, committed or not. Packing builds, which must not disturb the checkout's dist/. */
async function copyOfSource() {
  const copy = scratchFolder();
  // An empty repository lists every file that is not ignored, whether or not the source is a git checkout.
  const empty = scratchFolder();
  await succeed(empty, 'git', 'init', '--bare');
  const list = [`--git-dir=${empty}`, '--work-tree=.', 'ls-files', '-z', '--others', '--exclude-standard'];
  // A worktree may have links for these folders, which .gitignore does not match.
  const links = ['--exclude=/node_modules', '--exclude=/.cache'];
  const names = (await succeed(ROOT, 'git', ...list, ...links)).split('\0').filter(Boolean);
  for (const name of names) cpSync(join(ROOT, name), join(copy, name));
  return copy;
}

async function installsAndRuns(t, folder) {
  const tarball = readdirSync(folder).find((name) => /^kubectl-ack-doctor-.*\.tgz$/.test(name));
  const prefix = scratchFolder();
  await succeed(folder, 'npm', 'install', '--global', '--ignore-scripts', `./${tarball}`, '--prefix', prefix);
  for (const name of ['LICENSE', 'dist/THIRD_PARTY_LICENSES.txt', 'dist/sbom.cdx.json']) {
    t.true(existsSync(join(prefix, 'lib/node_modules/kubectl-ack-doctor', name)), name);
  }

  t.false(existsSync(join(prefix, 'lib/node_modules/kubectl-ack-doctor/node_modules')));
  const PATH = [join(prefix, 'bin'), dirname(process.execPath), cleanEnv().PATH].join(delimiter);
  t.is(
    (await run('sh', ['-c', 'command -v kubectl-ack_doctor'], { env: { PATH } })).stdout.trim(),
    join(prefix, 'bin/kubectl-ack_doctor'),
  );
  const examples = ['--from', join(ROOT, 'examples/cluster'), '--chart', join(ROOT, 'examples/dynamodb-chart')];
  const options = { executable: true, env: { PATH }, cwd: scratchFolder() };
  matches(t, await report(undefined, ['crds', ...examples], options), { code: 1, codes: ['crd-stale'] });
  matches(t, await report(undefined, ['diff', 'resource', ...examples], options), {
    code: 1,
    findings: [
      {
        code: 'field-dropped',
        details: { fields: [{ path: 'spec.sseSpecification.kmsMasterKeyRef', cause: 'stale-crd' }] },
      },
    ],
  });
  await runsEveryCommand(t, cluster, PATH);
}

test('the tarball of npm pack installs, and runs every command', async (t) => {
  const source = await copyOfSource();
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  await succeed(source, 'npm', 'pack');
  await installsAndRuns(t, source);
});

test('a git URL installs, and runs every command', async (t) => {
  const source = await copyOfSource();
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false', 'core.hooksPath=none'];
  const git = (...args) => succeed(source, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'Source');

  const folder = scratchFolder();
  await succeed(folder, 'npm', 'pack', `git+${pathToFileURL(source).href}`);
  await installsAndRuns(t, folder);
});
