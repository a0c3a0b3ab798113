// Finds ACK's repositories, and clones or updates them, by git alone.
import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { serviceOfChartName } from '../../src/domain/ack/names.ts';
import { unique } from '../../src/lib/collections.ts';
import { listAt } from '../../src/lib/values.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { Repository } from './git.js';

export const ACK = 'aws-controllers-k8s';

const HISTORY = ['--tags'];
const HEAD = ['--no-tags', '--depth=1'];
/** git then fetches each file when it is first read. */
const NO_FILES = '--filter=blob:none';

/** Each repository that is no controller's, with its owner and how much of it is needed. */
const SHARED = [
  ['runtime', ACK, HISTORY],
  ['ack-chart', ACK, HISTORY],
  ['code-generator', ACK, [...HISTORY, NO_FILES]],
  ['test-infra', ACK, [...HEAD, NO_FILES]],
  ['botocore', 'boto', HEAD],
  ['iam-dataset', 'iann0036', [...HEAD, NO_FILES]],
];

/** Gives git's error if it fails. An earlier clone then stays as it was. */
async function updateClone(folder, url, flags) {
  // GitHub asks for a login where a repository does not exist.
  const options = { env: { ...process.env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' }, timeout: 20 * 60_000 };
  const git = (...args) => promisify(execFile)('git', [`--git-dir=${folder}`, ...args], options);
  const isNew = !existsSync(folder);
  try {
    if (isNew) await git('init', '--bare');
    await git('config', 'remote.origin.url', url);
    const branch = (await git('symbolic-ref', 'HEAD')).stdout.trim();
    await git('fetch', '--quiet', '--force', ...flags, 'origin', `HEAD:${branch}`);
  } catch (error) {
    if (isNew) rmSync(folder, { recursive: true, force: true });
    return /^(?:fatal|error): (.+)/m.exec(error.stderr)?.[1] ?? error.message.split('\n')[0];
  }
}

function readList(clones, name, path, key) {
  if (!existsSync(join(clones, name))) return [];
  return listAt(parseYaml(new Repository(join(clones, name)).read('HEAD', path) ?? ''), key);
}

/** The umbrella chart's members, and the services that ACK's CI builds, some of which the umbrella leaves out. */
function findServices(clones) {
  return [
    ...readList(clones, 'ack-chart', 'Chart.yaml', 'dependencies').map(({ name }) => serviceOfChartName(name)),
    ...readList(clones, 'test-infra', 'prow/jobs/jobs_config.yaml', 'aws_services'),
  ].filter((service) => typeof service === 'string' && /^[a-z\d]+$/.test(service));
}

/** Gives the services, which are `only` or else all that can be found, and the error of each fetch that failed. */
export async function updateClones(clones, baseUrl, { known, only }) {
  const errors = new Map();
  const update = (repositories) =>
    pLimit(4).map(repositories, async ([name, owner, flags]) => {
      const error = await updateClone(join(clones, name), `${baseUrl.replace(/\/$/, '')}/${owner}/${name}`, flags);
      if (error) errors.set(name, error);
    });
  await update(SHARED);
  const services = unique(only ?? [...known, ...findServices(clones)]).sort();
  await update(services.map((service) => [`${service}-controller`, ACK, HISTORY]));
  return { services, errors };
}
