// Shows the spec's value beside AWS's. Of long texts, it shows the part in which they differ.
import { narrowed } from '../../../domain/ack/loops/differing-leaves.ts';
import { SECRET_WORDS, patternOf } from '../../../domain/ack/loops/loop-patterns.ts';
import { documentIn } from '../../../domain/ack/loops/spellings.ts';
import { Path } from '../../../domain/crd/path.ts';
import { isFields, sameValue } from '../../../lib/values.ts';
import { sentence, type Line } from '../../../model/message.ts';
import type { UpdateLoopDetails } from './details.ts';

const LONG = 70;
const MOST_DIFFERENCES = 3;
const WORDS_BEFORE = 2;

export function valueLines(details: UpdateLoopDetails): Line[] {
  const { path, pattern, desired, actual, secret } = details;
  if (pattern === 'only-in-aws' || pattern === 'added-tags') return [sentence`Only in AWS: ${{ value: actual, path }}`];
  const whole = [
    ...(desired === undefined ? [] : [sentence`Spec: ${{ value: desired, path }}`]),
    ...(actual === undefined ? [] : [sentence`AWS: ${{ value: actual, path }}`]),
  ];
  if (secret || typeof desired !== 'string' || typeof actual !== 'string') return whole;
  if (desired === actual || Math.max(desired.length, actual.length) <= LONG) return whole;
  const inside = pattern === 'equal-json' ? [] : inDocuments(path, desired, actual);
  const notable = inside.length > 0 ? inside : inTexts(path, desired, actual);
  return notable.length > 0 ? [{ items: [...notable, ...whole], notable }] : whole;
}

function inDocuments(path: Path, desired: string, actual: string): Line[] {
  const [wanted, held] = [desired, actual].map(documentIn);
  if (!isFields(wanted) || !isFields(held)) return [];
  const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  return narrowed({ path, desired: wanted, actual: held })
    .filter((leaf) => !sameValue(asList(leaf.desired), asList(leaf.actual)) && patternOf(leaf) !== 'order')
    .slice(0, MOST_DIFFERENCES)
    .map((leaf) => {
      const inner = String(Path.of(...leaf.path.segments.slice(path.segments.length))) || 'the top';
      const show = (value: unknown): string | { value: unknown; path: Path } =>
        value === null ? 'nothing' : { value, path: leaf.path };
      return sentence`At ${inner}, the spec has ${show(leaf.desired)} and AWS has ${show(leaf.actual)}.`;
    });
}

/** A secret is masked by its shape or by the name before it, which a cut could take away. So such texts stay whole. */
function inTexts(path: Path, desired: string, actual: string): Line[] {
  const texts = [desired, actual];
  if (texts.some((text) => SECRET_WORDS.test(text) || /-----BEGIN|@|auth|bearer|key\W{0,3}[=:]/i.test(text))) return [];
  const marks = texts.every((text) => text.startsWith('arn:')) ? /(?<=[:/])/ : /(?<=[\s,])/;
  const [ours = [], theirs = []] = texts.map((text) => text.split(marks));
  const at = ours.findIndex((word, index) => word !== theirs[index]);
  const from = (at < 0 ? ours.length : at) - WORDS_BEFORE;
  if (from <= 0) return [];
  const rest = (words: string[]): { value: string; path: Path } => ({
    value: `...${words.slice(from).join('')}`,
    path,
  });
  return [sentence`Spec, where they part: ${rest(ours)}`, sentence`AWS, where they part: ${rest(theirs)}`];
}
