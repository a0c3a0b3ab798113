import type { AnyFinding } from './index.ts';

/**
 * Of equally strong explanations of one thing, the arbiter takes the one whose code comes first here. The more a code
 * knows about the particular case, the higher it goes. Every code that has an `explains` method needs a row.
 */
export const PRECEDENCE: readonly AnyFinding['code'][] = [
  'known-fault',
  'crd-missing',
  'crd-stale',
  'iam-denied',
  'adoption-invalid',
  'resource-shared',
  'resource-unhealthy',
  'resource-untouched',
  'writers-conflict',
  'sibling-needed',
  'aws-rule-broken',
  'spec-rewritten',
  'update-loop',
  'secret-missing',
  'watched-crd-missing',
  'reference-unresolved',
  'common-error',
  'resource-error',
  'resource-stalled',
  'resource-waiting',
];
