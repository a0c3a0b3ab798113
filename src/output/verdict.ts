import { count, listOf } from '../lib/phrases.ts';
import { SEVERITIES } from '../model/finding.ts';
import type { Checked, Report } from '../model/report.ts';
import { groupIntoProblems } from './problems.ts';
import type { View } from './view.ts';

const CHECKED_NOUNS: Record<Exclude<keyof Checked, 'passedOver' | 'silenced'>, [singular: string, plural?: string]> = {
  controllers: ['controller'],
  crds: ['CRD'],
  objects: ['object'],
  accounts: ['service account'],
  roles: ['role or binding', 'roles and bindings'],
  messages: ['message'],
  logLines: ['log line'],
};

/** What a run examined and found, in a few sentences. A cause and its symptoms count as one problem. */
export function formatVerdict({ contexts, checked, entries, notChecked, ignored }: Report, view: View = {}): string {
  const examined = Object.entries(CHECKED_NOUNS).flatMap(([key, noun]) => {
    const number = checked[key as keyof Checked];
    return number === undefined ? [] : count(number, ...noun);
  });
  const problems = groupIntoProblems(entries.filter((entry) => !entry.inBase));
  const counts = SEVERITIES.flatMap((severity) => {
    const number = problems.filter((problem) => problem.severity === severity).length;
    return number === 0 ? [] : count(number, severity === 'info' ? 'note' : severity);
  });
  const found = counts.length > 0 ? `Found ${listOf(counts)}.` : undefined;
  const inBase = entries.filter((entry) => entry.inBase).length;
  const incomplete = notChecked.some(({ affectsResult }) => affectsResult);
  const unchecked = notChecked.filter(({ code }) => code === 'context-unchecked').length;
  const where = contexts
    ? ` in ${unchecked > 0 ? `${contexts.length - unchecked} of ` : ''}${count(contexts.length, 'cluster')}`
    : '';
  return [
    examined.length > 0 && `Checked ${listOf(examined, Infinity)}${where}.`,
    checked.passedOver && `Skipped ${count(checked.passedOver, 'document')} of other kinds.`,
    ...(view.verdict?.(found, !incomplete) ?? [
      found ?? (!incomplete && `No ${inBase > 0 ? 'new ' : ''}problems found.`),
    ]),
    inBase > 0 &&
      `${count(inBase, 'finding')} ${inBase > 1 ? 'are' : 'is'} in the base too; -o wide lists ${inBase > 1 ? 'them' : 'it'}.`,
    checked.silenced && `Silenced ${count(checked.silenced, 'finding')}.`,
    ignored > 0 && `Ignored ${count(ignored, 'finding')}.`,
    incomplete && 'The check is incomplete.',
  ]
    .filter(Boolean)
    .join(' ');
}
