import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { installFrozen } from '../../scripts/atlas/frozen.js';
import { managed, recoverable } from '../support/ack-objects.js';
import { deployment, manifestFile } from '../support/builders.js';
import { matches } from '../support/matches.js';
import { run, scratchFolder } from '../support/run.js';

const ENTRY = `
- id: brand-new
  kinds: [Queue]
  says: The controller sends a colour, which SQS refuses.
  brokenIn: 1.1.0
  issue: 9999
  signs:
    - error: no such colour
      example: 'InvalidAttributeName: no such colour'
      strength: proven
`;

test('an open fault takes one YAML edit, with no clone, generator or new build', async (t) => {
  const root = installFrozen(scratchFolder());
  const bundle = join(root, 'dist', 'ack-doctor.js');
  const queue = managed('a', {}, recoverable('InvalidAttributeName: no such colour'), {
    service: 'sqs',
    kind: 'Queue',
  });
  const faultsAt = async (version) => {
    const dump = manifestFile(deployment({ service: 'sqs', version }), queue);
    const { stdout } = await run(process.execPath, [bundle, 'why', '-A', '--offline', '--from', dump, '-o', 'json']);
    return JSON.parse(stdout).findings.filter(({ code }) => code === 'known-fault');
  };

  t.deepEqual(await faultsAt('1.1.0'), []);
  appendFileSync(join(root, 'data', 'faults', 'sqs.yaml'), ENTRY);
  matches(t, await faultsAt('1.1.0'), [{ severity: 'error', details: { fault: 'sqs/brand-new', fixedIn: undefined } }]);
  t.deepEqual(await faultsAt('1.0.16'), []);
});
