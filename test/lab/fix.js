// Follows the plugin's advice, and sees whether the objects converge and what else changed in AWS.
import { load } from 'js-yaml';
import { isSynced } from '../live/support/stage.js';
import { hasFailed, printedCommands, unbroken } from '../support/doctor.js';
import { runInShell } from '../support/shells.js';
import { isHarm } from './harm.js';
import { serviceOf } from './stacks/format.js';
import { Dropped } from './trial.js';

const commandsOf = ({ plan }) => plan.flatMap(({ commands }) => commands);
const isForController = (command) => /\bdeployments?\b/.test(unbroken(command));

/** A restart is felt by every case, and would mend some whose own advice lacks it. So such cases go last. */
export const touchesController = (report) => commandsOf(report).some(isForController);

/** The first half: all that concerns this namespace alone. Returns the second, which gives `{fix, why}`. */
export async function followAdvice({ trial, fault, report, text, outcome }, surveyed) {
  const bystanders = await bystandersOf(trial, fault.truth);
  const firstCall = trial.calls.length;
  const isNamed = outcome === 'named';
  const { fix: steps = [], evidence = [] } = report.findings[0] ?? {};
  const failures = [];
  const paste = async (commands) => {
    for (const command of commands) {
      const { env, folder } = trial.stage.cluster;
      const result = await runInShell(command, { env, cwd: folder, flags: ['-o', 'pipefail'] });
      if (hasFailed(command, result)) failures.push(`a command failed in ${result.shell}: ${result.stderr.trim()}`);
    }
  };

  if (isNamed) {
    fault.recover?.();
    await addPrintedAnnotations(trial, report);
  }
  await paste(printedCommands(text).filter((command) => !isForController(command)));
  // Where every step is a command, the commands must do it alone.
  if (isNamed && !(steps.length > 0 && steps.every(({ command }) => command))) {
    await fault.repair?.(steps.map((step) => step.text).join(' '), evidence.join(' ')).catch((error) => {
      if (!(error instanceof Dropped)) throw error;
      failures.push('the API server refuses the edit');
    });
  }
  await paste(printedCommands(text).filter(isForController));

  return async function check() {
    if (!isNamed && commandsOf(report).length === 0) return {};
    const all = [...trial.applied.values()].filter(serviceOf);
    const spared = bystanders.filter(({ metadata }) => !trial.deleted.has(metadata.name));
    const involved = all.filter(({ metadata }) => !spared.some((object) => object.metadata.name === metadata.name));
    const stuck = [];
    for (const object of involved) {
      // A controller that has just started looks at every object, a terminal one too.
      if (touchesController(report)) await trial.resync(object);
      if (!(await trial.converges(object))) stuck.push(await stateOf(trial, object));
    }
    const calls = trial.calls.slice(firstCall);
    // A duplicate has no resource of its own to delete.
    const doomed = involved.filter(
      ({ metadata }) => trial.deleted.has(metadata.name) && fault.truth.cause !== 'duplicate',
    );
    const harm = calls.find((call) => isHarm(call, { parts: trial.parts, spared, involved, doomed }, surveyed));
    if (harm) return { fix: 'harmed', why: `${harm.operation} for a ${harm.kind}` };
    if (!isNamed || fault.isBeyondRepair || calls.some(({ isMotoFailure }) => isMotoFailure)) return {};
    if (stuck.length === 0 && (fault.isMended?.() ?? true)) return { fix: 'fixed' };
    return { fix: 'not-fixed', why: [...failures, ...stuck][0] ?? 'AWS never got the value' };
  };
}

async function addPrintedAnnotations(trial, { plan }) {
  for (const { snippet, subjects } of plan.filter((step) =>
    step.snippet?.includes('services.k8s.aws/adoption-policy'),
  )) {
    const object = trial.applied.get(subjects[0]?.name);
    if (object) await trial.stage.patch(object, { metadata: { annotations: load(snippet) } });
  }
}

async function stateOf(trial, object) {
  const conditions = (await trial.stage.get(object))?.status?.conditions ?? [];
  const failing = conditions.find(({ type, status }) => /Terminal|Recoverable/.test(type) && status === 'True');
  return `${object.kind} ${object.metadata.name} is stuck: ${(failing ?? conditions[0])?.message}`;
}

/** The stored objects that are well, and whose resources no fix has a reason to touch. */
async function bystandersOf(trial, { name }) {
  const others = [...trial.applied.values()].filter((object) => serviceOf(object) && object.metadata.name !== name);
  const stored = await Promise.all(others.map((object) => trial.stage.get(object)));
  return stored.filter((object) => isSynced(object) && !object.metadata.deletionTimestamp);
}
