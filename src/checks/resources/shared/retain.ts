import { isDeletingInAws } from '../../../domain/ack/lifecycle/aws-state.ts';
import {
  DELETION_POLICY,
  deletionEffect,
  ownDeletionPolicy,
  type Namespaces,
} from '../../../domain/ack/lifecycle/protection.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { featureSupport } from '../../../domain/ack/controller/runtime.ts';
import { toObjectRef, formatSourceOf, type Fix, type ObjectRef } from '../../../model/fix.ts';

/** Uses the early `protect` stage, because a later step may let a pending deletion proceed. */
export function retainFix(target: ObjectRef, beingDeleted: boolean, purpose?: string): Fix {
  const text = beingDeleted
    ? 'Before the controller next acts, set retain, so that the pending deletion keeps the AWS resource:'
    : (purpose ?? `Set retain where ACK reads it, and in ${formatSourceOf('object')} too:`);
  return {
    stage: 'protect',
    text,
    step: text,
    sourceOf: beingDeleted ? undefined : 'object',
    inSource: `Give the object the annotation ${DELETION_POLICY}: retain.`,
    action: { type: 'retain', target, beingDeleted },
    scriptable: true,
  };
}

/** The object, if it needs the retain annotation. */
export function findRetainTarget(resource: ManagedResource, namespaces: Namespaces): ObjectRef | undefined {
  return needsRetainAnnotation(resource, namespaces) ? toObjectRef(resource) : undefined;
}

/** Whether a retain annotation would add protection without overriding a policy already set on the object. */
export function needsRetainAnnotation(resource: ManagedResource, namespaces: Namespaces): boolean {
  return (
    !(resource.object.metadata.deletionTimestamp && isDeletingInAws(resource)) &&
    ownDeletionPolicy(resource.object) === undefined &&
    featureSupport('deletion-policy', resource) !== 'ignored' &&
    deletionEffect(resource, namespaces) !== 'retains'
  );
}
