import { existsInAws } from '../../domain/ack/identity/aws-identity.ts';
import { findAckFinalizer, isSynced, isTerminal } from '../../domain/ack/lifecycle/conditions.ts';
import { findRunningKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { lastReconciled } from '../../domain/ack/controller/reconciliation.ts';
import { namingRules } from '../../domain/ack/identity/naming-rules.ts';
import { ackAnnotation, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { Elsewhere, Sibling } from '../../domain/ack/errors/siblings.ts';
import { schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { isPlaceholderCrd } from '../../domain/crd/placeholder.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf, formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { textAt, timeAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';
import { MAX_CAUSES } from './shared/causes.ts';

export interface SiblingNeededDetails extends Quote, TerminalRetry {
  path: Path;
  /** The sibling: another ACK object, whose AWS resource the field at `path` refers to by name, id or ARN. */
  sibling: Subject;
  state: 'synced' | 'unsynced' | 'terminal' | 'being-deleted';
  /** The `...Ref` field that makes ACK wait for the sibling, if the running version has one. */
  reference?: Path;
  elsewhere?: Elsewhere;
  /** The object has no AWS resource yet, so it can still be made somewhere else. */
  ownsNothing?: true;
}

const MAX_SIBLINGS = 3;
/** AWS creates almost anything within this time, so a sibling created earlier than that was ready at the first try. */
const SLOWEST_CREATE_MS = 3_600_000;

const STATES: Record<SiblingNeededDetails['state'], string> = {
  synced: 'which is synced now, but was likely not ready when this object was tried',
  unsynced: 'which is not synced',
  terminal: 'on which ACK has given up',
  'being-deleted': 'which is being deleted',
};

export const siblingNeeded: Code<SiblingNeededDetails, 'sibling-needed'> = defineCode({
  code: 'sibling-needed',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: "An error is about another object's AWS resource",
    severity: 'error if the object is Terminal, or the other is in another region or account; otherwise warning',
    meaning:
      "The spec names another ACK object's resource, which AWS says is missing or not ready. ACK waits only for a " +
      '`...Ref` field.',
    whatToDo: 'Fix the other object, or retry if it is synced. Then use the `...Ref` field.',
  },
  explains: ({ details: { message, state, elsewhere } }) =>
    elsewhere
      ? [
          { of: 'error', key: message, strength: 'likely' },
          { of: 'error-origin', key: message, strength: 'proven' },
        ]
      : [
          { of: 'error-origin', key: message, strength: 'likely', ifOutranked: 'keep' },
          // With a synced sibling the advice is to retry, so yield to any finding that blames the spec itself.
          ...(state === 'synced' ? [{ of: 'spec', strength: 'general' } as const] : []),
        ],
  causes: ({ subject, details: { sibling, state, elsewhere } }, others) => {
    if (state === 'synced' || elsewhere) return [];
    // Two objects can refer to each other, so exclude findings that would make the causes circular.
    const leadsBack = ({ code, dependsOn }: Finding): boolean =>
      code === siblingNeeded.code || dependsOn.some((each) => subjectKey(each) === subjectKey(subject));
    const blockers = others.about(sibling, 'blocker').filter((finding) => !leadsBack(finding));
    const isExplained = others.about(sibling, 'explanation').length > 0;
    return (blockers.length > 0 || isExplained ? blockers : others.about(sibling, 'state')).slice(0, MAX_CAUSES);
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ sibling }) => `needs ${sibling.kind} ${sibling.name}`,
  describe: ({ details }) => ({
    summary: `${String(details.path)} names the AWS resource of ${formatSubject(details.sibling)}, ${describeState(details)}.`,
    evidence: quoteLines(details),
  }),
  fixes: siblingFixes,
});

function describeState({ state, elsewhere }: SiblingNeededDetails): string {
  if (!elsewhere) return STATES[state];
  return `which is in ${elsewhere.what} ${elsewhere.theirs}, while this object is in ${elsewhere.own}`;
}

export const neededSiblings = defineCheck({
  topic: 'resources',
  needs: ['errors', 'siblings', 'now'],
  emits: [siblingNeeded],
  run: ({ errors, siblings, now }) =>
    errors.flatMap((error) => {
      const { resource, source } = error;
      const named = resource && source.startsWith('ACK.') ? siblings.get(resource.object) : undefined;
      if (!resource || !named) return [];
      const unready = named.filter(({ found, elsewhere }) => elsewhere || classifySibling(found.object) !== 'synced');
      const blamed =
        unready.length > 0 ? unready : named.filter((each) => mayHaveBeenMissing(each, resource, error, now));
      return blamed.slice(0, MAX_SIBLINGS).map((sibling) => siblingToFinding(sibling, resource, error));
    }),
});

function classifySibling(object: KubeObject): SiblingNeededDetails['state'] {
  if (object.metadata.deletionTimestamp) return 'being-deleted';
  return isSynced(object) ? 'synced' : isTerminal(object) ? 'terminal' : 'unsynced';
}

/** Whether a sibling that is synced now may have been missing when the object was last reconciled. */
function mayHaveBeenMissing(
  { found }: Sibling,
  resource: ManagedResource,
  error: ClassifiedError,
  now: number,
): boolean {
  const createdAt = (object: KubeObject): number | undefined => timeAt(object.metadata, 'creationTimestamp');
  // A Terminal object is not retried, so use the time of its last try. Any other object is retried continually.
  const tried = isTerminal(resource.object) ? (lastReconciled(resource.object) ?? createdAt(resource.object)) : now;
  const created = createdAt(found.object);
  const wasThere = tried !== undefined && created !== undefined && tried - created > SLOWEST_CREATE_MS;
  return (
    !wasThere &&
    error.parsed.saysNotReady &&
    !(/assume|trust/i.test(error.text) && mayLackTrust(found.object, resource))
  );
}

/** AWS gives the same error for a missing role and for a bad trust policy. A retry cannot fix the latter. */
function mayLackTrust(role: KubeObject, { crd }: ManagedResource): boolean {
  const trust = textAt(role, 'spec', 'assumeRolePolicyDocument');
  const { principal, awsName = serviceOfGroup(crd.spec.group) ?? '' } = namingRules(crd);
  return trust !== undefined && !trust.includes(principal ?? awsName);
}

function siblingToFinding(
  { path, reference, found, elsewhere }: Sibling,
  resource: ManagedResource,
  error: ClassifiedError,
): Finding {
  const { object, crd } = resource;
  const sibling = subjectOf(found.object);
  // Suggest the `...Ref` field only if it is supported: an older controller or CRD would ignore or drop it.
  const isUsable =
    reference && (isPlaceholderCrd(crd) ? findRunningKnowledge(resource)?.exact : schemaAt(schemaOf(crd), reference));
  const details = {
    path,
    sibling,
    state: classifySibling(found.object),
    elsewhere,
    ownsNothing: (!findAckFinalizer(object) && !existsInAws(object)) || undefined,
    reference: isUsable && sibling.namespace === object.metadata.namespace ? reference : undefined,
    ...toQuote(error),
    ...terminalRetry(object, error.controller),
  };
  return siblingNeeded.finding(details.terminal || elsewhere ? 'error' : 'warning', error.subject, details, {
    key: subjectKey(sibling),
  });
}

function siblingFixes({ details, causedBy }: Finding<SiblingNeededDetails>): Fix[] {
  const { path, sibling, state, reference, terminal, elsewhere, ownsNothing } = details;
  const name = formatSubject(sibling);
  if (elsewhere) {
    const { what, own, theirs } = elsewhere;
    const setting =
      what === 'region' ? `its ${ackAnnotation('region')} annotation or its namespace's default` : 'its role';
    const move = ` If this object belongs in ${theirs} too, correct ${setting}, and then delete it and apply it again: its status keeps the old ${what}.`;
    return [
      {
        stage: 'objects',
        text: `Point ${String(path)} at a resource in ${what} ${own}.${ownsNothing ? move : ''}`,
        edits: [String(path)],
      },
    ];
  }
  const field = path.field === undefined ? path.parent : path;
  const advice = {
    synced: `${terminal ? 'Leave the spec as it is, since it looks right' : 'Wait for the next retry: the spec looks right'}. If the error comes back, look at what ${name} allows.`,
    'being-deleted': `Point ${String(path)} at another resource, or bring ${name} back once it has gone.`,
    terminal: `Fix ${name} first.`,
    unsynced: `Get ${name} to sync first.`,
  }[state];
  const lasting =
    reference && state !== 'being-deleted'
      ? `Replace ${String(field)} with ${String(reference)}, so that ACK waits for ${name}.${field === path ? '' : ' It must then name an object for every item.'}`
      : undefined;
  const fix: Fix =
    state === 'being-deleted'
      ? { stage: 'objects', text: advice, edits: [String(path)], reconciles: 'perhaps' }
      : { stage: 'objects', text: advice, edits: [], reconciles: false };
  return [
    ...(causedBy.length > 0 && state !== 'being-deleted' ? [] : [fix]),
    ...retryFix(details),
    ...(lasting ? [{ stage: 'lasting', text: lasting } as const] : []),
  ];
}
