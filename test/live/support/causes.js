// The two halves of a broken scenario: the plugin names the cause, and its fix brings the controller to Synced.
import { CAUSES } from '../../recordings/causes.js';
import { matches } from '../../support/matches.js';
import { sortedFaults } from '../../support/recordings.js';
import { record } from './record.js';
import { isSynced } from './stage.js';

/** A scenario's objects are in the namespace of its name, which is also its key in CAUSES and its recording's name. */
export async function expectCause(t, stage, name) {
  const { findings, note, replayed, minutesLater } = CAUSES[name];
  const report = await stage.diagnose(`-n ${name}`, minutesLater);
  if (replayed !== false) await record(stage, `broken/${name}`, name);
  matches(t, sortedFaults(report.findings, note), findings);
  return report;
}

export async function expectMended(t, stage, objects) {
  const [{ metadata }] = await stage.until(objects, isSynced);
  t.deepEqual(sortedFaults((await stage.diagnose(`-n ${metadata.namespace}`)).findings), []);
}
