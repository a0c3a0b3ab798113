// Reads printed text as a person would, with no help from the code that printed it.
import { printedCommands, unwrapped } from './doctor.js';

/** The sentences of four words or more that stand twice. Commands and quoted errors or values are not sentences. */
export function repeatedSentences(text) {
  const prose = printedCommands(text).reduce((rest, command) => rest.replace(command, '\0'), text);
  const marked = prose
    .replace(/^ {2}(?:Cause|Evidence|Also|Affects|Objects|File|Fix|Later) +|^ *(?:\d+\.|\[\d+\]) |^$/gm, '\0')
    .replace(/: "[^]*?"$/gm, '\0');
  const sentences = unwrapped(marked)
    .split(/\0|(?<=\.) /)
    .map((part) => part.trim())
    .filter((part) => /[.:]$/.test(part) && part.split(' ').length >= 4);
  return [...new Set(sentences.filter((sentence, index) => sentences.indexOf(sentence) < index))];
}

/** A word that is wider than its room, such as an ARN or a URL, is left whole so that it can be copied. */
export function linesTooWide(text, width = 80) {
  return text.split('\n').filter((line) => line.length > width && line.trim().split(/ +/).at(-1).length < width / 2);
}
