// Reads the files of data/errors, whose README gives their formats.
import { readDataYaml } from '#data';
import { remember } from '../../../lib/collections.ts';
import { mapTexts } from '../../../lib/values.ts';

/** A list matches if any of its patterns does. */
export type Patterns = RegExp | RegExp[];

const files = new Map<string, unknown>();

/** Each string that is written as `/pattern/` or `/pattern/i` becomes a regular expression. */
export function readErrorData<Content>(name: string): Content {
  const compile = (text: string): unknown => {
    const [, source, flags] = /^\/(.+)\/(i?)$/.exec(text) ?? [];
    return source ? new RegExp(source, flags) : text;
  };
  return remember(files, name, () => mapTexts(readDataYaml(`errors/${name}.yaml`), compile)) as Content;
}

export function matches(patterns: Patterns | undefined, text: string): boolean {
  return Array.isArray(patterns) ? patterns.some((pattern) => pattern.test(text)) : (patterns?.test(text) ?? false);
}

/** Whether the text matches the entry `phrase` of data/errors/phrases.yaml. A test checks the entries' names. */
export function says(phrase: string, text: string): boolean {
  return matches(readErrorData<Record<string, { match: Patterns }>>('phrases')[phrase]?.match, text);
}
