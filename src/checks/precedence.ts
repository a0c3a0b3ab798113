import type { AnyFinding } from './index.ts';

/**
 * Breaks ties between equally strong explanations of the same problem: the code listed first wins. More specific
 * codes go higher. Every code that has an `explains` method must be listed.
 */
export const PRECEDENCE: readonly AnyFinding['code'][] = [
  'known-fault',
  'crd-missing',
  'crd-stale',
  'aws-credentials',
  'iam-denied',
  'adoption-invalid',
  'resource-shared',
  'resource-unhealthy',
  'resource-untouched',
  'role-selectors-overlap',
  'writers-conflict',
  'region-drift',
  'account-drift',
  'document-invalid',
  'trust-incomplete',
  'cidr-refused',
  'value-taken',
  'still-in-use',
  'resource-renamed',
  'edit-ignored',
  'sibling-needed',
  'update-loop',
  'aws-rule-broken',
  'spec-rewritten',
  'secret-missing',
  'export-not-written',
  'resource-gone',
  'created-again',
  'change-reverted',
  'watched-crd-missing',
  'reference-unresolved',
  'common-error',
  'resource-error',
  'resource-stalled',
  'resource-waiting',
];
