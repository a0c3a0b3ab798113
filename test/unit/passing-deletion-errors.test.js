// An error that a deletion's next reconcile clears is an ordinary wait, and one that lasts is a stuck deletion.
import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { podOf, recoverable, synced, terminal } from '../support/ack-objects.js';
import { accountOf, deployment } from '../support/builders.js';
import { diagnoseObjects } from '../support/engine.js';
import { DAY, HOUR, NOW, ago, logLines, syncedObject, write } from '../support/synced-objects.js';

const GONE = 'DBInstanceNotFound: DBInstance orders not found.';
const PROTECTED = 'InvalidParameterCombination: Cannot delete protected DB Instance, disable deletion protection.';
const [WAITS, STUCK] = [['info resource-waiting'], ['error common-error', 'error deletion-stuck']];

/** The ages, in seconds, of the deletion, the status write and each logged failure. Without `failed` there is no log. */
async function verdicts(condition, { deleted, written, failed }) {
  const statusWrite = { ...write('controller', written, { status: ['conditions'] }), subresource: 'status' };
  const instance = syncedObject(
    { dbInstanceIdentifier: 'orders' },
    {
      kind: 'DBInstance',
      service: 'rds',
      generation: 2,
      deletionTimestamp: ago(deleted),
      writes: [write('controller', 3 * DAY), statusWrite],
      status: { conditions: [{ ...synced, lastTransitionTime: ago(2 * HOUR) }, condition] },
    },
  );
  const lines = logLines(instance);
  const log = failed && [lines.created(3 * DAY), ...failed.map((age) => lines.failed(age, condition.message))];
  const logs = log ? [{ name: 'controller.log', log: parseLog(log.join('\n')) }] : [];
  const controller = deployment({ service: 'rds', version: '1.9.3' });
  const objects = [instance, controller, podOf(controller), accountOf('rds')];
  const { entries } = await diagnoseObjects(objects, { now: NOW, evidence: { messages: [], logs } });
  return entries
    .filter(({ subject, code }) => subject.kind === 'DBInstance' && code !== 'known-fault')
    .map(({ severity, code }) => `${severity} ${code}`)
    .sort();
}

const CASES = [
  ['"not found" that is yet to be logged', recoverable(GONE), { deleted: 2, written: 1, failed: [] }, WAITS],
  ['"not found" with no log', recoverable(GONE), { deleted: 2, written: 1 }, WAITS],
  ['"not found" while reads lag', recoverable(GONE), { deleted: 9, written: 8, failed: [8, 7, 5] }, WAITS],
  ['"not found" that ends a slow deletion', recoverable(GONE), { deleted: 600, written: 1, failed: [] }, WAITS],
  ['a refusal that is yet to be logged', recoverable(PROTECTED), { deleted: 2, written: 1, failed: [] }, WAITS],
  ['an error from before', recoverable(PROTECTED), { deleted: 9, written: HOUR, failed: [HOUR, 600] }, WAITS],
  ['"not found" that lasts', recoverable(GONE), { deleted: 40, written: 39 }, STUCK],
  ['"not found" that is written again', recoverable(GONE), { deleted: 40, written: 1, failed: [39, 20] }, STUCK],
  ['"not found" that is Terminal', terminal(GONE), { deleted: 2, written: 1 }, [...STUCK, 'error resource-terminal']],
  ['a refusal that repeats', recoverable(PROTECTED), { deleted: 3, written: 2, failed: [2, 1] }, STUCK],
  ['a refusal with no log', recoverable(PROTECTED), { deleted: 2, written: 1 }, STUCK],
  ['an earlier error that recurs', recoverable(PROTECTED), { deleted: 9, written: HOUR, failed: [HOUR, 8] }, STUCK],
  ['an earlier error that stays', recoverable(PROTECTED), { deleted: 40, written: HOUR, failed: [] }, STUCK],
  ['an earlier error with no log', recoverable(PROTECTED), { deleted: 9, written: HOUR }, STUCK],
];

test('an error is a wait only while the next reconcile of the deletion may clear it', async (t) => {
  for (const [title, condition, times, expected] of CASES)
    t.deepEqual(await verdicts(condition, times), expected, title);
});
