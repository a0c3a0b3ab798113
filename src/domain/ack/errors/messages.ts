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
export const PATTERNS: [MessageKind, RegExp][] = [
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

/** Removes request ids, so that the retries of one error compare equal. */
export function withoutRequestIds(text: string): string {
  return text.replace(/(?:request ?id|host ?id): ?[^\s,]+/gi, '');
}
