// Builds the fixes for an object whose AWS resource already exists: adopt it, choose another name, or wait.
import { ADOPTION_FIELDS, ADOPTION_POLICY } from '../../../domain/ack/lifecycle/annotations.ts';
import { SHARED_GROUP } from '../../../domain/ack/names.ts';
import { DELETION_POLICY } from '../../../domain/ack/lifecycle/protection.ts';
import type { TaggedOwner } from '../../../domain/aws/tags.ts';
import { patchAdding } from '../../../domain/crd/patch.ts';
import { Path } from '../../../domain/crd/path.ts';
import { formatSubject, type Subject } from '../../../domain/kube/subject.ts';
import { own } from '../../../lib/values.ts';
import { toYaml } from '../../../lib/yaml.ts';
import { formatSourceOf, type Fix, type ObjectRef } from '../../../model/fix.ts';
import {
  DELETION_RISK,
  HARM_OF_SHARING,
  POLICY_EFFECTS,
  RULE_OUT_OWNERS,
  TURN_GATE_ON,
  identityNotes,
  formatOtherOwnerWarning,
  upgradeToAdopt,
  withPlaceholders,
  type AdoptingRelease,
  type AdoptionIdentity,
  type AdoptionPolicy,
} from './advice.ts';
import { retainFix } from '../shared/retain.ts';
import type { AdoptionAdvice } from './assess-adoption.ts';
import { formatCondition, isManagedElsewhere } from './tagged-owner.ts';

function manualFix(sentences: string | string[], snippet?: unknown): Fix {
  const text = [sentences].flat().join(' ');
  return { stage: 'objects', text, snippet: snippet === undefined ? undefined : toYaml(snippet).trimEnd() };
}

const DO_NOT_ADOPT = {
  'object-deleted': 'Do not adopt the resource: the object is being deleted, and could take the resource with it.',
  'being-deleted':
    'Do not adopt the resource: it is being deleted. Wait until it has gone, and the controller can create a new, empty one.',
  'account-unproven':
    'Choose another name in the spec. Nothing shows that the resource is in this account, so do not adopt it.',
  unidentified:
    'Do not adopt the resource: nothing in the spec names it, so it may be an unrelated one. CloudTrail shows who created it.',
};

// Terraform, CloudFormation and other clusters leave no trace here. So the user must check, and adopting is no command.
const IF_YOURS = 'If it is yours, and its tags and CloudTrail show no other tool or cluster managing it,';

export interface Clash {
  /** Undefined if the object itself was not fetched. */
  adoption?: AdoptionAdvice;
  /** The existing resource's id, if the status has it and the controller looks the resource up by it. */
  heldId?: { path: string; id: string };
  /** For a kind with no name, such as a mount target: the fields of the spec that identify the resource. */
  namedBy?: string[];
  /** The object, if it needs the retain annotation. */
  toRetain?: ObjectRef;
  adoptsFrom?: AdoptingRelease;
  /** With --aws: what the resource's tags say, if the API returns any that name an owner. */
  tagged?: TaggedOwner;
}

/** `halfMade`: the controller's create was interrupted. `retry`: the steps that make ACK retry a Terminal object. */
export function adoptionFixes(subject: Subject, clash: Clash, halfMade: boolean, retry: Fix[]): Fix[] {
  const { adoption, heldId, namedBy, tagged } = clash;
  const name = namedBy ? namedBy.join(' or ') : 'name in the spec';
  const recreate = heldId
    ? ` Then delete the object and apply it again, or ${heldId.path} keeps pointing to the existing resource.${adoption?.sparesUnowned ? '' : ` Before you delete it, annotate it with ${DELETION_POLICY}=retain: an older controller may delete that resource.`}`
    : '';
  // Unless its create was interrupted, the object has no AWS resource yet, so a new name orphans nothing.
  const isOwn = halfMade || tagged?.madeBy === 'this-object';
  const rename = halfMade
    ? []
    : [
        `${tagged ? 'For a resource of its own,' : "If the resource is someone else's,"} choose another ${name}.${recreate}`,
      ];
  const search = `${halfMade ? 'Do' : 'If it is yours, do'} not adopt it until you ${RULE_OUT_OWNERS}.`;
  if (!adoption) return [manualFix([...rename, search])];
  const { method, obstacle, rival, identity, gateOff } = adoption;
  if (rival) {
    const ownName = `For a resource of its own, give this object another ${name}.${recreate}`;
    if (rival.claim !== 'manages') return [manualFix([formatOtherOwnerWarning(rival), ownName])];
    const remove = adoption.sparesUnowned ? ['If the object is only a copy, remove it: the resource stays.'] : [];
    return [manualFix([`Leave the resource to ${formatSubject(rival.object)}.`, HARM_OF_SHARING, ownName, ...remove])];
  }
  const refusal = obstacle && own(DO_NOT_ADOPT, obstacle);
  if (refusal && obstacle === 'being-deleted') return [{ ...manualFix(refusal), reconciles: false }, ...retry];
  // The early stage puts the warning before the steps of other findings.
  if (refusal) return [{ stage: obstacle === 'unidentified' ? 'inspect' : 'objects', text: refusal }];
  if (tagged && isManagedElsewhere(tagged))
    return [manualFix(`Choose another ${name}.${recreate} Do not adopt the resource while ${tagged.name} manages it.`)];
  if (method === 'none')
    return [
      ...rename.map((text) => manualFix(text)),
      { ...manualFix('If it is yours, upgrade the controller: this version cannot adopt the kind.'), needs: 'version' },
    ];
  if (obstacle) {
    const means = method === 'annotation' ? 'annotations that adopt it' : 'an AdoptedResource to apply';
    const gate = gateOff ? "; they need the controller's ResourceAdoption feature gate" : '';
    return [manualFix([...rename, search, `If it finds none, it prints ${means}${gate}.`])];
  }
  if (method === 'adopted-resource' && identity)
    return adoption.safeToDelete
      ? [adoptedResourceFix(subject, identity, rename)]
      : protectFirstFixes(clash, adoption, rename);
  const fix = annotationsFix(adoption, isOwn, isOwn ? [] : rename, halfMade ? undefined : tagged);
  return [{ ...fix, reconciles: halfMade ? false : 'perhaps' }, ...retry];
}

function toAnnotations(policy: AdoptionPolicy, identity: AdoptionIdentity | undefined): Record<string, string> {
  return {
    [ADOPTION_POLICY]: policy,
    [ADOPTION_FIELDS]: JSON.stringify(identity ? withPlaceholders(identity) : { FIELD: 'VALUE' }),
    [DELETION_POLICY]: 'retain',
  };
}

/** Uses `adopt-or-create` after an interrupted create, because `adopt` would drop the unfinished parts of the spec. */
export function annotationsFix(
  { identity, gateOff, ownershipMarks }: AdoptionAdvice,
  halfMade: boolean,
  alternative: string[] = [],
  tagged?: TaggedOwner,
): Fix {
  const policy = halfMade ? 'adopt-or-create' : 'adopt';
  return manualFix(
    [
      ...alternative,
      halfMade && !tagged
        ? 'Check in CloudTrail that the controller created the resource. Once the failed call can succeed, adopt it with these annotations.'
        : `${tagged ? formatCondition(tagged) : IF_YOURS} adopt it with these annotations.`,
      POLICY_EFFECTS[policy],
      ...(identity
        ? identityNotes(identity)
        : ["The keys of adoption-fields are not known for this kind: see the controller's documentation."]),
      ...(gateOff ? [`The controller ignores them for now. ${TURN_GATE_ON}`] : []),
      ...(ownershipMarks.length > 0
        ? [`In the same edit remove ${ownershipMarks.join(' and ')}, or ACK ignores them.`]
        : []),
      DELETION_RISK,
    ],
    toAnnotations(policy, identity),
  );
}

/** For a resource that is proven to be the object's own. One patch, so that no annotation is ever set without the others. */
export function adoptOwnFix(target: ObjectRef, identity: AdoptionIdentity): Fix {
  const fields = Object.entries(toAnnotations('adopt-or-create', identity)).map(([key, value]) => ({
    path: Path.of('metadata', 'annotations', key),
    value,
  }));
  return {
    stage: 'objects',
    step: 'adopt-own',
    reconciles: false,
    text: `Let the object adopt the resource that it created, with the retain policy. ${POLICY_EFFECTS['adopt-or-create'].replace(/\.$/, ':')}`,
    action: { type: 'patch', target, patch: patchAdding(fields) },
  };
}

/** Leaves out adoption-fields, which would hold the edited value. Without it, the controller goes by the spec. */
export function takeBackFix({ gateOff }: AdoptionAdvice): Fix {
  return manualFix(
    [
      'Add this annotation in the edit that puts the old value back, and remove it once the object is synced.',
      'With any other value, the controller would take over whichever resource the spec names.',
      ...(gateOff ? [`The controller ignores it for now. ${TURN_GATE_ON}`] : []),
    ],
    { [ADOPTION_POLICY]: 'adopt-or-create' },
  );
}

/** An AdoptedResource needs the object's name free, and these old versions can delete a resource that it never owned. */
function protectFirstFixes({ toRetain, adoptsFrom }: Clash, { canRetain }: AdoptionAdvice, rename: string[]): Fix[] {
  const warning = 'Do not delete the object yet, or take it out of its source: that could delete the AWS resource.';
  if (!canRetain) {
    const adopt = `${IF_YOURS} ${adoptsFrom ? 'check again after the upgrade, for the annotations that adopt it' : 'upgrade the controller to a version that adopts by annotation'}.`;
    return [...(adoptsFrom ? [upgradeToAdopt(adoptsFrom, true)] : []), manualFix([warning, ...rename, adopt])];
  }
  const adopt = `${IF_YOURS} check again for the AdoptedResource that replaces the object.`;
  const purpose = `Set retain, in ${formatSourceOf('object')} too. Until then, deleting the object could delete the AWS resource:`;
  return [
    toRetain ? retainFix(toRetain, false, purpose) : manualFix([warning, `Set ${DELETION_POLICY} to retain.`]),
    manualFix([...rename, adopt]),
  ];
}

function adoptedResourceFix(
  { group, kind, namespace, name }: Subject,
  identity: AdoptionIdentity,
  alternative: string[],
): Fix {
  const entries = Object.entries(withPlaceholders(identity));
  const additional = entries.flatMap(([key, value]) => (key.includes('.') ? [[key.split('.')[1], value]] : []));
  const aws = {
    ...Object.fromEntries(entries.filter(([key]) => !key.includes('.'))),
    ...(additional.length > 0 && { additionalKeys: Object.fromEntries(additional) }),
  };
  const metadata = { name, namespace, annotations: { [DELETION_POLICY]: 'retain' } };
  return manualFix(
    [
      ...alternative,
      `${IF_YOURS} take the object out of its source, delete it, and apply this AdoptedResource, which creates it again with its spec from AWS.`,
      ...identityNotes(identity),
      DELETION_RISK,
    ],
    {
      apiVersion: `${SHARED_GROUP}/v1alpha1`,
      kind: 'AdoptedResource',
      metadata: { name, namespace },
      spec: { aws, kubernetes: { group, kind, metadata } },
    },
  );
}
