// What a chart's templates show without being rendered: the values that they need, and their untaken branches.
import { basename } from 'node:path';
import { mergeValues } from '../../domain/repository/installs.ts';
import type { Bundle, UnreadableSource } from '../../domain/repository/manifests.ts';
import { listBranchFields } from '../../domain/repository/template-branches.ts';
import type { ParsedTemplate } from '../../domain/repository/template-fields.ts';
import { findUnfilledValues, readPieces, type Piece } from '../../domain/repository/template-text.ts';
import { once, remember, unique } from '../../lib/collections.ts';
import { splitDocuments } from '../../lib/documents.ts';
import { dig } from '../../lib/values.ts';
import { listAllFiles, type ChartTexts } from './chart-texts.ts';

/** A template that can print an ACK object. */
export interface AckTemplate extends ParsedTemplate {
  /** The key that leads to its chart's values from the top, such as `db.`. */
  prefix: string;
}

export function isTemplate(file: string): boolean {
  return /[\\/]templates[\\/]/.test(file) && !/^_|\.txt$/.test(basename(file));
}

/** Without `writesValues`, each `toYaml` is left as an action. */
export function readAckTemplates(top: ChartTexts, overrides: unknown, writesValues: boolean): AckTemplate[] {
  const helpers = listAllFiles(top).filter(({ text }) => /\bdefine +"/.test(text));
  const read = (chart: ChartTexts, given: unknown[], prefix: string): AckTemplate[] => {
    const values = mergeValues([chart.defaults ?? {}, ...given]);
    const named = new Map<string, Piece[]>();
    const readNamed = (name: string): Piece[] =>
      remember(named, name, () => readPieces({ file: '', text: `{{ include "${name}" . }}` }, helpers, values, false));
    const own = chart.files.flatMap(({ file, text }) => {
      const pieces = isTemplate(file) ? readPieces({ file, text }, helpers, values, writesValues) : [];
      return pieces.some((piece) => piece.text.includes('services.k8s.aws'))
        ? { file, pieces, readNamed, values, prefix }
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
