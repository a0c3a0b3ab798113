// Distinguishes a CRD that someone has edited by hand from one that is merely old.
import { affectsBehaviour, isGain, type Change, type ChangeKind } from './change.ts';
import { isImmutabilityRule, schemaWritesOf, type Crd } from './crd.ts';

/** Field managers that edit a CRD in place, unlike installers, which send a whole file. */
const EDITORS = /^kubectl-(?:patch|edit|replace)$/;

/** The changes that appear if the chart's copy would undo a team's hardening of a CRD. */
const LOOSENINGS: ChangeKind[] = [
  'rule-removed',
  'required-removed',
  'enum-widened',
  'bound-loosened',
  'pattern-removed',
  'pattern-changed',
  'default-changed',
];

/** The changes that may undo a manual edit. Only for an installed CRD that matches no known chart. */
export function possibleHandEdits(installed: Crd, changes: readonly Change[]): Change[] {
  const edited = schemaWritesOf(installed).some(({ manager }) => EDITORS.test(manager));
  if (edited) return changes.filter((change) => affectsBehaviour(change) && !isGain(change));
  const wasModified = Number(installed.metadata.generation) > 1;
  return changes.filter(({ change, from }) => {
    // ACK generates only immutability rules, so any other CEL rule must have been added by hand.
    const isCustomRule = change === 'rule-removed' && !isImmutabilityRule(String(from));
    return (
      isCustomRule ||
      (wasModified && LOOSENINGS.includes(change) && (change !== 'default-changed' || from !== undefined))
    );
  });
}
