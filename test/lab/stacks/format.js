// A stack is a healthy set of objects, and what AWS's documentation says of each. Nothing here comes from the plugin's data/,
// which the lab is to judge.
//
// stacks/SERVICE.js exports a function of a namespace, which every name in AWS carries. It returns a list of parts, each
// after those that it needs. A part is `{ object }` and any of these facts. An edit is `{ 'dotted.path.0': value }` under
// `spec`, in which null removes a field.
//
//   needs        Names of the objects that must be synced first, though no reference says so.
//   goesFirst    AWS lets what it refers to be deleted, and ACK can then never delete this object.
//   namedBy      The path of the field that names the resource in AWS. The name stays valid with a letter put after
//                the namespace in it.
//   update       An edit that AWS takes in place.
//   createOnly   Edits that would be valid for a new resource, and that AWS cannot make to an existing one.
//   bad          Edits with a value that AWS refuses, as a person might type it.
//   conflicting  Edits whose values are valid alone, and refused beside another field or object. Such an edit repeats
//                the other field, and any of its paths is the cause.
//   byHand       Given the stored object and a function that finds another by name: the calls `read`, `remove` and perhaps
//                `change`, each `[operation, input]` for `aws.ask`. `change` alters `changes`, a path that the spec sets.
//   states       Where AWS takes its time: the `operations` whose answers have the state, its `field` there, and its
//                values: `ready`, `creating`, and any of `updating`, `deleting`, `failed` and `stopped`.
import { REGION } from '../../live/support/aws.js';
import { resource } from '../../support/builders.js';

/** Object names are unique within a stack, so a name alone says which part is meant. */
export const ref = (name) => ({ from: { name } });
export const tags = (value) => [{ key: 'team', value }];
export const arnOf = ({ status }) => status.ackResourceMetadata.arn;
export const policy = (statement) =>
  JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', ...statement }] });
export const trustOf = (Service) => policy({ Principal: { Service }, Action: 'sts:AssumeRole' });

/** Returns a function `(kind, name, spec)` that makes the service's objects. */
export const objectsOf = (service, namespace) => (kind, name, spec) =>
  resource(name, spec, { kind, service, namespace });

export const secret = (namespace, name, stringData) => ({
  object: { apiVersion: 'v1', kind: 'Secret', metadata: { namespace, name }, stringData },
});

/** A VPC with the Subnets `zone-a` and `zone-b`, for another service's stack. */
export function network(namespace) {
  const ec2 = objectsOf('ec2', namespace);
  const subnet = (zone, cidrBlock) =>
    ec2('Subnet', `zone-${zone}`, { vpcRef: ref('network'), availabilityZone: REGION + zone, cidrBlock });
  const vpc = ec2('VPC', 'network', { cidrBlocks: ['10.0.0.0/16'] });
  return [vpc, subnet('a', '10.0.1.0/24'), subnet('b', '10.0.2.0/24')].map((object) => ({ object }));
}

/** A ConfigMap, and the FieldExport that writes a field of `source` to it. */
export function exported(source, path) {
  const { namespace, name } = source.metadata;
  const target = `${name}-values`;
  const from = { resource: { group: source.apiVersion.split('/')[0], kind: source.kind, name }, path };
  const object = {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'FieldExport',
    metadata: { namespace, name: `${name}-export` },
    spec: { from, to: { kind: 'configmap', name: target, key: 'value' } },
  };
  return [
    { object: { apiVersion: 'v1', kind: 'ConfigMap', metadata: { namespace, name: target } } },
    // ACK never comes back to an export whose source had no value at first.
    { object, needs: [name, target] },
  ];
}

/** The service whose controller reconciles the object. A Secret, a ConfigMap and a FieldExport have none. */
export const serviceOf = ({ apiVersion }) => /^(\w+)\.services\.k8s\.aws\//.exec(apiVersion)?.[1];

export const valueAt = ({ spec }, path) => path.split('.').reduce((value, key) => value?.[key], spec);

/** A copy of the object with the edit made. */
export function edited(object, edit) {
  const copy = structuredClone(object);
  for (const [path, value] of Object.entries(edit)) {
    const keys = path.split('.');
    const last = keys.pop();
    const parent = keys.reduce((within, key) => (within[key] ??= {}), copy.spec);
    if (value === null) delete parent[last];
    else parent[last] = value;
  }
  return copy;
}

/** Each `{ path, name, isSecret }` at which the spec refers to another object. */
export function referencesOf({ spec }) {
  const within = (value, path) => {
    if (typeof value !== 'object' || value === null) return [];
    if (value.from?.name) return [{ path: path.join('.'), name: value.from.name, isSecret: false }];
    if (value.namespace && value.name && value.key) return [{ path: path.join('.'), name: value.name, isSecret: true }];
    return Object.entries(value).flatMap(([key, inner]) => within(inner, [...path, key]));
  };
  return within(spec, []);
}

/** The part and all that it needs, in the stack's order. */
export function withDependencies(parts, part) {
  const wanted = new Set([part.object.metadata.name]);
  for (const { object, needs = [] } of parts.toReversed()) {
    if (!wanted.has(object.metadata.name)) continue;
    for (const name of [...needs, ...referencesOf(object).map((reference) => reference.name)]) wanted.add(name);
  }
  return parts.filter(({ object }) => wanted.has(object.metadata.name));
}
