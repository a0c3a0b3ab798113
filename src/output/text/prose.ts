// Wraps the prose of a report, and sees that no sentence is printed twice.
import { remember } from '../../lib/collections.ts';
import type { Terminal } from './terminal.ts';

export interface Paragraph {
  /** Stands before the text, and may repeat, as an object's name does. */
  lead?: string;
  text: string;
  indent: string;
  firstIndent?: string;
  /** The paragraphs of one section are read together, so a sentence that one of them has said can be left out. */
  section: object;
}

/** A string is a finished line. */
export type Block = (string | Paragraph)[];

/** A quoted error or a value, such as `AWS: "..."`. It is data, which another object may have too. */
const LABELLED_DATA = /^[\w. ]{1,40}: "?((?<=").*?|[[{].*?)"?$/s;
/** A full stop between quotes ends no sentence. */
const SENTENCE = /(?=\S)(?:"[^"]*"|.)+?(?:(?<=\.)(?= )|$)/gs;
const MIN_SENTENCE_WORDS = 4;
const MIN_QUOTE_LENGTH = 20;

/**
 * A sentence that several sections need becomes a footnote, so that a caution is said once and still belongs to each.
 * Returns the lines of each block, and those of the footnotes.
 */
export function layOut(blocks: readonly Block[], terminal: Terminal): { blocks: string[][]; footnotes: string[] } {
  const paragraphs = blocks.flat().filter((item) => typeof item !== 'string');
  const said = new Map<object, Set<string>>();
  const fresh = new Map(
    paragraphs.map((each) => [
      each,
      newSentences(
        each.text,
        remember(said, each.section, () => new Set()),
      ),
    ]),
  );

  const uses = new Map<string, [paragraph: number, position: number][]>();
  for (const [index, paragraph] of paragraphs.entries())
    for (const [position, sentence] of (fresh.get(paragraph) ?? []).entries())
      if (isSentence(sentence)) remember(uses, sentence, () => []).push([index, position]);
  const footnotes: { mark: string; sentences: string[] }[] = [];
  const marks = new Map<string, string[]>();
  let nextPlaces = '';
  for (const [sentence, places] of uses) {
    if (places.length < 2) continue;
    // A sentence that always follows the previous one joins its footnote, and needs no mark.
    const previous = places.join() === nextPlaces ? footnotes.at(-1) : undefined;
    const mark = `[${footnotes.length + 1}]`;
    if (previous) previous.sentences.push(sentence);
    else footnotes.push({ mark, sentences: [sentence] });
    marks.set(sentence, previous ? [] : [mark]);
    nextPlaces = places.map(([index, position]) => [index, position + 1]).join();
  }

  const wrap = (paragraph: Paragraph): string[] => {
    const { lead = '', indent, firstIndent = indent } = paragraph;
    const text = (fresh.get(paragraph) ?? []).flatMap((sentence) => marks.get(sentence) ?? sentence).join(' ');
    return text === '' && lead === '' && firstIndent.trim() === ''
      ? []
      : terminal.wrap(lead + text, indent, firstIndent);
  };
  return {
    blocks: blocks.map((block) => block.flatMap((item) => (typeof item === 'string' ? item : wrap(item)))),
    footnotes: footnotes.flatMap(({ mark, sentences }) =>
      terminal.wrap(sentences.join(' ').replace(/:$/, '.'), ' '.repeat(mark.length + 1), `${mark} `),
    ),
  };
}

/** Adds what it returns to `said`. */
function newSentences(text: string, said: Set<string>): string[] {
  const isNew = (key: string): boolean => said.size < said.add(key).size;
  const data = LABELLED_DATA.exec(text)?.[1];
  if (data === undefined)
    return (text.match(SENTENCE) ?? []).filter((sentence) => !isSentence(sentence) || isNew(sentence));
  // Findings quote one error under different labels, but `Spec:` and `AWS:` may rightly show equal short values.
  return data.length < MIN_QUOTE_LENGTH || !data.includes(' ') || isNew(data) ? [text] : [];
}

function isSentence(text: string): boolean {
  return /[.:]$/.test(text) && !LABELLED_DATA.test(text) && text.split(' ').length >= MIN_SENTENCE_WORDS;
}
