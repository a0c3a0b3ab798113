import test from 'ava';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findingsPage } from '../../scripts/docs/findings-page.js';
import { outputSchema } from '../../scripts/docs/output-schema.js';
import { EXAMPLE, FINDINGS_PAGE, ROOT, read, withExamples, writtenPages } from '../../scripts/docs/pages.js';
import { inMiB, limits } from '../../src/lib/limits.ts';
import { cleanEnv, run } from '../support/run.js';

const textOf = (page) => (page === FINDINGS_PAGE ? findingsPage() : read(page));
const proseOf = (page) => textOf(page).replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\(([\w./-]*)(?:#([^)]*))?\)/g)].map(([written, path, anchor]) => ({
    written: written.slice(1),
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test('the demo finds the stale CRD and the field that it dropped', async (t) => {
  const { code, stdout } = await run(process.execPath, [join(ROOT, 'scripts', 'demo.js')], {
    env: cleanEnv({ COLUMNS: '80' }),
  });
  t.is(code, 0);
  t.regex(stdout, /^dynamodb .* tables +stale /m);
  t.regex(stdout, /^error: Table shop\/orders .*\(field-dropped\)\n[^]*spec\.sseSpecification\.kmsMasterKeyRef/m);
});

test('the generated docs are current; `npm run docs` writes them', (t) => {
  for (const page of writtenPages()) t.is(read(page), withExamples(read(page)), page);
  t.is(read(FINDINGS_PAGE), findingsPage());
  const schema = outputSchema();
  // The generator writes this for a type that it cannot follow, such as NonNullable<T>, and no string then fits.
  t.false(JSON.stringify(schema).includes('{"type":"object","properties":{}}'));
  t.deepEqual(JSON.parse(read('docs/output.schema.json')), schema);
});

test('a marked example is filled from its transcript, whatever it held', (t) => {
  const mark = '<!-- transcript: guide.status -->\n';
  const filled = withExamples(`${mark}\nAfter.\n`);
  t.regex(filled, /-->\n```console\n\$ kubectl ack-doctor status -n shop\nNAME [^]*\n```\n\nAfter\.\n$/);
  t.is(withExamples(`${mark}\`\`\`console\ntyped\n\`\`\`\n\nAfter.\n`), filled);
});

test('no example of output is typed; mark it with <!-- transcript: NAME -->', (t) => {
  t.deepEqual(
    writtenPages().filter((page) => read(page).replace(EXAMPLE, '').includes('```console')),
    [],
  );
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

test('every link leads to a file, and to a heading that it has', (t) => {
  const links = [...writtenPages(), FINDINGS_PAGE].flatMap(linksOf);
  const exists = ({ target, anchor }) =>
    existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  t.true(links.filter(({ anchor }) => anchor).length > 20);
  t.deepEqual(
    links.filter((link) => !exists(link)).map(({ page, written }) => `${page}: ${written}`),
    [],
  );
});

test('the README links to every page of the manual', (t) => {
  const linked = linksOf('README.md').map(({ target }) => target);
  t.deepEqual(
    [...writtenPages(), FINDINGS_PAGE].filter((page) => page.startsWith('docs/') && !linked.includes(page)),
    [],
  );
});
