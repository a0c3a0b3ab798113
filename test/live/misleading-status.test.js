// The printed plan gets an object past an id or a region in its status, and leaves other resources alone.
import test from 'ava';
import { resource } from '../support/builders.js';
import { REGION } from './support/aws.js';
import { current, needing } from './support/releases.js';
import { holds, isSynced, useStage } from './support/stage.js';

const stage = useStage(test);
const ec2 = (kind, name, spec, metadata) => resource(name, spec, { service: 'ec2', kind, ...metadata });
const vpcRef = { from: { name: 'main' } };
const group = (object, name) => ec2('SecurityGroup', object, { name, description: 'Web', vpcRef });
const subnet = (region) =>
  ec2('Subnet', 'a', { cidrBlock: '10.0.1.0/24', vpcRef }, { annotations: { 'services.k8s.aws/region': region } });

needing(test, current.ec2)("a status with another's id, and one with a wrong region", async (t) => {
  await stage.run(current.ec2);
  await stage.apply([ec2('VPC', 'main', { cidrBlocks: ['10.0.0.0/16'] }), group('first', 'web')]);
  const [first] = await stage.until(group('first'), isSynced);
  await stage.apply([group('copy', 'web'), subnet('ap-south-1')]);
  await stage.until(group('copy'), holds('ACK.Terminal'));
  await stage.untilLogged(subnet(), 'InvalidVpcID.NotFound');
  await stage.apply([group('copy', 'other'), subnet(REGION)]);
  await stage.untilLogged(subnet(), 'Resource already exists in region');

  await stage.followAdvice('why');
  const [copy] = await stage.until([group('copy'), subnet()], isSynced);
  t.not(copy.status.id, first.status.id);
  t.is((await stage.untilSyncedAgain(first))[0].status.id, first.status.id);
  t.false(stage.aws.calls.some(({ operation }) => operation.startsWith('Delete')));
});
