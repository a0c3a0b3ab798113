// Writes the atlas's tables. src/domain/ack/atlas/table.ts reads them.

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
