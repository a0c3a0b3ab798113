import { ackAnnotation } from '../../ack.ts';
import { annotationOf } from '../../cluster/object.ts';
import type { Complaint } from '../../facts/complaint.ts';
import type { ManagedResource, WhyFacts } from '../../facts/why-facts.ts';
import { tryParseJson } from '../../input/json.ts';
import type { AdoptionProblem } from '../../report/details/why.ts';
import { finding, subjectOf, type Finding } from '../../report/finding.ts';
import { ackFinalizerOf, isSynced, isUntouched } from '../../runtime/conditions.ts';
import { isFields } from '../../values.ts';
import { byObject, ofKind, quote, wakeable } from './quote.ts';
import { whyUntouched } from './untouched.ts';

export function existingResources(facts: WhyFacts): Finding[] {
  return ofKind(facts, 'already-exists').map((complaint) =>
    finding('already-exists', 'error', complaint.subject, {
      ...quote(complaint),
      ...wakeable(complaint.resource?.object, complaint.controller),
    }),
  );
}

export function invalidAdoptions(facts: WhyFacts): Finding[] {
  const reported = byObject(ofKind(facts, 'adoption'));
  const problemIn = ({ text }: Complaint): AdoptionProblem =>
    text.includes('resource not found') ? 'not-found' : 'reported';
  const stored = facts.resources.flatMap((resource) => {
    const { object, owner } = resource;
    const complaint = reported.get(object)?.[0];
    const fault =
      annotationFault(resource) ??
      (complaint
        ? { problem: problemIn(complaint) }
        : isSilentlyStuck(resource, facts) && { problem: 'not-found' as const });
    if (!fault) return [];
    return finding('adoption-invalid', 'error', subjectOf(object), {
      ...fault,
      ...(complaint && quote(complaint)),
      ...wakeable(object, owner?.controller),
    });
  });
  const loose = (reported.get(undefined) ?? []).map((complaint) =>
    finding('adoption-invalid', 'error', complaint.subject, {
      problem: problemIn(complaint),
      ...quote(complaint),
      terminal: false,
    }),
  );
  return [...stored, ...loose];
}

/** The annotations count only until the object is ACK's. */
function annotationFault({ object, owner }: ManagedResource): { problem: AdoptionProblem; value?: string } | undefined {
  const policy = annotationOf(object, ackAnnotation('adoption-policy'));
  if (
    !policy ||
    ackFinalizerOf(object) ||
    isSynced(object) ||
    annotationOf(object, ackAnnotation('adopted')) === 'true'
  )
    return undefined;
  if (owner?.settings?.gates.get('ResourceAdoption') === false) return { problem: 'gate-off' };
  if (policy !== 'adopt' && policy !== 'adopt-or-create') return { problem: 'unknown-policy', value: policy };
  const fields = annotationOf(object, ackAnnotation('adoption-fields'));
  if (fields === undefined) return policy === 'adopt' ? { problem: 'fields-missing' } : undefined;
  const parsed = tryParseJson(fields);
  return isFields(parsed) && Object.values(parsed).every((value) => typeof value === 'string')
    ? undefined
    : { problem: 'fields-malformed', value: fields };
}

/** A controller that cannot find the resource to adopt says so only in its log. */
function isSilentlyStuck(resource: ManagedResource, facts: WhyFacts): boolean {
  const { object } = resource;
  return (
    annotationOf(object, ackAnnotation('adoption-policy')) !== undefined &&
    isUntouched(object) &&
    whyUntouched(resource, facts) === undefined
  );
}
