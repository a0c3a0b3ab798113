// Describes the differences between two copies of a CRD.
import { affectsBehaviour, riskOf, type Change } from '../../domain/crd/change.ts';
import { unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { formatSentence, sentence, type Line, type Phrase, type Sentence } from '../../model/message.ts';

function describeChange({ change, path, keyword, from, to, required, likelyRenamedTo }: Change): Sentence | string {
  const where = String(path) || '(the whole object)';
  const show = (value: unknown): Phrase => (value === undefined ? 'unset' : { value });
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
      return sentence`${where}: ${keyword ? `${keyword} ` : ''}${show(from)} -> ${show(to)}${change === 'unclassified' ? ' (no rule knows this change)' : ''}`;
  }
}

const MARKS: Partial<Record<Change['change'], [string, Sentence['style']]>> = {
  added: ['+', 'added'],
  removed: ['-', 'removed'],
};

export function changeLines(changes: readonly Change[]): Line[] {
  const spansVersions = new Set(changes.map(({ version }) => version).filter((version) => version !== '*')).size > 1;
  return changes.map((change): Sentence => {
    const [mark, style] = MARKS[change.change] ?? ['~', 'context'];
    return { ...sentence`${mark} ${spansVersions ? `${change.version} ` : ''}${describeChange(change)}`, style };
  });
}

/** The changes that deserve a look before the CRD is applied. */
export function notableChanges(changes: readonly Change[]): Change[] {
  return changes.filter((change) => ['objects', 'unproven'].includes(riskOf(change)));
}

/** Summarises in one phrase how the installed CRD differs from the chart's. */
export function summarizeChanges(changes: readonly Change[]): string {
  const ofKind = (kind: string): Change[] => changes.filter(({ change }) => change === kind);
  const paths = (kind: string): string => listOf(unique(ofKind(kind).map(({ path }) => String(path))), 1);
  const others = changes.filter(
    (change) => affectsBehaviour(change) && change.change !== 'added' && change.change !== 'removed',
  );
  const [single] = changes.length === 1 ? changes : others.length === 1 ? others : [];
  const parts = [
    ofKind('added').length > 0 && `lacks ${paths('added')}`,
    ofKind('removed').length > 0 && `has ${paths('removed')}, which the chart's lacks`,
    others.length > 0 &&
      (single ? formatSentence(sentence`${describeChange(single)}`, 'brief') : count(others.length, 'changed rule')),
  ].filter((part) => part !== false);
  return parts.join('; ') || 'differs only in what kubectl displays';
}
