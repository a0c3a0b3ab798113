// The rules for fixes, on clusters that are read from files. test/slow/whole-plans.test.js pastes the plans.
import test from 'ava';
import { CRASHING, denial, managed, podOf, recoverable, synced, terminal } from '../support/ack-objects.js';
import { crd, deployment, manifestFile } from '../support/builders.js';
import { examine } from '../support/engine.js';

/** Its retain policy is in the form for a namespace, which ACK ignores on an object. */
const unprotected = (metadata) =>
  managed('doomed', {}, synced, {
    namespace: 'shop',
    annotations: { 'depot.services.k8s.aws/deletion-policy': 'retain' },
    deletionTimestamp: '2026-03-01T10:00:00Z',
    ...metadata,
  });

async function planFor(words, ...objects) {
  const { plan } = await examine(['why', ...words, '--from', manifestFile(crd(), ...objects)]);
  return plan;
}

const outOfMemory = { ...CRASHING, lastState: { terminated: { reason: 'OOMKilled' } } };

for (const [advice, [condition, ...pods]] of Object.entries({
  'gives it credentials': [recoverable('NoCredentialProviders: no valid providers in chain')],
  'widens its IAM policy': [recoverable(denial('depot:DescribeCrate', '*'))],
  'restarts it': [terminal(denial('depot:DescribeCrate', '*'))],
  'gives it more memory': [synced, podOf(deployment(), outOfMemory)],
})) {
  test(`a plan for one object that ${advice} first protects all that the controller would delete`, async (t) => {
    const objects = [deployment(), ...pods, managed('a', {}, condition), unprotected()];
    const plan = await planFor(['crate/a', '-n', 'default'], ...objects);
    const [first] = plan.filter(({ commands }) => commands.length > 0);
    t.regex(first?.commands[0] ?? '', /^kubectl annotate \S+\/doomed -n shop .*deletion-policy=retain/);
    t.true(plan.indexOf(first) < plan.findIndex(({ subjects }) => subjects.every(({ name }) => name !== 'doomed')));
  });
}

test('a plan that gets no controller going brings in no other object', async (t) => {
  const plan = await planFor(['crate/a', '-n', 'default'], deployment(), managed('a', {}, synced), unprotected());
  t.deepEqual(plan, []);
});

test('what is added to an object of Flux is added under the one name that Flux leaves alone', async (t) => {
  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'apps' };
  const commandsFor = async (metadata) =>
    (await planFor(['-A'], deployment({ replicas: 0 }), unprotected(metadata))).flatMap(({ commands }) => commands);
  const [annotate, start] = await commandsFor({ labels });
  t.regex(annotate, /deletion-policy=retain --field-manager=flux-client-side-apply$/);
  t.regex(start, /^kubectl wait \S+\/doomed .* && kubectl scale/);
  t.notRegex((await commandsFor({})).join(), /field-manager/);
});
