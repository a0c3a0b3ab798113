// ACK reads an id, a region and an account from the status before the spec. Only a new object is rid of wrong ones.
import { ackAnnotation } from '../../../domain/ack/names.ts';
import type { Resource } from '../../../domain/ack/resource.ts';
import { annotationOf } from '../../../domain/kube/object.ts';
import { textAt, textsAt } from '../../../lib/values.ts';
import { objectRef, type Fix, type ObjectRef } from '../../../model/fix.ts';

export interface Recreation {
  target: ObjectRef;
  uid?: string;
  /** Another tool's finalizers. They would let the controller see the deletion, and an old one then acts on it. */
  finalizers: string[];
  /** The object says that it was adopted, so a copy of it would never create a resource. */
  adopted: boolean;
}

/** Only for an object without ACK's finalizer. */
export function toRecreation({ object, crd }: Resource): Recreation {
  return {
    target: objectRef(crd.metadata.name, object.metadata),
    uid: textAt(object.metadata, 'uid'),
    finalizers: textsAt(object.metadata, 'finalizers'),
    adopted: annotationOf(object, ackAnnotation('adopted')) === 'true',
  };
}

export function recreateFix({ target, uid, finalizers, adopted }: Recreation): Fix {
  if (finalizers.length > 0) {
    const text = `Have the owner of ${finalizers.join(' and ')} remove that first: an older controller that sees the deletion deletes the resource that the status names. Then delete the object and apply it again.`;
    return { stage: 'objects', text };
  }
  const text = 'Delete the object and apply it again. It has no finalizer, so that deletes nothing in AWS';
  return adopted
    ? { stage: 'objects', text: `${text}.` }
    : {
        stage: 'objects',
        text: `${text}. This does both:`,
        step: 'recreate',
        action: { type: 'recreate', target, uid },
      };
}
