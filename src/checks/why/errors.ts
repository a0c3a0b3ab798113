// Errors that no other check explains, and objects that ACK has given up on.
import type { KnownComplaint, WhyFacts } from '../../facts/why-facts.ts';
import { finding, type Finding } from '../../report/finding.ts';
import { TERMINAL } from '../../runtime/conditions.ts';
import { withoutRequestIds } from '../../runtime/messages.ts';
import { ofKind, quote, wakeable } from './quote.ts';
import { loopingKeyOf } from './table-key.ts';

function isUnexplained({ kind, resource }: KnownComplaint): boolean {
  return (
    kind === 'unknown' ||
    kind === 'missing-crd' ||
    (kind === 'encryption-quota' && resource !== undefined && !loopingKeyOf(resource))
  );
}

export function terminalResources({ complaints }: WhyFacts): Finding[] {
  return complaints
    .filter(({ source, kind }) => source === TERMINAL && kind !== 'already-exists' && kind !== 'adoption')
    .map((complaint) => {
      const explained = !isUnexplained(complaint) && complaint.kind !== 'wait';
      return finding('resource-terminal', 'error', complaint.subject, {
        ...quote(complaint),
        ...wakeable(complaint.resource?.object, complaint.controller),
        explained,
      });
    });
}

export function unexplainedErrors({ complaints, controllers }: WhyFacts): Finding[] {
  const down = new Set(controllers.filter(({ outage }) => outage).map(({ controller }) => controller));
  return complaints.flatMap((complaint) => {
    const { source, resource, controller, subject, kind, text } = complaint;
    const ownLog = !resource && controller !== undefined;
    // A controller's outage and a stuck deletion each quote their error themselves.
    if (
      !isUnexplained(complaint) ||
      source === TERMINAL ||
      (ownLog && down.has(controller)) ||
      (resource?.object.metadata.deletionTimestamp && source !== 'message')
    )
      return [];
    // A running controller logs the odd lost connection, and gets over it.
    const severity = ownLog && kind === 'unknown' ? 'info' : 'warning';
    return finding(
      'resource-error',
      severity,
      subject,
      { ...quote(complaint), missingCrd: kind === 'missing-crd' },
      { key: withoutRequestIds(text) },
    );
  });
}

export function ordinaryWaits(facts: WhyFacts): Finding[] {
  return ofKind(facts, 'wait')
    .filter(({ source, resource, controller }) => source !== TERMINAL && (resource || !controller))
    .map((complaint) => finding('resource-waiting', 'info', complaint.subject, quote(complaint)));
}
