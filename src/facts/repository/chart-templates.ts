// What a chart's templates show without being rendered: the values that they need, and their untaken branches.
import { basename } from 'node:path';
import { mergeValues } from '../../domain/repository/installs.ts';
import type { Bundle, UnreadableSource } from '../../domain/repository/manifests.ts';
import { listBranchFields } from '../../domain/repository/template-branches.ts';
import { findUnfilledValues, readPieces, type Piece } from '../../domain/repository/template-text.ts';
import { once, unique } from '../../lib/collections.ts';
import { splitDocuments } from '../../lib/documents.ts';
import { dig } from '../../lib/values.ts';
import { flattenChart, type LocalChart } from './charts.ts';
import type { RepoFiles } from './files.ts';

/** A template that can print an ACK object. */
export interface AckTemplate {
  file: string;
  pieces: Piece[];
  /** The pieces with each `toYaml` left as an action. */
  readAsWritten: () => Piece[];
  /** The values as its own chart sees them, and the key that leads there from the top, such as `db.`. */
  values: unknown;
  prefix: string;
}

export function isTemplate(file: string): boolean {
  return /[\\/]templates[\\/]/.test(file) && !/^_|\.txt$/.test(basename(file));
}

export function readAckTemplates(top: LocalChart, overrides: unknown, { tree }: RepoFiles): AckTemplate[] {
  const helpers = flattenChart(top).flatMap(({ ownFiles }) =>
    ownFiles.flatMap((file) => (tree.textIf(file, /\bdefine +"/) ? { file, text: tree.text(file) } : [])),
  );
  const read = (chart: LocalChart, given: unknown[], prefix: string): AckTemplate[] => {
    const values = mergeValues([chart.defaults?.value ?? {}, ...given]);
    const own = chart.ownFiles.filter(isTemplate).flatMap((file) => {
      const template = { file, text: tree.textIf(file) ?? '' };
      const pieces = readPieces(template, helpers, values);
      const readAsWritten = (): Piece[] => readPieces(template, helpers, values, false);
      return pieces.some(({ text }) => text.includes('services.k8s.aws'))
        ? { file, pieces, readAsWritten, values, prefix }
        : [];
    });
    const global = { global: dig(values, 'global') };
    const nested = chart.subcharts.flatMap((subchart) =>
      subchart.aliases.flatMap((alias) => read(subchart, [dig(values, alias), global], `${prefix}${alias}.`)),
    );
    return [...own, ...nested];
  };
  return read(top, [overrides], '');
}

export function listUnfilledValues(templates: readonly AckTemplate[]): string[] {
  return unique(
    templates.flatMap(({ pieces, values, prefix }) =>
      findUnfilledValues(pieces, values).map((key) => (key.startsWith('global.') ? key : prefix + key)),
    ),
  );
}

/** The branches whose fields are not among the `objects` that Helm printed from this template. */
export function listUntakenBranches(
  { file, pieces, values }: AckTemplate,
  objects: readonly unknown[],
  output: string,
  bundle: Bundle,
): UnreadableSource[] {
  const ownOutput = once(() =>
    [...splitDocuments(output)].flatMap(({ text }) => (text.includes(`/${basename(file)}\n`) ? text : [])).join(''),
  );
  return listBranchFields(pieces).flatMap(({ at, fragment, isRendered }) => {
    if (isRendered(objects, ownOutput, values)) return [];
    const where = at.file === file ? `line ${at.line}` : `${basename(at.file)}:${at.line}`;
    const reason = `no values in the repository turn on the branch at ${where}, and only rendering it can show its fields`;
    return {
      bundle,
      file,
      reason,
      containsAck: true,
      isSwitchedOff: true,
      fragment: fragment && { ...fragment, bundle },
    };
  });
}
