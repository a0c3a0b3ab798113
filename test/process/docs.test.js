import test from 'ava';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findingsPage } from '../../scripts/docs/findings-page.js';
import { outputSchema } from '../../scripts/docs/output-schema.js';
import { inMiB, limits } from '../../src/lib/limits.ts';
import { cleanEnv, run } from '../support/run.js';

const ROOT = join(import.meta.dirname, '..', '..');
const read = (name) => readFileSync(join(ROOT, name), 'utf8');

test("the README shows the demo's real output", async (t) => {
  const { code, stdout } = await run(process.execPath, [join(ROOT, 'scripts', 'demo.js')], {
    env: cleanEnv({ COLUMNS: '80' }),
  });
  t.is(code, 0);
  t.is(/```console\n([^]*?)```/.exec(read('README.md'))[1].trim(), stdout.slice(stdout.lastIndexOf('\n$ ')).trim());
});

test('the generated docs are current; `npm run docs` writes them', (t) => {
  t.is(read('docs/findings.md'), findingsPage());
  t.deepEqual(JSON.parse(read('docs/output.schema.json')), outputSchema());
});

test('the docs state the limits in force', (t) => {
  const inWords = ([name, limit]) => {
    if (!name.endsWith('Bytes')) return limit.toLocaleString('en-US');
    return limit < 1024 * 1024 ? `${limit / 1024} KiB` : inMiB(limit);
  };
  const stated = Object.entries(limits).map(inWords);
  t.deepEqual(
    stated.filter((limit) => !read('docs/input.md').includes(limit)),
    [],
  );
});

test('every link between pages leads somewhere', (t) => {
  const pages = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w./-]+)(?:#[\w-]+)?\)/g)].map(([, target]) => join(dirname(page), target)),
  );
  t.true(links.length > 20);
  t.deepEqual(
    links.filter((link) => !existsSync(join(ROOT, link))),
    [],
  );
});
