// Dumps of a cluster that runs real releases, built from the atlas.
import { rebuildReleaseCrds } from '../../src/domain/ack/atlas/crds.ts';
import { readChartSettings } from '../../src/domain/ack/atlas/settings.ts';
import { STOP_MANAGER } from '../../src/domain/ack/upgrade/drift.ts';
import { buildUpstreamObjects } from '../../src/domain/ack/upgrade/upstream-objects.ts';
import { managedTable, ownedByHelm, releaseRecord } from '../transcripts/scenarios/shop.js';
import { synced } from './ack-objects.js';
import { deployment } from './builders.js';

export { rebuildReleaseCrds as crdsAt };

/** What the chart of that version renders by default, but for `env`. */
export function releaseDeployment(service, version, { env, ...options } = {}) {
  const gates = [...readChartSettings(service, version).gates].map((gate) => gate.join('=')).join();
  return deployment({
    service,
    version,
    image: `public.ecr.aws/aws-controllers-k8s/${service}-controller:${version}`,
    env: { ...(gates && { FEATURE_GATES: gates }), ...env },
    ...options,
  });
}

/** What the upstream chart makes of the values, with the Deployment first. `edits` then change that. */
export function stockObjects(service, version, values, { names, env = {}, image, replicas, stoppedByPlan } = {}) {
  const install = { release: `ack-${service}`, namespace: 'ack-system', chart: `${service}-chart`, ...names };
  const { objects } = buildUpstreamObjects(service, version, install, values);
  const running = objects.find(({ kind }) => kind === 'Deployment');
  const [container] = running.spec.template.spec.containers;
  for (const variable of container.env) variable.value = env[variable.name] ?? variable.value;
  container.image = image ?? container.image;
  running.spec.replicas = stoppedByPlan ? 0 : (replicas ?? running.spec.replicas);
  if (stoppedByPlan)
    running.metadata.managedFields = [{ manager: STOP_MANAGER, fieldsV1: { 'f:spec': { 'f:replicas': {} } } }];
  return [running, ...objects.filter((object) => object !== running)];
}

export function deployedBy(release, objects) {
  for (const { metadata } of objects)
    metadata.annotations = { ...metadata.annotations, ...ownedByHelm(release, 'ack-system') };
  return objects;
}

/** A Helm release, its Deployment and its other objects. `live` are edits that only the cluster has. */
export function helmInstall(service, version, { values, revision, status, extra = [], live, ...edits } = {}) {
  const [name, all] = [`ack-${service}`, { aws: { region: 'eu-west-1' }, ...values }];
  const chart = { name: `${service}-chart`, version, crds: rebuildReleaseCrds(service, version) };
  const objects = [...stockObjects(service, version, all, edits), ...extra];
  return [
    releaseRecord(name, chart, { objects, values: all, revision, status }),
    ...deployedBy(name, stockObjects(service, version, all, { ...edits, ...live })),
  ];
}

export const tableArn = (name, region = 'eu-west-1') => `arn:aws:dynamodb:${region}:111122223333:table/${name}`;

export function healthyTable(name, { spec, region = 'eu-west-1', ...metadata } = {}) {
  const keys = {
    attributeDefinitions: [{ attributeName: 'id', attributeType: 'S' }],
    keySchema: [{ attributeName: 'id', keyType: 'HASH' }],
  };
  return managedTable(
    name,
    synced,
    { ...keys, ...spec },
    { aws: { region, arn: tableArn(name, region) }, ...metadata },
  );
}

export function adoptedResource(name, metadata = {}) {
  return {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'AdoptedResource',
    metadata: { name, namespace: 'shop', ...metadata },
    spec: { aws: { nameOrID: name }, kubernetes: { group: 'dynamodb.services.k8s.aws', kind: 'Table' } },
  };
}

export const allowing = (Action, Resource = '*', rest = {}) =>
  JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', Action, Resource, ...rest }] });
