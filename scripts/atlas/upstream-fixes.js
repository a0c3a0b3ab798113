// What data/faults lacks after a refresh: entries for the fixes that ACK has merged, and the releases that have them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RUNTIME } from '../../src/domain/ack/atlas/releases.ts';
import { versionsFromGit, writtenFaults } from '../fault-entries.js';
import { Repository } from './git.js';
import { parseRows, versionsIn } from './table.js';

const GENERATOR = 'code-generator';
/** What decides how a controller behaves. */
const CODE = ['pkg', 'templates', 'helm/templates', 'config/iam', ':!*_test.go', ':!pkg/testdata', ':!pkg/version'];
/** Many fixes do not say "fix", so only what is plainly something else is left out. */
const NO_FIX =
  /^(?:feat|add|support|implement|docs?|tests?|ci|refactor|bump|upgrade|release|update to ack|pin ack|chore\(deps)/i;

function listGeneratorVersions(files) {
  const tables = [...files].filter(([name]) => name.endsWith('/releases'));
  return tables.flatMap(([, text]) => parseRows(text).map(([, , , generator]) => generator));
}

/** `unentered` are the commits after the `present` atlas's releases that may be fixes, and that no entry names. */
export function findUpstreamFixes({ clones, faults, services, present }) {
  const sources = [
    [RUNTIME, RUNTIME, versionsIn(present, RUNTIME)],
    [GENERATOR, RUNTIME, listGeneratorVersions(present)],
    ...services.map((service) => [`${service}-controller`, service, versionsIn(present, service)]),
  ];
  const [unentered, released] = [[], []];
  for (const [name, file, known] of sources.filter(([each]) => existsSync(join(clones, each)))) {
    const repository = new Repository(join(clones, name));
    if (repository.releases.length === 0) continue;
    const entries = (existsSync(join(faults, `${file}.yaml`)) ? writtenFaults(file, faults) : []).filter(
      (entry) => entry.fixedBy && (entry.repository === GENERATOR) === (name === GENERATOR),
    );
    for (const { commit, subject } of repository.commitsAfter(known, CODE)) {
      const mayBeFix = /\bfix/i.test(subject) || !NO_FIX.test(subject);
      if (mayBeFix && !entries.some(({ fixedBy }) => commit.startsWith(fixedBy)))
        unentered.push({ name, commit, subject, version: repository.firstReleaseWith(commit) });
    }
    for (const { id, fixedBy } of entries.filter(({ fixedIn }) => !fixedIn)) {
      const { fixedIn } = repository.hasCommit(fixedBy) ? versionsFromGit({ fixedBy }, repository) : {};
      if (fixedIn) released.push({ id: `${file}/${id}`, fixedIn });
    }
  }
  return { unentered, released };
}
