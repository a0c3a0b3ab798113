import { whyUntouched } from '../../domain/ack/controller/untouched.ts';
import { ADOPTION_POLICY, adoptionPolicyOf, ADOPTION_FIELDS } from '../../domain/ack/lifecycle/annotations.ts';
import { isUntouched } from '../../domain/ack/lifecycle/conditions.ts';
import { deletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import type { CompetingClaim } from '../../domain/ack/identity/competing-claims.ts';
import { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { own } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { toObjectRef, formatSourceOf, type Fix, type ObjectRef } from '../../model/fix.ts';
import { groupErrorsByObject, errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import {
  DELETION_RISK,
  POLICY_EFFECTS,
  RULE_OUT_OWNERS,
  TURN_GATE_ON,
  identityNotes,
  isComplete,
  formatOtherOwnerWarning,
  upgradeToAdopt,
  withPlaceholders,
} from './adoption/advice.ts';
import {
  checkAnnotations,
  checkLookupKeys,
  checkSkippedAdoption,
  classifyError,
  listValues,
  type AdoptionFault,
  type AdoptionProblem,
} from './adoption/find-fault.ts';
import { findRetainTarget, retainFix } from './shared/retain.ts';

export interface AdoptionInvalidDetails extends AdoptionFault, Partial<Quote>, TerminalRetry {
  /** Another object that already manages, or is trying to adopt, the same AWS resource. */
  rival?: CompetingClaim;
  /** Every namespace was searched for a `rival`. */
  searched?: true;
  policy?: string;
  /** Deleting the object is proven to keep the AWS resource. */
  retained?: true;
  target?: ObjectRef;
  /** The object, if it needs the retain annotation. */
  toRetain?: ObjectRef;
}

export const adoptionInvalid: Code<AdoptionInvalidDetails, 'adoption-invalid'> = defineCode({
  code: 'adoption-invalid',
  traits: {
    // The same deploy may still create the resource to adopt, so allow a grace period.
    wait: ({ details: { problem } }) => (problem === 'not-found' ? 'fail-after-grace' : 'fail-if-current'),
    status: 'failing',
    // Only a controller can tell that the resource does not exist, so skip this when checking manifests.
    check: ({ details: { problem } }) =>
      problem === 'not-found'
        ? 'skip'
        : problem === 'unsupported' || problem === 'gate-off'
          ? 'report'
          : 'report-if-value-known',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: 'An adoption cannot work',
    severity: 'error',
    meaning:
      "The annotations are wrong, the controller's version or gate ignores them, or the resource is not found. " +
      'Older controllers only log that.',
    whatToDo: 'Correct it. A Terminal object then needs a restart of the controller.',
  },
  explains: () => [{ of: 'not-adopted', strength: 'proven' }],
  scope: ({ problem }) => {
    const key = problem === 'fields-malformed' || problem === 'keys-missing' ? ADOPTION_FIELDS : ADOPTION_POLICY;
    return { editAt: { path: Path.of('metadata', 'annotations', key) } };
  },
  short: () => 'adoption cannot work',
  describe: ({ details }) => {
    const { problem, missingKeys: missing, unknownKeys: unknown } = details;
    const [fault] = PROBLEM_TEXTS[problem];
    const inferred =
      details.problem === 'not-found' && !details.message
        ? ['The object has no status; the controller says why only in its log.']
        : [];
    return {
      summary: missing ? `${fault}: ${listOf(missing)}.` : `${fault}.`,
      evidence: [
        ...quoteLines({ message: details.value, source: 'Annotation' }),
        ...(unknown?.length ? [`The controller does not read ${listOf(unknown)}.`] : []),
        ...quoteLines(details),
        ...inferred,
      ],
    };
  },
  fixes: adoptionFixes,
});

export const invalidAdoptions = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources', 'errors', 'competingClaims', 'namespaces', 'allControllersSeen', 'now'],
  emits: [adoptionInvalid],
  run: (facts) => {
    const reported = groupErrorsByObject(errorsOfKind(facts.errors, 'adoption'));
    const existing = groupErrorsByObject(errorsOfKind(facts.errors, 'already-exists'));
    const stored = facts.resources.flatMap((resource) => {
      const { object, owner } = resource;
      const error = reported.get(object)?.[0];
      const search = facts.competingClaims.get(object);
      // A controller that cannot find the resource to adopt only logs that, so infer it from an untouched object.
      const isSilentlyStuck = (): boolean =>
        adoptionPolicyOf(object) !== undefined && isUntouched(object) && !whyUntouched(resource, facts);
      const fault =
        checkAnnotations(resource, search) ??
        (existing.has(object) ? checkSkippedAdoption(resource) : undefined) ??
        (error ? { problem: classifyError(error) } : isSilentlyStuck() && { problem: 'not-found' as const });
      if (!fault) return [];
      return adoptionInvalid.finding('error', subjectOf(object), {
        ...((fault.problem === 'not-found' && checkLookupKeys(resource)) || fault),
        rival: search?.rival,
        searched: search?.complete || undefined,
        policy: adoptionPolicyOf(object),
        retained: deletionEffect(resource, facts.namespaces) === 'retains' || undefined,
        target: toObjectRef(resource),
        toRetain: findRetainTarget(resource, facts.namespaces),
        ...(error && toQuote(error)),
        ...terminalRetry(object, owner?.controller),
      });
    });
    const withoutObject = (reported.get(undefined) ?? []).map((error) =>
      adoptionInvalid.finding('error', error.subject, {
        problem: classifyError(error),
        ...toQuote(error),
        terminal: false,
      }),
    );
    return [...stored, ...withoutObject];
  },
});

function adoptionFixes({ details }: Finding<AdoptionInvalidDetails>): Fix[] {
  const { problem, identity, rival, searched, policy = '', retained, adoptsFrom } = details;
  if (problem === 'gone') return [{ stage: 'aws', text: PROBLEM_TEXTS.gone[1] }];
  // ACK never changes or deletes a read-only object's resource, so the ownership warnings are skipped.
  const isReadOnly = details.message?.includes('read-only resource');
  if (rival && !isReadOnly) return [{ stage: 'objects', text: formatOtherOwnerWarning(rival) }];
  const effect = own(POLICY_EFFECTS, policy) ?? [];
  const cautions = isReadOnly ? [] : [effect, retained ? [] : DELETION_RISK].flat();
  const search = searched || isReadOnly ? [] : [`First ${RULE_OUT_OWNERS}.`];
  if (adoptsFrom) {
    const text = [...search, 'After the upgrade, the annotation takes effect.', ...cautions].join(' ');
    return [{ stage: 'inspect', text }, upgradeToAdopt(adoptsFrom)];
  }
  const advice = identity ? ['Set this annotation.', ...identityNotes(identity)] : [PROBLEM_TEXTS[problem][1]];
  const annotation = identity && { [ADOPTION_FIELDS]: JSON.stringify(withPlaceholders(identity)) };
  const manual: Fix = {
    stage: 'objects',
    text: [...search, ...advice, ...cautions].join(' '),
    // A change of the controller restarts it. What is not found may be named in the spec or in the annotation.
    reconciles: problem === 'not-found' ? 'perhaps' : problem === 'unsupported' || problem === 'gate-off',
    ...(annotation && { snippet: toYaml(annotation).trimEnd() }),
  };
  return [...(correctByCommand(details) ?? [manual]), ...retryFix(details)];
}

/**
 * Only if the user's own annotation names the resource, in the wrong form. A value from the spec alone is a guess at
 * what to adopt. The command must also be able to rely on the retain policy.
 */
function correctByCommand(details: AdoptionInvalidDetails): Fix[] | undefined {
  const { identity, value: written, searched, policy = '', retained, target, toRetain } = details;
  if (!identity || !isComplete(identity) || !searched || !target || !(retained || toRetain)) return undefined;
  if (!Object.values(identity.values).every((each) => listValues(written).includes(each))) return undefined;
  const purpose = `Set retain, in ${formatSourceOf('object')} too, so that deleting the object will keep the adopted resource:`;
  const retain = toRetain ? [retainFix(toRetain, false, purpose)] : [];
  const [value, effect] = [JSON.stringify(identity.values), own(POLICY_EFFECTS, policy)];
  const text = `Correct adoption-fields, in ${formatSourceOf('object')} too. ${effect}`;
  return [
    ...retain,
    {
      stage: 'objects',
      text,
      step: text,
      sourceOf: 'object',
      inSource: `In ${formatSourceOf('object')}, set the annotation ${ADOPTION_FIELDS} to '${value}'. ${effect}`,
      action: { type: 'annotate', target, key: ADOPTION_FIELDS, value },
      after: retain.flatMap(({ action }) => action ?? []),
    },
  ];
}

const PROBLEM_TEXTS: Record<AdoptionProblem, [fault: string, advice: string]> = {
  'unknown-policy': [
    'The adoption-policy annotation is neither adopt nor adopt-or-create',
    'Set adoption-policy to adopt, which overwrites the spec from AWS, or to adopt-or-create, which changes the resource to match the spec.',
  ],
  'fields-missing': [
    'The adopt policy needs an adoption-fields annotation, and there is none',
    "Add adoption-fields: a JSON object with the resource's identifying fields.",
  ],
  'fields-malformed': [
    'The adoption-fields annotation is not a JSON object of strings',
    'Write adoption-fields as JSON with every value quoted, such as {"name": "my-resource"}.',
  ],
  'keys-missing': ['The adoption-fields annotation lacks what identifies this kind', 'Add the missing keys.'],
  unsupported: [
    'This version of the controller cannot adopt by annotation, so it tries to create the resource',
    'Upgrade the controller to a version that adopts by annotation.',
  ],
  'gate-off': [
    "The controller's ResourceAdoption gate is off, so it ignores the annotation and tries to create the resource",
    TURN_GATE_ON,
  ],
  'not-found': [
    'The controller seems not to find the resource that it should adopt or read',
    "Look the resource up in the controller's account and region, and correct the id or name that the object gives.",
  ],
  gone: [
    'The AWS resource that it adopted or reads is no longer found, and ACK never creates such a resource',
    "Check that the controller's account and region have not changed, and see in CloudTrail who deleted it. Then restore it under the same name, or remove the object.",
  ],
  skipped: [
    'ACK skips the adoption, since the object has its finalizer, and tries to create the resource',
    "Do not delete the object: that could delete the AWS resource. Remove ACK's finalizer and any services.k8s.aws/adopted annotation.",
  ],
  'marked-adopted': [
    'ACK skips the adoption and ignores adoption-fields, since the object is already annotated as adopted',
    'Remove the annotation services.k8s.aws/adopted, which is for the controller to set.',
  ],
  corrected: [
    'The error is about earlier adoption annotations: an edit of an annotation starts no reconcile',
    'Check that the annotations are as you want them.',
  ],
  reported: [
    'The controller rejected the adoption annotations',
    'Which is wrong is not known: see that adoption-policy is adopt or adopt-or-create, and that adoption-fields is JSON with the keys that identify this kind.',
  ],
};
