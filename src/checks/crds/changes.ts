import { affectsBehaviour, riskOf, type Change } from '../../domain/crd/change.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { sentence, formatSentence, type Line, type Phrase, type Sentence } from '../../model/message.ts';

function describe({ change, path, keyword, from, to, required, likelyRenamedTo }: Change): Sentence | string {
  const where = String(path) || '(the whole object)';
  const valueOf = (value: unknown): Phrase => (value === undefined ? 'unset' : { value });
  switch (change) {
    case 'added':
      return required ? `${where} (required)` : where;
    case 'removed':
      return likelyRenamedTo ? `${where} (likely renamed to ${likelyRenamedTo.field})` : where;
    case 'retyped':
      return `${where}: type ${String(from)} -> ${String(to)}`;
    case 'required-added':
      return `${where} becomes required`;
    case 'required-removed':
      return `${where} becomes optional`;
    case 'becomes-immutable':
      return `${where} becomes immutable`;
    case 'rule-added':
      return `${where}: new CEL rule, not evaluated: ${String(to)}`;
    case 'rule-removed':
      return `${where}: CEL rule removed: ${String(from)}`;
    case 'version-added':
      return `${where} becomes served`;
    case 'version-removed':
      return `${where} is no longer served`;
    case 'printer-columns-changed':
      return 'printer columns';
    default:
      return sentence`${where}: ${keyword ? `${keyword} ` : ''}${valueOf(from)} -> ${valueOf(to)}${change === 'unclassified' ? ' (no rule knows this change)' : ''}`;
  }
}

export function changeLines(changes: readonly Change[]): Line[] {
  const versioned = new Set(changes.map(({ version }) => version).filter((version) => version !== '*')).size > 1;
  return changes.map((change): Sentence => {
    const [mark, style] =
      change.change === 'added'
        ? (['+', 'added'] as const)
        : change.change === 'removed'
          ? (['-', 'removed'] as const)
          : (['~', 'context'] as const);
    return { ...sentence`${mark} ${versioned ? `${change.version} ` : ''}${describe(change)}`, style };
  });
}

/** The changes that deserve a look before the CRD is applied. */
export function notableChanges(changes: readonly Change[]): Change[] {
  return changes.filter((change) => ['objects', 'unproven'].includes(riskOf(change)) || change.change === 'rule-added');
}

/** What the installed CRD lacks and has, in a phrase. */
export function summarizeChanges(changes: readonly Change[]): string {
  const ofKind = (kind: string): Change[] => changes.filter(({ change }) => change === kind);
  const paths = (kind: string): string => listOf([...new Set(ofKind(kind).map(({ path }) => String(path)))], 1);
  const others = changes.filter(
    (change) => affectsBehaviour(change) && change.change !== 'added' && change.change !== 'removed',
  );
  const [only] = changes.length === 1 ? changes : others.length === 1 ? others : [];
  const parts = [
    ofKind('added').length > 0 && `lacks ${paths('added')}`,
    ofKind('removed').length > 0 && `has ${paths('removed')}, which the chart's lacks`,
    others.length > 0 &&
      (only ? formatSentence(sentence`${describe(only)}`, 'brief') : count(others.length, 'changed rule')),
  ].filter((part) => part !== false);
  return parts.join('; ') || 'differs only in what kubectl displays';
}
