// What a refresh changed, as Markdown for a pull request.
import { basename, dirname } from 'node:path';
import { RUNTIME } from '../../src/domain/ack/atlas/releases.ts';
import { unique } from '../../src/lib/collections.ts';
import { ACK } from './clones.js';
import { repositoryOf } from './overview.js';
import { parseRows, versionsIn } from './table.js';

/** GitHub takes 65,536 characters for a pull request's text. */
const MAX_FIXES = 150;

/** Others wrote this text. As code it cannot mention a user, close an issue or end a table's cell. */
const asCode = (text) => `\`${text.replace(/[`|\p{Cc}]/gu, ' ').slice(0, 200)}\``;

const section = (title, lines, intro = []) => (lines.length > 0 ? [`## ${title}`, '', ...intro, ...lines, ''] : []);

/** The names that a table has only `after` the refresh. */
function listNewNames(before, after, table, nameOf) {
  const known = new Set(parseRows(before.get(table)).map(nameOf));
  return unique(parseRows(after.get(table)).map(nameOf)).filter((name) => !known.has(name));
}

function releaseRow(folder, before, after) {
  const [was, now] = [before, after].map((files) => versionsIn(files, folder));
  if (was.length === now.length) return [];
  const names =
    folder === RUNTIME ? listNewNames(before, after, `${folder}/settings`, ([type, name]) => `${type} ${name}`) : [];
  const cells = [folder, was.at(-1) ?? 'absent', now.at(-1), now.length - was.length, names.map(asCode).join(', ')];
  return `| ${cells.join(' | ')} |`;
}

function revisedLine(folder, before, after) {
  const names = unique([...before.keys(), ...after.keys()]).filter(
    (name) => dirname(name) === folder && before.get(name) !== after.get(name),
  );
  const hasNewRelease = versionsIn(before, folder).length !== versionsIn(after, folder).length;
  return names.length > 0 && !hasNewRelease ? `- ${folder}: ${names.map((name) => basename(name)).join(', ')}` : [];
}

/** Only a person or a model can say how AWS names a kind, what its calls also need, and whether it holds data. */
function newKindsLine(folder, before, after) {
  const kinds = listNewNames(before, after, `${folder}/kinds`, ([kind]) => kind);
  return kinds.length > 0 ? `- [ ] ${folder}: ${kinds.map(asCode).join(', ')}` : [];
}

function errorLine([name, error], folders, after) {
  const folder = folders.find((each) => repositoryOf(each) === name);
  const absent = name.endsWith('-controller') ? ' is not in the atlas' : '';
  return `- ${name}${folder ? ` ends at ${versionsIn(after, folder).at(-1)}` : absent}: ${asCode(error)}`;
}

function fixLine({ name, commit, subject, version = 'unreleased' }) {
  const short = commit.slice(0, 7);
  return `- [ ] ${name} ${version}, [${short}](https://github.com/${ACK}/${name}/commit/${short}): ${asCode(subject)}`;
}

export function formatReport({ before, after, errors, unentered, released }) {
  const folders = parseRows(after.get('index/sources')).map(([folder]) => folder);
  const changes = [
    ...section(
      'New releases',
      folders.flatMap((folder) => releaseRow(folder, before, after)),
      ['| Source | Was | Now | Releases | New flags and gates |', '|---|---|---|---|---|'],
    ),
    ...section(
      'Changed with no new release',
      folders.flatMap((folder) => revisedLine(folder, before, after)),
    ),
  ];
  const more = unentered.length > MAX_FIXES ? [`- ${unentered.length - MAX_FIXES} more`] : [];
  return [
    ...(changes.length > 0 ? changes : ["No release's facts changed.", '']),
    ...section(
      'Not refreshed',
      [...errors].sort(([a], [b]) => (a < b ? -1 : 1)).map((error) => errorLine(error, folders, after)),
    ),
    ...section(
      'New kinds to review',
      folders.flatMap((folder) => newKindsLine(folder, before, after)),
      ['docs/atlas.md says what each needs.', ''],
    ),
    ...section(
      'Known faults whose fix is now released',
      released.map(({ id, fixedIn }) => `- [ ] ${id}: add \`fixedIn: ${fixedIn}\``),
    ),
    ...section(
      'Possible fixes with no known-fault entry',
      [...unentered.slice(0, MAX_FIXES).map(fixLine), ...more],
      ['These were merged after the releases that the atlas had. docs/known-faults.md says how to add one.', ''],
    ),
  ].join('\n');
}
