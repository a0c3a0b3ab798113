// Whatever has happened to a cluster, pasting the default plan does no harm and finishes the job.
import test from 'ava';
import { isDeepStrictEqual } from 'node:util';
import { doctor, hasFailed, printedCommands, report } from '../support/doctor.js';
import { History, histories } from '../support/generated/histories.js';
import { sample } from '../support/generated/trials.js';
import { pasteAll, listSpecs, kubectlVerbs } from '../support/plans.js';
import { useCluster } from '../support/scenario.js';

const cluster = useCluster(test);
// Each takes several seconds, so only .ci/run plays twelve.
const RUNS = Number(process.env.ACK_DOCTOR_TEST_HISTORIES ?? 12);
const pasted = new Set();

function leavesOf(value, path = '') {
  if (typeof value !== 'object') return [[path.replace('type_', 'type'), value]];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, `${path}.${key}`));
}

const lacking = (leaves, others) => leaves.filter((leaf) => !others.some((other) => isDeepStrictEqual(leaf, other)));

/** Each object and field, or else each subject, that a report has something to say about. */
function topicsOf({ findings }) {
  return findings.flatMap(({ subject, details }) => {
    const fields = details.fields?.map(({ path }) => `${subject.name} ${path}`);
    return fields ?? [subject.name, ...(details.objects ?? []).map(({ name, path }) => `${name} ${path}`)];
  });
}

for (const [index, script] of sample(histories, RUNS).entries()) {
  test.serial(
    `history ${index}: ${script.objects} objects; ${script.events.map(({ type }) => type).join(', ')}`,
    async (t) => {
      const history = await History.of(cluster, script);
      const [before, crdBefore, first] = await Promise.all([
        listSpecs(cluster),
        history.installedCrd(),
        report(cluster, ''),
      ]);
      const plan = printedCommands((await doctor(cluster, '')).stdout);
      t.deepEqual(
        (await pasteAll(cluster, plan)).filter((result, at) => hasFailed(plan[at], result)),
        [],
      );
      for (const verb of kubectlVerbs(plan)) pasted.add(verb);

      const [after, crdAfter, second] = await Promise.all([
        listSpecs(cluster),
        history.installedCrd(),
        report(cluster, ''),
      ]);
      t.true(crdAfter.version >= crdBefore.version, 'no CRD gets older');
      t.is(crdAfter.edited, crdBefore.edited, 'no edit to the CRD is wiped');
      for (const name of Object.keys(before)) {
        const [had, has] = [leavesOf(before[name]), leavesOf(after[name])];
        t.deepEqual(lacking(had, has), [], `${name} loses no value`);
        t.deepEqual(
          lacking(lacking(has, had), leavesOf(history.sourceOf(name))),
          [],
          `${name} gains only what its source says`,
        );
        for (const part of history.hotFixedPartsOf(name))
          t.deepEqual(after[name][part], before[name][part], `${name} keeps its hot-fix`);
      }
      t.deepEqual(
        topicsOf(second).filter((topic) => !topicsOf(first).includes(topic)),
        [],
        'nothing new is found',
      );
      t.deepEqual(
        kubectlVerbs(second.plan.flatMap(({ commands }) => commands)).filter(
          (verb) => !['get', 'ack-doctor'].includes(verb),
        ),
        [],
        'nothing is left to paste',
      );
    },
  );
}

test.serial('the histories led to plans that apply and patch', (t) => {
  t.true(pasted.has('apply') && pasted.has('patch'));
});
