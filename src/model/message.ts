// The text of a finding. Values and lists are kept in full here; the output decides how much of them to show.
import type { Path } from '../domain/crd/path.ts';
import type { FieldValue } from '../domain/crd/prune.ts';
import { toJson } from '../lib/json.ts';
import { listOf } from '../lib/phrases.ts';

/** A piece of a sentence: text, a value from an object or a schema, or a list of names. */
export type Phrase = string | { value: unknown; path?: Path } | { names: readonly string[] };

/** Prose is wrapped. A sentence with a `style` is a line of a diff, and is not wrapped. */
export interface Sentence {
  phrases: Phrase[];
  style?: 'context' | 'removed' | 'added';
}

export interface LineList {
  items: Line[];
  /** The maximum number of items to show in the brief format. */
  most?: number;
  /** The items to show in the brief format. Defaults to all of them. */
  notable?: Line[];
}

/** Fields that an object has lost, to be shown as a diff. */
export interface LostFields {
  lost: readonly FieldValue[];
}

export type Line = string | Sentence | LineList | LostFields;

export interface CrdRow {
  controller: string;
  chartVersion: string;
  state: string;
  detail: string;
}

/** What a finding means for the upgrade of its controller. */
export interface UpgradeBlocker {
  /** What the user must do first, in a few words. */
  todo: string;
  /** The cluster cannot show whether this has been done, as with an IAM grant. */
  unverifiable?: true;
}

export interface Message {
  /** One sentence that does not name the subject, so that subjects with the same fault can share it. */
  summary: string;
  /**
   * What has become of the subject, in a few words that follow "is", such as `stuck in deletion`. It goes into the
   * heading. If the finding has a cause, the short text shows this in place of the summary.
   */
  state?: string;
  /** How long the subject has been in that state, such as `3 hours`. */
  age?: string;
  evidence?: Line[];
  /** Of many findings with one summary, the text shows one for each such key, ignoring numbers and quoted names. */
  groupKey?: string;
  row?: CrdRow;
  /** The command's table already shows what matters about the finding, so the brief text only counts it. */
  routine?: true;
}

/** A template tag that keeps values and lists as data, so that the output can shorten them. */
export function sentence(texts: TemplateStringsArray, ...phrases: (Phrase | Sentence)[]): Sentence {
  return {
    phrases: texts.flatMap((text, index) => {
      const phrase = phrases[index] ?? [];
      return [text, typeof phrase === 'object' && 'phrases' in phrase ? phrase.phrases : phrase].flat();
    }),
  };
}

/** Evidence that only `-o wide` and the formats for programs show. */
export function wideOnly(...items: Line[]): LineList {
  return { items, notable: [] };
}

const MAX_VALUE_LENGTH = 80;

/** `brief` truncates long values and lists to fit a one-line summary. */
export function formatSentence({ phrases }: Sentence, length: 'brief' | 'whole'): string {
  const format = (phrase: Phrase): string => {
    if (typeof phrase === 'string') return phrase;
    if ('names' in phrase) return listOf(phrase.names, length === 'whole' ? Infinity : 3);
    const text = toJson(phrase.value);
    return length === 'whole' || text.length <= MAX_VALUE_LENGTH ? text : `${text.slice(0, MAX_VALUE_LENGTH)}...`;
  };
  return phrases.map(format).join('');
}
