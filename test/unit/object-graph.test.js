// Many objects can have one AWS resource, and the work must not grow with their square.
import test from 'ava';
import { ClaimIndex } from '../../src/domain/ack/identity/competing-claims.ts';
import { ObjectGraph } from '../../src/domain/ack/references/object-graph.ts';
import { managed, synced } from '../support/ack-objects.js';
import { crd } from '../support/builders.js';

const vpcID = 'vpc-0123456789abcdef0';
const namesOf = (resources) => resources.map(({ object }) => object.metadata.name);

function ec2(kind, name, spec, status) {
  const object = managed(name, spec, synced, { service: 'ec2', kind });
  return { object: { ...object, status: { ...object.status, ...status } }, crd: crd({ service: 'ec2', kind }) };
}

test('an id leads to the first object that has the resource, and a reference to the one that it names', (t) => {
  const vpcs = ['first', 'second', 'third'].map((name) => ec2('VPC', name, {}, { vpcID }));
  const byId = ec2('Subnet', 'by-id', { vpcID });
  const byName = ec2('Subnet', 'by-name', { vpcRef: { from: { name: 'third' } } });
  const graph = new ObjectGraph([...vpcs, byId, byName], []);
  t.deepEqual(namesOf(graph.targetsOf(byId)), ['first']);
  t.deepEqual(namesOf(graph.targetsOf(byName)), ['third']);
  t.deepEqual(namesOf(graph.withSameResource(vpcs[2])), ['first', 'second', 'third']);
});

test('the manager of a resource is found behind the objects that only read it or ask for it', (t) => {
  const [type, spec] = [{ service: 'sqs', kind: 'Queue' }, { queueName: 'orders' }];
  const aws = { arn: 'arn:aws:sqs:eu-west-1:111122223333:orders' };
  const reader = managed('reads', spec, synced, {
    ...type,
    aws,
    annotations: { 'services.k8s.aws/read-only': 'true' },
  });
  const askers = ['a', 'b'].map((name) => managed(name, spec, [], { ...type, finalizers: [] }));
  const rivalAmong = (...objects) => {
    const peers = objects.map((object) => ({ object, crd: crd(type) }));
    const { rival } = new ClaimIndex(peers, () => undefined).search({ object: askers[0], crd: crd(type) });
    return rival && [rival.object.name, rival.claim];
  };
  t.deepEqual(rivalAmong(reader, ...askers, managed('owner', spec, synced, { ...type, aws })), ['owner', 'manages']);
  t.deepEqual(rivalAmong(reader, ...askers), ['b', 'asks']);
  t.is(rivalAmong(reader), undefined);
});
