import { adoptionOf, identityOf, type AdoptionMethod } from '../../domain/ack/identity/adoption.ts';
import { awsErrorIn } from '../../domain/ack/errors/aws-error.ts';
import { hasGlobalName } from '../../domain/ack/identity/aws-identity.ts';
import { awsStatesOf } from '../../domain/ack/lifecycle/aws-state.ts';
import { ackFinalizerOf } from '../../domain/ack/lifecycle/conditions.ts';
import { interruptedCreate } from '../../domain/ack/errors/first-error.ts';
import { namesAnotherPlace } from '../../domain/ack/errors/gone.ts';
import { SHARED_GROUP, ackAnnotation } from '../../domain/ack/names.ts';
import { DELETION_POLICY, deletionEffect } from '../../domain/ack/lifecycle/protection.ts';
import type { ReportedError } from '../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { Rival, RivalSearch } from '../../domain/ack/identity/rivals.ts';
import { supportOf } from '../../domain/ack/controller/runtime.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import { dig } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Facts } from '../../model/facts.ts';
import type { Fix } from '../../model/fix.ts';
import { ofKind, quote, quoted, type Quote } from '../shared/quote.ts';
import {
  ADOPTION_EFFECTS,
  NOT_SEARCHED,
  TURN_GATE_ON,
  adoptionIdentity,
  identityNotes,
  warningAbout,
  withPlaceholders,
  type AdoptionIdentity,
} from './shared/adoption.ts';
import { retryFix, terminalRetry, type TerminalRetry } from './shared/terminal-retry.ts';

/** Why the resource is not offered for adoption. */
export type AdoptionObstacle =
  'rival' | 'object-deleted' | 'being-deleted' | 'account-unproven' | 'unidentified' | 'not-searched';

export interface AdoptionAdvice {
  method: AdoptionMethod;
  /** With one, no adoption is advised. */
  obstacle?: AdoptionObstacle;
  rival?: Rival;
  /** Absent where the atlas lacks the kind. */
  identity?: AdoptionIdentity;
  gateOff?: true;
  /** The object's finalizer and `adopted` annotation. ACK adopts nothing for an object that has either. */
  ownershipMarks: string[];
  /** Whether the object can be deleted, to make way for an AdoptedResource, with no risk to the AWS resource. */
  safeToDelete: boolean;
  /** Whether the controller is proven to obey the deletion-policy annotation. */
  canRetain: boolean;
}

export interface AlreadyExistsDetails extends Quote, TerminalRetry {
  /** Absent where the object was not seen. */
  adoption?: AdoptionAdvice;
  /** The call that failed half-way through the controller's own create, after which it disowned the resource. */
  firstError?: Quote & { operation: string };
}

const NEEDS = ['errors', 'resources', 'links', 'rivals', 'namespaces', 'logged'] as const;
type Needs = Pick<Facts, (typeof NEEDS)[number]>;

export const alreadyExists: Code<AlreadyExistsDetails, 'already-exists'> = defineCode({
  code: 'already-exists',
  traits: {
    // ACK retries unless it is Terminal, and the name may be that of a resource that AWS is still deleting.
    wait: 'fail-after-grace',
    status: 'failing',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: "The AWS resource exists, and is not the object's",
    severity: 'error',
    meaning:
      'A resource of this name exists in AWS, and the object does not own it. Someone else made it, or ACK did and ' +
      'lost track of it when a later step of the create failed.',
    whatToDo:
      "If it is someone else's, choose another name. If it is yours, adopt it with the printed annotations, or on " +
      'older controllers the printed AdoptedResource. Those are printed only once [nothing speaks against ' +
      'it](ownership.md#adoption). Once adopted, it is deleted with its object unless the policy is `retain`.',
  },
  // An adoption that was asked for, and that the controller ignores, is why it tried to create the resource.
  causes: ({ subject, details }, others) =>
    others.explaining(subject, details.firstError ? 'failed-call' : 'not-adopted'),
  short: () => 'already exists in AWS',
  describe: ({ subject, details, causedBy }) =>
    details.firstError
      ? {
          summary: `The controller created the AWS resource, failed at ${details.firstError.operation}, and no longer takes the resource for its own.`,
          evidence: [...(causedBy.length > 0 ? [] : quoted(details.firstError)), ...quoted(details)],
          fix: fixesFor(subject, details),
        }
      : {
          summary: 'A resource of this name exists in AWS, and the object does not own it.',
          evidence: [
            ...quoted(details),
            'Either someone else created it, or ACK did and then lost track of it: an error during the create removes the finalizer that records ownership. CloudTrail shows who created it.',
          ],
          fix: causedBy.length > 0 ? [] : fixesFor(subject, details),
        },
});

export const existingResources = defineCheck({
  topic: 'resources',
  needs: NEEDS,
  emits: [alreadyExists],
  run: (facts) => {
    const errors = ofKind(facts.errors, 'already-exists');
    if (errors.length === 0) return [];
    const byObject = new Map(facts.resources.map((resource) => [resource.object, resource]));
    return errors.map((reportedError) => {
      const resource = reportedError.resource && byObject.get(reportedError.resource.object);
      const first = resource && interruptedCreate(resource.object, facts.logged.get(resource.object) ?? []);
      return alreadyExists.finding('error', reportedError.subject, {
        ...quote(reportedError),
        ...terminalRetry(reportedError.resource?.object, reportedError.controller),
        adoption: resource && adviceFor(resource, reportedError, first !== undefined, facts),
        firstError: first && {
          operation: first.operation,
          ...quote({ ...reportedError, text: first.text, source: 'log' }),
        },
      });
    });
  },
});

function adviceFor(resource: ManagedResource, error: ReportedError, halfMade: boolean, facts: Needs): AdoptionAdvice {
  const { object } = resource;
  const { links, rivals, namespaces } = facts;
  const adoption = adoptionOf(resource);
  const finalizer = ackFinalizerOf(object);
  const adopted = ackAnnotation('adopted');
  return {
    method: adoption.method,
    obstacle: obstacleFor(resource, error, halfMade, rivals.get(object)),
    rival: rivals.get(object)?.rival,
    identity: adoptionIdentity(adoption, identityOf(object, adoption.keys, links.get(object)), rivals.get(object)),
    gateOff: adoption.gateOff || undefined,
    ownershipMarks: [
      ...(finalizer ? [`the finalizer ${finalizer}`] : []),
      ...(annotationOf(object, adopted) === 'true' ? [`the annotation ${adopted}`] : []),
    ],
    // The versions that need an AdoptedResource delete even what an object never owned, if any finalizer holds the object.
    safeToDelete: deletionEffect(resource, namespaces) === 'retains',
    canRetain: supportOf('deletion-policy', resource) === 'works',
  };
}

function obstacleFor(
  resource: ManagedResource,
  error: ReportedError,
  halfMade: boolean,
  search: RivalSearch | undefined,
): AdoptionObstacle | undefined {
  const { object } = resource;
  if (search?.rival) return 'rival';
  if (object.metadata.deletionTimestamp) return 'object-deleted';
  if (isBeingDeleted(resource, error)) return 'being-deleted';
  if (!isInOwnAccount(resource, error)) return 'account-unproven';
  if (search && !search.named && !halfMade) return 'unidentified';
  return search?.complete ? undefined : 'not-searched';
}

/** The controller writes what it found of the resource into the status, although it does not own it. */
function isBeingDeleted(resource: ManagedResource, { text, context }: ReportedError): boolean {
  return (
    awsStatesOf(resource).some(({ value }) => /delet|terminat|shutting|deprovision/i.test(value)) ||
    ['deletedDate', 'deletionDate'].some((field) => dig(resource.object.status, field) !== undefined) ||
    /\b(?:being deleted|deleting|(?:for|pending) deletion)\b/i.test(`${text} ${context}`)
  );
}

/** A name that all accounts share is this account's only if AWS says so, or the controller found it in the account's own list. */
function isInOwnAccount(resource: ManagedResource, { text, context }: ReportedError): boolean {
  const { code, words } = awsErrorIn(text, context);
  if (namesAnotherPlace(words, resource.object) || /\b(?:another|other|different) (?:AWS )?account/i.test(words))
    return false;
  if (!hasGlobalName(resource.crd)) return true;
  const reads = adoptionOf(resource).known?.operations.read ?? [];
  return code ? code.endsWith('OwnedByYou') : reads.some(({ name }) => name === `List${resource.object.kind}s`);
}

function advice(sentences: string[], snippet?: unknown): Fix {
  return {
    stage: 'objects',
    text: sentences.join(' '),
    ...(snippet !== undefined && { snippet: toYaml(snippet).trimEnd() }),
  };
}

/** Terraform, CloudFormation and other clusters leave no trace in this one, so only the user can rule them out. */
const IF_YOURS = 'If it is yours, and its tags and CloudTrail show that no other cluster or tool manages it,';

function fixesFor(subject: Subject, details: AlreadyExistsDetails): Fix[] {
  const { adoption, firstError } = details;
  // An object with this error has no resource of its own, so a new name abandons nothing.
  const ifAnothers = firstError
    ? []
    : [advice(["If the existing resource is someone else's, choose another name in the spec."])];
  if (!adoption) return [...ifAnothers, advice([NOT_SEARCHED])];
  if (adoption.rival)
    return [
      advice([warningAbout(adoption.rival)]),
      advice(['For a resource of its own, give this object another name in the spec.']),
    ];
  switch (adoption.obstacle) {
    case 'object-deleted':
      return [advice(['Do not adopt the resource: the object is being deleted, and could take the resource with it.'])];
    case 'being-deleted':
      return [
        advice([
          'Do not adopt the resource: it is being deleted. Once AWS has finished, the controller can create a new, empty one.',
        ]),
        ...retryFix(details),
      ];
    case 'account-unproven':
      return [
        advice([
          'Choose another name in the spec. Nothing shows that the resource is in this account, so do not adopt it.',
        ]),
      ];
    case 'unidentified':
      return [
        advice([
          'Do not adopt the resource: nothing in the spec names it, so the controller may have found an unrelated one. See in CloudTrail whether the controller created it, and look for a newer controller.',
        ]),
      ];
    default:
  }
  if (adoption.method === 'none')
    return [...ifAnothers, advice(['If it is yours, upgrade the controller: this version cannot adopt the kind.'])];
  if (adoption.obstacle) {
    const means = adoption.method === 'annotation' ? 'annotations' : 'AdoptedResource';
    const gate = adoption.gateOff ? ["Those also need the controller's ResourceAdoption gate, which is off."] : [];
    return [
      ...ifAnothers,
      advice([NOT_SEARCHED, `If no other object has it, that prints the ${means} for this version.`, ...gate]),
    ];
  }
  if (adoption.method === 'adopted-resource' && adoption.identity)
    return [...ifAnothers, byAdoptedResource(subject, adoption, adoption.identity)];
  return [...ifAnothers, byAnnotations(adoption, firstError !== undefined), ...retryFix(details)];
}

/** What the controller left half-made needs `adopt-or-create`: `adopt` would take the unfinished parts out of the spec. */
function byAnnotations({ identity, gateOff, ownershipMarks }: AdoptionAdvice, halfMade: boolean): Fix {
  return advice(
    [
      ...(halfMade
        ? [
            'Check in CloudTrail that the controller created the resource.',
            'Once the call that failed can succeed, adopt the resource with these annotations, and the controller finishes it.',
          ]
        : [`${IF_YOURS} adopt it with these annotations.`]),
      ...(identity
        ? identityNotes(identity)
        : ["The keys of adoption-fields are not known for this kind: see the controller's documentation."]),
      ...(gateOff ? [`The controller ignores them for now. ${TURN_GATE_ON}`] : []),
      ...(ownershipMarks.length > 0
        ? [`In the same edit remove ${ownershipMarks.join(' and ')}, or ACK ignores them.`]
        : []),
      ADOPTION_EFFECTS,
    ],
    {
      [ackAnnotation('adoption-policy')]: halfMade ? 'adopt-or-create' : 'adopt',
      [ackAnnotation('adoption-fields')]: JSON.stringify(identity ? withPlaceholders(identity) : { FIELD: 'VALUE' }),
      [DELETION_POLICY]: 'retain',
    },
  );
}

/** An AdoptedResource creates the object anew from AWS, and does nothing while one of that name exists. */
function byAdoptedResource(
  { group, kind, namespace, name }: Subject,
  { safeToDelete, canRetain }: AdoptionAdvice,
  identity: AdoptionIdentity,
): Fix {
  if (!safeToDelete) {
    const warning = 'Do not delete the object yet, or take it out of its source: that could delete the AWS resource.';
    return canRetain
      ? advice(
          [
            `${IF_YOURS} this version needs an AdoptedResource in place of the object.`,
            warning,
            'Add this annotation, in its source too, and check again for the manifest.',
          ],
          { [DELETION_POLICY]: 'retain' },
        )
      : advice([`${IF_YOURS} upgrade the controller to a version that adopts by annotation.`, warning]);
  }
  const entries = Object.entries(withPlaceholders(identity));
  const additional = entries.flatMap(([key, value]) => (key.includes('.') ? [[key.split('.')[1], value]] : []));
  const aws = {
    ...Object.fromEntries(entries.filter(([key]) => !key.includes('.'))),
    ...(additional.length > 0 && { additionalKeys: Object.fromEntries(additional) }),
  };
  const metadata = { name, namespace, annotations: { [DELETION_POLICY]: 'retain' } };
  return advice(
    [
      `${IF_YOURS} adopt it. This version needs an AdoptedResource, which creates the object anew with its spec from AWS: take the object out of its source, delete it, and then apply this.`,
      ...identityNotes(identity),
      'Once it is adopted, deleting the object deletes the AWS resource, unless the policy is retain.',
    ],
    {
      apiVersion: `${SHARED_GROUP}/v1alpha1`,
      kind: 'AdoptedResource',
      metadata: { name, namespace },
      spec: { aws, kubernetes: { group, kind, metadata } },
    },
  );
}
