// Finds the fields of the spec that an error mentions, by name or by value. The trace files decide which are enough.
import { remember, uniqueBy } from '../../../lib/collections.ts';
import { dig } from '../../../lib/values.ts';
import type { Path } from '../../crd/path.ts';
import type { FieldValue } from '../../crd/prune.ts';
import type { AwsError } from '../errors/aws-error.ts';
import { says } from '../errors/patterns.ts';
import { findQuotedValue } from '../errors/quoted-values.ts';
import { findOwnAwsNames } from '../identity/aws-identity.ts';
import { findSecretReferences } from '../references/secret-references.ts';
import type { Resource } from '../resource.ts';
import { expandFieldPath, isGiven, listSpecFields, listSpecValues, nameKey, splitIntoWords } from './fields.ts';

/** `parameter`: as AWS's API spells it, in the message or the code. `name`: in plain words. `word`: one word of it. */
type Naming = 'parameter' | 'name' | 'word';

export interface Mention extends FieldValue {
  /** The spec sets the field, directly or through a reference. */
  given: boolean;
  named?: Naming;
  /** The error has the field's value or, for a map entry, its key. `weak`: as it might by chance, like "5" or "mysql". */
  quoted?: 'strong' | 'weak';
  /** Where the error first refers to the field. */
  at: number;
}

export const isNamed = ({ named }: Mention): boolean => named === 'parameter' || named === 'name';

const MAX_WORDS_IN_NAME = 6;
const ARN = /arn:[\w:/+=@.-]{1,700}\w/g;
/** What marks a single word as the name of a parameter. */
const MARKER = /\b(?:parameter|field|property|attribute):? ['"]?$/i;
/** A whole name of several words that is itself called invalid is as clear as the code InvalidBucketName. */
const REFUSED_BEFORE = /\b(?:invalid|unsupported) $/i;
const REFUSED_AFTER = /^(?:specified |provided )?is (?:invalid|not valid|not supported)\b/;

/** The fields of which the error shows any sign, in the order of the error. */
export function findMentions({ awsCode = '', awsMessage }: AwsError, resource: Resource): Mention[] {
  const { object } = resource;
  // AWS gets a Secret's value, and never its name or its key.
  const secrets = findSecretReferences(object);
  const isInSecret = ({ path }: { path: Path }): boolean =>
    secrets.some((secret) => secret.path.describes(path.parent));
  const values = listSpecValues(object.spec).filter((field) => !isInSecret(field));
  const quotes = new Map(values.map((field) => [String(field.path), findQuote(awsMessage, field)]));
  // A word inside a value, as in the name `policy-reader`, does not refer to a field.
  const prose = values.reduce(
    (text, { path, value }) =>
      typeof value === 'string' && /[^a-z]/i.test(value) && quotes.get(String(path))
        ? text.replaceAll(value, blankOut)
        : text,
    awsMessage.replace(/arn:\S+/g, blankOut),
  );
  const names = indexNames(prose, awsCode, object.kind);
  const named = new Map<string, { path: Path; named: Naming; at: number }>();
  for (const { path, namePaths } of listSpecFields(resource)) {
    const found = namePaths.map((keys) => names.get(keys.at(-1) ?? '')).find(Boolean);
    if (found && found.named !== 'word')
      for (const place of expandFieldPath(path, object)) named.set(String(place), { path: place, ...found });
  }
  const kindWords = splitIntoWords(object.kind);
  const paths = uniqueBy([...values, ...named.values()], ({ path }) => String(path)).filter(
    (field) => !isInSecret(field),
  );
  return paths
    .flatMap(({ path }): Mention[] => {
      const [quote, value] = [quotes.get(String(path)), dig(object, ...path.keys)];
      // An item of a list goes by the list's name.
      const field = path.field === undefined ? path.parent : path;
      const word = listSpecificWords(field.field ?? '')
        .flatMap((each) => (kindWords.includes(each) ? [] : (names.get(nameKey(each)) ?? [])))
        .map(({ at }) => ({ named: 'word' as const, at }))[0];
      const name = field === path || quote ? (named.get(String(field)) ?? word) : undefined;
      if (!name && !quote) return [];
      const given = value !== undefined || isGiven(path, object);
      const at = Math.min(name?.at ?? Infinity, quote?.at ?? Infinity);
      return [{ path, value, given, named: name?.named, quoted: quote?.quoted, at }];
    })
    .sort((a, b) => a.at - b.at || a.path.segments.length - b.path.segments.length);
}

const blankOut = (text: string): string => '0'.repeat(text.length);
const wordCache = new Map<string, string[]>();

/** The words of a name that are not in any error, as "type" and "value" are. */
export function listSpecificWords(name: string): string[] {
  if (wordCache.size > 10_000) wordCache.clear();
  return remember(wordCache, name, () =>
    splitIntoWords(name).filter((word) => word.length > 2 && !says('generic-word', word)),
  );
}

/** Every run of words in the error that could be a field's name, by its `nameKey`. */
function indexNames(prose: string, code: string, kind: string): Map<string, { named: Naming; at: number }> {
  const names = new Map<string, { named: Naming; at: number }>();
  const add = (key: string, named: Naming, at: number): void => {
    if (!names.has(key) || (named === 'parameter' && names.get(key)?.named !== named)) names.set(key, { named, at });
  };
  const tokens = [...prose.matchAll(/[A-Za-z][A-Za-z\d]*/g)].map(({ 0: text, index: at }) => ({
    text,
    at,
    key: nameKey(text),
  }));
  for (const [start, { text, at, key }] of tokens.entries()) {
    const isMarked = MARKER.test(prose.slice(Math.max(at - 14, 0), at)) && !/^(?:value|parameter)s?$/i.test(text);
    if (isMarked || /[a-z][A-Z]|[A-Z]{2}[a-z]{2}/.test(text)) add(key, 'parameter', at);
    else if (listSpecificWords(text).length > 0) add(key, 'name', at);
    const run = tokens.slice(start, start + MAX_WORDS_IN_NAME).map((token) => token.key);
    for (let length = 2; length <= run.length; length++) {
      const after = tokens[start + length]?.at ?? prose.length;
      const isRefused =
        REFUSED_BEFORE.test(prose.slice(Math.max(at - 12, 0), at)) ||
        REFUSED_AFTER.test(prose.slice(after, after + 40));
      add(run.slice(0, length).join(''), isRefused ? 'parameter' : 'name', at);
    }
  }
  // Codes such as InvalidBucketName, MalformedPolicyDocument and InvalidVpcID.NotFound hold a parameter's name.
  const inCode = /^(?:Invalid|Malformed)(\w+?)(?:Exception|Fault)?(?:\.|$)/.exec(code)?.[1];
  if (inCode && !/^(?:Parameter|Request|Input|Argument)/.test(inCode)) add(nameKey(inCode), 'parameter', prose.length);
  for (const { text, at } of [...tokens, { text: /NotFound|NoSuch/.test(code) ? code : '', at: prose.length }])
    for (const word of listSpecificWords(text)) add(nameKey(word), 'word', at);
  const ownName = names.get(nameKey(`${kind}Name`));
  if (ownName) names.set('name', ownName);
  names.delete(nameKey(kind));
  return names;
}

export function findQuote(message: string, { path, value }: FieldValue): Pick<Mention, 'quoted' | 'at'> | undefined {
  // Field names never have these characters, so this is a map key, and the error may quote the key itself.
  const keyAt = /[_./:-]/.test(path.field ?? '') ? findQuotedValue(message, path.field ?? '') : -1;
  if (keyAt >= 0) return { quoted: 'strong', at: keyAt };
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = String(value);
  if (text.startsWith('{')) {
    // Of a JSON document, an error quotes at most a part. One about a missing resource has its ARN.
    const arn = says('not-found', message)
      ? [...message.matchAll(ARN)].find(([found]) => text.includes(`"${found}"`))
      : undefined;
    if (arn) return { quoted: 'strong', at: arn.index };
  }
  if (/^(?:true|false|null|\s*)$/i.test(text)) return undefined;
  const at = findQuotedValue(message, text);
  if (at < 0) {
    const inCapitals = /^[a-z]{3,}$/.test(text) ? findQuotedValue(message, text.toUpperCase()) : -1;
    return inCapitals < 0 ? undefined : { quoted: 'weak', at: inCapitals };
  }
  const isMarked = /['"`[(=]/.test(message[at - 1] ?? '');
  const isOrdinary = text.length < 3 || /^(?:[A-Z]?[a-z]+|-?\d{1,4})$/.test(text);
  return { quoted: isMarked || !isOrdinary ? 'strong' : 'weak', at };
}

/** Whether the value is the resource's name. Errors quote that to say what they are about, not because it is wrong. */
export function isOwnName(value: unknown, resource: Resource): boolean {
  return typeof value === 'string' && findOwnAwsNames(resource).asked.includes(value);
}

/** Two words in a row of the field's name that the error has too, as "backup window" of `preferredBackupWindow`. */
export function findSharedPhrase({ field = '' }: Path, message: string): string | undefined {
  const [words, text] = [splitIntoWords(field), ` ${splitIntoWords(message).join(' ')} `];
  return words
    .slice(1)
    .map((word, index) => `${words[index]} ${word}`)
    .find((phrase) => listSpecificWords(phrase).length > 0 && text.includes(` ${phrase} `));
}

/** How many words of the field's name the operation has, as PutBucketCors has one of `cors`. */
export function countOperationWords(operation: string | undefined, path: Path, kind: string): number {
  const own = splitIntoWords(kind);
  const words = listSpecificWords(operation ?? '').filter((word) => !own.includes(word));
  return listSpecificWords(String(path.keys[1] ?? '')).filter((word) => words.includes(word)).length;
}

/** For an error that cannot be traced: the field with the longest quoted value, other than the resource's name. */
export function findLongestQuotedField({ awsCode, awsMessage }: AwsError, resource: Resource): Path | undefined {
  const { asked, recorded } = findOwnAwsNames(resource);
  // AWS never sees a reference, so an error of its own has the name in one only by chance.
  const quoted = listSpecValues(resource.object.spec, { withReferences: !awsCode }).flatMap(({ path, value }) => {
    if (typeof value !== 'string' || value.length < 4 || [...asked, ...recorded].includes(value)) return [];
    const isFreeText = path.keys.some((key) => key === 'tags' || key === 'description');
    return !isFreeText && findQuotedValue(awsMessage, value, { insideArn: true }) >= 0 ? { path, value } : [];
  });
  return quoted.toSorted((a, b) => b.value.length - a.value.length)[0]?.path;
}
