import type { Controller } from '../../../domain/ack/controller/controller.ts';
import type { LoopPattern } from '../../../domain/ack/loops/loop-patterns.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import type { Patch } from '../../../domain/crd/patch.ts';
import type { Path } from '../../../domain/crd/path.ts';
import type { Subject } from '../../../domain/kube/subject.ts';
import type { CrdPrerequisite } from '../../shared/apply-crd.ts';
import type { Quote } from '../../shared/quote.ts';
import type { LoopEffect } from './errors.ts';

export interface Loop {
  subject: Subject;
  resource?: ManagedResource;
  controller?: Controller;
  details: UpdateLoopDetails;
}

export interface UpdateLoopDetails extends Partial<Quote> {
  path: Path;
  pattern: LoopPattern;
  desired?: unknown;
  actual?: unknown;
  repeats?: number;
  generation?: number;
  /** Present if the spec was rewritten between the repeats, which then run from this generation to `generation`. */
  firstGeneration?: number;
  /** The same fault in other items of the list. */
  alsoAt?: Path[];
  /** How the loop accounts for the object's error, which is then quoted, or for its wait. */
  effect?: LoopEffect | 'busy';
  /** The field may hold a secret, so AWS's value must not be copied into it. */
  secret?: true;
  /** `affects` is a range of the controller's versions. The `known-fault` finding says more. */
  knownFault?: { note: string; source: string; affects: string };
  /** For a Table's key: whether `kmsMasterKeyRef` can be used, or what must be upgraded first. */
  keyReference?: 'available' | 'needs-crd' | 'needs-chart' | 'unknown';
  prerequisite?: CrdPrerequisite;
  resource?: string;
  patch?: Patch;
}
