// Which AWS resource an object stands for, and whether two objects stand for the same one.
import { remember, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, isEmpty, isFields, own, textAt } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import { askedToAdopt, valueReadFrom } from './adoption.ts';
import { parseFieldPath } from '../atlas/field-path.ts';
import type { AdoptionKey, ReferenceTarget } from '../atlas/kinds.ts';
import { ackFinalizerOf, isSynced } from '../lifecycle/conditions.ts';
import { knowledgeOf, type KindKnowledge } from '../atlas/kind-knowledge.ts';
import { serviceOfGroup } from '../names.ts';
import type { ManagedResource, Resource } from '../resource.ts';

/** What makes a resource unique in AWS, for the kinds whose adoption keys say less than that, or more. */
const NAMED_BY: Record<string, string[]> = {
  'apigateway Resource': ['restAPIID', 'parentID', 'pathPart'],
  'apigatewayv2 APIMapping': ['domainName', 'apiMappingKey'],
  'apigatewayv2 Route': ['apiID', 'routeKey'],
  'cloudfront CachePolicy': ['cachePolicyConfig.name'],
  'cloudfront OriginAccessControl': ['originAccessControlConfig.name'],
  'cloudfront OriginRequestPolicy': ['originRequestPolicyConfig.name'],
  'cloudfront ResponseHeadersPolicy': ['responseHeadersPolicyConfig.name'],
  'ec2 SecurityGroup': ['vpcID', 'name'],
  'ec2 Subnet': ['vpcID', 'cidrBlock'],
  'efs MountTarget': ['fileSystemID', 'subnetID'],
  'eks IdentityProviderConfig': ['clusterName', 'oidc.identityProviderConfigName'],
  'eks PodIdentityAssociation': ['clusterName', 'namespace', 'serviceAccount'],
  'elasticache ServerlessCacheSnapshot': ['serverlessCacheSnapshotName'],
  'elbv2 Listener': ['loadBalancerARN', 'port'],
  'iam OpenIDConnectProvider': ['url'],
  'iam ServiceLinkedRole': ['awsServiceName', 'customSuffix'],
  'lambda EventSourceMapping': ['eventSourceARN', 'functionName'],
  'organizations Account': ['email'],
  'rds DBClusterEndpoint': ['dbClusterEndpointIdentifier'],
  'rds DBClusterSnapshot': ['dbClusterSnapshotIdentifier'],
  'rds DBSnapshot': ['dbSnapshotIdentifier'],
  'route53 RecordSet': ['hostedZoneID', 'name', 'recordType', 'setIdentifier'],
  'sns Subscription': ['topicARN', 'protocol', 'endpoint'],
  'ssm Document': ['name'],
};

/** Its status.id is that of its last change, and the record at a zone's apex has no name. */
const RECORD_SET = 'route53 RecordSet';
const WITHOUT_REGIONS = new Set(['cloudfront', 'iam', 'organizations', 'route53']);

const typeOf = ({ spec }: Crd): string => `${serviceOfGroup(spec.group)} ${spec.names.kind}`;

/** All accounts and regions share these names. */
export const hasGlobalName = (crd: Crd): boolean => typeOf(crd) === 's3 Bucket';

type Identifiable = Resource & Pick<ManagedResource, 'owner'>;

interface Scheme {
  known?: KindKnowledge;
  keys: AdoptionKey[];
  /** In the spec. */
  names: Path[];
  /** In the status: what AWS assigns, and the controller finds the resource by. */
  ids: Path[];
  /** The atlas does not say which field holds the resource's own name. */
  lacksName: boolean;
}

const schemes = new Map<string, Scheme>();

function schemeOf({ crd, owner }: Identifiable): Scheme {
  const known = knowledgeOf(crd, owner ? [owner.controller] : []);
  return remember(schemes, `${typeOf(crd)} ${known?.version}`, () => {
    // An old release may know fewer keys, and may call their fields otherwise.
    const listedKeys = [known, knowledgeOf(crd, [])].flatMap((facts) =>
      facts?.adoptionFields.length ? facts.adoptionFields : (facts?.adoptedResourceKeys ?? []),
    );
    const keys = uniqueBy(listedKeys, ({ key, sets }) => `${key} ${String(sets)}`);
    const pathsIn = (part: string, among: AdoptionKey[]): Path[] =>
      unique(among.flatMap(({ sets }) => (sets?.segments[0] === part ? String(sets) : []))).map(parseFieldPath);
    const listed = own(NAMED_BY, typeOf(crd))?.map((field) => parseFieldPath(`spec.${field}`));
    const required = keys.filter((key) => key.required);
    const ids = typeOf(crd) === RECORD_SET ? [] : pathsIn('status', required);
    const names = listed ?? pathsIn('spec', keys);
    return { known, keys, names, ids, lacksName: !listed && (ids.length > 0 || names.length === 0) };
  });
}

/** The fields of a spec or a status that are called `name` or `id`, with or without the kind before that. */
function fieldsNamedLikeOwn(object: KubeObject, part: 'spec' | 'status'): Path[] {
  const fields = object[part];
  return Object.keys(isFields(fields) ? fields : {}).flatMap((key) => {
    const stem = /^(.*?)(?:name|identifier|id|url)$/.exec(key.toLowerCase())?.[1];
    return stem === '' || stem === object.kind.toLowerCase() ? Path.of(part, key) : [];
  });
}

/** The fields of the spec that say which AWS resource is meant. With another value, ACK looks for another resource. */
function identifyingFields(resource: Identifiable): Path[] {
  const { names, lacksName } = schemeOf(resource);
  const guessed = lacksName ? fieldsNamedLikeOwn(resource.object, 'spec') : [];
  return [...names, ...guessed.filter((path) => !names.some((name) => name.describes(path)))];
}

export const recordedIn = (object: KubeObject, field: 'arn' | 'region' | 'ownerAccountID'): string | undefined =>
  textAt(object, 'status', 'ackResourceMetadata', field);

/** What AWS calls the resource itself, as against its parent: the name in the spec, and the id and ARN in the status. */
export function awsNamesOf(resource: Identifiable): { asked: string[]; recorded: string[] } {
  const { object } = resource;
  const { names, ids, known } = schemeOf(resource);
  const valuesOf = (paths: Path[]): string[] => unique(paths.flatMap(({ keys }) => textAt(object, ...keys) ?? []));
  // Of several keys, the atlas does not say which is the parent's.
  const isSole = names.length === 1 && ids.length === 0;
  const isReference = known?.references.some(({ target }) => names[0] && target?.twin.describes(names[0]));
  return {
    asked: valuesOf(isSole && !isReference ? names : fieldsNamedLikeOwn(object, 'spec')),
    recorded: valuesOf([
      Path.of('status', 'ackResourceMetadata', 'arn'),
      ...(ids.length === 1 ? ids : []),
      ...fieldsNamedLikeOwn(object, 'status'),
    ]),
  };
}

/** Whether AWS has answered about the resource. Every field of a status but these two is copied from such an answer. */
export function existsInAws(object: KubeObject): boolean {
  const {
    conditions: _conditions,
    ackResourceMetadata: _metadata,
    ...answers
  } = isFields(object.status) ? object.status : {};
  return recordedIn(object, 'arn') !== undefined || isSynced(object) || !Object.values(answers).every(isEmpty);
}

export interface AwsIdentity {
  /** Absent where it is not known, or makes no difference. */
  account?: string;
  region?: string;
  arn?: string;
  /** By path, the values of the scheme's ids and of the identifying fields, where the object has them. */
  ids: Record<string, string>;
  names: Record<string, string>;
}

/** Finds the object that a reference names, if it has been read. */
export type TargetFinder = (
  field: ReferenceTarget,
  namespace: string | undefined,
  name: string,
) => Resource | undefined;

/** Stands for the value of a reference whose target was not read. */
const UNRESOLVED = '<reference';

const isUnknown = (value: string): boolean => value.startsWith(UNRESOLVED);

/** The references that stand for identifying fields. */
export function identifyingReferences(resource: Identifiable): { path: Path; target: ReferenceTarget }[] {
  const { names, known } = schemeOf(resource);
  return (known?.references ?? []).flatMap(({ path, target }) =>
    target && names.some((name) => target.twin.describes(name)) ? { path, target } : [],
  );
}

/** All that names the resource in its spec: what identifies it, the references for that, and its own name in any case. */
export function namingFields(resource: Identifiable): string[] {
  const references = identifyingReferences(resource).map(({ path }) => path);
  return unique(
    [...identifyingFields(resource), ...references, ...fieldsNamedLikeOwn(resource.object, 'spec')].map(String),
  );
}

export function awsIdentityOf(resource: Identifiable, findTarget: TargetFinder): AwsIdentity {
  const { object, crd } = resource;
  const { keys, ids } = schemeOf(resource);
  // Until ACK has adopted a resource, the annotation says which one, whatever the spec does.
  const asked = ackFinalizerOf(object) ? {} : askedToAdopt(object, keys);
  const referred = (field: Path): string | undefined => {
    const reference = identifyingReferences(resource).find(({ target }) => target.twin.describes(field));
    const from = reference && dig(object, ...reference.path.keys, 'from');
    const [name, namespace = object.metadata.namespace] = [textAt(from, 'name'), textAt(from, 'namespace')];
    if (!reference || !name) return undefined;
    const target = findTarget(reference.target, namespace, name);
    return (target && valueReadFrom(target, reference.target)) ?? `${UNRESOLVED} ${namespace}/${name}>`;
  };
  const valuesOf = (paths: Path[]): Record<string, string> =>
    Object.fromEntries(
      paths.flatMap((path) => {
        const key = keys.find(({ sets, key: name }) => sets?.describes(path) && Object.hasOwn(asked, name))?.key;
        const value = own(asked, key ?? '') ?? dig(object, ...path.keys) ?? referred(path);
        return (typeof value === 'string' && value !== '') || typeof value === 'number'
          ? [[String(path), String(value)]]
          : [];
      }),
    );
  // ECR's registry is an account, which the controller writes into the spec once the resource exists.
  const { 'spec.registryID': registry, ...names } = valuesOf(identifyingFields(resource));
  const isRegional = !hasGlobalName(crd) && !WITHOUT_REGIONS.has(serviceOfGroup(crd.spec.group) ?? '');
  return {
    account: hasGlobalName(crd) ? undefined : (registry ?? recordedIn(object, 'ownerAccountID')),
    region: isRegional ? recordedIn(object, 'region') : undefined,
    arn: recordedIn(object, 'arn'),
    ids: valuesOf(ids),
    names: typeOf(crd) === RECORD_SET ? { 'spec.name': '', ...names } : names,
  };
}

/** Many services ignore letter case, and take a bare name or id for a longer form of it. */
function spelt(value: string): string {
  return value.toLowerCase().replace(/^(?:\/hostedzone\/|alias\/|https:\/\/)|\.$/g, '');
}

/** Equal for two objects that are proven to have one AWS resource. Absent where the object does not prove which it has. */
export function sharedResourceKey(resource: Identifiable, identity: AwsIdentity): string | undefined {
  const { account, region, arn, ids, names } = identity;
  const { keys, ids: idFields, known } = schemeOf(resource);
  const type = resource.crd.metadata.name;
  // A part of a resource can report its parent's ARN. A subscription that is not confirmed has words in its place.
  if (arn) {
    const required = keys.flatMap(({ sets, required }) =>
      required && sets ? [dig(resource.object, ...sets.keys)] : [],
    );
    return arn.startsWith('arn:') ? canonical([type, arn, required]) : undefined;
  }
  const values = idFields.length > 0 ? ids : names;
  const isKnown = known !== undefined && Object.keys(values).length > 0 && existsInAws(resource.object);
  const spellings = Object.entries({ ...names, ...ids }).flatMap(([path, value]) => {
    const isKey = idFields.length === 0 || keys.some(({ sets, required }) => required && String(sets) === path);
    // Where AWS tells letter case apart, two such names are two resources.
    return isKey ? [[path, typeOf(resource.crd) === RECORD_SET ? spelt(value) : value]] : [];
  });
  return isKnown ? canonical([type, account, region, Object.fromEntries(spellings)]) : undefined;
}

export type Likeness = 'same' | 'maybe' | 'different';

/** `different` only on proof. */
export function compareIdentities(a: AwsIdentity, b: AwsIdentity): Likeness {
  const differs = (part: 'account' | 'region'): boolean => !!a[part] && !!b[part] && a[part] !== b[part];
  if (differs('account') || differs('region')) return 'different';
  const compared = (part: 'ids' | 'names', paths: string[]): Likeness | undefined => {
    const each = paths.map((path) => compareValues(own(a[part], path), own(b[part], path)));
    return (['different', 'maybe', 'same'] as const).find((likeness) => each.includes(likeness));
  };
  const byIds = compared(
    'ids',
    Object.keys(a.ids).filter((path) => Object.hasOwn(b.ids, path)),
  );
  if (byIds === 'same' || byIds === 'different') return byIds;
  const byNames = compared('names', Object.keys({ ...a.names, ...b.names })) ?? 'maybe';
  return byNames === 'different' && a.arn !== undefined && a.arn === b.arn ? 'maybe' : byNames;
}

function compareValues(a: string | undefined, b: string | undefined): Likeness {
  if (a === undefined || b === undefined) return 'maybe';
  if (spelt(a) === spelt(b)) return 'same';
  if (isUnknown(a) || isUnknown(b)) return 'maybe';
  const mayStandFor = (long: string, short: string): boolean =>
    long.startsWith('arn:')
      ? !short.startsWith('arn:') && stemOf(long) === stemOf(short)
      : long.endsWith('.') && !short.endsWith('.') && (short === '' || spelt(long).startsWith(`${spelt(short)}.`));
  return mayStandFor(a, b) || mayStandFor(b, a) ? 'maybe' : 'different';
}

/** Equal for all values that may mean the same. Absent for one that may mean anything, such as a full DNS name. */
export function stemOf(value: string | undefined): string | undefined {
  return value === undefined || isUnknown(value) || value.endsWith('.') ? undefined : spelt(value).split(/[:/]/).at(-1);
}
