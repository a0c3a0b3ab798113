import { ackAnnotation, serviceOfGroup } from '../../ack.ts';
import { annotationOf } from '../../cluster/object.ts';
import { groupBy } from '../../collections.ts';
import type { ManagedResource, WhyFacts } from '../../facts/why-facts.ts';
import { finding, findingId, subjectOf, type Details, type Finding } from '../../report/finding.ts';
import { isUntouched } from '../../runtime/conditions.ts';
import { blindnessTo } from '../../runtime/settings.ts';
import { outageIds } from './controller-down.ts';

type Explanation = Omit<Details['resource-untouched'], 'affects'>;

const NEW_FOR_MS = 2 * 60_000;

export function untouchedResources(facts: WhyFacts): Finding[] {
  const explained = new Set(facts.complaints.map(({ resource }) => resource?.object));
  const untouched = facts.resources.flatMap((resource) => {
    const explanation = isUntouched(resource.object)
      ? !explained.has(resource.object) && whyUntouched(resource, facts)
      : whyAbandoned(resource, facts);
    return explanation
      ? [
          {
            resource,
            explanation,
            key: [explanation.reason, explanation.controller, explanation.abandoned, ...outageIds(resource.owner)].join(
              ' ',
            ),
          },
        ]
      : [];
  });
  return [...groupBy(untouched, ({ key }) => key)].map(([key, same]) => {
    const [{ resource, explanation }] = same;
    const controller = { kind: 'Controller', name: explanation.controller };
    const affects = same.map((entry) => subjectOf(entry.resource.object));
    const causedBy =
      explanation.reason === 'no-controller' ? [findingId('controller-absent', controller)] : outageIds(resource.owner);
    const severity = explanation.reason === 'new' ? 'info' : explanation.reason === 'unknown' ? 'warning' : 'error';
    return finding(
      'resource-untouched',
      severity,
      affects.length === 1 ? subjectOf(resource.object) : controller,
      { ...explanation, affects },
      { key, causedBy },
    );
  });
}

/** Nothing for the shared kinds, which need no status, or for an adoption, which has its own check. */
export function whyUntouched(
  { object, crd, owner, candidates }: ManagedResource,
  { allControllersSeen, now }: WhyFacts,
): Explanation | undefined {
  const controller = serviceOfGroup(crd.spec.group);
  if (!controller) return undefined;
  if (owner?.outage) return { controller, reason: 'controller-down' };
  const settings = owner ? undefined : candidates[0]?.settings;
  const blindness = settings && blindnessTo(object, settings);
  if (blindness) {
    const limits = {
      'namespace-not-watched': settings.watchNamespaces.join(),
      'kind-not-reconciled': settings.kinds.join(),
      'labels-not-watched': settings.watchSelector,
    };
    return { controller, reason: blindness, watches: limits[blindness] };
  }
  if (allControllersSeen && !candidates.some((state) => state.controller.workload))
    return { controller, reason: 'no-controller' };
  if (now - Date.parse(String(object.metadata.creationTimestamp)) < NEW_FOR_MS) return { controller, reason: 'new' };
  const policy = annotationOf(object, ackAnnotation('adoption-policy'));
  const adopting = policy && policy !== 'adopt-or-create' && object.metadata.creationTimestamp;
  return adopting ? undefined : { controller, reason: 'unknown' };
}

/** Its last status stands for ever once the controller is told to look elsewhere. */
function whyAbandoned(resource: ManagedResource, facts: WhyFacts): Explanation | undefined {
  const explanation = resource.candidates.length > 0 && !resource.owner ? whyUntouched(resource, facts) : undefined;
  return explanation && { ...explanation, abandoned: true };
}
