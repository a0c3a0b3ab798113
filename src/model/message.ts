// The text of a finding. Values and lists stay whole here; the output decides how much of them to show.
import type { Path } from '../domain/crd/path.ts';
import type { FieldValue } from '../domain/crd/prune.ts';
import { toJson } from '../lib/json.ts';
import { listOf } from '../lib/phrases.ts';

/** A piece of a sentence: text, a value from an object or a schema, or a list of names. */
export type Phrase = string | { value: unknown; path?: Path } | { names: readonly string[] };

/** Prose is wrapped. A line with a `style` belongs to a diff, and keeps its shape. */
export interface Sentence {
  phrases: Phrase[];
  style?: 'context' | 'removed' | 'added';
}

export interface LineList {
  items: Line[];
  /** How many are worth showing in the brief format. */
  most?: number;
  /** The items that are worth showing in the brief format, if not all are. */
  notable?: Line[];
}

/** Fields that an object has lost, to be shown as a diff. */
export interface LostFields {
  lost: readonly FieldValue[];
}

export type Line = string | Sentence | LineList | LostFields;

/** A finding's row in the table of CRDs. */
export interface CrdRow {
  controller: string;
  chartVersion: string;
  state: string;
  detail: string;
}

/** What a finding means for the upgrade of its controller. */
export interface UpgradeBlocker {
  /** What to do about it, in a few words. */
  todo: string;
  /** Nothing in the cluster shows when it has been done, as with a grant in IAM. */
  unverifiable?: true;
}

export interface Message {
  /** One sentence that does not name the subject, so that subjects with the same fault can share it. */
  summary: string;
  evidence?: Line[];
  /** Findings are shown as one entry only if this text is alike in them too, numbers and quoted names aside. */
  groupKey?: string;
  row?: CrdRow;
  /** A table of the command shows all that matters of it, so the text only counts it. */
  routine?: true;
}

/** A template literal that keeps its values and lists whole. */
export function sentence(texts: TemplateStringsArray, ...phrases: (Phrase | Sentence)[]): Sentence {
  return {
    phrases: texts.flatMap((text, index) => {
      const phrase = phrases[index] ?? [];
      return [text, typeof phrase === 'object' && 'phrases' in phrase ? phrase.phrases : phrase].flat();
    }),
  };
}

const MAX_VALUE_LENGTH = 80;

/** `brief` cuts long values and lists, as a one-line summary must. */
export function formatSentence({ phrases }: Sentence, length: 'brief' | 'whole'): string {
  const format = (phrase: Phrase): string => {
    if (typeof phrase === 'string') return phrase;
    if ('names' in phrase) return listOf(phrase.names, length === 'whole' ? Infinity : 3);
    const text = toJson(phrase.value);
    return length === 'whole' || text.length <= MAX_VALUE_LENGTH ? text : `${text.slice(0, MAX_VALUE_LENGTH)}...`;
  };
  return phrases.map(format).join('');
}
