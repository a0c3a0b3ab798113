// The Markdown pages, and the examples of output in them.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseRuns, recordedTranscript } from '../../test/transcripts/transcript.js';

export const ROOT = join(import.meta.dirname, '..', '..');

export const FINDINGS_PAGE = 'docs/findings.md';

/** A mark that names a transcript, and the block that follows it, if there is one yet. */
export const EXAMPLE = /^<!-- transcript: (\S+) -->\n(?:\n?```console\n[^]*?^```\n)?/gm;

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');

/** The paths, from the root, of every page but the one that is generated whole. */
export function writtenPages() {
  const inFolders = ['docs', 'data'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const atRoot = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'SECURITY.md'];
  return [...atRoot, ...inFolders].filter((page) => page.endsWith('.md') && page !== FINDINGS_PAGE);
}

/** Every scenario runs with --offline, to keep tests off the network. A reader needs it only where the output repeats it. */
function exampleOf(name) {
  const [{ command, stdout, stderr }] = parseRuns(recordedTranscript(name));
  return `$ ${stdout.includes('--offline') ? command : command.replace(' --offline', '')}\n${stdout}${stderr}`;
}

/** Puts the first run of test/transcripts/NAME.txt after each `<!-- transcript: NAME -->`. */
export function withExamples(text) {
  return text.replace(EXAMPLE, (_, name) => `<!-- transcript: ${name} -->\n\`\`\`console\n${exampleOf(name)}\`\`\`\n`);
}
