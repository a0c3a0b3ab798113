// Finds the fields that an error's prose mentions: by name, in any case or spacing, or by quoting their values.
import { uniqueBy } from '../../../lib/collections.ts';
import { dig } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { AwsError } from '../errors/aws-error.ts';
import { findQuotedValue, quotesValue } from '../errors/quoted-values.ts';
import { findOwnAwsNames } from '../identity/aws-identity.ts';
import type { Resource } from '../resource.ts';
import {
  indexSpecFields,
  isListedAs,
  wordsToKey,
  nameKey,
  listSpecValues,
  splitIntoWords,
  type Field,
} from './fields.ts';
import { isGiven, expandFieldPath } from './named-parameters.ts';

export interface Mention {
  path: Path;
  value: unknown;
  /** The spec sets the field, directly or through a reference. */
  given: boolean;
  /** Whether the error contains the field's whole name or a part of it. */
  named?: 'whole' | 'part';
  /** The error contains the field's value or, for a map entry, its key. */
  quoted: boolean;
  /** The path of a list item in which the same field is unset. */
  unsetAt?: Path;
}

const MAX_WORDS_IN_NAME = 8;
const MIN_QUOTE_LENGTH = 3;
/** The words in an error code that never refer to a field. */
const CODE_WORDS = /Invalid|Malformed|Missing|Parameter|Value|Exception|Fault|Validation|Request|NotFound|NoSuch/g;

/** Fields that are both named and quoted come first, and then the rest in the order of the error. */
export function findMentions({ awsCode = '', awsMessage }: AwsError, resource: Resource): Mention[] {
  const { object } = resource;
  const quoted = findQuotedValues(awsMessage, resource);
  // Blank out values first: a word inside a value, as in the name `policy-reader`, does not refer to a field.
  const prose = quoted.reduce(
    (text, { value }) => (typeof value === 'string' && /[^a-z]/i.test(value) ? text.replaceAll(value, ' x ') : text),
    awsMessage.replace(/arn:\S+/g, ' x '),
  );
  const named = findNamedFields(prose, awsCode, resource).flatMap(({ fields, named: how }) => {
    const places = fields
      .flatMap(({ path }) => expandFieldPath(path, object))
      .map((path): Mention => {
        const inside = quoted.find((quote) => path.contains(quote.path));
        const given = isGiven(path, object);
        return { path, value: dig(object, ...path.keys), given, ...inside, named: how, quoted: inside !== undefined };
      })
      .toSorted((a, b) => a.path.segments.length - b.path.segments.length);
    return pickLikeliest(places);
  });
  const unnamed = quoted.filter(
    ({ path, value }) => typeof value !== 'number' && !(isOwnName(value, resource) && path.segments.length === 2),
  );
  // A number may appear by chance, so it counts only if a word of its field's name appears too.
  const hinted = findHintedFields(awsMessage, resource).map(({ path }) => String(path));
  const numbers = quoted.filter(({ path, value }) => typeof value === 'number' && hinted.includes(String(path)));
  const all = [...named.filter((mention) => mention.quoted), ...numbers, ...named, ...unnamed];
  const distinct = uniqueBy(all, ({ path }) => String(path));
  // Prefer a field to the nested object that contains it.
  return distinct.filter(
    (outer) => !distinct.some((inner) => inner !== outer && inner.given && outer.path.contains(inner.path)),
  );
}

/** Picks among the paths that one name may mean. If nothing distinguishes a list's items, picks the list. */
function pickLikeliest(places: Mention[]): Mention[] {
  const quoted = places.find((place) => place.quoted);
  if (quoted) return [quoted];
  const given = places.filter((place) => place.given);
  const [first, second] = given.length > 0 ? given : places;
  if (!first) return [];
  const unsetAt = places.find((place) => !place.given && place.path.keys.some((key) => typeof key === 'number'))?.path;
  const list = first.path.keys.findIndex((key) => typeof key === 'number');
  if (!second || !first.given || list < 0) return [{ ...first, unsetAt }];
  return [{ ...first, path: Path.of(...first.path.keys.slice(0, list)), value: [], unsetAt }];
}

/** Whether the value is the resource's name. Errors quote that to say what they are about, not because it is wrong. */
export function isOwnName(value: unknown, resource: Resource): boolean {
  return typeof value === 'string' && findOwnAwsNames(resource).asked.includes(value);
}

function findQuotedValues(awsMessage: string, { object }: Resource): Mention[] {
  const isQuoted = (text: string): boolean =>
    (!/[\s,]/.test(text) || text.trim().length >= MIN_QUOTE_LENGTH) && quotesValue(awsMessage, text);
  return listSpecValues(object.spec)
    .filter(({ path, value }) => {
      // Field names never have these characters, so this is a map key, and the error may quote the key itself.
      if (/[_./:-]/.test(path.field ?? '') && isQuoted(path.field ?? '')) return true;
      if (typeof value === 'number') return isQuoted(String(value));
      if (typeof value !== 'string' || /^(?:true|false|null)?$/i.test(value) || !isQuoted(value)) return false;
      // An ordinary word may appear by chance, so it counts only if it is marked as a value.
      if (/^[A-Z]?[a-z]+$/.test(value))
        return new RegExp(
          `['"\`[(]${value}['"\`\\])]|=${value}\\b|: ${value}\\.?$|\\b${value} (?:not found|does not|is not)`,
        ).test(awsMessage);
      return value.length >= MIN_QUOTE_LENGTH || /^\d+$/.test(value);
    })
    .map(({ path, value }) => ({ path, value, given: true, quoted: true }));
}

/** For an error that cannot be traced: the field with the longest quoted value, other than the resource's name. */
export function findLongestQuotedField(awsMessage: string, resource: Resource): Path | undefined {
  const { asked, recorded } = findOwnAwsNames(resource);
  const quoted = listSpecValues(resource.object.spec, { withReferences: true }).flatMap(({ path, value }) => {
    if (typeof value !== 'string' || value.length < 4 || [...asked, ...recorded].includes(value)) return [];
    const isFreeText = path.keys.some((key) => key === 'tags' || key === 'description');
    return !isFreeText && findQuotedValue(awsMessage, value, { insideArn: true }) >= 0 ? { path, value } : [];
  });
  return quoted.toSorted((a, b) => b.value.length - a.value.length)[0]?.path;
}

interface NameMatch {
  fields: Field[];
  named: 'whole' | 'part';
}

/** Scans from left to right, each time taking the longest run of words that is a field's name. */
function findNamedFields(prose: string, code: string, resource: Resource): NameMatch[] {
  const { byName, byPart } = indexSpecFields(resource);
  const kind = nameKey(resource.object.kind);
  // `x` is a filler word that matches no field, and keeps its neighbours from being read as one name.
  const codeWords = splitIntoWords(code.replace(CODE_WORDS, ' x '));
  const tokens = [...prose.split(/\W+/).map(splitIntoWords), ['x'], ...codeWords.map((word) => [word])];
  const words = tokens.flat();
  const startsToken = [...tokens.flatMap((token) => token.map((_, index) => index === 0)), true];
  // Part of a longer name is not a mention, and nor is a single ordinary word, such as "VPC" for vpcID.
  const isWholeMention = (start: number, length: number, key: string): boolean =>
    Boolean(startsToken[start] && startsToken[start + length]) &&
    (length > 1 || markedAsName.has(key) || start >= words.length - codeWords.length || isListedAs('specific', key));
  // Words that the error marks as a field's name, with quotes or with a word such as "parameter".
  const markedAsName = new Set(
    [
      ...prose.matchAll(
        /(?:parameter|field|property|attribute|invalid|for):? ['"]?(\w+)|['"[](\w+)['"\]]|(\w+) (?:is required|must|of ")/gi,
      ),
    ]
      .map(([, after, inQuotes, before]) => nameKey(after ?? inQuotes ?? before ?? ''))
      .filter((key) => !['parameter', 'value', 'request'].map(nameKey).includes(key)),
  );
  const lookUp = (key: string): NameMatch | undefined => {
    const ownName =
      key === `${kind}name` ? byName.get('name')?.filter(({ path }) => path.segments.length === 2) : undefined;
    const whole = byName.get(key) ?? ownName;
    if (whole && !isListedAs('generic', key)) return { fields: whole, named: 'whole' };
    const top = whole?.filter(({ path }) => path.segments.length === 2) ?? [];
    if (top.length > 0 && markedAsName.has(key)) return { fields: top, named: 'whole' };
    const part = byPart.get(key);
    return part && !isListedAs('generic', key) ? { fields: part, named: 'part' } : undefined;
  };
  const found: NameMatch[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let length = Math.min(MAX_WORDS_IN_NAME, words.length - start); length > 0; length--) {
      const key = wordsToKey(words.slice(start, start + length));
      const match = key === kind ? undefined : lookUp(key);
      if (match && (match.named === 'whole' || isWholeMention(start, length, key))) found.push(match);
      else if (key !== kind) continue;
      start += length - 1;
      break;
    }
  }
  return found;
}

/** The top-level fields that are set, and whose first or last word is in the error: "Storage" for allocatedStorage. */
export function findHintedFields(awsMessage: string, { object }: Resource): Mention[] {
  const kind = splitIntoWords(object.kind);
  const words = new Set(
    splitIntoWords(awsMessage).filter((word) => !isListedAs('generic', wordsToKey([word])) && !kind.includes(word)),
  );
  return listSpecValues(object.spec).flatMap(({ path, value }) => {
    const parts = path.segments.length === 2 && value !== '' ? splitIntoWords(path.field ?? '') : [];
    const isHinted = [parts[0], parts.at(-1)].some((word) => word !== undefined && word.length > 2 && words.has(word));
    return isHinted ? { path, value, given: true, quoted: false } : [];
  });
}
