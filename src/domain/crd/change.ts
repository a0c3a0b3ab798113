// The kinds of difference between two copies of a CRD, and what each can do to stored objects.
import type { Path } from './path.ts';

/**
 * What applying a change can do:
 * `cosmetic` alters only what kubectl shows, `harmless` cannot hurt a stored object,
 * `objects` depends on what the stored objects contain, and `unproven` is never reported as safe.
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
  'rule-added': 'objects',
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

/** One difference. `from` is the installed CRD's value, and `to` is the chart's. */
export interface Change {
  /** The API version that changed, or `*` for a change to the CRD as a whole. */
  version: string;
  path: Path;
  change: ChangeKind;
  keyword?: string;
  from?: unknown;
  to?: unknown;
  /** Set if an added field is required and has no default. */
  required?: true;
  /** For a removed field: the added field that probably replaces it. */
  likelyRenamedTo?: Path;
}

export function riskOf({ change, required, from }: Change): Risk {
  // Adding a default only fills unset fields. Changing or removing one alters a value that objects may rely on.
  if (change === 'default-changed' && from === undefined) return 'harmless';
  return required ? 'objects' : RISKS[change];
}

export function affectsBehaviour(change: Change): boolean {
  return riskOf(change) !== 'cosmetic';
}

export function isGain({ change }: Change): boolean {
  return change === 'added' || change === 'version-added';
}
