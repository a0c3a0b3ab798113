// Shows the spec's value beside AWS's. For long texts, it shows the part in which they differ.
import { findDifferingLeaves } from '../../../domain/ack/loops/differing-leaves.ts';
import type { LoopDetails } from '../../../domain/ack/loops/find-loops.ts';
import { classifyDifference } from '../../../domain/ack/loops/loop-patterns.ts';
import { parseJsonDocument } from '../../../domain/ack/loops/spellings.ts';
import { Path } from '../../../domain/crd/path.ts';
import { mentionsSecret } from '../../../domain/secrets/names.ts';
import { toJson } from '../../../lib/json.ts';
import { isFields, sameValue } from '../../../lib/values.ts';
import { sentence, type Line, type Sentence } from '../../../model/message.ts';

const MAX_SHORT_LENGTH = 30;
const MAX_WHOLE_LENGTH = 70;
const MAX_DIFFERENCES = 3;
const WORDS_BEFORE = 2;

/** Completes "The field is ...", if both values are short enough to share a sentence. */
export function compareShortValues({ path, pattern, desired, actual }: LoopDetails): Sentence | undefined {
  if (pattern === 'only-in-aws' || pattern === 'added-tags') return undefined;
  if ([desired, actual].some((value) => value === undefined || toJson(value).length > MAX_SHORT_LENGTH))
    return undefined;
  const show = (value: unknown): string | { value: unknown; path: Path } =>
    value === null ? 'unset' : { value, path };
  return sentence`${show(desired)} in the spec, and ${show(actual)} in AWS`;
}

export function formatValues({ path, pattern, desired, actual, secret }: LoopDetails): Line[] {
  if (pattern === 'only-in-aws' || pattern === 'added-tags') return [sentence`Only in AWS: ${{ value: actual, path }}`];
  const whole = [
    ...(desired === undefined ? [] : [sentence`Spec: ${{ value: desired, path }}`]),
    ...(actual === undefined ? [] : [sentence`AWS: ${{ value: actual, path }}`]),
  ];
  if (secret || typeof desired !== 'string' || typeof actual !== 'string') return whole;
  if (desired === actual || Math.max(desired.length, actual.length) <= MAX_WHOLE_LENGTH) return whole;
  const inside = pattern === 'equal-json' ? [] : diffDocuments(path, desired, actual);
  const notable = inside.length > 0 ? inside : diffTexts(path, desired, actual);
  return notable.length > 0 ? [{ items: [...notable, ...whole], notable }] : whole;
}

function diffDocuments(path: Path, desired: string, actual: string): Line[] {
  const [inSpec, inAws] = [desired, actual].map(parseJsonDocument);
  if (!isFields(inSpec) || !isFields(inAws)) return [];
  const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  return findDifferingLeaves({ path, desired: inSpec, actual: inAws })
    .filter((leaf) => !sameValue(asList(leaf.desired), asList(leaf.actual)) && classifyDifference(leaf) !== 'order')
    .slice(0, MAX_DIFFERENCES)
    .map((leaf) => {
      const inner = String(Path.of(...leaf.path.segments.slice(path.segments.length))) || 'the top';
      const show = (value: unknown): string | { value: unknown; path: Path } =>
        value === null ? 'nothing' : { value, path: leaf.path };
      return sentence`At ${inner}, the spec has ${show(leaf.desired)} and AWS has ${show(leaf.actual)}.`;
    });
}

/** Skips texts that may contain a secret: truncating them could remove the context that redaction relies on. */
function diffTexts(path: Path, desired: string, actual: string): Line[] {
  const texts = [desired, actual];
  if (texts.some((text) => mentionsSecret(text) || /-----BEGIN|@|auth|bearer|key\W{0,3}[=:]/i.test(text))) return [];
  const separators = texts.every((text) => text.startsWith('arn:')) ? /(?<=[:/])/ : /(?<=[\s,])/;
  const [specWords = [], awsWords = []] = texts.map((text) => text.split(separators));
  const at = specWords.findIndex((word, index) => word !== awsWords[index]);
  const from = (at < 0 ? specWords.length : at) - WORDS_BEFORE;
  if (from <= 0) return [];
  const rest = (words: string[]): { value: string; path: Path } => ({
    value: `...${words.slice(from).join('')}`,
    path,
  });
  return [
    sentence`Spec, from where they differ: ${rest(specWords)}`,
    sentence`AWS, from where they differ: ${rest(awsWords)}`,
  ];
}
