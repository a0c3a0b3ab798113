// Builds the fixes for an object whose AWS resource already exists: adopt it, choose another name, or wait.
import { SHARED_GROUP, ackAnnotation } from '../../../domain/ack/names.ts';
import { DELETION_POLICY } from '../../../domain/ack/lifecycle/protection.ts';
import { formatSubject, type Subject } from '../../../domain/kube/subject.ts';
import { own } from '../../../lib/values.ts';
import { toYaml } from '../../../lib/yaml.ts';
import type { Fix } from '../../../model/fix.ts';
import {
  ADOPTION_EFFECTS,
  HARM_OF_SHARING,
  NOT_SEARCHED,
  TURN_GATE_ON,
  identityNotes,
  formatOtherOwnerWarning,
  withPlaceholders,
  type AdoptionIdentity,
} from '../shared/adoption.ts';
import type { AdoptionAdvice } from './assess-adoption.ts';

function manualFix(sentences: string | string[], snippet?: unknown): Fix {
  const text = [sentences].flat().join(' ');
  return { stage: 'objects', text, snippet: snippet === undefined ? undefined : toYaml(snippet).trimEnd() };
}

const DO_NOT_ADOPT = {
  'object-deleted': 'Do not adopt the resource: the object is being deleted, and could take the resource with it.',
  'being-deleted':
    'Do not adopt the resource: it is being deleted. Once AWS has finished, the controller can create a new, empty one.',
  'account-unproven':
    'Choose another name in the spec. Nothing shows that the resource is in this account, so do not adopt it.',
  unidentified:
    'Do not adopt the resource: nothing in the spec names it, so the controller may have found an unrelated one. See in CloudTrail whether the controller created it, and look for a newer controller.',
};

/** Ownership by Terraform, CloudFormation or another cluster is invisible from here, so ask the user to check. */
const IF_YOURS = 'If it is yours, and its tags and CloudTrail show that no other cluster or tool manages it,';

/**
 * `halfMade`: the controller's create was interrupted. `retry`: the steps that make ACK retry a Terminal object.
 * `idField`: the status field that has the existing resource's id, if the controller looks the resource up by it.
 * `namedBy`: the fields that identify a resource which has no name.
 */
export function adoptionFixes(
  subject: Subject,
  adoption: AdoptionAdvice | undefined,
  halfMade: boolean,
  retry: Fix[],
  idField?: string,
  namedBy?: string[],
): Fix[] {
  const name = namedBy ? namedBy.join(' or ') : 'name in the spec';
  const recreate = idField
    ? ` Then delete the object and apply it again, or ${idField} keeps pointing to the existing resource.${adoption?.sparesUnowned ? '' : ` Before you delete it, annotate it with ${DELETION_POLICY}=retain: an older controller may delete that resource.`}`
    : '';
  // Unless its create was interrupted, the object has no AWS resource yet, so a new name orphans nothing.
  const rename = halfMade
    ? []
    : [manualFix(`If the existing resource is someone else's, choose another ${name}.${recreate}`)];
  if (!adoption) return [...rename, manualFix(NOT_SEARCHED)];
  const { method, obstacle, rival, identity, gateOff } = adoption;
  if (rival) {
    const ownName = `For a resource of its own, give this object another ${name}.${recreate}`;
    if (rival.claim !== 'manages') return [manualFix([formatOtherOwnerWarning(rival), ownName])];
    const remove = adoption.sparesUnowned ? ['If the object is only a copy, remove it: the resource stays.'] : [];
    return [manualFix([`Leave the resource to ${formatSubject(rival.object)}.`, HARM_OF_SHARING, ownName, ...remove])];
  }
  const refusal = obstacle && own(DO_NOT_ADOPT, obstacle);
  if (refusal) return [manualFix(refusal), ...(obstacle === 'being-deleted' ? retry : [])];
  if (method === 'none')
    return [
      ...rename,
      { ...manualFix('If it is yours, upgrade the controller: this version cannot adopt the kind.'), needs: 'version' },
    ];
  if (obstacle) {
    const means = method === 'annotation' ? 'annotations' : 'AdoptedResource';
    const gate = gateOff ? " Those also need the controller's ResourceAdoption gate, which is off." : '';
    const text = `${NOT_SEARCHED} If no other object has it, that prints the ${means} for this version.${gate}`;
    return [...rename, manualFix(text)];
  }
  if (method === 'adopted-resource' && identity) return [...rename, adoptedResourceFix(subject, adoption, identity)];
  return [...rename, annotationsFix(adoption, halfMade), ...retry];
}

/** Uses `adopt-or-create` after an interrupted create, because `adopt` would drop the unfinished parts of the spec. */
export function annotationsFix({ identity, gateOff, ownershipMarks }: AdoptionAdvice, halfMade: boolean): Fix {
  return manualFix(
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

/** Leaves out adoption-fields, which would hold the edited value. Without it, the controller goes by the spec. */
export function takeBackFix({ gateOff }: AdoptionAdvice): Fix {
  return manualFix(
    [
      'If you put the old value back, add this annotation in the same edit, and the controller takes its resource up again.',
      'Do not add it with any other value: the controller would take over whichever resource the spec names.',
      'Remove it once the object is synced.',
      ...(gateOff ? [`The controller ignores it for now. ${TURN_GATE_ON}`] : []),
    ],
    { [ackAnnotation('adoption-policy')]: 'adopt-or-create' },
  );
}

/** An AdoptedResource recreates the object from AWS and needs its name free, so the object must be deleted first. */
function adoptedResourceFix(
  { group, kind, namespace, name }: Subject,
  { safeToDelete, canRetain }: AdoptionAdvice,
  identity: AdoptionIdentity,
): Fix {
  if (!safeToDelete) {
    const warning = 'Do not delete the object yet, or take it out of its source: that could delete the AWS resource.';
    return canRetain
      ? manualFix(
          [
            `${IF_YOURS} this version needs an AdoptedResource in place of the object.`,
            warning,
            'Add this annotation, in its source too, and check again for the manifest.',
          ],
          { [DELETION_POLICY]: 'retain' },
        )
      : manualFix([`${IF_YOURS} upgrade the controller to a version that adopts by annotation.`, warning]);
  }
  const entries = Object.entries(withPlaceholders(identity));
  const additional = entries.flatMap(([key, value]) => (key.includes('.') ? [[key.split('.')[1], value]] : []));
  const aws = {
    ...Object.fromEntries(entries.filter(([key]) => !key.includes('.'))),
    ...(additional.length > 0 && { additionalKeys: Object.fromEntries(additional) }),
  };
  const metadata = { name, namespace, annotations: { [DELETION_POLICY]: 'retain' } };
  return manualFix(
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
