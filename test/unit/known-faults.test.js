import test from 'ava';
import { parseFaults, servicesWithFaults, writtenFaults } from '../../scripts/fault-entries.js';
import { listFaults, readOwnFaults } from '../../src/domain/ack/faults/known-faults.ts';
import { newestRelease, listAtlasReleases } from '../../src/domain/ack/atlas/releases.ts';
import { matchSigns } from '../../src/domain/ack/faults/signs.ts';
import { deltaLine, denial, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { deployment, file, manifestFile } from '../support/builders.js';
import { examine, replay } from '../support/engine.js';
import { buildSignExample } from '../support/fault-examples.js';
import { healthyRecordings } from '../support/recordings.js';
import { matches } from '../support/matches.js';

for (const service of servicesWithFaults()) {
  test(`${service}.yaml is well formed, and each sign fits its example, and not an object with a stranger's error`, (t) => {
    const stranger = {
      ...buildSignExample({}, { object: ['unsynced'] }),
      errors: [{ text: 'OddFault: the request was odd' }],
    };
    for (const fault of writtenFaults(service)) {
      for (const sign of fault.signs)
        t.is(matchSigns([{ ...fault, signs: [sign] }], buildSignExample(fault, sign)).length, 1, fault.id);
      const blamed = matchSigns([fault], stranger).filter(({ silent, sign }) => !silent && !sign.fields);
      t.deepEqual(blamed, [], fault.id);
    }
  });
}

test('a malformed entry is named, with what is wrong in it', (t) => {
  const entry = { id: 'a', says: 'It fails.', issue: 1, signs: [{ error: 'x', example: 'x' }] };
  const problemWith = (...entries) => t.throws(() => parseFaults(JSON.stringify(entries), 'sqs.yaml')).message;
  t.is(problemWith({ ...entry, fixedin: '1.0.0' }), 'sqs.yaml: a: fixedin: there is no such key');
  t.regex(problemWith({ ...entry, brokenIn: 'v1.2' }), /^sqs.yaml: a: brokenIn: String does not match/);
  t.regex(problemWith({ ...entry, brokenBy: 'abcdef1' }), /"brokenBy" but does not have "brokenIn"/);
  t.regex(problemWith({ ...entry, brokenIn: '1.2.0', fixedIn: '1.2.0' }), /fixedIn must be later than brokenIn/);
  t.regex(problemWith({ ...entry, issue: undefined }), /give issue or fixedBy/);
  t.regex(problemWith({ ...entry, signs: [{ error: '(', example: '(' }] }), /Invalid regular expression/);
  t.regex(problemWith({ ...entry, signs: [{ object: ['stuck'] }] }), /signs\/0\/object\/0: .*"synced"/);
  t.regex(problemWith(entry, entry, null), /a: an earlier entry has this id\n.*entry 3: /);
});

test('no shared fault names kinds, as check would not predict it', (t) => {
  const shared = readOwnFaults('runtime');
  t.true(shared.length > 0 && shared.every(({ kinds }) => !kinds));
});

test("a shared fault has the versions of the service's releases that were built with it", (t) => {
  const shared = (service, name) => listFaults(service).find(({ id }) => id === `runtime/${name}`);
  t.like(shared('sqs', 'adopt-or-create-forgets-id'), { brokenIn: '1.1.10', fixedIn: '1.1.11' });
  t.like(shared('sqs', 'float-zero-refused'), { repository: 'code-generator', brokenIn: '1.1.5', fixedIn: '1.1.12' });
  t.like(shared('sqs', 'finalizer-dropped-after-partial-create'), { brokenIn: '1.1.15', fixedIn: undefined });
  // The runtime was fixed before this controller's first release.
  t.is(shared('s3tables', 'unowned-resource-deleted'), undefined);
});

const QUEUE = { kind: 'Queue', service: 'sqs' };
const GONE = recoverable('AWS.SimpleQueueService.NonExistentQueue: No such queue.');
const sqsFault = (name) => listFaults('sqs').find(({ id }) => id === `sqs/${name}`);

async function faultsFound(version, objects, ...args) {
  const controller = version ? [deployment({ service: 'sqs', version })] : [];
  const report = await examine([
    'why',
    ...(args.length > 0 ? args : ['-A']),
    '--from',
    manifestFile(controller, objects),
  ]);
  return { ...report, faults: report.withCode('known-fault') };
}

test('a fault is named for the versions that have it, and explains the error', async (t) => {
  const { fixedIn } = sqsFault('missing-queue-not-recognised');
  const queue = managed('a', {}, GONE, QUEUE);
  const { faults, findings } = await faultsFound('1.0.3', queue);
  matches(t, faults, [{ severity: 'error', details: { fixedIn, match: 'certain', version: '1.0.3' } }]);
  t.deepEqual(
    findings.filter(({ causedBy }) => causedBy.length === 0),
    faults,
  );
  for (const version of [fixedIn, newestRelease('sqs').version, '99.0.0'])
    t.deepEqual((await faultsFound(version, queue)).faults, [], version);
});

test('with no version to go by, a match is only likely, and the upgrade is conditional', async (t) => {
  const { faults } = await faultsFound(undefined, managed('a', {}, GONE, QUEUE));
  matches(t, faults, [{ severity: 'warning', details: { match: 'likely', version: undefined } }]);
  t.regex(faults[0].fix.at(-1).text, /^If it is older than/);
  const pasted = await examine(['why', '--message', GONE.message]);
  matches(t, pasted.withCode('known-fault'), [{ details: { controller: 'sqs', match: 'likely' } }]);
});

test('a silent fault is a note for an object that is named, and a warning once the log shows the edit', async (t) => {
  const { brokenIn: first = '0.0.1', id } = sqsFault('tags-not-updated');
  const queue = managed('a', { tags: { team: 'red' } }, synced, { ...QUEUE, generation: 2 });
  const ofTags = ({ faults }) => faults.filter(({ details }) => details.fault === id).map(({ severity }) => severity);
  matches(t, await faultsFound(first, queue), { code: 0, codes: [] });
  t.deepEqual(ofTags(await faultsFound(first, queue, 'queue/a')), ['info']);
  const log = file(deltaLine(['Tags'], { team: 'red' }, null, { kind: 'Queue', generation: 2 }), 'log');
  t.deepEqual(ofTags(await faultsFound(first, queue, '-A', '--logs', log)), ['warning']);
});

test('an object gets at most three faults, and a controller one upgrade', async (t) => {
  const examples = writtenFaults('sqs').flatMap(({ signs }) => signs.flatMap(({ example }) => example ?? []));
  const objects = [managed('all', {}, terminal(examples.join('; ')), QUEUE), managed('gone', {}, GONE, QUEUE)];
  const { faults, plan } = await faultsFound('0.0.3', objects);
  t.true([2, 3].includes(faults.filter(({ subject }) => subject.name === 'all').length));
  t.is(plan.filter(({ text }) => text.startsWith('Upgrade the sqs')).length, 1);
});

test('a state alone is no sign during an ordinary wait', (t) => {
  const fault = { id: 'a/b', signs: [{ object: ['unsynced'], fields: { 'status.state': ['PENDING'] } }] };
  const seen = buildSignExample(fault, fault.signs[0]);
  t.deepEqual(
    [seen, { ...seen, inOrdinaryWait: true }].map((each) => matchSigns([fault], each).length),
    [1, 0],
  );
});

test("an AdoptedResource's error is held against the faults of the service that it adopts from", async (t) => {
  const { brokenIn: first = '0.0.1', signs, id } = sqsFault('adoption-lacks-name');
  const adoption = {
    ...managed('a', { kubernetes: { group: 'sqs.services.k8s.aws', kind: 'Queue' } }, recoverable(signs[0].example), {
      kind: 'AdoptedResource',
    }),
    apiVersion: 'services.k8s.aws/v1alpha1',
  };
  matches(t, (await faultsFound(first, adoption)).faults, [{ details: { fault: id, match: 'certain' } }]);
});

test('a fault in the recommended policy advises no upgrade, and leaves the fix to the denial', async (t) => {
  const { brokenIn: first = listAtlasReleases('kms')[0].version } = listFaults('kms').find(({ says }) =>
    says.includes('kms:PutKeyPolicy'),
  );
  const key = managed('a', { policy: '{}' }, recoverable(denial('kms:PutKeyPolicy', '*')), {
    service: 'kms',
    kind: 'Key',
  });
  const report = await examine([
    'why',
    '-A',
    '--from',
    manifestFile(deployment({ service: 'kms', version: first }), key),
  ]);
  matches(t, report.withCode('known-fault'), [{ details: { inPolicy: true }, fix: [] }]);
  t.is(report.withCode('iam-denied').length, 1);
});

/** An edit that went well in the recording would not have on the release with such a fault. */
const spoilsEveryEdit = (service, id) =>
  listFaults(service)
    .find((fault) => fault.id === id)
    .signs.some(({ delta, object }) => delta || object?.includes('edited'));

for (const recorded of healthyRecordings()) {
  test(`no sign of any release's faults shows in ${recorded.name} (exhaustive)`, async (t) => {
    // Each fault's first release stands in for the recorded one, so that every signature is tried.
    for (const { service } of recorded.controllers) {
      for (const version of new Set(
        listFaults(service).map(({ brokenIn }) => brokenIn ?? listAtlasReleases(service)[0].version),
      )) {
        const controllers = recorded.controllers.map((each) =>
          each.service === service ? { ...each, version } : each,
        );
        const { entries } = await replay({ ...recorded, controllers });
        const shown = entries.filter(({ code, severity }) => code === 'known-fault' && severity !== 'info');
        t.deepEqual(
          shown.map(({ details }) => details.fault).filter((id) => !spoilsEveryEdit(service, id)),
          [],
          `${service} ${version}`,
        );
      }
    }
  });
}

test("a loop on AWS's default is a note while the object is synced", async (t) => {
  const line = deltaLine(['SQSManagedSSEEnabled'], null, 'true', { kind: 'Queue' });
  const under = (condition) =>
    faultsFound('1.5.2', managed('a', {}, condition, QUEUE), '-A', '--logs', file(`${line}\n${line}\n${line}`, 'log'));
  matches(t, await under(synced), { code: 0, faults: [{ severity: 'info' }] });
  matches(t, await under({ ...synced, status: 'False', message: undefined }), {
    code: 1,
    faults: [{ severity: 'warning' }],
  });
});

async function findingsWithRepeatedDefault(object) {
  const lines = [0, 1, 2, 3, 4].map((second) =>
    deltaLine(['SQSManagedSSEEnabled'], null, 'true', { kind: 'Queue', ts: `2026-03-01T10:00:0${second}.000Z` }),
  );
  return faultsFound('1.5.2', object, '-A', '--logs', file(lines.join('\n')));
}

test('a difference that repeats because a denied update is retried is no sign of a fault that loops', async (t) => {
  const denied = managed('a', {}, recoverable(denial('sqs:SetQueueAttributes', '*')), QUEUE);
  t.deepEqual((await findingsWithRepeatedDefault(denied)).codes, ['iam-denied']);
});

test('what was logged about a former object of the same name is no sign of a fault', async (t) => {
  const createdAt = (creationTimestamp) => ({
    ...managed('a', {}, synced, { ...QUEUE, creationTimestamp }),
    status: undefined,
  });
  t.true((await findingsWithRepeatedDefault(createdAt('2026-03-01T09:00:00Z'))).codes.includes('known-fault'));
  t.deepEqual((await findingsWithRepeatedDefault(createdAt('2026-03-01T10:00:05Z'))).faults, []);
});
