// Distinguishes a CRD that someone has edited by hand from one that is merely old.
import { affectsBehaviour, isGain, type Change, type ChangeKind } from './change.ts';
import { isImmutabilityRule, schemaWritesOf, type Crd } from './crd.ts';

/** These managers change a CRD in place. Installers send a whole file. */
const EDITORS = /^kubectl-(?:patch|edit|replace)$/;

/** The changes that appear when the chart's copy would undo what a team added to harden a CRD. */
const LOOSENINGS: ChangeKind[] = [
  'rule-removed',
  'required-removed',
  'enum-widened',
  'bound-loosened',
  'pattern-removed',
  'pattern-changed',
  'default-changed',
];

/** For an installed CRD that matches no known chart: the changes that may wipe an edit. */
export function possibleHandEdits(installed: Crd, changes: readonly Change[]): Change[] {
  const edited = schemaWritesOf(installed).some(({ manager }) => EDITORS.test(manager));
  if (edited) return changes.filter((change) => affectsBehaviour(change) && !isGain(change));
  const rewritten = Number(installed.metadata.generation) > 1;
  return changes.filter(({ change, from }) => {
    // ACK's generator writes no rule but immutability, so any other rule is someone's own, however it got there.
    const ownRule = change === 'rule-removed' && !isImmutabilityRule(String(from));
    return (
      ownRule || (rewritten && LOOSENINGS.includes(change) && (change !== 'default-changed' || from !== undefined))
    );
  });
}
