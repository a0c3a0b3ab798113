import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { installFrozen } from '../../scripts/atlas/frozen.js';
import { managed, synced } from '../support/ack-objects.js';
import { manifestFile } from '../support/builders.js';
import { run, scratchFolder } from '../support/run.js';

test('the policy for a service that nobody has reviewed is not called complete', async (t) => {
  const root = installFrozen(scratchFolder());
  const file = manifestFile(managed('a', { name: 'a' }, synced, { service: 'ses', kind: 'ConfigurationSet' }));
  const policy = () => run(process.execPath, [join(root, 'dist/ack-doctor.js'), 'policy', '-f', file, '--offline']);
  t.is((await policy()).code, 0);
  const needs = join(root, 'data/iam-needs.yaml');
  writeFileSync(needs, readFileSync(needs, 'utf8').replace('  ses: {}\n', ''));
  const { code, stderr } = await policy();
  t.is(code, 2);
  t.regex(stderr, /ses may need more/);
});
