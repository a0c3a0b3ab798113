// A sibling is an object that another depends on by a literal name, id or ARN, so ACK cannot order the two.
import { lettersAndDigits } from '../../../lib/spelling.ts';
import type { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { ReferenceField } from '../atlas/kinds.ts';
import { isOwnNameField, readResourceMetadata } from '../identity/aws-identity.ts';
import { findServiceByAwsName, namingRules, namingRulesOf, parseAddress } from '../identity/naming-rules.ts';
import { guessTargetKind, looksLikeAwsId, type TargetKind } from '../references/reference-targets.ts';
import type { Resource } from '../resource.ts';
import { listSpecValues } from '../values/fields.ts';
import { MAX_ERROR_LENGTH, withoutRequestIds } from './aws-error.ts';
import { quotesValue } from './quoted-values.ts';

/** A spec field that refers to an AWS resource of a kind that ACK manages. */
interface Dependency {
  path: Path;
  value: string;
  kind: TargetKind;
  /** The `...Ref` field that could replace the literal value. */
  reference?: Path;
}

export interface Sibling extends Dependency {
  found: Resource;
  /** The sibling's resource is where the object's own calls to AWS cannot see it. */
  elsewhere?: Elsewhere;
}

export interface Elsewhere {
  what: 'region' | 'account';
  own: string;
  theirs: string;
}

const ARNS = /arn:aws[\w-]{0,20}:[\w-]{1,40}:[\w-]{0,30}:\d{0,12}:[\w+=.@:/-]{1,600}/g;
const MAX_DEPENDENCIES = 100;

/** An ARN, or an id such as subnet-0abc. Unlike a name, it means the same resource in whichever field it stands. */
export const isAssignedByAws = (value: string): boolean => looksLikeAwsId(value) && !value.startsWith('alias/');

export function findDependencies(
  object: KubeObject,
  service: string,
  references: readonly ReferenceField[],
  installedKinds: (service: string) => string[],
): Dependency[] {
  const dependencies = listSpecValues(object.spec).flatMap(({ path, value }): Dependency[] => {
    if (typeof value !== 'string' || value === '') return [];
    const field = path.field === undefined ? path.parent : path;
    const known = references.find(({ target }) => target?.twin.describes(field));
    if (known?.target)
      return [{ path, value, kind: known.target, reference: field.parent.child(known.path.field ?? '') }];
    const address = parseAddress(value);
    if (address) return [{ path, value: address.name, kind: { service: address.service, kind: address.kind } }];
    const arns = value.match(ARNS);
    if (arns)
      return arns.flatMap((arn) => {
        const { service, type } = parseArnType(arn);
        const kinds = installedKinds(service).filter((kind) => lettersAndDigits(kind) === type);
        return kinds.map((kind) => ({ path, value: arn, kind: { service, kind } }));
      });
    const [, name = '', stem] = /^((.+?)(?:Name|ID|Id|Identifier))s?$/.exec(field.field ?? '') ?? [];
    const kind = stem && !isOwnNameField(name, object.kind) && guessTargetKind(stem, service, installedKinds(service));
    return kind ? [{ path, value, kind }] : [];
  });
  return dependencies.slice(0, MAX_DEPENDENCIES);
}

/** The services of the ARNs and addresses in the spec. */
export function findNamedServices({ spec }: KubeObject): string[] {
  return [
    ...(JSON.stringify(spec ?? {}).match(ARNS) ?? []).map((arn) => parseArnType(arn).service),
    ...listSpecValues(spec).flatMap(({ value }) => parseAddress(String(value))?.service ?? []),
  ];
}

function parseArnType(arn: string): { service: string; type: string } {
  const [, , awsName = '', , , resource = ''] = arn.split(':');
  const { service, arnType } = findServiceByAwsName(awsName);
  return { service, type: lettersAndDigits(arnType ?? resource.split('/')[0] ?? '') };
}

/** The dependencies that the error quotes. If it quotes no id at all, the dependencies whose kind it mentions. */
export function selectBlamedDependencies(error: string, dependencies: readonly Dependency[]): Dependency[] {
  const text = withoutRequestIds(error.slice(0, MAX_ERROR_LENGTH));
  const tokens = text.split(/[\s,'"`()[\]{}\\]+/).map((token) => token.replace(/[.:]$/, ''));
  const namesInArns = new Set(tokens.map(parseArnName));
  const quoted = dependencies.filter(
    ({ value }) => namesInArns.has(value) || namesToLookUp(value).some((name) => quotesValue(text, name)),
  );
  if (quoted.length > 0 || tokens.some(looksLikeAwsId)) return quoted;
  const letters = lettersAndDigits(text);
  return dependencies.filter(
    ({ path, kind: { kind } }) =>
      (kind === 'Role' && letters.includes('principal')) ||
      (!/policy|document/i.test(path.field ?? '') && letters.includes(lettersAndDigits(kind === 'Key' ? 'kms' : kind))),
  );
}

const withoutWildcard = (arn: string): string => arn.replace(/:\*$/, '');

function parseArnName(text: string): string | undefined {
  return text.startsWith('arn:') ? withoutWildcard(text).split(/[:/]/).at(-1) : undefined;
}

/** An ARN is also looked up by its last part, since an object that AWS has not created yet has no ARN. */
export function namesToLookUp(value: string): string[] {
  return [value, parseArnName(value) ?? []].flat();
}

/** The ids that an error quotes, such as vpc-0abc. An ARN is left out, since it says where its resource is. */
export function findQuotedIds(error: string): string[] {
  const tokens = withoutRequestIds(error.slice(0, MAX_ERROR_LENGTH)).split(/[^\w:/-]+/);
  return tokens.filter((token) => isAssignedByAws(token) && !token.startsWith('arn:'));
}

export function findElsewhere(from: KubeObject, other: Resource): Elsewhere | undefined {
  const differs = (what: Elsewhere['what'], field: 'region' | 'ownerAccountID'): Elsewhere | undefined => {
    const [own, theirs] = [readResourceMetadata(from, field), readResourceMetadata(other.object, field)];
    return own && theirs && own !== theirs ? { what, own, theirs } : undefined;
  };
  return (
    (namingRules(other.crd).uniqueIn ? undefined : differs('region', 'region')) ?? differs('account', 'ownerAccountID')
  );
}

/** Whether `other`, whose name already matches, is in the account and region that the dependency refers to. */
export function isDependencyTarget(
  { value, kind }: Pick<Dependency, 'value' | 'kind'>,
  from: KubeObject,
  other: KubeObject,
): boolean {
  const isArn = value.startsWith('arn:');
  const arn = readResourceMetadata(other, 'arn');
  if (isArn && arn) return withoutWildcard(arn) === withoutWildcard(value);
  const [region, account] = isArn
    ? value.split(':').slice(3, 5)
    : [readResourceMetadata(from, 'region'), readResourceMetadata(from, 'ownerAccountID')];
  const agrees = (meant: string | undefined, field: 'ownerAccountID' | 'region'): boolean =>
    !meant || (readResourceMetadata(other, field) ?? meant) === meant;
  const { uniqueIn } = namingRulesOf(kind.service, kind.kind);
  // A name that all accounts share means the same resource from anywhere.
  if (uniqueIn === 'world') return true;
  return agrees(account, 'ownerAccountID') && (uniqueIn === 'account' || agrees(region, 'region'));
}
