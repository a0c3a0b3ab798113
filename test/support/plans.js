// Pasting a printed plan as a hurried user does: every line, whatever became of the one before.
import { doctor, printedCommands, unbroken } from './doctor.js';
import { scratchFolder } from './run.js';
import { runInShell } from './shells.js';

export async function printedPlan(cluster, args, options) {
  return printedCommands((await doctor(cluster, args, options)).stdout).map((line) => line.trim());
}

/** The result of each line. */
export async function pasteAll(cluster, lines, { env, cwd = scratchFolder() } = {}) {
  const results = [];
  for (const line of lines) {
    results.push(await runInShell(line, { env: { ...cluster.env, ...env }, cwd }));
    if (unbroken(line).includes('-o manifests')) await cluster.crdChangesServed();
  }
  return results;
}

/** What each line does in the end, such as `patch` or `apply`. */
export function kubectlVerbs(lines) {
  return lines.map((line) => [...unbroken(line).matchAll(/(?:^|[ (])kubectl ([a-z-]+)/g)].at(-1)[1]);
}

export function objectPath({ apiVersion, kind, metadata }) {
  return `/apis/${apiVersion}/namespaces/${metadata.namespace}/${kind.toLowerCase()}s/${metadata.name}`;
}

/** A change by someone who does not go through the object's source. */
export async function hotFix(cluster, object, spec, manager = 'kubectl-patch') {
  const { status, body } = await cluster.api('PATCH', `${objectPath(object)}?fieldManager=${manager}`, { spec });
  if (status !== 200) throw new Error(body.message);
}

export async function listSpecs(cluster, plural = 'crates') {
  const { body } = await cluster.api('GET', `/apis/depot.services.k8s.aws/v1alpha1/${plural}`);
  return Object.fromEntries(body.items.map(({ metadata, spec }) => [metadata.name, spec]));
}
