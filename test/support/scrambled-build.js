// Builds the plugin with every sentence of its source and its data scrambled.
import { cpSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { build, transform } from 'esbuild';
import { dump, load } from 'js-yaml';
import { pluginFolder, scratchFolder } from './run.js';

const ROOT = join(import.meta.dirname, '..', '..');
/** Two words in a row, but not a label selector's `key in (a,b)`. */
const SENTENCE = /[A-Za-z]{2} (?!in \()[a-z]{2}|^ [a-z]{2,} $/;
const SENTENCE_KEYS = ['says', 'workaround', 'ifExternal', 'summary', 'step'];
/** Their strings are shell syntax, and lists of words to look for in other programs' text. */
const NOT_SENTENCES =
  /^src\/(?:output\/(?:command-layout|command-lines|helm|object-calls|shell)|domain\/(?:secrets|snapshot))\b/;
/** ACK's own messages, which the source holds in order to recognise them. */
const ACK_MESSAGES =
  /^(?:desired resource state has changed|(?:created new|updated|deleted) resource|Resource not synced|kubernetes secret not found)$/;
/** A string that is looked for stays as it is, so that code which looks for one of our own sentences stops finding it. */
const SEARCHES = ['includes', 'startsWith', 'endsWith', 'indexOf', 'lastIndexOf', 'split', 'RegExp'];

/** Reverses each word, but not a rule's `{placeholder}`. Equal sentences stay equal. */
function scramble(text) {
  return text.replace(/\{[^}]*\}|\\.|[A-Za-z]+/g, (word) =>
    /^\w/.test(word) ? word.split('').reverse().join('') : word,
  );
}

function isLookedFor({ type, callee, operator, property }) {
  return (
    type === 'TaggedTemplateExpression' ||
    type === 'SwitchCase' ||
    SEARCHES.includes(callee?.property?.name ?? callee?.name ?? property?.name) ||
    /^[=!]==$/.test(operator)
  );
}

function scrambleSource(code) {
  const spans = [];
  fullAncestor(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    if (!parent || (isLookedFor(parent) && parent.tag?.name !== 'sentence')) return;
    if (typeof node.value === 'string' && SENTENCE.test(node.value) && !ACK_MESSAGES.test(node.value)) spans.push(node);
    if (node.quasis?.some(({ value }) => SENTENCE.test(value.raw))) spans.push(...node.quasis);
  });
  return spans
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => text.slice(0, start) + scramble(text.slice(start, end)) + text.slice(end), code);
}

function scrambleData(folder) {
  cpSync(join(pluginFolder(), 'data'), folder, { recursive: true, filter: (path) => !path.endsWith('atlas') });
  symlinkSync(join(pluginFolder(), 'data', 'atlas'), join(folder, 'atlas'));
  const replacer = (key, value) => (SENTENCE_KEYS.includes(key) && typeof value === 'string' ? scramble(value) : value);
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.yaml')))
    writeFileSync(join(folder, name), dump(load(readFileSync(join(folder, name), 'utf8')), { replacer }));
}

/** Resolves to that build's `runCli`. */
export async function buildScrambled() {
  const folder = scratchFolder();
  scrambleData(join(folder, 'data'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const outfile = join(folder, 'scrambled.mjs');
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'ts' });
      return { contents: NOT_SENTENCES.test(relative(ROOT, path)) ? code : scrambleSource(code) };
    });
  await build({
    entryPoints: [join(ROOT, 'src', 'cli', 'run.ts')],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    define: { BUILT_DATA: JSON.stringify({ folder: './data/' }) },
    plugins: [{ name: 'scramble', setup }],
  });
  return (await import(pathToFileURL(outfile))).runCli;
}
