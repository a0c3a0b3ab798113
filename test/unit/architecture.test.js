// The rules of docs/development.md that the linter cannot express.
import test from 'ava';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COMMANDS } from '../../src/commands/index.ts';
import { CODES } from '../../src/engine/codes.ts';
import { TOPICS } from '../../src/model/topic.ts';

const SOURCE = join(import.meta.dirname, '..', '..', 'src');
const sources = new Map(
  readdirSync(SOURCE, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => [path, readFileSync(join(SOURCE, path), 'utf8').replace(/^\s*(?:\/\/|\/?\*).*/gm, '')]),
);
const filesIn = (...folders) => [...sources].filter(([path]) => folders.includes(path.split('/')[0]));
const importsOf = (path, code) => [...code.matchAll(/from '(\.[^']+)'/g)].map(([, to]) => join(dirname(path), to));
const isCheck = (path) =>
  path.startsWith('checks/') && /\bdefine(?:Check|RepositoryCheck|Code)\(/.test(sources.get(path));
const found = (files, pattern) =>
  files.flatMap(([path, code]) => (code.match(pattern) ?? []).map((text) => `${path}: ${text}`));

test('only io/aws/sdk.ts loads the AWS SDK, and it is loaded only on demand', (t) => {
  const others = [...sources].filter(([path]) => path !== 'io/aws/sdk.ts');
  const loads =
    /^(?:import|export) (?!type )[^;]*?'(?:@aws-sdk\/|@smithy\/|[./\w]*\/sdk\.ts)|import\('@(?:aws-sdk|smithy)/gm;
  t.deepEqual(found(others, loads), []);
  t.deepEqual(found(others, /import\('[./\w]*\/sdk\.ts/g), ["io/aws/reader.ts: import('./sdk.ts"]);
  t.deepEqual(found([['sdk.ts', sources.get('io/aws/sdk.ts')]], /^import (?!type ).*'\./gm), []);
});

test('only the list of checks and the commands import a check', (t) => {
  t.true([...sources.keys()].filter(isCheck).length > 40);
  const imports = [...sources]
    .filter(([path]) => path !== 'checks/index.ts' && !path.startsWith('commands/'))
    .flatMap(([path, code]) =>
      importsOf(path, code)
        .filter(isCheck)
        .map((check) => `${path}: ${check}`),
    );
  t.deepEqual(imports, []);
});

test("no check tests another finding's code", (t) => {
  t.deepEqual(found(filesIn('checks'), new RegExp(`code [=!]== '(?:${CODES.join('|')})'`, 'g')), []);
});

test('the engine and the output name no code', (t) => {
  t.deepEqual(found(filesIn('engine', 'output'), new RegExp(`\\b(?:${CODES.join('|')})\\b`, 'g')), []);
});

test('the engine and the output name no command', (t) => {
  const names = COMMANDS.map(({ name }) => name).filter(Boolean);
  t.deepEqual(found(filesIn('engine', 'output'), new RegExp(`ack-doctor (?:${names.join('|')})\\b`, 'g')), []);
  // A group of checks may share its name with a command.
  const quoted = new RegExp(`'(?:${names.filter((name) => !TOPICS.includes(name)).join('|')})'`, 'g');
  t.deepEqual(found(filesIn('engine', 'output'), quoted).toSorted(), [
    "engine/filter.ts: 'check'", // A trait.
    "engine/fix-rules.ts: 'upgrade'", // A stage of the plan.
    "output/command-lines.ts: 'upgrade'", // Helm's command.
    "output/command-lines.ts: 'wait'", // kubectl's command.
    "output/markdown.ts: 'diff'", // The language of a code block.
  ]);
});

test("nothing digs into a finding's details without their type", (t) => {
  t.deepEqual(found([...sources], /\b(?:dig|textAt|listAt)\((?:\w+\.)?details\b/g), []);
});
