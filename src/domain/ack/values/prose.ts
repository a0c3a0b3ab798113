// Works out what a free-text error says is wrong with the fields that it mentions.
import { uniqueBy } from '../../../lib/collections.ts';
import { isFields } from '../../../lib/values.ts';
import type { ParsedError } from '../errors/parsed-error.ts';
import { says } from '../errors/patterns.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import type { Resource } from '../resource.ts';
import { findHintedFields, isOwnName, findMentions, type Mention } from './mentions.ts';
import { toTracedField, type AwsRule, type Trace } from './trace.ts';

const MAX_OTHER_FIELDS = 4;

export function traceProse(error: ParsedError, resource: Resource): Trace | undefined {
  const { awsMessage } = error;
  // If the resource exists, AWS has accepted its name, so a mention of the name does not blame that field.
  const nameAccepted = existsInAws(resource.object) && !says('unchangeable', awsMessage);
  const mentions = findMentions(error, resource).filter(({ value }) => !(nameAccepted && isOwnName(value, resource)));
  const given = mentions.filter((mention) => mention.given || mention.value === '');
  const unset = mentions.filter((mention) => !given.includes(mention) && mention.named === 'whole');
  const definite = given.filter(({ named, quoted }) => named === 'whole' || quoted);
  const blamed = definite.length > 0 ? definite : unset.length > 0 ? [] : given;

  if (error.blamesOtherResource) {
    // Require a quoted value, not just a field name: "The bucket policy does not exist" is about the resource itself.
    const referring = given.filter(
      ({ path, value, quoted }) =>
        typeof value !== 'number' &&
        !isOwnName(value, resource) &&
        (quoted || (/role/i.test(path.field ?? '') && /assum/i.test(awsMessage))),
    );
    const isSetting = /(?:version|class|type|family)$/i.test(referring[0]?.path.field ?? '');
    return toTrace(isSetting ? 'refused' : 'unusable', referring.slice(0, 1));
  }
  const [, current, wanted] = /\bfrom (\S+) to (\S*[^\s.,])/.exec(awsMessage) ?? [];
  const changed = given.find(({ value }) => wanted !== undefined && `${value as string}` === wanted);
  if (changed) return toTrace('unchangeable', [changed], { current });

  if (says('parent-setting', awsMessage) && isClusterMember(resource)) {
    const isSetting = ({ path }: Mention): boolean => !CLUSTER_FIELD.test(path.field ?? '');
    const named = blamed.filter((mention) => mention.named && isSetting(mention));
    const settings = named.length > 0 ? named : findHintedFields(awsMessage, resource).filter(isSetting);
    const trace = toTrace('parent-setting', settings);
    if (trace && !unset.some(isSetting)) return trace;
  }
  const [first] = blamed;
  if (
    existsInAws(resource.object) &&
    says('only-for-type', awsMessage) &&
    blamed.length === 1 &&
    /type|mode|engine/i.test(first?.path.field ?? '')
  ) {
    const allowed = /only/i.test(awsMessage) ? awsMessage.match(/(?<=["'])\w+(?=["'])/g) : undefined;
    if (!allowed?.includes(String(first?.value)))
      return toTrace('only-for-type', blamed, { allowed: allowed ?? undefined });
  }
  if (says('missing', awsMessage)) {
    const isChoice = / or /.test(awsMessage) && says('exclusive', awsMessage) && blamed.length > 1;
    if (unset.length > 0 && !isChoice) return toTrace('missing', unset);
    if (first?.value === '') return toTrace('empty', [first]);
    const unsetAt = blamed.find((mention) => mention.named === 'whole' && mention.unsetAt)?.unsetAt;
    if (first && says('absent', awsMessage)) {
      if (unsetAt) return { rule: 'missing', path: unsetAt, match: 'likely' };
      if (mentions.length === 1 && first.named === 'whole' && !first.quoted && !isFields(first.value))
        return toTrace('not-sent', [first]);
    }
  }
  if (says('exclusive', awsMessage)) {
    const pair =
      given.length > 1
        ? given
        : uniqueBy([...given, ...findHintedFields(awsMessage, resource)], ({ path }) => String(path));
    if (pair.length > 1 && given.length > 0) return toTrace('combination', pair);
  }
  if (!first) return says('bad-value', awsMessage) ? toTrace('not-in-spec', unset.slice(0, 1)) : undefined;
  if (first.value === '') return toTrace('empty', [first]);
  if (says('unchangeable', awsMessage)) return toTrace('unchangeable', blamed);
  // "X is not supported for Y" is about X even if Y's value is the quoted one, so put unquoted fields first.
  if (says('not-applicable', awsMessage) && blamed.some(({ quoted }) => !quoted))
    return toTrace(
      'not-applicable',
      blamed.toSorted((a, b) => Number(a.quoted) - Number(b.quoted)),
    );
  return toTrace('refused', blamed);
}

const CLUSTER_FIELD = /^(?:dbCluster(?:Identifier)?|replicationGroup(?:ID)?)(?:Ref)?$/;

function isClusterMember({ object: { kind, spec } }: Resource): boolean {
  return (
    /Instance$|^CacheCluster$/.test(kind) &&
    Object.keys(isFields(spec) ? spec : {}).some((key) => CLUSTER_FIELD.test(key))
  );
}

function toTrace(rule: AwsRule, [first, ...rest]: readonly Mention[], more?: Partial<Trace>): Trace | undefined {
  if (!first) return undefined;
  const others = rest.slice(0, MAX_OTHER_FIELDS).map(({ path, value }) => toTracedField(path, value));
  return {
    rule,
    ...toTracedField(first.path, first.value),
    match: first.named === 'whole' && first.quoted ? 'certain' : 'likely',
    others: others.length > 0 ? others : undefined,
    ...more,
  };
}
