import { sortBy } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';

/** The text of each template, keyed by its path in the chart, such as `templates/deployment.yaml`. */
export type Templates = ReadonlyMap<string, string>;

/** For comparing two charts' templates. Skips NOTES.txt, which renders no object and mentions the version. */
export function digestOfTemplates(templates: Templates): string {
  const files = [...templates]
    .filter(([path]) => path !== 'templates/NOTES.txt')
    .map(([path, text]) => [path, text.replaceAll('\r\n', '\n')]);
  return sha256(JSON.stringify(sortBy(files, ([path = '']) => path)));
}
