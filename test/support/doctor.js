// Runs the plugin's commands, and reads or follows what they print.
import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { runInProcess } from './in-process.js';
import { cleanEnv, hasPackagedPlugin, run } from './run.js';
import { runInShell } from './shells.js';
import { tools } from './tools.js';

const outputSchema = new Validator(
  JSON.parse(readFileSync(new URL('../../docs/output.schema.json', import.meta.url), 'utf8')),
  '2020-12',
);

const toWords = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/**
 * Runs a command in this process, or with `executable` the last build through kubectl, as a user does.
 * `minutesAhead` puts the plugin's clock forward.
 * Without a `cluster` there is no kubeconfig. Without a loopback registry among the arguments, the run is offline.
 */
export function doctor(cluster, args, { env, executable = cluster?.executable, minutesAhead, ...options } = {}) {
  const words = toWords(args);
  const offline = words.includes('--registry') || words.includes('--repo') ? [] : ['--offline'];
  const settings = { ...options, env: { ...(cluster?.env ?? cleanEnv()), ...env } };
  if (!executable && !hasPackagedPlugin()) return runInProcess([...words, ...offline], { ...settings, minutesAhead });
  if (minutesAhead) {
    const clock = `const now=Date.now;Date.now=()=>now()+${minutesAhead * 60_000}`;
    settings.env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
  }
  return run(tools.kubectl, ['ack-doctor', ...words, ...offline], settings);
}

/** Runs a command with -o json, and validates its output against the published schema. */
export async function report(cluster, args, options) {
  const { code, stdout, stderr } = await doctor(cluster, [...toWords(args), '-o', 'json'], options);
  if (stdout === '') throw new Error(`no report; exit ${code}: ${stderr}`);
  return { ...parseReport(stdout), code, stderr };
}

/** Parses the JSON output, and fails if it breaks the published schema. */
export function parseReport(stdout) {
  const parsed = JSON.parse(stdout);
  const { errors } = outputSchema.validate(parsed);
  if (errors.length > 0) throw new Error(`the output breaks its schema: ${JSON.stringify(errors.at(-1))}`);
  const withCode = (wanted) => parsed.findings.filter((finding) => finding.code === wanted);
  return { ...parsed, stdout, codes: parsed.findings.map((finding) => finding.code), withCode };
}

/** The commands of a report as the terminal shows them, each with its continuation lines and here-document. */
export function printedCommands(stdout) {
  const [answers, plan = ''] = stdout.split(/^Not checked:/m)[0].split(/^(?:To fix|Then)(?:, in this order)?:$/m);
  const program = String.raw`(?:kubectl|helm|test|printf|\(umask|[A-Z_]+=\S+)[ \\]`;
  const rest = String.raw`(?:.*(?:\\|&&|\|)\n)*(?:.*<<'EOF'\n[^]*?^EOF$|.*)`;
  const find = (text, indent) => text.match(new RegExp(`^${indent}${program}${rest}`, 'gm')) ?? [];
  return [
    ...find(answers.slice(answers.search(/^(?:error|warning|info): |$(?![^])/m)), ' {4}'),
    ...find(plan, ' {5,}'),
  ];
}

/** A printed command without the breaks that fit it to the terminal, for matching its words. */
export function unbroken(command) {
  return command
    .trim()
    .replace(/'\\\n'/g, '')
    .replace(/(?: \\|(?<=&&|\|))\n */g, ' ');
}

/** Pastes each command into a shell, and fails if any part of one does. */
export async function paste(cluster, commands, { env, cwd = cluster.folder } = {}) {
  for (const command of commands) {
    const result = await runInShell(command, { env: { ...cluster.env, ...env }, cwd, flags: ['-o', 'pipefail'] });
    if (hasFailed(command, result))
      throw new Error(`exit ${result.code} in ${result.shell} from: ${command}\n${result.stderr}`);
    if (unbroken(command).includes('-o manifests')) await cluster.crdChangesServed();
  }
}

/** A command that only shows a report exits 1 for that report's findings. */
export function hasFailed(command, { code, stdout }) {
  const onlyShows = /^(?:KUBECONFIG=\S+ )?kubectl ack-doctor [^&|]*$/.test(unbroken(command));
  return code !== 0 && !(code === 1 && onlyShows && stdout !== '');
}

/** Runs a command, and pastes the fixes that it prints. */
export async function followAdvice(cluster, args, options) {
  const commands = printedCommands((await doctor(cluster, args, options)).stdout);
  if (commands.length === 0) throw new Error(`no command was printed by: ${String(args)}`);
  await paste(cluster, commands, options);
  return commands;
}

export function requestsOfPlugin(cluster) {
  return cluster.auditEvents().filter(({ userAgent }) => userAgent?.startsWith('kubectl-ack-doctor/'));
}

/** Text with its line breaks undone, for matching prose that was wrapped. */
export function unwrapped(text) {
  return text.replace(/\s+/g, ' ');
}
