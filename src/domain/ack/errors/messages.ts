import { unwrap } from '../../../lib/unwrap.ts';
import { isAwsRefusal } from '../../iam/denial.ts';
import { refusalsIn } from '../../rbac/refusals.ts';
import { awsErrorIn, saysExists } from './aws-error.ts';
import { isWait } from './wait-messages.ts';

export type MessageKind =
  | 'aws-refusal'
  | 'rbac'
  | 'encryption-quota'
  | 'already-exists'
  | 'reference'
  | 'adoption'
  | 'region-drift'
  | 'account-drift'
  | 'missing-crd'
  | 'misconfigured'
  | 'undecodable'
  | 'undeclared-field'
  | 'panic'
  | 'wait'
  | 'unknown';

/** The first match wins. Every pattern is bounded, so that time stays linear in the text. */
const PATTERNS: [MessageKind, RegExp][] = [
  ['panic', /^panic: /],
  ['encryption-quota', /Encryption mode changes are limited/],
  ['region-drift', /Resource already exists in region /],
  ['account-drift', /Resource already exists in account /],
  ['reference', /resource reference|the referenced resource|Reference resolution failed/],
  [
    'adoption',
    /unrecognized adoption policy|adoption-fields annotation|Error populating adoption fields|(?:adopted|read-only) resource not found/,
  ],
  ['already-exists', /^Resource already exists|already exists but is not managed/],
  ['missing-crd', /no matches for kind|if kind is a CRD, it should be installed/],
];

export function kindOfMessage(text: string): MessageKind {
  if (refusalsIn(text).length > 0) return 'rbac';
  if (isAwsRefusal(text)) return 'aws-refusal';
  const flat = unwrap(text);
  const known = PATTERNS.find(([, pattern]) => pattern.test(flat))?.[0];
  if (known) return known;
  if (saysExists(awsErrorIn(flat))) return 'already-exists';
  return isWait(flat) ? 'wait' : 'unknown';
}

/** Removes request ids, so that the retries of one error compare equal. */
export function withoutRequestIds(text: string): string {
  return text.replace(/(?:request ?id|host ?id): ?[^\s,]+/gi, '');
}
