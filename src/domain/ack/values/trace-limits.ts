// Finds the field behind an AWS error that names none, by looking for the value that breaks a rule.
// The rule comes from AWS's API model, from data/rules, or from the error's own text.
import { uniqueBy } from '../../../lib/collections.ts';
import { canonical, dig, isFields, listAt } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import { containsMask } from '../../secrets/values.ts';
import { findBrokenAwsRules } from '../atlas/aws-rules.ts';
import type { AwsError } from '../errors/aws-error.ts';
import { says } from '../errors/patterns.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { findBrokenFieldRules, findMangledArns, listFieldRules } from './field-rules.ts';
import { getAwsParameters, listSpecFields, listSpecValues, splitIntoWords } from './fields.ts';
import { isOwnName, listSpecificWords, type Mention } from './mentions.ts';
import { toTrace, toTracedField, type Trace } from './trace.ts';

const MAX_VIOLATIONS = 5;

/** The values that break a limit in AWS's API model. */
export function findModelViolations({ object, crd }: Resource): Trace[] {
  return findBrokenAwsRules(object.spec, getAwsParameters(crd))
    .slice(0, MAX_VIOLATIONS)
    .map(({ operation: _operation, path, ...violation }) => ({
      ...violation,
      ...toTracedField(path, dig(object, ...path.keys)),
      match: 'likely',
      basis: 'limit',
    }));
}

/** The fields that break a rule in data/rules, each with the first that it breaks. These rules are about a create. */
export function findRuleViolations({ object, crd }: Resource, isUnknown = containsMask): Trace[] {
  const rules = listFieldRules(serviceOfGroup(crd.spec.group) ?? '', object.kind);
  const broken = [...findMangledArns(object.spec), ...findBrokenFieldRules(object.spec, rules, isUnknown)];
  return uniqueBy(broken, ({ path }) => String(path)).slice(0, MAX_VIOLATIONS);
}

/** Digits inside a name or a date, such as `app-2024-01`, are no range, so each number must stand alone. */
const STATED_RANGE =
  /(?<![\w.:/'"`-])(\d{1,10})(?: to | and | through |-)(\d{1,10})(?![\w/-]|[.:]\d)( in length| (?:\w{1,20} )?char)?/;
const STATED_LENGTH = /\b(?:at most|up to|(?:longer|more) than|exceeds?|maximum(?: length)? of) (\d{1,6}) char/i;

function parseStatedLimit(awsMessage: string): { low: number; high: number; of: 'length' | 'value' } | undefined {
  const text = awsMessage.replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const [, low, high, unit] = STATED_RANGE.exec(text) ?? [];
  const longest = STATED_LENGTH.exec(text)?.[1];
  if (longest && !unit) return { low: 0, high: Number(longest), of: 'length' };
  const range = { low: Number(low), high: Number(high) };
  return range.low < range.high ? { ...range, of: unit ? 'length' : 'value' } : undefined;
}

/** A limit that the error states, and that just one value of the spec breaks. A number's field must be mentioned too. */
export function traceStatedLimit(
  awsMessage: string,
  mentions: readonly Mention[],
  { object }: Resource,
): Trace | undefined {
  const limit = parseStatedLimit(awsMessage);
  if (!limit) return undefined;
  const { low, high, of } = limit;
  const isName = ({ path }: { path: Path }): boolean => /(?:name|identifier)$/i.test(path.field ?? '');
  const fields = of === 'length' && mentions.length === 0 ? listSpecValues(object.spec).filter(isName) : mentions;
  const [only, another] = fields.flatMap(({ path, value }): Trace[] => {
    if (typeof value !== 'string' && (typeof value !== 'number' || of === 'length')) return [];
    const amount = of === 'length' ? String(value).length : Number(value);
    const rule = amount > high ? 'max' : amount < low ? 'min' : undefined;
    const bound = rule === 'max' ? high : low;
    return rule ? [{ rule, path, value, bound, of, match: 'likely', basis: 'limit' }] : [];
  });
  return another ? undefined : only;
}

/** Fields where an empty string has a meaning, such as "no policy". */
const MAY_BE_EMPTY = /value|prefix|description|policy|comment|name$|kms/i;

/** Blames empty strings in the spec: they are sent as values, but leave the error nothing to quote. */
export function traceEmptyStrings(awsMessage: string, resource: Resource): Trace | undefined {
  if (!/format|empty|blank|pars(?:e|ing)|''|""|\(\)/i.test(awsMessage)) return undefined;
  const all = listSpecFields(resource);
  const [first, ...others] = listSpecValues(resource.object.spec).filter(
    ({ path, value }) =>
      value === '' && !MAY_BE_EMPTY.test(path.field ?? '') && all.some((field) => field.path.describes(path)),
  );
  return first && { rule: 'empty', ...first, others, match: 'likely' };
}

const CHARACTER_RULE = /\bonly\b.{0,40}\b(?:alphanumeric|letters)\b|\b(?:alphanumeric|letters)\b.{0,60}\bonly\b/i;
const CHARACTER_NAMES: Record<string, RegExp> = {
  '-': /hyphen|dash|minus/i,
  _: /underscore/i,
  '.': /period|\bdots?\b|full stop|["'(]\.["')]/i,
  ' ': /\bspaces?\b|whitespace/i,
  '/': /slash/i,
  ':': /colon/i,
};

/** The error lists the characters that it allows, names no field, and the resource's name has another. */
export function traceStatedCharacters(
  awsMessage: string,
  mentions: readonly Mention[],
  resource: Resource,
): Trace | undefined {
  if (!CHARACTER_RULE.test(awsMessage) || mentions.some(({ value, given }) => given && !isOwnName(value, resource)))
    return undefined;
  const isAllowed = (mark: string): boolean =>
    (CHARACTER_NAMES[mark]?.test(awsMessage) ?? false) || (!' .,'.includes(mark) && awsMessage.includes(mark));
  const paths = listSpecValues(resource.object.spec)
    .filter(({ path, value }) => path.segments.length === 2 && isOwnName(value, resource))
    .flatMap(({ path, value }) => ((String(value).match(/[^A-Za-z\d]/g) ?? []).every(isAllowed) ? [] : [path]));
  return toTrace('refused', paths, resource, { match: 'likely', basis: 'limit' });
}

const COMPARISON =
  /\b(?:(can ?not|can't|(?:must|may|should) not)|must|should|needs? to) be (?:(greater|larger|higher|more)|less|smaller|lower) than( or equal to)?/i;

/** For an error such as "minimum must be less than maximum": the two numeric fields that it describes, if they break it. */
export function traceComparison(awsMessage: string, resource: Resource): Trace | undefined {
  const match = COMPARISON.exec(awsMessage);
  if (!match) return undefined;
  const [phrase, negated, greater, orEqual] = match;
  const numbers = listSpecValues(resource.object.spec).filter(({ value }) => typeof value === 'number');
  const pickBest = (text: string, fields: typeof numbers): typeof numbers => {
    const words = splitIntoWords(text);
    // The field may shorten the error's word, as `min` does "minimum".
    const scores = fields.map(
      ({ path }) =>
        listSpecificWords(path.field ?? '').filter((own) => words.some((word) => word.startsWith(own))).length,
    );
    const best = Math.max(1, ...scores);
    return fields.filter((_, index) => scores[index] === best);
  };
  const [left, another] = pickBest(awsMessage.slice(0, match.index), numbers);
  if (!left || another) return undefined;
  const [rest = ''] = awsMessage.slice(match.index + phrase.length).split(/[.;] /);
  const broken = pickBest(
    rest,
    numbers.filter((field) => field !== left),
  ).filter((right) => {
    const excess = (Number(left.value) - Number(right.value)) * (greater ? 1 : -1);
    return (excess > 0 || (excess === 0 && orEqual !== undefined)) === (negated !== undefined);
  });
  const paths = broken.length === 1 ? [left, ...broken].map(({ path }) => path) : [];
  return toTrace('refused', paths, resource, { match: 'likely', basis: 'value' });
}

/** The error speaks of a duplicate, and just one list of the spec has an item, or a key, twice. */
export function traceRepeatedItem({ awsCode, awsMessage }: AwsError, resource: Resource): Trace | undefined {
  if (!says('duplicate', `${awsCode} ${awsMessage}`)) return undefined;
  const words = splitIntoWords(awsMessage);
  const repeated = listSpecValues(resource.object.spec).flatMap(({ path, value }) => {
    const items = listAt(value);
    // Some lists, such as a command's arguments, may repeat an item, so the error must have a word of the list's name.
    if (items.length < 2 || !splitIntoWords(path.field ?? '').some((word) => words.includes(word))) return [];
    // AWS ignores case in the keys of tags.
    const keys = items.map((item) =>
      path.field === 'tags' && isFields(item) ? canonical(item.key ?? item).toLowerCase() : canonical(item),
    );
    const seen = new Set<string>();
    const index = keys.findIndex((key) => seen.size === seen.add(key).size);
    return index < 0 ? [] : [path.child(index)];
  });
  return toTrace('repeated', repeated.length === 1 ? repeated : [], resource, { match: 'likely' });
}
