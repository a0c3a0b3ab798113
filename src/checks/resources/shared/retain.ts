import { deletionEffect, ownDeletionPolicy, type Namespaces } from '../../../domain/ack/lifecycle/protection.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { featureSupport } from '../../../domain/ack/controller/runtime.ts';
import type { Fix, ObjectRef } from '../../../model/fix.ts';

/** Uses the early `protect` stage, because a later step may let a pending deletion proceed. */
export function retainFix(target: ObjectRef, beingDeleted: boolean): Fix {
  return {
    stage: 'protect',
    text: 'Put the retain policy where ACK reads it, in the source too:',
    step: 'retain',
    inSource: 'Give the object the annotation services.k8s.aws/deletion-policy: retain.',
    action: { type: 'retain', target, beingDeleted },
  };
}

/** Whether a retain annotation would add protection without overriding a policy already set on the object. */
export function needsRetainAnnotation(resource: ManagedResource, namespaces: Namespaces): boolean {
  return (
    ownDeletionPolicy(resource.object) === undefined &&
    featureSupport('deletion-policy', resource) !== 'ignored' &&
    deletionEffect(resource, namespaces) !== 'retains'
  );
}
