// An object can depend on another through a plain name, id or ARN. ACK then knows nothing of the order between them.
import { unwrap } from '../../../lib/unwrap.ts';
import { isFields } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { ReferenceField } from '../atlas/kinds.ts';
import { recordedIn } from '../identity/aws-identity.ts';
import { findServiceByAwsName } from '../identity/naming-rules.ts';
import { isReferenceField } from '../references/reference-fields.ts';
import { guessTargetKind, looksLikeAwsId, type TargetKind } from '../references/reference-targets.ts';
import type { Resource } from '../resource.ts';

/** A place in a spec that names an AWS resource of a kind that ACK manages. */
export interface Mention {
  path: Path;
  value: string;
  kind: TargetKind;
  /** The `...Ref` field that could say the same. */
  reference?: Path;
}

export interface Sibling extends Mention {
  found: Resource;
}

const NOT_THERE_YET =
  /not ?found|(?:does ?n.t|does not|do not) exist|NoSuch|non-?existent|(?:can ?not|could not|can't|couldn't|unable to) (?:be )?(?:assume|find|found|validate|locate|access)|(?:invalid|unknown) (?:principal|role|arn)|not (?:in (?:an? |the )?)?['"]?(?:active|available|ready)|Invalid\w{0,40}State/i;

export function saysNotThereYet(error: string): boolean {
  return NOT_THERE_YET.test(unwrap(error.slice(0, 4000)));
}

/** AWS also calls a missing resource invalid, but that may as well mean that it does not suit. */
export function maySayNotThereYet(error: string): boolean {
  return saysNotThereYet(error) || /(?:is|are) (?:not valid|invalid)/i.test(error.slice(0, 4000));
}

const fold = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
const ARNS = /arn:aws[\w-]{0,20}:[\w-]{1,40}:[\w-]{0,30}:\d{0,12}:[\w+=.@:/-]{1,600}/g;
const [DEEPEST, MOST_MENTIONS] = [12, 100];

/** `kindsOf` gives the installed kinds of a service. */
export function mentionsIn(
  object: KubeObject,
  service: string,
  references: readonly ReferenceField[],
  kindsOf: (service: string) => string[],
): Mention[] {
  const at = (path: Path, value: string): Mention[] => {
    const field = path.field === undefined ? path.parent : path;
    const known = references.find(({ target }) => target?.twin.describes(field));
    if (known?.target)
      return [{ path, value, kind: known.target, reference: field.parent.child(known.path.field ?? '') }];
    const arns = value.match(ARNS);
    if (arns) return arns.flatMap((arn) => kindOfArn(arn, kindsOf).map((kind) => ({ path, value: arn, kind })));
    const stem = /^(.+?)(?:Name|ID|Id|Identifier)s?$/.exec(field.field ?? '')?.[1];
    const kind = stem && guessTargetKind(stem, service, kindsOf(service));
    // A field named after the object's own kind is the object's own name.
    return kind && fold(stem) !== fold(object.kind) ? [{ path, value, kind }] : [];
  };
  const visit = (value: unknown, path: Path): Mention[] => {
    if (typeof value === 'string') return value === '' ? [] : at(path, value);
    if (path.segments.length > DEEPEST || isReferenceField(path.field ?? '')) return [];
    const children = Array.isArray(value) ? [...value.entries()] : Object.entries(isFields(value) ? value : {});
    return children.flatMap(([key, child]) => visit(child, path.child(key)));
  };
  return visit(object.spec, Path.of('spec')).slice(0, MOST_MENTIONS);
}

export function servicesOfArnsIn(object: KubeObject): string[] {
  return (JSON.stringify(object.spec ?? {}).match(ARNS) ?? []).map((arn) => parseArnType(arn).service);
}

function parseArnType(arn: string): { service: string; type: string } {
  const [, , awsName = '', , , resource = ''] = arn.split(':');
  const { service, arnType } = findServiceByAwsName(awsName);
  return { service, type: fold(arnType ?? resource.split('/')[0] ?? '') };
}

function kindOfArn(arn: string, kindsOf: (service: string) => string[]): TargetKind[] {
  const { service, type } = parseArnType(arn);
  return kindsOf(service).flatMap((kind) => (fold(kind) === type ? { service, kind } : []));
}

/** Those that the error quotes. If it quotes none, and no other id either, those whose field or kind it speaks of. */
export function mentionsBehind(error: string, mentions: readonly Mention[]): Mention[] {
  const text = error.slice(0, 4000).replace(/(?:request|host) ?id: ?\S+/gi, '');
  const words = text.split(/[\s,'"`()[\]{}\\]+/).map((word) => word.replace(/[.:]$/, ''));
  const said = new Set(words.flatMap((word) => [word, nameInArn(word) ?? word]));
  const quoted = mentions.filter(({ value }) => said.has(value) || words.includes(nameInArn(value) ?? value));
  if (quoted.length > 0 || words.some(looksLikeAwsId)) return quoted;
  const folded = fold(text);
  return mentions.filter(({ path, kind }) =>
    kind.kind === 'Role' && /principal/i.test(text)
      ? true
      : !/policy|document/i.test(path.field ?? '') && folded.includes(fold(kind.kind === 'Key' ? 'kms' : kind.kind)),
  );
}

function nameInArn(text: string): string | undefined {
  return text.startsWith('arn:') ? text.replace(/:\*$/, '').split(/[:/]/).at(-1) : undefined;
}

/** The names to look a mention up by. An object that AWS has not made yet has no ARN. */
export function namesToLookUp({ value }: Mention): string[] {
  return [value, nameInArn(value) ?? []].flat();
}

/** Whether `other`, which has one of those names, is in the account and region that the mention means. */
export function isMeant({ value, kind }: Mention, from: KubeObject, other: KubeObject): boolean {
  const isArn = value.startsWith('arn:');
  const arn = recordedIn(other, 'arn');
  if (isArn && arn) return arn.replace(/:\*$/, '') === value.replace(/:\*$/, '');
  const [region, account] = isArn
    ? value.split(':').slice(3, 5)
    : [recordedIn(from, 'region'), recordedIn(from, 'ownerAccountID')];
  const agrees = (meant: string | undefined, field: 'ownerAccountID' | 'region'): boolean =>
    !meant || (recordedIn(other, field) ?? meant) === meant;
  return agrees(account, 'ownerAccountID') && (kind.service === 'iam' || agrees(region, 'region'));
}
