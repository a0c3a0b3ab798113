// Which AWS resource an object manages, and whether two objects manage the same one.
import { remember, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, isEmpty, isFields, own, textAt } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import { keyValuesFromAnnotation, readReferencedValue } from './adoption.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { AdoptionKey, ReferenceTarget } from '../atlas/kinds.ts';
import { findAckFinalizer, isSynced } from '../lifecycle/conditions.ts';
import { findKindKnowledge, type KindKnowledge } from '../atlas/kind-knowledge.ts';
import { namingRules } from './naming-rules.ts';
import type { ManagedResource, Resource } from '../resource.ts';

/** All accounts and regions share these names. */
export const hasGlobalName = (crd: Crd): boolean => namingRules(crd).uniqueIn === 'world';

type Identifiable = Resource & Pick<ManagedResource, 'owner'>;

/** The fields by which a controller finds the AWS resources of one kind. */
interface IdentityFields {
  known?: KindKnowledge;
  keys: AdoptionKey[];
  /** In the spec. */
  names: Path[];
  /** In the status: what AWS assigns, and the controller finds the resource by. */
  ids: Path[];
  /** The atlas does not say which field holds the resource's own name. */
  lacksName: boolean;
}

const identityFieldsByKind = new Map<string, IdentityFields>();

function findIdentityFields({ crd, owner }: Identifiable): IdentityFields {
  const known = findKindKnowledge(crd, owner ? [owner.controller] : []);
  return remember(identityFieldsByKind, `${crd.spec.group} ${crd.spec.names.kind} ${known?.version}`, () => {
    // An old release may know fewer keys, and may have other names for their fields.
    const listedKeys = [known, findKindKnowledge(crd, [])].flatMap((facts) =>
      facts?.adoptionFields.length ? facts.adoptionFields : (facts?.adoptedResourceKeys ?? []),
    );
    const keys = uniqueBy(listedKeys, ({ key, sets }) => `${key} ${String(sets)}`);
    const pathsUnder = (part: string, among: AdoptionKey[]): Path[] =>
      unique(among.flatMap(({ sets }) => (sets?.segments[0] === part ? String(sets) : []))).map(parseFieldPath);
    const { namedBy, dnsRecord } = namingRules(crd);
    const listed = namedBy?.map((field) => parseFieldPath(`spec.${field}`));
    const required = keys.filter((key) => key.required);
    const ids = dnsRecord ? [] : pathsUnder('status', required);
    const names = listed ?? pathsUnder('spec', keys);
    return { known, keys, names, ids, lacksName: !listed && (ids.length > 0 || names.length === 0) };
  });
}

/** Whether the field is called `name` or `id`, with or without the kind before that. */
export function isOwnNameField(field: string, kind: string): boolean {
  const stem = /^(.*?)(?:name|identifier|id|url)$/.exec(field.toLowerCase())?.[1];
  return stem === '' || stem === kind.toLowerCase();
}

function ownNameFields(object: KubeObject, part: 'spec' | 'status'): Path[] {
  const fields = Object.keys(isFields(object[part]) ? object[part] : {});
  return fields.filter((field) => isOwnNameField(field, object.kind)).map((field) => Path.of(part, field));
}

/** The fields of the spec that say which AWS resource is meant. With another value, ACK looks for another resource. */
function identifyingSpecFields(resource: Identifiable): Path[] {
  const { names, lacksName } = findIdentityFields(resource);
  const guessed = lacksName ? ownNameFields(resource.object, 'spec') : [];
  return [...names, ...guessed.filter((path) => !names.some((name) => name.describes(path)))];
}

/** Where the controller last found the resource. */
export const readResourceMetadata = (
  object: KubeObject,
  field: 'arn' | 'region' | 'ownerAccountID',
): string | undefined => textAt(object, 'status', 'ackResourceMetadata', field);

/** What AWS calls the resource itself, and not its parent: the name in the spec, and the id and ARN in the status. */
export function findOwnAwsNames(resource: Identifiable): { asked: string[]; recorded: string[] } {
  const { object } = resource;
  const { names, ids, known } = findIdentityFields(resource);
  const valuesAt = (paths: Path[]): string[] => unique(paths.flatMap(({ keys }) => textAt(object, ...keys) ?? []));
  // Of several keys, the atlas does not say which is the parent's.
  const isSole = names.length === 1 && ids.length === 0;
  const isReference = known?.references.some(({ target }) => names[0] && target?.twin.describes(names[0]));
  return {
    asked: valuesAt(isSole && !isReference ? names : ownNameFields(object, 'spec')),
    recorded: valuesAt([
      Path.of('status', 'ackResourceMetadata', 'arn'),
      ...(ids.length === 1 ? ids : []),
      ...ownNameFields(object, 'status'),
    ]),
  };
}

/** Whether AWS has answered about the resource. Every field of a status but these two is copied from such an answer. */
export function existsInAws(object: KubeObject): boolean {
  if (readResourceMetadata(object, 'arn') !== undefined || isSynced(object)) return true;
  return Object.entries(isFields(object.status) ? object.status : {}).some(
    ([field, value]) => field !== 'conditions' && field !== 'ackResourceMetadata' && !isEmpty(value),
  );
}

export interface AwsIdentity {
  /** Absent where it is not known, or makes no difference. */
  account?: string;
  region?: string;
  arn?: string;
  /** By path, the values of the identifying fields that the object has: `ids` in the status, `names` in the spec. */
  ids: Record<string, string>;
  names: Record<string, string>;
}

/** Finds the object that a reference names, if it has been read. */
export type TargetFinder = (
  field: ReferenceTarget,
  namespace: string | undefined,
  name: string,
) => Resource | undefined;

/** A placeholder for the value of a reference whose target was not read. */
const UNRESOLVED = '<reference';

const isUnresolved = (value: string): boolean => value.startsWith(UNRESOLVED);

/** The `...Ref` fields that fill in identifying fields. */
export function identifyingReferences(resource: Identifiable): { path: Path; target: ReferenceTarget }[] {
  const { names, known } = findIdentityFields(resource);
  return (known?.references ?? []).flatMap(({ path, target }) =>
    target && names.some((name) => target.twin.describes(name)) ? { path, target } : [],
  );
}

/** Every spec field that names the resource: the identifying fields, their references, and any that looks like its name. */
export function namingFields(resource: Identifiable): string[] {
  const references = identifyingReferences(resource).map(({ path }) => path);
  return unique(
    [...identifyingSpecFields(resource), ...references, ...ownNameFields(resource.object, 'spec')].map(String),
  );
}

export function resolveAwsIdentity(resource: Identifiable, findTarget: TargetFinder): AwsIdentity {
  const { object, crd } = resource;
  const { keys, ids } = findIdentityFields(resource);
  // Until ACK has adopted a resource, the annotation says which one, whatever the spec does.
  const asked = findAckFinalizer(object) ? {} : keyValuesFromAnnotation(object, keys);
  const resolveReference = (field: Path): string | undefined => {
    const reference = identifyingReferences(resource).find(({ target }) => target.twin.describes(field));
    const from = reference && dig(object, ...reference.path.keys, 'from');
    const [name, namespace = object.metadata.namespace] = [textAt(from, 'name'), textAt(from, 'namespace')];
    if (!reference || !name) return undefined;
    const target = findTarget(reference.target, namespace, name);
    return (target && readReferencedValue(target, reference.target)) ?? `${UNRESOLVED} ${namespace}/${name}>`;
  };
  const valuesAt = (paths: Path[]): Record<string, string> =>
    Object.fromEntries(
      paths.flatMap((path) => {
        const key = keys.find(({ sets, key: name }) => sets?.describes(path) && Object.hasOwn(asked, name))?.key;
        const value = own(asked, key ?? '') ?? dig(object, ...path.keys) ?? resolveReference(path);
        return (typeof value === 'string' && value !== '') || typeof value === 'number'
          ? [[String(path), String(value)]]
          : [];
      }),
    );
  // ECR's registry is an account, which the controller writes into the spec once the resource exists.
  const { 'spec.registryID': registry, ...names } = valuesAt(identifyingSpecFields(resource));
  const { uniqueIn, dnsRecord } = namingRules(crd);
  return {
    account: uniqueIn === 'world' ? undefined : (registry ?? readResourceMetadata(object, 'ownerAccountID')),
    region: uniqueIn ? undefined : readResourceMetadata(object, 'region'),
    arn: readResourceMetadata(object, 'arn'),
    ids: valuesAt(ids),
    names: dnsRecord ? { 'spec.name': '', ...names } : names,
  };
}

/** Many services ignore letter case, and take a bare name or id for a longer form of it. */
function normalizeName(value: string): string {
  return value.toLowerCase().replace(/^(?:\/hostedzone\/|alias\/|https:\/\/)|\.$/g, '');
}

/** Equal for two objects that are proven to have one AWS resource. Absent where the object does not prove which it has. */
export function sharedResourceKey(resource: Identifiable, identity: AwsIdentity): string | undefined {
  const { account, region, arn, ids, names } = identity;
  const { keys, ids: idFields, known } = findIdentityFields(resource);
  const type = resource.crd.metadata.name;
  // A part of a resource can report its parent's ARN. An unconfirmed subscription has a phrase in place of its ARN.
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
    return isKey ? [[path, namingRules(resource.crd).dnsRecord ? normalizeName(value) : value]] : [];
  });
  return isKnown ? canonical([type, account, region, Object.fromEntries(spellings)]) : undefined;
}

export type IdentityMatch = 'same' | 'maybe' | 'different';

/** Answers `different` only where that is proven. */
export function compareIdentities(a: AwsIdentity, b: AwsIdentity): IdentityMatch {
  const differs = (part: 'account' | 'region'): boolean => !!a[part] && !!b[part] && a[part] !== b[part];
  if (differs('account') || differs('region')) return 'different';
  const compareAt = (part: 'ids' | 'names', paths: string[]): IdentityMatch | undefined => {
    const each = paths.map((path) => compareValues(own(a[part], path), own(b[part], path)));
    return (['different', 'maybe', 'same'] as const).find((match) => each.includes(match));
  };
  const byIds = compareAt(
    'ids',
    Object.keys(a.ids).filter((path) => Object.hasOwn(b.ids, path)),
  );
  if (byIds === 'same' || byIds === 'different') return byIds;
  const byNames = compareAt('names', Object.keys({ ...a.names, ...b.names })) ?? 'maybe';
  return byNames === 'different' && a.arn !== undefined && a.arn === b.arn ? 'maybe' : byNames;
}

function compareValues(a: string | undefined, b: string | undefined): IdentityMatch {
  if (a === undefined || b === undefined) return 'maybe';
  if (normalizeName(a) === normalizeName(b)) return 'same';
  if (isUnresolved(a) || isUnresolved(b)) return 'maybe';
  const mayBeLongFormOf = (long: string, short: string): boolean =>
    long.startsWith('arn:')
      ? !short.startsWith('arn:') && indexKey(long) === indexKey(short)
      : long.endsWith('.') &&
        !short.endsWith('.') &&
        (short === '' || normalizeName(long).startsWith(`${normalizeName(short)}.`));
  return mayBeLongFormOf(a, b) || mayBeLongFormOf(b, a) ? 'maybe' : 'different';
}

/** Equal for all values that may name the same resource. Undefined for one that may name any, such as a full DNS name. */
export function indexKey(value: string | undefined): string | undefined {
  return value === undefined || isUnresolved(value) || value.endsWith('.')
    ? undefined
    : normalizeName(value).split(/[:/]/).at(-1);
}
