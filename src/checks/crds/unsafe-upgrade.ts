import { qualifiedName } from '../../cluster/object.ts';
import { groupBy } from '../../collections.ts';
import type { CrdFacts } from '../../facts/crd-facts.ts';
import { crdFindingIds, crdSubject, finding, type Details, type Finding } from '../../report/finding.ts';
import { patchAdding } from '../../schema/patch.ts';
import type { Casualty } from '../../schema/upgrade.ts';
import { chartOfCrd } from './describe.ts';

export function unsafeUpgrades(facts: CrdFacts): Finding[] {
  return facts.statuses.flatMap((status) => {
    if (status.upgrade?.safety !== 'unsafe') return [];
    const { casualties, obstacles } = status.upgrade;
    // Ratcheting lets an object that breaks a new rule live on until that part of it is edited.
    const tolerated =
      obstacles.length === 0 &&
      casualties.every(({ effect, refusedOnChangeOf }) => effect === 'invalid' && refusedOnChangeOf);
    const details = {
      ...chartOfCrd(status, facts),
      objects: casualties.map(({ guards: _guards, ...casualty }) => casualty),
      obstacles,
      rewrites: rewritesFor(casualties),
      backupId: status.upgrade.fingerprint,
    };
    return finding('crd-upgrade-unsafe', tolerated ? 'warning' : 'error', crdSubject(status.name), details, {
      causedBy: crdFindingIds(status.name),
    });
  });
}

function rewritesFor(casualties: Casualty[]): Details['crd-upgrade-unsafe']['rewrites'] {
  const moves = casualties.flatMap(({ namespace, name, likelyRenamedTo, value, guards }) =>
    // The controller writes status again itself.
    likelyRenamedTo && likelyRenamedTo.segments[0] !== 'status'
      ? [{ namespace, name, path: likelyRenamedTo, value, guards }]
      : [],
  );
  return [...groupBy(moves, qualifiedName).values()].map((fields) => ({
    namespace: fields[0].namespace,
    name: fields[0].name,
    patch: patchAdding(
      fields,
      fields.flatMap(({ guards }) => guards ?? []),
    ),
  }));
}
