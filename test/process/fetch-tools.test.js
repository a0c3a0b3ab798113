import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import test from 'ava';
import { packTar } from 'modern-tar';
import { installFromConda } from '../../scripts/tools/conda.js';
import { installFromPath } from '../../scripts/tools/path.js';
import { installFromRelease } from '../../scripts/tools/release.js';
import { listen } from '../support/loopback.js';
import { run, scratchFolder } from '../support/run.js';

const PROGRAM = '#!/bin/sh\necho it runs\n';
const entry = (name, body) => ({ header: { name, size: body.length }, body });
const ARCHIVE = gzipSync(await packTar([entry('linux/README', 'words'), entry('linux/tool', PROGRAM)]));
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

async function publish(t, download, sums, member) {
  const files = { '/download': download, '/sums': sums };
  const server = createServer(({ url }, response) => response.writeHead(files[url] ? 200 : 404).end(files[url]));
  const origin = `http://${await listen(t, server)}`;
  const destination = join(scratchFolder(), 'tool');
  const install = () =>
    installFromRelease({ url: `${origin}/download`, checksums: `${origin}/sums`, member }, destination);
  return { destination, install };
}

test('unpacks a program from an archive that is listed among other checksums', async (t) => {
  const sums = `${sha256('other')}  other-download\n${sha256(ARCHIVE)}  download\n`;
  const { destination, install } = await publish(t, ARCHIVE, sums, 'linux/tool');
  await install();
  t.is((await run(destination)).stdout, 'it runs\n');
});

test('takes a bare program with a bare checksum, over what an interrupted fetch left', async (t) => {
  const { destination, install } = await publish(t, PROGRAM, sha256(PROGRAM));
  writeFileSync(`${destination}.partial`, '#!/bin/s', { mode: 0o755 });
  await install();
  t.is((await run(destination)).stdout, 'it runs\n');
});

for (const [title, download, sums, member, message] of [
  ['the checksum is wrong', ARCHIVE, `${sha256('other')}  download`, 'linux/tool', /not the published/],
  ['the checksum is not listed', ARCHIVE, `${sha256(ARCHIVE)}  other`, 'linux/tool', /lists no checksum/],
  ['the download is missing', undefined, sha256(ARCHIVE), 'linux/tool', /HTTP 404/],
  ['the archive lacks the program', ARCHIVE, sha256(ARCHIVE), 'darwin/tool', /holds no darwin\/tool/],
]) {
  test(`installs nothing when ${String(title)}`, async (t) => {
    const { destination, install } = await publish(t, download, sums, member);
    await t.throwsAsync(install, { message });
    t.false(existsSync(destination));
  });
}

test('makes a conda prefix again after an interruption, and once for all its programs', async (t) => {
  const folder = scratchFolder();
  const client = join(folder, 'client');
  const script = `#!/bin/sh
    echo "$*" >> "$0.calls"
    mkdir "$5" "$5/bin" && echo whole > "$5/bin/one" || exit 1
    [ -e "$0.tried" ] || { : > "$0.tried"; exit 1; }
    echo whole > "$5/bin/two"`;
  writeFileSync(client, script, { mode: 0o755 });
  const install = (program) =>
    installFromConda(client, { program, condaPackage: 'both', version: '1.0' }, folder, join(folder, program));

  await t.throwsAsync(install('one'));
  t.false(existsSync(join(folder, 'one')));
  await install('one');
  await install('two');

  t.is(readFileSync(join(folder, 'two'), 'utf8'), 'whole\n');
  const calls = readFileSync(`${client}.calls`, 'utf8').trim().split('\n');
  t.is(calls.length, 2);
  t.regex(calls[1], /--override-channels --channel conda-forge both==1\.0$/);
});

test('links a program that has no release archive from PATH, and says so if it is not there', async (t) => {
  const [folder, destination] = [scratchFolder(), join(scratchFolder(), 'tool-1.0', 'tool')];
  await t.throwsAsync(installFromPath('tool', destination, folder), { message: /^install it/ });
  writeFileSync(join(folder, 'tool'), PROGRAM, { mode: 0o755 });
  await installFromPath('tool', destination, folder);
  t.is((await run(destination)).stdout, 'it runs\n');
});
