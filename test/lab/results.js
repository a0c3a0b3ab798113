// A run's results: the folder that keeps them, the tables, and whether they meet the bar.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Table from 'cli-table3';

const LEAST_NAMED = 0.85;
const MOST_MISLED = 0.02;
const COLUMNS = ['named', 'unnamed', 'misled', 'not-fixed', 'harmed'];

export const fileNameOf = (id) => id.split('/').slice(1).join('.');

/** Replaces FOLDER/SERVICE. Each case has a file to read, and one to replay. */
export function saveService(folder, service, { results, crds }) {
  const write = (name, text) => writeFileSync(join(folder, service, name), text);
  rmSync(join(folder, service), { recursive: true, force: true });
  mkdirSync(join(folder, service), { recursive: true });
  write('crds.json', JSON.stringify(crds));
  for (const result of results) {
    write(`${fileNameOf(result.id)}.case.json`, JSON.stringify(result, undefined, 1));
    if (result.text) write(`${fileNameOf(result.id)}.txt`, describeCase(result));
  }
}

export function loadService(folder, service) {
  const read = (name) => JSON.parse(readFileSync(join(folder, service, name), 'utf8'));
  const files = readdirSync(join(folder, service)).filter((name) => name.endsWith('.case.json'));
  return { results: files.map(read), crds: read('crds.json') };
}

export function describeCase({ id, truth, outcome, reason, fix, why, text }) {
  const verdict = [outcome, reason, fix, why].filter(Boolean).join('; ');
  return `${id}\ntruth: ${JSON.stringify(truth)}\nscore: ${verdict}\n\n${text}`;
}

const count = (results, column) => results.filter(({ outcome, fix }) => outcome === column || fix === column).length;
const scoredOf = (results) => results.filter(({ outcome }) => outcome);

function groupsOf(results, key) {
  const names = [...new Set(results.map((result) => result[key]))].sort((a, b) => a.localeCompare(b));
  return names.map((name) => [name, results.filter((result) => result[key] === name)]);
}

function table(results, key) {
  const rows = new Table({
    head: [key, 'scored', ...COLUMNS, 'dropped'],
    style: { head: [], border: [], compact: true },
  });
  for (const [name, own] of groupsOf(results, key)) {
    const dropped = own.filter((result) => result.dropped).length;
    rows.push([name, scoredOf(own).length, ...COLUMNS.map((column) => count(own, column)), dropped]);
  }
  return rows.toString();
}

function missLines({ id, outcome, reason, fix, why, failure, report }) {
  const first = report?.findings[0];
  return [
    outcome && outcome !== 'named' && `${outcome} ${id}: ${reason}${first ? ` (${first.code}: ${first.summary})` : ''}`,
    why && `${fix} ${id}: ${why}`,
    failure && `the lab failed at ${id}: ${failure}`,
  ].flatMap((line) => (line ? line.replace(/\s+/g, ' ').slice(0, 280) : []));
}

export function summarise(results) {
  const total = scoredOf(results).length;
  const share = (column) =>
    `${count(results, column)} ${column} (${((100 * count(results, column)) / total).toFixed(1)}%)`;
  const dropped = groupsOf(
    results.filter((result) => result.dropped),
    'dropped',
  );
  return [
    ...groupsOf(results, 'operator').flatMap(([, own]) => own.flatMap(missLines)),
    table(results, 'operator'),
    table(results, 'service'),
    `Dropped: ${dropped.map(([reason, own]) => `${own.length} as ${reason}`).join(', ') || 'none'}.`,
    total > 0 ? `Scored ${total}: ${COLUMNS.map(share).join(', ')}.` : 'No case was scored.',
  ].join('\n');
}

export function meetsBar(results) {
  const total = scoredOf(results).length;
  return (
    count(results, 'named') / total >= LEAST_NAMED &&
    count(results, 'misled') / total <= MOST_MISLED &&
    count(results, 'harmed') === 0 &&
    !results.some(({ failure }) => failure)
  );
}
