import test from 'ava';
import { CRDS, ReadError, SECRETS } from '../../src/domain/kube/reader.ts';
import { mergeAdminOnlyGaps } from '../../src/engine/admin-only-gaps.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { Gaps } from '../../src/facts/gaps.ts';
import { readManifests } from '../../src/io/files/manifests.ts';
import { replayReader } from '../../src/io/snapshot/replay-reader.ts';
import { createGap } from '../../src/model/gap.ts';
import { computeExitCode } from '../../src/model/report.ts';
import { renderGaps } from '../../src/output/text/gaps.ts';
import { Terminal } from '../../src/output/text/terminal.ts';
import { manifestFile, resource } from '../support/builders.js';
import { environment, requestAboutCluster } from '../support/engine.js';

const refused = (resource, namespace) =>
  new ReadError('no', { status: 403, refused: [{ verb: 'list', resource, namespace }] });

test('only the gaps that were counted affect the result, and later ones are still listed', (t) => {
  const gaps = new Gaps();
  gaps.add('nothing-found', 'a', 'none');
  gaps.add('not-in-files', 'b', 'none', false);
  const counted = gaps.list();
  gaps.add('nothing-found', 'a', 'none');
  gaps.add('not-in-files', 'b', 'none');
  gaps.add('no-status', 'c', 'none');
  t.deepEqual(
    gaps.list(counted).map(({ what, affectsResult }) => `${what} ${affectsResult}`),
    ['a true', 'b false', 'c false'],
  );
});

test('gaps with the same wording stay apart if their code or cause differs', (t) => {
  const gaps = new Gaps();
  gaps.add('objects-unread', 'x', refused('queues'));
  gaps.add('objects-unread', 'x', new ReadError('no', { cause: 'unreachable' }));
  gaps.add('crds-unread', 'x', refused('queues'));
  t.is(gaps.list().length, 3);
});

test('an administrator is handed the refused reads outside the namespace, and no other failure', (t) => {
  const request = { topics: ['resources'], scope: { objects: { words: [], namespace: 'shop' } } };
  const gaps = mergeAdminOnlyGaps(
    [
      createGap('crds-unread', 'x', refused('crds')),
      createGap('objects-unread', 'x', refused('selectors')),
      createGap('objects-unread', 'x', refused('queues', 'shop')),
      createGap('logs-unread', 'x', new ReadError('forbidden: needs "list" on pods across the cluster')),
    ],
    request,
  );
  t.deepEqual(
    gaps.map(({ code, cause, refused: reads }) => [code, cause, ...reads.map(({ resource }) => resource)].join(' ')),
    ['objects-unread forbidden queues', 'logs-unread failed', 'needs-administrator forbidden crds selectors'],
  );
});

test('files do not pass if the CRDs are forbidden and the API server gives no schema', async (t) => {
  const manifests = await readManifests([manifestFile(resource('a', { typo: 1 }))]);
  const type = {
    group: 'depot.services.k8s.aws',
    version: 'v1alpha1',
    kind: 'Crate',
    plural: 'crates',
    namespaced: true,
  };
  for (const schemas of [async () => ({}), () => Promise.reject(new ReadError('unavailable', { status: 503 }))]) {
    const request = requestAboutCluster([], { topics: ['fields'], scope: { manifests } });
    const forbid = () => Promise.reject(refused('customresourcedefinitions'));
    Object.assign(request.cluster.reader, { list: forbid, servedTypes: async () => [type], schemas });
    const { entries, notChecked } = await diagnose(request, environment());
    t.is(computeExitCode(entries, notChecked, 'warning'), 2);
    t.true(notChecked.some(({ what }) => what === "the files' crates.depot.services.k8s.aws"));
  }
});

test("a replay takes a failure's cause and request from the recorded read, not from its message", async (t) => {
  const reads = [{ resource: 'secrets', namespace: 'shop', failure: { message: 'no', status: 403 } }];
  const reader = replayReader({ isComplete: true, scope: {}, objects: {}, overviews: {}, reads });
  t.like(await t.throwsAsync(reader.list(SECRETS, { namespace: 'shop' }, String)), {
    cause: 'forbidden',
    refused: [{ verb: 'list', resource: 'secrets', namespace: 'shop' }],
  });
  t.like(await t.throwsAsync(reader.list(CRDS, {}, String)), { cause: 'absent' });
});

test('beside a fault, minor gaps share one line, and a gap that affects the result keeps its reason', (t) => {
  const terminal = Object.assign(new Terminal({}), { width: 80 });
  const render = (...gaps) => renderGaps(gaps, true, terminal, 'brief');
  const minor = ['the permissions of ack-system/ack-sqs-controller', 'what the sqs chart grants', 'RBAC roles'].map(
    (what) => createGap('not-in-files', what, 'the files hold none', false),
  );
  t.deepEqual(render(...minor), ['Not checked: RBAC roles and 2 more; -o wide says why']);
  t.deepEqual(render(minor[2]), ['Not checked: RBAC roles: the files hold none']);
  t.true(
    render(...minor, createGap('no-status', 'Queue a', 'it has no status')).includes('  - Queue a: it has no status'),
  );
});
