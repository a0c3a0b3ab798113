// Which AWS resource an object manages, and whether two objects manage the same one.
import { remember, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, isEmpty, isFields, own, textAt } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import { keyValuesFromAnnotation, readReferencedValue } from './adoption.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { AdoptionKey, ReferenceField, ReferenceTarget } from '../atlas/kinds.ts';
import { findAckFinalizer, isSynced } from '../lifecycle/conditions.ts';
import { findRunningKnowledge, findKindKnowledge, type KindKnowledge } from '../atlas/kind-knowledge.ts';
import type { Controller } from '../controller/controller.ts';
import { namingRules } from './naming-rules.ts';
import type { ManagedResource, Resource } from '../resource.ts';

/** Whether the kind's names are unique across all accounts and regions, as S3 bucket names are. */
export const hasGlobalName = (crd: Crd): boolean => namingRules(crd).uniqueIn === 'world';

type Identifiable = Resource & Pick<ManagedResource, 'owner'>;

/** The fields by which a controller finds the AWS resources of one kind. */
interface IdentityFields {
  known?: KindKnowledge;
  keys: AdoptionKey[];
  /** The identifying fields in the spec. */
  names: Path[];
  /** The identifying fields in the status, whose values AWS assigns. */
  ids: Path[];
  /** The atlas of ACK's releases does not say which field contains the resource's own name. */
  lacksName: boolean;
}

const identityFieldsByKind = new WeakMap<Crd, Map<Controller | undefined, IdentityFields>>();

function findIdentityFields(resource: Identifiable): IdentityFields {
  const { crd, owner } = resource;
  const byController = remember(identityFieldsByKind, crd, () => new Map<Controller | undefined, IdentityFields>());
  return remember(byController, owner?.controller, () => {
    const known = findRunningKnowledge(resource);
    // Merge in the newest release's keys: an old release may have fewer, or other names for their fields.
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

/** Whether the field is called `name`, `id`, `identifier` or `url`, optionally prefixed with the kind. */
export function isOwnNameField(field: string, kind: string): boolean {
  const stem = /^(.*?)(?:name|identifier|id|url)$/.exec(field.toLowerCase())?.[1];
  return stem === '' || stem === kind.toLowerCase();
}

function ownNameFields(object: KubeObject, part: 'spec' | 'status'): Path[] {
  const fields = Object.keys(isFields(object[part]) ? object[part] : {});
  return fields.filter((field) => isOwnNameField(field, object.kind)).map((field) => Path.of(part, field));
}

/** The spec fields that identify the AWS resource. If one changes, ACK looks for a different resource. */
function identifyingSpecFields(resource: Identifiable): Path[] {
  const { names, lacksName } = findIdentityFields(resource);
  const guessed = lacksName ? ownNameFields(resource.object, 'spec') : [];
  return [...names, ...guessed.filter((path) => !names.some((name) => name.describes(path)))];
}

/** Reads `status.ackResourceMetadata`, which says where the controller last found the resource. */
export const readResourceMetadata = (
  object: KubeObject,
  field: 'arn' | 'region' | 'ownerAccountID',
): string | undefined => textAt(object, 'status', 'ackResourceMetadata', field);

/** The resource's own names, not its parent's: `asked` from the spec, and `recorded` (id and ARN) from the status. */
export function findOwnAwsNames(resource: Identifiable): { asked: string[]; recorded: string[] } {
  const { object } = resource;
  const { names, ids, known } = findIdentityFields(resource);
  const valuesAt = (paths: Path[]): string[] => unique(paths.flatMap(({ keys }) => textAt(object, ...keys) ?? []));
  // With several keys, the atlas does not say which is the parent's, so fall back to the fields' names.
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

/** The id that AWS assigned, such as vpc-0a1b, or else the ARN, or else the name. Undefined if there is no resource. */
export function findAwsId(resource: Identifiable): string | undefined {
  if (!existsInAws(resource.object)) return undefined;
  const { asked, recorded } = findOwnAwsNames(resource);
  // A DNS record's `status.id` is that of its last change.
  const ids = namingRules(resource.crd).dnsRecord ? [] : recorded;
  const arn = ids.find((id) => id.startsWith('arn:'));
  return ids.find((id) => !id.includes(':') && !asked.includes(id)) ?? arn ?? ids[0] ?? asked[0];
}

/** Whether the controller finds the resource by an id in the status, and so creates it again if that is not written. */
export const isFoundByStatus = (resource: Identifiable): boolean => findIdentityFields(resource).ids.length > 0;

/** Whether the resource's id ends in its name, as a queue's URL does, so that AWS can have only one of that name. */
export function hasIdFromName(resource: Identifiable): boolean {
  const { asked, recorded } = findOwnAwsNames(resource);
  return recorded.some((id) => asked.some((name) => id.endsWith(`:${name}`) || id.endsWith(`/${name}`)));
}

/** Whether AWS has returned the resource. Status fields other than the two excluded here come from AWS's reply. */
export function existsInAws(object: KubeObject): boolean {
  if (readResourceMetadata(object, 'arn') !== undefined || isSynced(object)) return true;
  return Object.entries(isFields(object.status) ? object.status : {}).some(
    ([field, value]) => field !== 'conditions' && field !== 'ackResourceMetadata' && !isEmpty(value),
  );
}

export interface AwsIdentity {
  /** Undefined if it is unknown or irrelevant. */
  account?: string;
  region?: string;
  arn?: string;
  /** The values of the identifying fields, keyed by path: `ids` from the status, `names` from the spec. */
  ids: Record<string, string>;
  names: Record<string, string>;
}

/** Finds the object that a reference points to, if that object has been fetched. */
export type TargetFinder = (
  field: ReferenceTarget,
  namespace: string | undefined,
  name: string,
) => Resource | undefined;

/** A placeholder for the value of a reference whose target was not fetched. */
const UNRESOLVED = '<reference';

export const isUnresolved = (value: string): boolean => value.startsWith(UNRESOLVED);

export function referencesFilling(resource: Identifiable, fields: readonly Path[]): Required<ReferenceField>[] {
  return (findIdentityFields(resource).known?.references ?? []).flatMap(({ path, target }) =>
    target && fields.some((field) => target.twin.describes(field)) ? { path, target } : [],
  );
}

/** The `...Ref` fields that fill in identifying fields. */
export function identifyingReferences(resource: Identifiable): Required<ReferenceField>[] {
  return referencesFilling(resource, findIdentityFields(resource).names);
}

/** A field's value, or else the one that its `...Ref` field gives it. */
export function resolveSpecField(resource: Identifiable, field: Path, findTarget: TargetFinder): unknown {
  const { object } = resource;
  const value = dig(object, ...field.keys) ?? undefined;
  const [reference] = value === undefined ? referencesFilling(resource, [field]) : [];
  const from = reference && dig(object, ...reference.path.keys, 'from');
  const [name, namespace = object.metadata.namespace] = [textAt(from, 'name'), textAt(from, 'namespace')];
  if (!reference || !name) return value;
  const target = findTarget(reference.target, namespace, name);
  return (target && readReferencedValue(target, reference.target)) ?? `${UNRESOLVED} ${namespace}/${name}>`;
}

/** The spec fields that name the resource: identifying fields, their references, and fields that look like a name. */
export function namingFields(resource: Identifiable): string[] {
  const references = identifyingReferences(resource).map(({ path }) => path);
  return unique(
    [...identifyingSpecFields(resource), ...references, ...ownNameFields(resource.object, 'spec')].map(String),
  );
}

export function resolveAwsIdentity(resource: Identifiable, findTarget: TargetFinder): AwsIdentity {
  const { object, crd } = resource;
  const { keys, ids } = findIdentityFields(resource);
  // Until ACK has adopted the resource, the adoption-fields annotation identifies it and overrides the spec.
  const annotated = findAckFinalizer(object) ? {} : keyValuesFromAnnotation(object, keys);
  const valuesAt = (paths: Path[]): Record<string, string> =>
    Object.fromEntries(
      paths.flatMap((path) => {
        const key = keys.find(({ sets, key: name }) => sets?.describes(path) && Object.hasOwn(annotated, name))?.key;
        const value = own(annotated, key ?? '') ?? resolveSpecField(resource, path, findTarget);
        return (typeof value === 'string' && value !== '') || typeof value === 'number'
          ? [[String(path), String(value)]]
          : [];
      }),
    );
  // ECR's `registryID` is an account id that the controller writes back, so treat it as the account, not a name.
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

/** Many services ignore letter case, and accept a bare name or id in place of its longer form. */
function normalizeName(value: string): string {
  return value.toLowerCase().replace(/^(?:\/hostedzone\/|alias\/|https:\/\/)|\.$/g, '');
}

/** A key that is equal for objects proven to share an AWS resource. Undefined if the resource is not proven. */
export function sharedResourceKey(resource: Identifiable, identity: AwsIdentity): string | undefined {
  const { account, region, arn, ids, names } = identity;
  const { keys, ids: idFields, known } = findIdentityFields(resource);
  const type = resource.crd.metadata.name;
  // A sub-resource can report its parent's ARN, so add its keys. An unconfirmed subscription's "ARN" is a phrase.
  if (arn) {
    // Leave out a parent: the ARN covers it, and one object may name it by reference where the other does not.
    const parents = identifyingReferences(resource).map(({ target }) => target.twin);
    const required = keys.flatMap(({ sets, required }) =>
      required && sets && !parents.some((parent) => parent.describes(sets)) ? [dig(resource.object, ...sets.keys)] : [],
    );
    return arn.startsWith('arn:') ? canonical([type, arn, required]) : undefined;
  }
  const values = idFields.length > 0 ? ids : names;
  const isKnown = known !== undefined && Object.keys(values).length > 0 && existsInAws(resource.object);
  const spellings = Object.entries({ ...names, ...ids }).flatMap(([path, value]) => {
    const isKey = idFields.length === 0 || keys.some(({ sets, required }) => required && String(sets) === path);
    // Keep letter case, except in DNS names: for some services, names that differ in case are two resources.
    return isKey ? [[path, namingRules(resource.crd).dnsRecord ? normalizeName(value) : value]] : [];
  });
  return isKnown ? canonical([type, account, region, Object.fromEntries(spellings)]) : undefined;
}

export type IdentityMatch = 'same' | 'maybe' | 'different';

/** Returns `different` only if that is proven. */
export function compareIdentities(a: AwsIdentity, b: AwsIdentity): IdentityMatch {
  const differs = (part: 'account' | 'region'): boolean => !!a[part] && !!b[part] && a[part] !== b[part];
  if (differs('account') || differs('region')) return 'different';
  const compareAt = (part: 'ids' | 'names', paths: string[]): IdentityMatch | undefined => {
    const results = paths.map((path) => compareValues(own(a[part], path), own(b[part], path)));
    return (['different', 'maybe', 'same'] as const).find((match) => results.includes(match));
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

/** Equal for all values that may refer to one resource. Undefined if it may refer to any, as a full DNS name may. */
export function indexKey(value: string | undefined): string | undefined {
  return value === undefined || isUnresolved(value) || value.endsWith('.')
    ? undefined
    : normalizeName(value).split(/[:/]/).at(-1);
}
