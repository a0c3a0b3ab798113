import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { recoverable } from '../support/ack-objects.js';
import { deployment } from '../support/builders.js';
import { createdLine, editedObject, minute, updateLines } from '../support/edits.js';
import { environment, replay, requestAbout, requestAboutCluster } from '../support/engine.js';
import { healthyRecordings } from '../support/recordings.js';

const isDisowned = ({ code }) => code === 'resource-disowned';
const ARN = 'arn:aws:kms:eu-west-1:111122223333';

function failing(service, kind, spec, operation, { status, ...options } = {}) {
  const error = 'api error ThrottlingException: Rate exceeded';
  const reason = `operation error AWS: ${operation}, https response error StatusCode: 400, RequestID: 1, ${error}`;
  const conditions = [recoverable(error), { type: 'ACK.ResourceSynced', status: 'Unknown', reason }];
  const object = editedObject(service, kind, spec, { conditions, finalizers: [], ...options });
  return { ...object, status: { ...object.status, ...status } };
}

const key = (options) =>
  failing('kms', 'Key', {}, 'GetKeyRotationStatus', {
    generation: 1,
    aws: { arn: `${ARN}:key/1234` },
    status: { keyID: '1234' },
    ...options,
  });
const alias = (options) =>
  failing('kms', 'Alias', { name: 'alias/new name' }, 'CreateAlias', { aws: { arn: `${ARN}:alias/old` }, ...options });

async function find(objects, { log = [], request = requestAboutCluster } = {}) {
  const controllers = [
    deployment({ service: 'kms', version: '1.3.1' }),
    deployment({ service: 'iam', version: '1.7.1' }),
  ];
  const logs = [{ name: 'controller.log', log: parseLog(log.join('\n')) }];
  const { entries } = await diagnose(
    request([objects, controllers].flat(), { evidence: { messages: [], logs } }),
    environment({ now: Date.parse(minute(62)) }),
  );
  return entries.find(isDisowned);
}

const snippetOf = ({ fix }) => fix.find(({ snippet }) => snippet)?.snippet;

test('a create that failed at a later call is finished by adopting the id in the status', async (t) => {
  const finding = await find(key());
  t.is(finding.details.after, 'create');
  t.not(finding.causedBy.length, 0);
  t.deepEqual(
    finding.fix[0].action.patch.body.filter(({ op }) => op === 'add').map(({ value }) => value),
    ['adopt-or-create', '{"keyID":"1234"}', 'retain'],
  );
  const ofFlux = await find(key({ labels: { 'kustomize.toolkit.fluxcd.io/name': 'apps' } }));
  t.regex(snippetOf(ofFlux), /adopt-or-create.*"keyID":"1234".*retain/s);
});

test('an edit that led to a failed create is taken back with an annotation that holds no edited value', async (t) => {
  const retrying = alias({ finalizers: ['finalizers.kms.services.k8s.aws/Alias'] });
  for (const object of [alias(), retrying]) {
    const finding = await find(object, { log: [createdLine(object)] });
    t.is(finding.details.after, 'edit');
    t.is(snippetOf(finding), 'services.k8s.aws/adoption-policy: adopt-or-create');
  }
});

test('a Put that fails while the finalizer is on is a create only if no difference was logged before it', async (t) => {
  const put = failing('kms', 'Alias', { name: 'alias/new' }, 'PutAlias', {
    finalizers: ['finalizers.kms.services.k8s.aws/Alias'],
  });
  const about = { kind: 'Alias', namespace: 'shop', name: 'main' };
  const failed = JSON.stringify({ level: 'error', msg: 'Reconciler error', error: 'no', ts: minute(60.1), ...about });
  const [difference] = updateLines(put, 'Name', 'alias/new', 'alias/old');
  t.is((await find(put, { log: [createdLine(put), failed] })).details.after, 'edit');
  t.is(await find(put, { log: [createdLine(put), difference, failed] }), undefined);
  t.is(await find(put, { log: [failed] }), undefined);
});

test("a resource that may be someone else's is not offered for adoption", async (t) => {
  const role = failing('iam', 'Role', { name: 'admin' }, 'ListRoleTags', {
    generation: 1,
    aws: { arn: 'arn:aws:iam::111122223333:role/admin' },
  });
  const owner = key({ namespace: 'other', finalizers: ['finalizers.kms.services.k8s.aws/Key'] });
  for (const finding of [await find(role), await find([key(), owner]), await find(key(), { request: requestAbout })]) {
    t.is(snippetOf(finding), undefined);
    t.regex(finding.fix[0].text, /Do not adopt/);
  }
});

test('nothing is said of an object that owns its resource, never had one, adopts one, or is going', async (t) => {
  const firstLine = JSON.stringify({ level: 'info', msg: 'starting manager', ts: minute(-1) });
  t.is(await find(alias({ aws: {} }), { log: [firstLine] }), undefined);
  for (const object of [
    key({ finalizers: ['finalizers.kms.services.k8s.aws/Key'] }),
    key({ aws: {}, status: {} }),
    key({ annotations: { 'services.k8s.aws/adoption-policy': 'adopt' } }),
    key({ annotations: { 'services.k8s.aws/read-only': 'true' } }),
    key({ deletionTimestamp: minute(61) }),
    alias({ generation: 1 }),
  ])
    t.is(await find(object, { log: [createdLine(object)] }), undefined);
});

test('healthy objects are never disowned', async (t) => {
  for (const recording of healthyRecordings()) t.false((await replay(recording)).entries.some(isDisowned));
});
