import { PUBLIC_DETAILS } from '../checks/public-details.ts';
import { groupBy, sortBy, uniqueBy } from '../lib/collections.ts';
import { stronglyConnected } from '../lib/graph.ts';
import type { MessageContext } from '../model/code.ts';
import type { Entry } from '../model/entry.ts';
import { findingId, type Finding } from '../model/finding.ts';
import { CODES, definitionOf, traitOf } from './codes.ts';

/**
 * One finding for each id. Two files can hold the same fault on the same object, as overlays do; each is then reported,
 * and the later ones get ids derived from the first's.
 */
export function withDistinctIds(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ id }) => id).values()].flatMap((same) =>
    uniqueBy(same, ({ place }) => place).map((finding, index) =>
      index === 0
        ? finding
        : { ...finding, id: findingId(finding.code, { kind: 'Finding', name: finding.id }, String(index)) },
    ),
  );
}

/** Sorts the findings, drops the causes that are not among them, and has each one's code word it. */
export function describeAll(
  findings: readonly Finding[],
  context: MessageContext,
  isShown: (finding: Finding) => boolean = () => true,
): Entry[] {
  // A finding whose cause is ignored must stand on its own, with its own fix.
  const ids = new Set(findings.filter(isShown).map(({ id }) => id));
  const circles = circlesAmong(findings);
  return sortBy(findings, ({ code, subject, id }) =>
    [String(CODES.indexOf(code)).padStart(3), subject.kind, subject.namespace, subject.name, id].join('\0'),
  ).map((found) => {
    const circle = circles.get(found.id);
    const finding = { ...found, causedBy: found.causedBy.filter((id) => ids.has(id) && circles.get(id) !== circle) };
    const { declaredBy: _declaredBy, ...printed } = finding;
    const definition = definitionOf(finding.code);
    const message = definition.describe(finding, context);
    return {
      ...printed,
      ...message,
      publicDetails: PUBLIC_DETAILS[finding.code] ?? [],
      fix: definition.fixes?.(finding, context) ?? message.fix ?? [],
      threatensData: traitOf(finding, 'threatensData') || message.threatensData,
      upgradeBlocker: definition.upgradeBlocker?.(finding, context) ?? message.upgradeBlocker,
    };
  });
}

/**
 * Numbers the findings so that those which cause one another share a number. Among them none counts as a cause:
 * each would leave the fix to the next, and the text would have no root to show them under.
 */
function circlesAmong(findings: readonly Finding[]): Map<string, number> {
  const causes = new Map(findings.flatMap(({ id, causedBy }) => (causedBy.length > 0 ? [[id, causedBy]] : [])));
  const groups = stronglyConnected(causes.keys(), (id) => causes.get(id) ?? []);
  return new Map(groups.flatMap((group, number) => group.map((id) => [id, number])));
}
