// With --aws, against moto's CloudWatch Logs: a Capability's log group is found and read.
import test from 'ava';
import { deltaLine, managed, synced } from '../support/ack-objects.js';
import { crd } from '../support/builders.js';
import { awsStandIn } from '../support/aws-stand-in.js';
import { capabilityHandlers, eksKubeconfig } from '../support/capability.js';
import { doctor } from '../support/doctor.js';
import { applyWithStatus } from '../support/kubelet.js';
import { useCluster } from '../support/scenario.js';
import { ACCOUNT, sealedEnv, startAws } from './support/aws.js';

const cluster = useCluster(test);

test.serial('a loop is found in the log that moto holds, though an older one is not', async (t) => {
  const moto = await startAws();
  t.teardown(() => moto.stop());
  const ask = async (operation, input) => {
    const { ok, output } = await moto.ask('logs', operation, input, { region: 'eu-north-1' });
    t.true(ok, `${operation}: ${JSON.stringify(output)}`);
    return output;
  };
  await cluster.apply(crd());
  await cluster.crdChangesServed();
  await applyWithStatus(cluster, managed('a', { name: 'a' }, synced));

  const stream = { logGroupName: '/ack', logStreamName: 'ack' };
  await ask('CreateLogGroup', { logGroupName: '/ack' });
  await ask('CreateLogStream', stream);
  const line = (seconds, actual) => ({
    timestamp: Date.now() + seconds * 1000,
    message: deltaLine(['Name'], 'a', actual, { ts: undefined }),
  });
  const logEvents = [line(-7230, 'OLD'), line(-7200, 'OLD'), ...[0, 30, 60, 90].map((seconds) => line(seconds, 'A'))];
  await ask('PutLogEvents', { ...stream, logEvents });
  const { deliveryDestination } = await ask('PutDeliveryDestination', {
    name: 'group',
    deliveryDestinationConfiguration: { destinationResourceArn: `arn:aws:logs:eu-north-1:${ACCOUNT}:log-group:/ack` },
  });
  // moto refuses a delivery source for EKS.
  const handlers = capabilityHandlers(cluster);
  const answer = (output) => () => ({ status: 200, headers: {}, body: JSON.stringify(output) });
  const delivery = { deliverySourceName: 'ack', deliveryDestinationArn: deliveryDestination.arn };
  moto.intercept('logs:DescribeDeliverySources', answer(handlers['logs:DescribeDeliverySources']));
  moto.intercept('logs:DescribeDeliveries', answer({ deliveries: [delivery] }));

  const eks = await awsStandIn(t, handlers);
  const env = {
    ...sealedEnv(),
    ...eks.env,
    NO_PROXY: '127.0.0.1',
    AWS_ENDPOINT_URL_CLOUDWATCH_LOGS: moto.url,
    KUBECONFIG: eksKubeconfig(cluster),
  };
  const { stdout } = await doctor(cluster, 'why -A --aws -o json', { env });
  t.true(JSON.parse(stdout).findings.some(({ code }) => code === 'update-loop'));
  t.notRegex(stdout, /OLD/);
  t.false(eks.actions().includes('logs:FilterLogEvents'));
});
