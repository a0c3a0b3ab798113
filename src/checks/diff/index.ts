import type { FieldFacts } from '../../facts/field-facts.ts';
import type { Finding } from '../../report/finding.ts';
import { droppedFields } from './dropped.ts';
import { unrestoredFields } from './not-restored.ts';
import { refusedObjects } from './refused.ts';
import { terminatingKinds } from './terminating.ts';
import { unservedKinds } from './unserved.ts';

const CHECKS = [unservedKinds, terminatingKinds, droppedFields, refusedObjects, unrestoredFields];

export function checkFields(facts: FieldFacts): Finding[] {
  return CHECKS.flatMap((check) => check(facts));
}
