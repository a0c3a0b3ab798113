// The atlas's tables as text and as files. The plugin reads them with src/domain/ack/atlas/table.ts.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

function formatRow(cells) {
  const unfit = cells.find((cell) => typeof cell !== 'string' || /[\t\r\n]/.test(cell));
  if (unfit !== undefined || cells.includes(undefined)) {
    throw new Error(`a cell must be text on one line, with no tab: ${JSON.stringify(cells)}`);
  }
  return cells.join('\t');
}

/** A heading, and then the rows in the order given. */
export function plainTable(columns, rows) {
  return `${[columns, ...rows].map(formatRow).join('\n')}\n`;
}

/**
 * One row for each fact and unbroken run of releases in which it held. `factsOf(release)` gives a release's facts, each
 * a list of cells. The last column is `FIRST..LAST`, or `FIRST..` for a fact that still holds, so that a new release
 * changes only the rows of what it changed.
 */
export function historyTable(columns, releases, factsOf) {
  const runs = [];
  let open = new Map();
  for (const release of releases) {
    const continued = new Map();
    for (const line of new Set(factsOf(release).map(formatRow))) {
      const run = open.get(line) ?? { line, first: release.version };
      if (!open.has(line)) runs.push(run);
      run.last = release.version;
      continued.set(line, run);
    }
    open = continued;
  }
  for (const run of open.values()) run.last = '';
  // The sort is stable, so the runs of one fact stay in order of time.
  runs.sort((a, b) => (a.line < b.line ? -1 : Number(a.line > b.line)));
  const rows = runs.map(({ line, first, last }) => [...line.split('\t'), `${first}..${last}`]);
  return plainTable([...columns, 'releases'], rows);
}

/** The rows below the heading. Empty for no table. */
export function parseRows(text = '') {
  return text
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split('\t'));
}

/** A folder's releases in an atlas's `files`, oldest first. */
export function versionsIn(files, folder) {
  return parseRows(files.get(`${folder}/releases`)).map(([version]) => version);
}

/** An atlas's files, as a map from `FOLDER/TABLE` to text. */
export function readAtlas(atlas) {
  const paths = existsSync(atlas) ? readdirSync(atlas, { recursive: true }).sort() : [];
  return new Map(
    paths
      .filter((path) => path.endsWith('.tsv'))
      .map((path) => [path.slice(0, -'.tsv'.length), readFileSync(join(atlas, path), 'utf8')]),
  );
}

/** Leaves no table in `atlas` but those of `files`. */
export function writeAtlas(atlas, files) {
  for (const name of readAtlas(atlas).keys()) if (!files.has(name)) rmSync(join(atlas, `${name}.tsv`));
  for (const [name, text] of files) {
    mkdirSync(join(atlas, dirname(name)), { recursive: true });
    writeFileSync(join(atlas, `${name}.tsv`), text);
  }
}
