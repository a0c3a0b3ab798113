// A transcript shows commands, and what each printed and exited with.
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { join as shellLine } from 'shlex';
import { awsStandIn } from '../support/aws-stand-in.js';
import { atExit } from '../support/cleanup.js';
import { runInProcess } from '../support/in-process.js';
import { createRepository } from '../support/repositories.js';
import { cleanEnv, run } from '../support/run.js';
import { tools } from '../support/tools.js';

const FORMATS = ['table', 'wide', 'json'];

const KUBECONFIG = '/home/ops/.kube/config';
const UID = '7d0c5a1e-3b52-4f6a-9c18-e2a4b6d8f031';

export function transcriptPath(name) {
  return join(import.meta.dirname, `${name}.txt`);
}

export function recordedTranscript(name) {
  return readFileSync(transcriptPath(name), 'utf8');
}

export function recordedNames() {
  return readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => basename(name, '.txt'));
}

function withTimesMoved(text, ms) {
  return text.replace(/20\d\d-\d\d-\d\dT\d\d:\d\d:\d\d/g, (time) =>
    new Date(Date.parse(`${time}Z`) + ms).toISOString().slice(0, time.length),
  );
}

/** Writes a scenario's files. One whose output has an age gives its `now`, and the times in its files move to the present. */
export function folderFor({ files = {}, base, now }) {
  const shift = now ? Math.floor((Date.now() - Date.parse(now)) / 1000) * 1000 : 0;
  const moved = Object.entries(files).map(([name, text]) => [name, now ? withTimesMoved(text, shift) : text]);
  return { cwd: createRepository(Object.fromEntries(moved), base), shift };
}

/** Commands name the kubeconfig. This copy's path is as long as KUBECONFIG, so they break at the same places with either. */
function kubeconfigCopyOf(cluster, context = 'prod') {
  const folder = mkdtempSync('/tmp/ack-');
  atExit(() => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, 'config');
  writeFileSync(copy, readFileSync(cluster.kubeconfig, 'utf8').replaceAll('"test"', `"${context}"`));
  return copy;
}

/** Replaces what differs from one control plane to the next. */
function withStandIns(text, kubeconfig) {
  return text
    .replaceAll(kubeconfig, KUBECONFIG)
    .replace(/(?<=_timestamp_seconds )\d{10}$/m, '1790000000')
    .replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, UID);
}

/** Runs a scenario once for each format. One with `prepare` needs an empty `cluster`. One with `aws` gets --aws. */
export async function runScenario(scenario, cluster) {
  const { args, formats = FORMATS, prepare, aws, context } = scenario;
  await prepare?.(cluster);
  // Paths are relative to this folder, so that none of the machine's is printed.
  const { cwd, shift } = folderFor(scenario);
  const env = {
    ...(cluster ? { ...cluster.env, KUBECONFIG: kubeconfigCopyOf(cluster, context) } : cleanEnv()),
    COLUMNS: '80',
  };
  let stopAws;
  const handlers = typeof aws === 'function' ? aws(cluster) : aws;
  if (aws) Object.assign(env, (await awsStandIn({ teardown: (close) => (stopAws = close) }, handlers)).env);
  let transcript = '';
  for (const format of formats) {
    const words = [...args, ...(aws ? ['--aws'] : []), '--offline', ...(format === 'table' ? [] : ['-o', format])];
    const { code, stdout, stderr } = await (cluster?.executable
      ? run(tools.kubectl, ['ack-doctor', ...words], { cwd, env })
      : runInProcess(words, { cwd, env }));
    transcript += `$ kubectl ack-doctor ${shellLine(words)}\n${stdout}${stderr && `[stderr]\n${stderr}`}[exit ${code}]\n\n`;
  }
  stopAws?.();
  return withTimesMoved(cluster ? withStandIns(transcript, env.KUBECONFIG) : transcript, -shift);
}

/** The runs in a transcript, each as `{command, stdout, stderr, code}`. */
export function parseRuns(transcript) {
  return [...transcript.matchAll(/^\$ (.*)\n([^]*?)(?:^\[stderr\]\n([^]*?))?^\[exit (\d+)\]\n\n/gm)].map(
    ([, command, stdout, stderr = '', code]) => ({ command, stdout, stderr, code: Number(code) }),
  );
}
