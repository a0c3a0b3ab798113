// Traces an error to the fields whose values it quotes, or whose names it spells as AWS's API does.
import { uniqueBy } from '../../../lib/collections.ts';
import { dig, fieldsAt, isFields, toText } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import { says } from '../errors/patterns.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import type { Resource } from '../resource.ts';
import { listSpecValues } from './fields.ts';
import { findSharedPhrase, isNamed, isOwnName, type Mention } from './mentions.ts';
import { toTrace, type Trace } from './trace.ts';

/** A name in plain words is only a guess. It counts if the spec bears the error out, or beside a field that is confirmed. */
export function traceMentions(
  mentions: readonly Mention[],
  parsed: ParsedError,
  resource: Resource,
): Trace | undefined {
  const { awsMessage } = parsed;
  const given = mentions.filter((mention) => mention.given);
  const isMember = blamesMembership(parsed, resource);
  const missing = isMember ? undefined : traceMissingFields(mentions, awsMessage, resource);
  if (missing) return missing;
  const isConfirmed = ({ path, value, named, quoted }: Mention): boolean => {
    // Errors quote the resource's name, and its tags' values repeat other fields, whatever is wrong.
    if (isOwnName(value, resource))
      return (
        named !== undefined &&
        named !== 'word' &&
        says('bad-value', `${parsed.awsCode} ${awsMessage}`) &&
        given.find(isNamed)?.path === path
      );
    if (path.keys[1] === 'tags' && !named && !/\btag/i.test(awsMessage)) return false;
    if (quoted) return quoted === 'strong' || named !== undefined;
    // "The bucket policy does not exist" names a field, and is about the resource itself.
    if (parsed.blamesOtherResource && value !== undefined) return false;
    return named === 'parameter' || (isMember && named !== undefined) || (value === '' && named === 'name');
  };
  const confirmed = given.filter(isConfirmed).filter(({ path }) => !(isMember && CLUSTER_FIELD.test(path.field ?? '')));
  if (confirmed.length === 0) {
    const unset = mentions.filter((each) => each.named === 'parameter' && !isSetAnywhere(each, mentions)).slice(0, 1);
    const paths =
      says('bad-value', awsMessage) && !parsed.blamesOtherResource && !given.some(isNamed)
        ? unset.map(({ path }) => path)
        : [];
    return toTrace('not-in-spec', paths, resource, { match: 'likely', basis: 'parameter' });
  }
  const beside =
    parsed.blamesOtherResource || isMember
      ? []
      : given.filter(
          (each) =>
            (each.named === 'name' || (each.quoted && typeof each.value === 'string')) &&
            each.path.keys[1] !== 'tags' &&
            !isOwnName(each.value, resource),
        );
  const fields = pickDistinct(
    given.filter((each) => confirmed.includes(each) || beside.includes(each)),
    isMember,
  );
  const [first] = fields;
  if (!first) return undefined;
  const isAlone = fields.length === 1;
  const paths = fields.map(({ path }) => path);
  const [, current, wanted] = /\bfrom (\S{1,80}) to (\S{0,80}[^\s.,])/.exec(awsMessage) ?? [];
  const changed = fields.find(({ value }) => wanted !== undefined && toText(value) === wanted);
  if (changed)
    return toTrace('unchangeable', [changed.path], resource, {
      match: 'likely',
      basis: 'value',
      current,
      actual: current,
    });
  const isUnsent =
    isAlone && !first.quoted && first.value !== '' && !isFields(first.value) && says('absent', awsMessage);
  return toTrace(isUnsent ? 'not-sent' : chooseRule(paths, parsed, resource), paths, resource, {
    match: isAlone && (first.quoted || isMember) && isNamed(first) ? 'certain' : 'likely',
    basis: confirmed.some(({ quoted }) => quoted) ? 'value' : 'parameter',
  });
}

/** The error says that two things do not go together, and the spec sets exactly two that it has a phrase for. */
export function traceRelatedFields(awsMessage: string, resource: Resource): Trace | undefined {
  if (!says('exclusive', awsMessage) && !says('mismatch', awsMessage)) return undefined;
  const fields = listSpecValues(resource.object.spec).flatMap(({ path, value }) => {
    const phrase = value === false || isOwnName(value, resource) ? undefined : findSharedPhrase(path, awsMessage);
    return phrase ? { path, phrase } : [];
  });
  const outermost = fields.filter(
    (field) => !fields.some((other) => other !== field && other.path.contains(field.path)),
  );
  const isPair = outermost.length === 2 && uniqueBy(outermost, ({ phrase }) => phrase).length === 2;
  const paths = isPair ? outermost.map(({ path }) => path) : [];
  return toTrace('refused', paths, resource, { match: 'likely', basis: 'parameter' });
}

function traceMissingFields(mentions: readonly Mention[], awsMessage: string, resource: Resource): Trace | undefined {
  const given = mentions.filter((mention) => mention.given);
  if (!says('missing', awsMessage) || (says('exclusive', awsMessage) && given.filter(isNamed).length > 1))
    return undefined;
  // A field that is set elsewhere is missing only from a list item that the error picks out by a value.
  const isInQuotedItem = ({ path }: Mention): boolean =>
    path.segments.length > 3 && given.some((other) => other.quoted && path.parent.contains(other.path));
  const unset = mentions.filter(
    (each) => !each.given && isNamed(each) && (!isSetAnywhere(each, mentions) || isInQuotedItem(each)),
  );
  const paths = uniqueBy(unset, ({ path }) => path.field).map(({ path }) => path);
  return toTrace('missing', paths, resource, { match: 'likely', basis: 'parameter' });
}

const isSetAnywhere = ({ path }: Mention, mentions: readonly Mention[]): boolean =>
  mentions.some((other) => other.given && other.path.field === path.field);

/** Several fields may answer to one name or value. Keeps the one with most signs, or their list if they have the same. */
function pickDistinct(mentions: readonly Mention[], prefersNames: boolean): Mention[] {
  const weight = ({ named, quoted }: Mention): number =>
    (quoted ? 4 : 0) + (named ? { word: 1, name: 2, parameter: 3 }[named] : 0);
  const isRival = (a: Mention, b: Mention): boolean =>
    prefersNames || a.at === b.at || a.path.field === b.path.field || (a.quoted !== undefined && a.value === b.value);
  const best = mentions.filter(
    (each) =>
      !mentions.some(
        (other) =>
          other !== each && (each.path.contains(other.path) || (isRival(each, other) && weight(other) > weight(each))),
      ),
  );
  const merged = best.map((each) => {
    const list = each.path.keys.findIndex((key) => typeof key === 'number');
    const isRepeated = best.some((other) => other !== each && each.path.forAnyItem.describes(other.path));
    return isRepeated ? { ...each, path: Path.of(...each.path.keys.slice(0, list)) } : each;
  });
  return uniqueBy(merged, ({ path }) => String(path));
}

const CLUSTER_FIELD = /^(?:dbCluster(?:Identifier)?|replicationGroup(?:ID)?)(?:Ref)?$/;

function blamesMembership({ awsMessage }: ParsedError, { object: { kind, spec } }: Resource): boolean {
  return (
    says('parent-setting', awsMessage) &&
    /Instance$|^CacheCluster$/.test(kind) &&
    Object.keys(fieldsAt(spec)).some((key) => CLUSTER_FIELD.test(key))
  );
}

/** Once the fields are known, the error's words choose the advice. */
export function chooseRule(paths: readonly Path[], parsed: ParsedError, resource: Resource): Trace['rule'] {
  const { awsMessage } = parsed;
  const [first = Path.root] = paths;
  const value = dig(resource.object, ...first.keys);
  const isSetting = typeof value === 'number' || /(?:version|class|type|family)$/i.test(first.field ?? '');
  if (value === '') return 'empty';
  if (parsed.blamesOtherResource && !isSetting) return 'unusable';
  if (blamesMembership(parsed, resource)) return 'parent-setting';
  if (paths.length > 1 && says('exclusive', awsMessage)) return 'combination';
  return says('unchangeable', awsMessage) && existsInAws(resource.object) ? 'unchangeable' : 'refused';
}
