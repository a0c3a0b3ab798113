// Adoption is advised only where it takes nothing from anyone, and no step renames a resource that exists.
import test from 'ava';
import { servicesWithFaults, writtenFaults } from '../../scripts/fault-entries.js';
import { errorRules } from '../../src/domain/ack/errors/error-rules.ts';
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { atlasServices, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { namingFields } from '../../src/domain/ack/identity/aws-identity.ts';
import { schemaOf } from '../../src/domain/crd/crd.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { EMPTY_HISTORY } from '../../src/domain/ack/history/history.ts';
import { withPossibleEdits } from '../../src/engine/possible-edits.ts';
import { managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { accountOf, deployment, manifestFile } from '../support/builders.js';
import { argsToRequest, diagnoseObjects, environment, requestAboutCluster, withCrds } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { adoptedResource, healthyTable, helmInstall } from '../support/upgrades.js';

const EXISTS = terminal('Resource already exists');
const TABLE = { service: 'dynamodb', kind: 'Table' };
const RECORD = { service: 'route53', kind: 'RecordSet' };
const GROUP = { service: 'ec2', kind: 'SecurityGroup' };
const BUCKET = { service: 's3', kind: 'Bucket' };
const DELETING = { deletionTimestamp: new Date().toISOString() };

const withStatus = (object, status) => ({ ...object, status: { ...object.status, ...status } });
const newcomer = (type, spec, condition = EXISTS) =>
  managed('new', spec, condition, { ...type, namespace: 'lab', finalizers: [] });
const holder = (type, spec, more) => managed('old', spec, synced, { ...type, namespace: 'shop', ...more });
const orders = newcomer(TABLE, { tableName: 'orders' });
const textOf = ({ plan }) => JSON.stringify(plan);

/** Asks about the namespace `lab` alone, of a cluster that runs the newest controllers. */
function inLab(objects, options) {
  const services = new Set(objects.map(({ apiVersion }) => apiVersion.split('.')[0]));
  const controllers = [...services].flatMap((service) => [
    deployment({ service, version: newestRelease(service).version }),
    accountOf(service),
  ]);
  const scope = { objects: { words: [], namespace: 'lab' } };
  return diagnose(requestAboutCluster([...controllers, ...withCrds(objects)], { scope, ...options }), environment());
}

const zone = (name, id) =>
  withStatus(managed(name, {}, synced, { ...RECORD, kind: 'HostedZone', namespace: 'shop' }), { id });
const www = { name: 'www', recordType: 'A' };
const inMain = { hostedZoneRef: { from: { name: 'main' } } };
const liveRecord = (spec) => withStatus(holder(RECORD, { ...www, ...inMain, ...spec }), { id: '/change/C1' });
const newRecord = (spec) => newcomer(RECORD, { ...www, hostedZoneID: 'Z1', ...spec });
const main = zone('main', '/hostedzone/Z1');
const database = { service: 'rds', kind: 'DBCluster' };

for (const [name, objects, obstacle, claim] of [
  ['nothing else has it', [orders, holder(TABLE, { tableName: 'other' })]],
  ['another namespace has it', [orders, holder(TABLE, { tableName: 'orders' })], 'rival', 'manages'],
  ['its holder is being deleted', [orders, holder(TABLE, { tableName: 'orders' }, DELETING)], 'rival', 'deletes'],
  [
    'the holder is in another account',
    [orders, holder(TABLE, { tableName: 'orders' }, { aws: { ownerAccountID: '4' } })],
  ],
  ['another object asks for it too', [orders, { ...orders, metadata: { name: 'b', namespace: 'x' } }], 'rival', 'asks'],
  ['a record has it through a reference', [newRecord(), liveRecord(), main], 'rival', 'manages'],
  ["the record's zone cannot be found", [newRecord(), liveRecord()], 'rival', 'may-manage'],
  [
    'the record has its full name',
    [newRecord({ name: 'www.example.com.' }), liveRecord(), main],
    'rival',
    'may-manage',
  ],
  ['the record is in another zone', [newRecord(), liveRecord(), zone('main', '/hostedzone/Z2')]],
  ['the record is of another set', [newRecord({ setIdentifier: 'a' }), liveRecord({ setIdentifier: 'b' }), main]],
  [
    'a group that AWS knows by id has the name',
    [
      newcomer(GROUP, { name: 'web', vpcID: 'vpc-1' }),
      withStatus(holder(GROUP, { name: 'Web', vpcID: 'vpc-1' }), { id: 'sg-1' }),
    ],
    'rival',
    'manages',
  ],
  [
    'that group is in another VPC',
    [newcomer(GROUP, { name: 'web', vpcID: 'vpc-1' }), holder(GROUP, { name: 'web', vpcID: 'vpc-2' })],
  ],
  [
    'a name without a region is held from another region',
    [newcomer(BUCKET, { name: 'b' }), holder(BUCKET, { name: 'b' }, { aws: { region: 'us-east-1' } })],
    'rival',
    'manages',
  ],
  [
    'DocumentDB has the identifier',
    [
      newcomer(database, { dbClusterIdentifier: 'a' }),
      holder({ ...database, service: 'documentdb' }, { dbClusterIdentifier: 'a' }),
    ],
    'rival',
    'manages',
  ],
  ['AWS is deleting it', [withStatus(orders, { tableStatus: 'DELETING' })], 'being-deleted'],
  [
    'AWS says that the bucket is yours',
    [newcomer(BUCKET, { name: 'b' }, recoverable('api error BucketAlreadyOwnedByYou: x'))],
  ],
  [
    'AWS does not say whose the bucket is',
    [newcomer(BUCKET, { name: 'b' }, recoverable('api error Conflict: The bucket already exists'))],
    'account-unproven',
  ],
  [
    'only a look-up of the controller names it',
    [
      withStatus(newcomer({ service: 'ec2', kind: 'VPCEndpointServiceConfiguration' }, {}), {
        serviceID: 'vpce-svc-1',
      }),
    ],
    'unidentified',
  ],
]) {
  test(`adoption is ${obstacle ? 'not ' : ''}advised where ${name}`, async (t) => {
    const report = await inLab(objects);
    const { adoption } = report.entries.find(({ code }) => code === 'already-exists').details;
    t.deepEqual([adoption.obstacle, adoption.rival?.claim], [obstacle, claim]);
    t.is(textOf(report).includes('adoption-policy'), obstacle === undefined);
  });
}

test('an object that has a resource is told neither to adopt another, nor to take a new name', async (t) => {
  const error = recoverable('api error InvalidGroup.Duplicate: The group already exists');
  const renamed = withStatus(managed('a', { name: 'web' }, error, { ...GROUP, namespace: 'lab' }), { id: 'sg-1' });
  t.notRegex(textOf(await inLab([renamed])), /adopt|another name/);
});

test('files, and rights in one namespace, are no search', async (t) => {
  const refuses = ({ kind }, { namespace }) => kind === 'Table' && !namespace;
  for (const report of [await diagnoseObjects([orders]), await inLab([orders], { refuses })]) {
    t.regex(textOf(report), /do not adopt it until .* with rights in all namespaces/);
    t.notRegex(textOf(report), /adoption-policy/);
  }
  const beside = holder(TABLE, { tableName: 'orders' }, { namespace: 'lab' });
  t.regex(textOf(await inLab([orders, beside], { refuses })), /Leave the resource to Table lab\/old/);
});

test("an adoption that was asked for is not mended where it would take another object's resource", async (t) => {
  const annotations = {
    'services.k8s.aws/adoption-policy': 'adopt',
    'services.k8s.aws/adoption-fields': '{"TableName":"orders"}',
  };
  const asking = { ...orders, spec: {}, status: undefined, metadata: { ...orders.metadata, annotations } };
  t.regex(textOf(await inLab([asking])), /Correct adoption-fields/);
  const text = textOf(await inLab([asking, holder(TABLE, { tableName: 'orders' })]));
  t.regex(text, /shop\/old already manages/);
  t.notRegex(text, /Set this annotation|Correct adoption-fields/);
});

test('an upgrade turns a pending AdoptedResource into annotations only if nothing else has its resource', async (t) => {
  const planWith = async (table) => {
    const objects = [
      ...helmInstall('dynamodb', '1.6.0'),
      ...rebuildReleaseCrds('dynamodb', '1.6.0'),
      ...['shop', 'lab'].map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })),
      table,
      adoptedResource('orders'),
    ];
    const request = await argsToRequest(['upgrade', '--from', manifestFile(objects), '--to', '1.6.1', 'dynamodb']);
    request.cluster.reader.isComplete = true;
    return textOf(await diagnose(request, environment()));
  };
  t.regex(await planWith(healthyTable('other')), /adoption-policy/);
  const text = await planWith(healthyTable('orders', { namespace: 'lab' }));
  t.regex(text, /lab\/orders already manages/);
  t.notRegex(text, /adoption-policy/);
});

test('objects share a resource by its identity, where it has no ARN', async (t) => {
  const second = (spec) =>
    withStatus(managed('new', { ...www, hostedZoneID: 'Z1', ...spec }, synced, RECORD), { id: '/change/C1' });
  const found = async (spec) => (await diagnoseObjects([liveRecord(), second(spec), main])).entries;
  matches(t, await found(), [{ code: 'resource-shared' }]);
  matches(t, await found({ recordType: 'AAAA' }), []);
});

const faults = servicesWithFaults().flatMap((service) =>
  writtenFaults(service).map((fault) => ({ service, ...fault })),
);

test('no fixed text advises an adoption, since none can have searched first', (t) => {
  const steps = errorRules().map(({ step }) => step);
  const advising = [...steps, ...faults.map(({ workaround = '' }) => workaround)].filter((text) =>
    /\badopt (?:it|them)\b|\band adopted\b|adopting|adoption-(?:policy|fields)/.test(text),
  );
  t.deepEqual(advising, []);
});

const kinds = atlasServices().flatMap((service) => {
  const { version } = newestRelease(service);
  return rebuildReleaseCrds(service, version).flatMap((crd) => {
    const { kind } = crd.spec.names;
    const facts = crd.spec.group.startsWith(`${service}.`) && kindFacts(service, version, kind);
    if (!facts) return [];
    const spec = Object.fromEntries(
      Object.keys(schemaOf(crd).properties.spec.properties ?? {}).map((field) => [field, 'x']),
    );
    const resource = { crd, object: managed('a', spec, synced, { service, kind }) };
    return { service, kind, facts, resource, fields: namingFields(resource) };
  });
});

test('in every kind, no fix changes a field by which ACK finds a resource that exists', (t) => {
  t.true(kinds.length > 200);
  for (const { service, kind, facts, resource, fields } of kinds) {
    const required = facts.adoptionFields.filter(({ required, sets }) => required && sets?.segments[0] === 'spec');
    const named =
      'name' in resource.object.spec && facts.adoptionFields.every(({ sets }) => sets?.segments[0] === 'status');
    const unmade = { ...resource, object: managed('a', resource.object.spec, terminal('no'), { service, kind }) };
    for (const field of [...fields, ...required.map(({ sets }) => String(sets)), ...(named ? ['spec.name'] : [])]) {
      t.true(field.split('.')[1] in resource.object.spec, `${service} ${kind} has ${field}`);
      const body = [{ op: 'add', path: `/${field.replaceAll('.', '/')}`, value: 'y' }];
      for (const fix of [{ edits: [field] }, { action: { type: 'patch', patch: { type: 'json', body } } }]) {
        const given = { stage: 'objects', text: 'Change it.', ...fix };
        const kept = withPossibleEdits(given, resource, EMPTY_HISTORY);
        t.true(kept.action === undefined && kept.text.includes('must stay'), `${service} ${kind} ${field}`);
        t.is(withPossibleEdits(given, unmade, EMPTY_HISTORY), given);
      }
    }
    const otherEdit = { stage: 'objects', text: 'Change the lid.', edits: ['spec.lid'] };
    t.is(withPossibleEdits(otherEdit, resource, EMPTY_HISTORY), otherEdit);
  }
});

test('in every kind, an error that gives the name of an existing resource does not lead to a new name (exhaustive)', async (t) => {
  const errors = [
    (field) => `api error ValidationException: Nothing to do: ${field}: the-name`,
    (field) =>
      `api error ValidationException: Value 'the-name' at '${field}' failed to satisfy constraint: Member must have length less than or equal to 3`,
    () => 'api error BucketAlreadyExists: the-name is not available',
  ];
  const objects = kinds.flatMap(({ service, kind, fields }) =>
    fields
      .map((path) => path.slice('spec.'.length))
      .filter((field) => !field.includes('.'))
      .flatMap((field) =>
        errors.map((error, index) => {
          const name = `${field.toLowerCase()}-${index}`;
          return managed(name, { [field]: 'the-name' }, terminal(error(field)), {
            service,
            kind,
            aws: { arn: `arn:aws:${name}` },
          });
        }),
      ),
  );
  const steps = (await diagnoseObjects(objects)).entries.flatMap(({ fix }) => fix.map(({ text }) => text));
  t.true(steps.some((text) => text.includes('must stay')));
  t.deepEqual(
    steps.filter((text) => /\b(?:Change|Set|Remove|correct) spec\.|another name/.test(text)),
    [],
  );
});

test('a workaround that changes the name of a resource says so', (t) => {
  // These leave the field alone, or give the same resource in the spelling that AWS returns.
  const harmless = [
    'ecr/registry-id-panic',
    'eventbridge/default-bus-seen-as-change',
    'eventbridge/bus-arn-seen-as-change',
    's3/arn-missing',
    'sns/endpoint-change-ignored',
  ];
  const undeclared = faults.filter(({ service, kinds: affected, workaround = '', edits = [] }) => {
    const fields = kinds.flatMap((each) =>
      each.service === service && affected?.includes(each.kind) ? each.fields : [],
    );
    return (workaround.match(/spec(?:\.\w+)+/g) ?? []).some((path) => fields.includes(path) && !edits.includes(path));
  });
  t.deepEqual(
    undeclared.map(({ service, id }) => `${service}/${id}`),
    harmless,
  );
});

test('an object that is marked read-only manages its resource if the controller ignores the mark', async (t) => {
  const marked = holder(TABLE, { tableName: 'orders' }, { annotations: { 'services.k8s.aws/read-only': 'true' } });
  const claimWithGate = async (isOn) => {
    const args = [`--feature-gates=ReadOnlyResources=${isOn}`];
    const controller = deployment({ service: 'dynamodb', version: newestRelease('dynamodb').version, args });
    const { entries } = await diagnose(requestAboutCluster([controller, ...withCrds([orders, marked])]), environment());
    return entries.find(({ code }) => code === 'already-exists').details.adoption.rival?.claim;
  };
  t.is(await claimWithGate(true), undefined);
  t.is(await claimWithGate(false), 'manages');
});
