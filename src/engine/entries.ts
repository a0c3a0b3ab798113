// Turns findings into the entries of a report, each with its message and its fixes.
import { PUBLIC_DETAILS } from '../checks/public-details.ts';
import { groupBy, sortBy } from '../lib/collections.ts';
import { stronglyConnected } from '../lib/graph.ts';
import { withChanges } from '../lib/values.ts';
import type { MessageContext } from '../model/code.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import type { Finding } from '../model/finding.ts';
import type { Fix } from '../model/fix.ts';
import { isOnlyHint } from './arbiter.ts';
import { CODES, definitionOf, traitOf } from './codes.ts';
import { withUpgradesMerged } from './upgrades.ts';

/** Sorts the findings, unlinks causes that are not shown, and adds each finding's message and fixes. */
export function describeFindings(
  findings: readonly Finding[],
  context: MessageContext,
  isShown: (finding: Finding) => boolean = () => true,
): Entry[] {
  // A finding whose cause is ignored is shown by itself, with its own fix.
  const ids = new Set(findings.filter(isShown).map(({ id }) => id));
  const sorted = sortBy(findings, ({ code, subject, id }) =>
    [String(CODES.indexOf(code)).padStart(3), subject.kind, subject.namespace, subject.name, id].join('\0'),
  );
  const byId = groupBy(sorted, ({ id }) => id);
  // A cause comes before its symptoms even where both have one code, as along a chain of references.
  const ordered = stronglyConnected(sorted, ({ causedBy }) => causedBy.flatMap((id) => byId.get(id) ?? []).reverse());
  // Links between findings that cause one another are dropped: each would leave the fix to the next, and the text would
  // have no root cause to list them under.
  const cycles = new Map(ordered.flatMap((cycle) => cycle.map(({ id }) => [id, cycle])));
  const entries = ordered.flat().map((found): Entry => {
    const causedBy = found.causedBy.filter((id) => ids.has(id) && cycles.get(id) !== cycles.get(found.id));
    const finding = withChanges(found, { causedBy });
    const { declaredBy: _declaredBy, ...printed } = finding;
    const definition = definitionOf(finding.code);
    const message = definition.describe(finding, context);
    const proposed = definition.fixes(finding, context);
    return {
      ...printed,
      ...message,
      publicDetails: PUBLIC_DETAILS[finding.code] ?? [],
      fix: isOnlyHint(finding) ? proposed.filter(isSafeOnAGuess) : proposed,
      threatensData: traitOf(finding, 'threatensData'),
      upgradeBlocker: definition.upgradeBlocker?.(finding, context),
    };
  });
  const merged = withUpgradesMerged(entries, ({ id }) => ids.has(id));
  return context.inRepository ? merged.map((entry) => mapFixes(entry, toFileEdit)) : merged;
}

function isSafeOnAGuess({ stage }: Fix): boolean {
  return stage === 'inspect' || stage === 'protect';
}

/** In a repository every fix is an edit to a file, so drop any step that only a command can do. */
function toFileEdit(fix: Fix): Fix[] {
  // Clear `fallback`: another finding's fix for the same object may be for a different environment.
  if (!fix.action) return [{ ...fix, fallback: undefined }];
  return fix.inSource ? [{ stage: fix.stage, text: fix.inSource, sourceOf: fix.sourceOf }] : [];
}
