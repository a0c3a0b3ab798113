// The bill of materials is true of the bundle, and the audit asks about all of it.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import test from 'ava';
import { build } from 'esbuild';
import { DIST, ROOT, bundleOptions } from '../../scripts/build.js';
import { BUN_VERSION } from '../../scripts/release/platforms.js';
import { readPackage } from '../../scripts/release/sbom.js';
import { locate } from '../../scripts/tools/path.js';
import { listen } from '../support/loopback.js';
import { cleanEnv, run } from '../support/run.js';

const SBOM = join(DIST, 'sbom.cdx.json');
const idOf = ({ name, version }) => `${name} ${version}`;
const listed = JSON.parse(readFileSync(SBOM, 'utf8')).components.map(idOf);

/** Audits against a loopback registry. `answer` maps a request's path to its body, and any other is refused. */
async function audit(t, answer, ...args) {
  const asked = [];
  const server = createServer(async (request, response) => {
    if (request.url.endsWith('/bulk')) {
      const versions = Object.entries(JSON.parse(gunzipSync(await buffer(request))));
      asked.push(...versions.flatMap(([name, list]) => list.map((version) => idOf({ name, version }))));
    }
    const body = answer[request.url.split('/').at(-1)];
    response.writeHead(body ? 200 : 405, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const env = cleanEnv({
    npm_config_registry: `http://${await listen(t, server)}`,
    npm_config_update_notifier: 'false',
    npm_config_offline: 'true',
  });
  env.PATH += delimiter + dirname(locate('npm'));
  return { ...(await run(process.execPath, [join(ROOT, 'scripts', 'audit.js'), ...args], { env })), asked };
}

test('it lists every package that the source map of the whole plugin names', async (t) => {
  const options = { entryPoints: ['src/main.ts'], outdir: ROOT, sourcemap: true, sourcesContent: false, write: false };
  const { outputFiles } = await build({ ...bundleOptions({}), ...options });
  const { sources } = JSON.parse(outputFiles.find(({ path }) => path.endsWith('.map')).text);
  const folders = new Set(sources.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const mapped = [...folders].map((folder) => idOf(readPackage(join(ROOT, folder))));
  for (const name of ['yargs', '@aws-sdk/client-iam']) t.true(mapped.some((id) => id.startsWith(`${name} `)));
  t.deepEqual(
    mapped.filter((id) => !listed.includes(id)),
    [],
  );
  t.notRegex(listed.join('\n'), /^(?:ava|esbuild|typescript) /m);
});

test('the audit asks about exactly those packages and Bun, even if npm is set to be offline', async (t) => {
  const { code, stderr, asked } = await audit(t, { bulk: {} });
  t.is(code, 0, stderr);
  t.deepEqual(asked.sort(), [...listed, `bun ${BUN_VERSION}`].sort());
});

test('an advisory fails the audit', async (t) => {
  const { name, version } = readPackage(join(ROOT, 'node_modules', 'js-yaml'));
  const advisory = { id: 1, title: 'An invented flaw', url: 'about:blank', severity: 'low', vulnerable_versions: '*' };
  const answer = { bulk: { [name]: [advisory] }, [name]: { name, versions: { [version]: { name, version } } } };
  const { code, stdout } = await audit(t, answer, SBOM);
  t.is(code, 1);
  t.regex(stdout, /^js-yaml [^]*An invented flaw/m);
});

test('a registry that refuses the audit fails it', async (t) => {
  const { code, stderr } = await audit(t, {}, SBOM);
  t.is(code, 1);
  t.regex(stderr, /audit endpoint returned an error/);
});
