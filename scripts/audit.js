// Runs `npm audit` on just what is shipped: npm run audit [-- SBOM]. The default is what a release would now hold.
import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildBundle } from './build.js';

/** npm audits only a lockfile. Each package is under an alias there, since some are bundled in several versions. */
async function writeProject(folder, components) {
  const aliased = components.map(({ name, version }) => [`${name}-${version}`, { name, version }]);
  const dependencies = Object.fromEntries(
    aliased.map(([alias, { name, version }]) => [alias, `npm:${name}@${version}`]),
  );
  const installed = Object.fromEntries(aliased.map(([alias, entry]) => [`node_modules/${alias}`, entry]));
  const lockfile = { lockfileVersion: 3, packages: { '': { dependencies }, ...installed } };
  await writeFile(join(folder, 'package.json'), JSON.stringify({ dependencies }));
  await writeFile(join(folder, 'package-lock.json'), JSON.stringify(lockfile));
}

const folder = await mkdtemp(join(tmpdir(), 'ack-doctor-audit-'));
try {
  const sbom = process.argv[2] ?? (await buildBundle(folder, { standalone: true })).sbom;
  const { components } = JSON.parse(await readFile(sbom, 'utf8'));
  await writeProject(folder, components);
  console.log(`Auditing the ${components.length} packages that are shipped`);
  // Offline, npm asks nobody and reports no vulnerabilities.
  const args = ['audit', '--package-lock-only', '--offline=false', '--audit-level=low', '--prefix', folder];
  process.exitCode = spawnSync('npm', args, { stdio: 'inherit' }).status ?? 1;
} finally {
  await rm(folder, { recursive: true, force: true });
}
