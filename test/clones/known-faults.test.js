// The versions in data/faults against ACK's git history. ACK_DOCTOR_TEST_CLONES names the folder of clones.
import { join } from 'node:path';
import test from 'ava';
import { Repository } from '../../scripts/atlas/git.js';
import { servicesWithFaults, versionsFromGit, writtenFaults } from '../../scripts/fault-entries.js';
import { remember } from '../../src/lib/collections.ts';
import { FOLDER } from '../support/clones.js';

const clones = new Map();
const openClone = (name) => remember(clones, name, () => new Repository(join(FOLDER, name)));

for (const service of servicesWithFaults()) {
  test(`the versions in ${service}.yaml are the first releases with their commits`, (t) => {
    for (const entry of writtenFaults(service)) {
      const name = service === 'runtime' ? (entry.repository ?? service) : `${service}-controller`;
      const { brokenIn, fixedIn } = entry;
      t.deepEqual({ brokenIn, fixedIn }, { brokenIn, fixedIn, ...versionsFromGit(entry, openClone(name)) }, entry.id);
    }
  });
}
