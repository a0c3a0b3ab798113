// What an error in prose holds against the fields that it mentions.
import { uniqueBy } from '../../../lib/collections.ts';
import { isFields } from '../../../lib/values.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import type { Resource } from '../resource.ts';
import { hintedAt, isOwnName, mentionsIn, type Mention } from './mentions.ts';
import { isAboutAnotherResource, type Rejection } from './rejection.ts';
import { traced, type AwsRule, type Trace } from './trace.ts';

const WORDINGS = {
  absent: /must be (?:provided|specified|present)|is required|must contain the parameter|not be null/i,
  badValue: /invalid|null|empty|must|(?:not|n't) (?:valid|support|allowed|applicable|specify|be (?:set|specified))/i,
  missing:
    /(?<!not )\brequire[sd]?\b|mandatory|missing|must (?:also |both )?(?:be (?:provided|specified|set|present|given|supplied)|specify|provide|contain the|include|supply)|(?:not|n't) be (?:null|empty|blank)|(?:please|either) (?:provide|specify)|\bno [\w ]{1,40} (?:specified|provided)|needs? to (?:be )?(?:specif|provid|set)/i,
  exclusive:
    /\bboth\b|together|same time|mutually exclusive|(?:only|exactly) one of|\beither\b|(?:used|specified|combined) with|conflicts? with/i,
  notApplicable:
    /(?:not|n't) (?:be )?(?:support|applicable|allowed|permitted|compatible|valid (?:for|with|when)|specif|provide|set\b|use)|incompatible|(?:supported|valid|allowed) only|only (?:be |valid|support|appl|allow|availab)/i,
  parentSetting:
    /member of an? (?:\w+ )?(?:cluster|replication group)|cluster[ -](?:level|setting)|(?:within|in|part of) an? (?:\w+ ){0,2}cluster|(?:for|on|at) the (?:DB )?cluster/i,
  onlyForType: /\b(?:operation|action|request|API)\b.{0,40}\b(?:only|not supported|not allowed)\b/i,
  unchangeable: /immutable|(?:not|n't) (?:be )?(?:chang|modif|updat|decreas|reduc|downgrad)|changing .{1,60} not/i,
};

const MOST_OTHERS = 4;

export function traceProse(rejection: Rejection, resource: Resource): Trace | undefined {
  const { says } = rejection;
  // AWS has taken the name of a resource that exists, so an error gives it only to say which resource it means.
  const accepted = existsInAws(resource.object) && !WORDINGS.unchangeable.test(says);
  const mentions = mentionsIn(rejection, resource).filter(({ value }) => !(accepted && isOwnName(value, resource)));
  const given = mentions.filter((mention) => mention.given || mention.value === '');
  const unset = mentions.filter((mention) => !given.includes(mention) && mention.named === 'whole');
  const firm = given.filter(({ named, quoted }) => named === 'whole' || quoted);
  const blamed = firm.length > 0 ? firm : unset.length > 0 ? [] : given;

  if (isAboutAnotherResource(rejection)) {
    // A name alone is no sign here: "The bucket policy does not exist" is about the resource itself.
    const pointers = given.filter(
      ({ path, value, quoted }) =>
        typeof value !== 'number' &&
        !isOwnName(value, resource) &&
        (quoted || (/role/i.test(path.field ?? '') && /assum/i.test(says))),
    );
    const isSetting = /(?:version|class|type|family)$/i.test(pointers[0]?.path.field ?? '');
    return traceOf(isSetting ? 'refused' : 'unusable', pointers.slice(0, 1));
  }
  const [, current, wanted] = /\bfrom (\S+) to (\S*[^\s.,])/.exec(says) ?? [];
  const moved = given.find(({ value }) => wanted !== undefined && `${value as string}` === wanted);
  if (moved) return traceOf('unchangeable', [moved], { current });

  if (WORDINGS.parentSetting.test(says) && isClusterMember(resource)) {
    const notTheLink = ({ path }: Mention): boolean => !LINK.test(path.field ?? '');
    const settings = [blamed.filter(({ named }) => named), hintedAt(rejection, resource)];
    const trace = traceOf('parent-setting', settings.map((list) => list.filter(notTheLink)).find(isFilled) ?? []);
    if (trace && !unset.some(notTheLink)) return trace;
  }
  const [only] = blamed;
  if (
    existsInAws(resource.object) &&
    WORDINGS.onlyForType.test(says) &&
    blamed.length === 1 &&
    /type|mode|engine/i.test(only?.path.field ?? '')
  ) {
    const allowed = /only/i.test(says) ? says.match(/(?<=["'])\w+(?=["'])/g) : undefined;
    if (!allowed?.includes(String(only?.value)))
      return traceOf('only-for-type', blamed, { allowed: allowed ?? undefined });
  }
  if (WORDINGS.missing.test(says)) {
    const isChoice = / or /.test(says) && WORDINGS.exclusive.test(says) && blamed.length > 1;
    if (unset.length > 0 && !isChoice) return traceOf('missing', unset);
    if (only?.value === '') return traceOf('empty', [only]);
    const lackingAt = blamed.find((mention) => mention.named === 'whole' && mention.lackingAt)?.lackingAt;
    if (only && WORDINGS.absent.test(says)) {
      if (lackingAt) return { rule: 'missing', path: lackingAt, match: 'likely' };
      if (mentions.length === 1 && only.named === 'whole' && !only.quoted && !isFields(only.value))
        return traceOf('not-sent', [only]);
    }
  }
  if (WORDINGS.exclusive.test(says)) {
    const pair =
      given.length > 1 ? given : uniqueBy([...given, ...hintedAt(rejection, resource)], ({ path }) => String(path));
    if (pair.length > 1 && given.length > 0) return traceOf('combination', pair);
  }
  if (!only) return WORDINGS.badValue.test(says) ? traceOf('not-in-spec', unset.slice(0, 1)) : undefined;
  if (only.value === '') return traceOf('empty', [only]);
  if (WORDINGS.unchangeable.test(says)) return traceOf('unchangeable', blamed);
  // "X is not supported for Y" is about X, though it may be Y whose value is quoted.
  if (WORDINGS.notApplicable.test(says) && blamed.some(({ quoted }) => !quoted))
    return traceOf(
      'not-applicable',
      blamed.toSorted((a, b) => Number(a.quoted) - Number(b.quoted)),
    );
  return traceOf('refused', blamed);
}

const LINK = /^(?:dbCluster(?:Identifier)?|replicationGroup(?:ID)?)(?:Ref)?$/;

const isFilled = (list: readonly unknown[]): boolean => list.length > 0;

function isClusterMember({ object: { kind, spec } }: Resource): boolean {
  return /Instance$|^CacheCluster$/.test(kind) && Object.keys(isFields(spec) ? spec : {}).some((key) => LINK.test(key));
}

function traceOf(rule: AwsRule, [first, ...rest]: readonly Mention[], more?: Partial<Trace>): Trace | undefined {
  if (!first) return undefined;
  const others = rest.slice(0, MOST_OTHERS).map(({ path, value }) => traced(path, value));
  return {
    rule,
    ...traced(first.path, first.value),
    match: first.named === 'whole' && first.quoted ? 'certain' : 'likely',
    others: others.length > 0 ? others : undefined,
    ...more,
  };
}
