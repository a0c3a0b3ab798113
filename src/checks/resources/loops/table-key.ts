// The advice for a DynamoDB Table's key, which depends on the versions of its chart and its CRD.
import type { Resource } from '../../../domain/ack/resource.ts';
import { TABLE_KEY } from '../../../domain/ack/loops/table-key.ts';
import { mayApply } from '../../../domain/crd/apply.ts';
import { schemaAt, schemaOf, type Crd } from '../../../domain/crd/crd.ts';
import { isStandIn } from '../../../domain/crd/stand-in.ts';
import { versionOf } from '../../../domain/kube/object.ts';
import type { MessageContext } from '../../../model/code.ts';
import type { Facts } from '../../../model/facts.ts';
import type { Fix } from '../../../model/fix.ts';
import { prerequisiteFix, prerequisiteOf } from '../../shared/apply-crd.ts';
import type { UpdateLoopDetails } from './details.ts';

/** Whether `kmsMasterKeyRef` can be suggested. An installed CRD that lacks the field would silently drop it. */
export function keyReferenceAdvice(
  resource: Resource | undefined,
  crdsInAdvice: Facts['crdsInAdvice'],
): Pick<UpdateLoopDetails, 'keyReference' | 'prerequisite'> {
  if (!resource || isStandIn(resource.crd)) return { keyReference: 'unknown' };
  const knows = (crd: Crd): boolean =>
    schemaAt(schemaOf(crd, versionOf(resource.object)), TABLE_KEY.path.parent.child(TABLE_KEY.reference)) !== undefined;
  const status = crdsInAdvice.get(TABLE_KEY.crd);
  // A newer CRD is not enough: a controller that lacks the field would ignore it.
  if (status && !knows((status.running ?? status.target).crd)) return { keyReference: 'needs-chart' };
  if (knows(resource.crd)) return { keyReference: 'available' };
  return status ? { keyReference: 'needs-crd', prerequisite: prerequisiteOf(status) } : { keyReference: 'needs-chart' };
}

export function tableKeyFixes(
  { path, keyReference, prerequisite, message }: UpdateLoopDetails,
  context: MessageContext,
): Fix[] {
  const { reference, referenceSince } = TABLE_KEY;
  const usable =
    keyReference === 'available' || (keyReference === 'needs-crd' && prerequisite && mayApply(prerequisite));
  const alternative = usable
    ? `Or${prerequisite ? ', once the CRD is upgraded,' : ''} replace it with ${reference}, which names a Key of ACK's KMS controller.`
    : keyReference === 'needs-crd'
      ? `${reference} would do too, but the CRD must be upgraded first.`
      : keyReference === 'needs-chart'
        ? `${reference} would do too, but only after you upgrade the chart and its CRDs to ${referenceSince} or later.`
        : `${reference} would do too, if the chart and its CRDs are ${referenceSince} or later.`;
  return [
    ...(prerequisite ? [prerequisiteFix(prerequisite, context)] : []),
    {
      stage: 'objects',
      text: `In the Table's source, set ${String(path)} to the key's ARN, which \`aws kms describe-key --key-id ALIAS\` prints. ${alternative}`,
    },
    ...(message
      ? [
          {
            stage: 'retry',
            text: 'Until the time that the quota error gives, AWS refuses any real change of key.',
          } as const,
        ]
      : []),
  ];
}
