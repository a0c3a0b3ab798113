// A digest of a chart's templates, to tell whether two charts have the same ones.
import { sortBy } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';

/** Texts by their path in the chart, such as `templates/deployment.yaml`. */
export type Templates = ReadonlyMap<string, string>;

/** The notes are left out: they make no object, and name the version. */
export function digestOfTemplates(templates: Templates): string {
  const files = [...templates]
    .filter(([path]) => path !== 'templates/NOTES.txt')
    .map(([path, text]) => [path, text.replaceAll('\r\n', '\n')]);
  return sha256(JSON.stringify(sortBy(files, ([path = '']) => path)));
}
