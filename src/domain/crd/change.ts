// The kinds of difference between two copies of a CRD, and what each can do to stored objects.
import type { Path } from './path.ts';

/**
 * What applying a change can do:
 * `cosmetic` alters only what kubectl shows, `harmless` cannot hurt a stored object,
 * `objects` is safe or not according to the objects, and `unproven` is never called safe.
 */
export type Risk = 'cosmetic' | 'harmless' | 'objects' | 'unproven';

const RISKS = {
  added: 'harmless',
  removed: 'objects',
  retyped: 'objects',
  'required-added': 'objects',
  'required-removed': 'harmless',
  'enum-narrowed': 'objects',
  'enum-widened': 'harmless',
  'bound-tightened': 'objects',
  'bound-loosened': 'harmless',
  'pattern-changed': 'objects',
  'pattern-removed': 'harmless',
  'format-changed': 'objects',
  'format-removed': 'harmless',
  'default-changed': 'objects',
  'nullable-added': 'harmless',
  'nullable-removed': 'objects',
  'becomes-immutable': 'harmless',
  'rule-added': 'harmless',
  'rule-removed': 'harmless',
  'unknown-fields-kept': 'harmless',
  'unknown-fields-pruned': 'objects',
  'embedded-resource-changed': 'objects',
  'list-type-changed': 'objects',
  'map-type-changed': 'harmless',
  'version-added': 'harmless',
  'version-removed': 'objects',
  'storage-changed': 'harmless',
  'subresource-added': 'harmless',
  'subresource-changed': 'unproven',
  'selectable-fields-changed': 'harmless',
  'scope-changed': 'unproven',
  'kind-changed': 'unproven',
  'conversion-changed': 'unproven',
  'names-changed': 'cosmetic',
  'deprecation-changed': 'cosmetic',
  'printer-columns-changed': 'cosmetic',
  unclassified: 'unproven',
} as const satisfies Record<string, Risk>;

export type ChangeKind = keyof typeof RISKS;

/** One difference, read from the installed CRD to the chart's. */
export interface Change {
  /** `*` for a change to the CRD as a whole. */
  version: string;
  path: Path;
  change: ChangeKind;
  keyword?: string;
  from?: unknown;
  to?: unknown;
  /** An added field that every object must have. */
  required?: true;
  /** On a removed field: the added one that probably replaces it. */
  likelyRenamedTo?: Path;
}

export function riskOf({ change, required, from }: Change): Risk {
  // A first default only fills what was unset. Any other takes away a value that objects may be reading.
  if (change === 'default-changed' && from === undefined) return 'harmless';
  return required ? 'objects' : RISKS[change];
}

export function affectsBehaviour(change: Change): boolean {
  return riskOf(change) !== 'cosmetic';
}

export function isGain({ change }: Change): boolean {
  return change === 'added' || change === 'version-added';
}
