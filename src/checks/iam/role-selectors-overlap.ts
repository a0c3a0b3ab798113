import { findSelectedRole, ROLE_SELECTORS, wasReconciledSince } from '../../domain/ack/controller/role-selectors.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { findKroOwner } from '../../domain/kube/owner.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, sortBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { toQuote } from '../shared/quote.ts';

export interface RoleSelectorsOverlapDetails {
  /** `chosen` marks a selector that one of the objects used in its last reconcile. */
  selectors: { name: string; role: string; chosen?: true }[];
  affects: Subject[];
  /** Nothing shows that the controller has its IAMRoleSelector gate on. */
  unproven?: true;
  /** Some of the objects still say that they are synced. */
  looksSynced?: true;
  /** Each selector comes from a different kro instance. */
  perInstance?: true;
  /** The controller's own error, if its log was read. */
  message?: string;
}

/** With the gate off, the selectors may be there for other controllers, whose roles a change would take away. */
const CHECK_GATE: Fix = {
  stage: 'inspect',
  text: 'See whether the controller runs with the feature gate IAMRoleSelector, as an EKS Capability always does. If so, exactly one selector may match each object.',
};

export const roleSelectorsOverlap: Code<RoleSelectorsOverlapDetails, 'role-selectors-overlap'> = defineCode({
  code: 'role-selectors-overlap',
  traits: { wait: 'fail-after-grace', status: 'failing', check: 'skip', role: 'explanation', threatensData: false },
  manual: {
    title: 'Several IAMRoleSelectors match one object',
    severity: 'error; warning if nothing shows that the controller reads selectors',
    meaning: 'The controller picks no role, and writes no status. See [roles](iam.md#roles).',
    whatToDo: 'Narrow the selectors until exactly one matches.',
  },
  explains: ({ details: { message, unproven } }): Explanation[] => [
    { of: 'not-reconciled', strength: unproven ? 'hint' : 'likely', ifOutranked: 'keep' },
    ...(message
      ? (['error', 'error-meaning'] as const).map((of): Explanation => ({ of, key: message, strength: 'proven' }))
      : []),
  ],
  scope: ({ affects }) => ({ affects }),
  short: ({ selectors }) => `${selectors.length} role selectors match`,
  describe: ({ details: { selectors, affects, unproven, looksSynced } }) => {
    const [objects, them] = affects.length > 1 ? [count(affects.length, 'object'), 'them'] : ['this object', 'it'];
    const controller = unproven ? 'a controller with the IAMRoleSelector gate on' : 'the controller';
    return {
      summary: `IAMRoleSelectors ${listOf(selectors.map(({ name }) => name))} each match ${objects}, so ${controller} picks no role, and does not create, update or delete ${them}.`,
      evidence: [
        ...(affects.length > 1 ? [wideOnly(sentence`${{ names: affects.map(formatSubject) }}.`)] : []),
        hasOneRole(selectors)
          ? wideOnly(`They name the same role, ${selectors[0]?.role}, which makes no difference.`)
          : { items: selectors.map(({ name, role }) => `${name} names ${role}.`) },
        ...(looksSynced ? ['ACK.ResourceSynced=True dates from before the overlap.'] : []),
      ],
    };
  },
  fixes: ({ details }) => [details.unproven ? CHECK_GATE : narrowingFix(details)],
});

function hasOneRole(selectors: RoleSelectorsOverlapDetails['selectors']): boolean {
  return unique(selectors.map(({ role }) => role)).length === 1;
}

function narrowingFix({ selectors, perInstance }: RoleSelectorsOverlapDetails): Fix {
  const names = selectors.map(({ name }) => name);
  const [chosen, ...others] = selectors.filter((selector) => selector.chosen);
  const sentences = [
    `Narrow or remove ${listOf(names)} until exactly one matches each object: with none, ACK falls back to another role.`,
    perInstance && 'A resourceLabelSelector on kro.run/instance-name limits each to its own instance.',
    !hasOneRole(selectors) &&
      (chosen && others.length === 0
        ? `Keep ${chosen.name} for what exists in AWS: its role was used so far.`
        : 'For what exists in AWS, keep the one whose role is in the same account.'),
  ];
  return {
    // The controller then carries out pending deletions, so this stage comes after the steps that add retain.
    stage: 'controller',
    needs: 'nothing',
    text: sentences.filter(Boolean).join(' '),
    targets: names.map((name) => objectRef(ROLE_SELECTORS, { name })),
  };
}

export const overlappingRoleSelectors = defineCheck({
  topic: 'resources',
  needs: ['resources', 'roleSelectors', 'namespaces', 'errors'],
  emits: [roleSelectorsOverlap],
  run: ({ resources, roleSelectors, namespaces, errors }) => {
    const logged = new Map(
      errors.flatMap((error) =>
        error.text.includes('matching IAMRoleSelectors found')
          ? [[error.resource?.object, toQuote(error).message]]
          : [],
      ),
    );
    const blocked = resources.flatMap((resource) => {
      const { object } = resource;
      const selectors = roleSelectors.get(object) ?? [];
      if (selectors.length < 2) return [];
      const inputs = [selectors, namespaces.get(object.metadata.namespace ?? '') ?? []].flat();
      if (!logged.has(object) && wasReconciledSince(object, inputs)) return [];
      return { ...resource, selectors: sortBy(selectors, ({ metadata }) => metadata.name) };
    });
    const groups = groupBy(blocked, ({ selectors }) => selectors.map(({ metadata }) => metadata.name).join());
    return [...groups].map(([key, group]) => {
      const [{ selectors }] = group;
      const chosen = new Set(group.flatMap(({ object }) => findSelectedRole(object)?.selector ?? []));
      const message = group.map(({ object }) => logged.get(object)).find(Boolean);
      const isGateOn = group.some(
        (each) => each.servedFromOutside || featureSupport('role-selectors', each) === 'works',
      );
      const isProven = isGateOn || chosen.size > 0 || message !== undefined;
      const instances = unique(selectors.flatMap((selector) => findKroOwner(selector)?.instance ?? []));
      const details: RoleSelectorsOverlapDetails = {
        selectors: selectors.map(({ metadata: { name }, spec }) => ({
          name,
          role: textAt(spec, 'arn') ?? '',
          chosen: chosen.has(name) || undefined,
        })),
        affects: group.map(({ object }) => subjectOf(object)),
        unproven: !isProven || undefined,
        looksSynced: group.some(({ object }) => isSynced(object)) || undefined,
        perInstance: instances.length === selectors.length || undefined,
        message,
      };
      const identity = { kind: 'IAMRoleSelector', group: SHARED_GROUP, name: selectors[0]?.metadata.name ?? '' };
      const subject = group.length > 1 ? identity : subjectOf(group[0].object);
      return roleSelectorsOverlap.finding(isProven ? 'error' : 'warning', subject, details, { key, identity });
    });
  },
});
