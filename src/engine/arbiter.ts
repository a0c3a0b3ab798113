// If several findings explain the same thing, picks one: by strength, and then by the table in checks/precedence.ts.
import { PRECEDENCE } from '../checks/precedence.ts';
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import { groupBy, remember } from '../lib/collections.ts';
import { QUESTIONS, type Explanation, type Question, type Strength } from '../model/explanation.ts';
import { affectedSubjects, type Finding } from '../model/finding.ts';
import { definitionOf, rolesOf } from './codes.ts';

interface Proposal extends Explanation {
  subject: Subject;
  finding: Finding;
}

interface Decision {
  dropped: ReadonlySet<Finding>;
  /** The findings that outranked this one, if it was kept as their symptom. */
  winnersOver: (finding: Finding) => Finding[];
  /** The findings that answer this question and were not dropped. */
  explaining: (subject: Subject, question: Question, key?: string) => Finding[];
}

const RANKS = new Map<string, number>(PRECEDENCE.map((code, rank) => [code, rank]));

/** Lower is stronger. A guess at a specific cause is worth as much as a general truth. */
const LEVELS: Record<Strength, number> = { proven: 0, likely: 1, general: 2, hint: 2 };

export function arbitrate(findings: readonly Finding[]): Decision {
  const contests = groupBy(findings.flatMap(listProposals), ({ subject, of, key }) => contestKey(subject, of, key));
  const byQuestion = groupBy(contests.values(), ([{ of }]) => of);
  const dropped = new Set<Finding>();
  const winners = new Map<Finding, Finding[]>();
  const remaining = (proposals: Proposal[] = []): Proposal[] =>
    proposals.filter(({ finding }) => !dropped.has(finding));

  for (const contest of QUESTIONS.flatMap((question) => byQuestion.get(question) ?? [])) {
    const ranked = remaining(contest).sort(compareProposals);
    const [best] = ranked;
    // One check may give several answers, such as two fields that AWS rejects. All findings of the best code win.
    const won = ranked.map(({ finding }) => finding).filter(({ code }) => code === best?.finding.code);
    for (const { finding, strength, ifOutranked, byStrengthOnly } of ranked) {
      const stands = byStrengthOnly
        ? LEVELS[strength] === LEVELS[best?.strength ?? strength]
        : finding.code === best?.finding.code;
      if (stands || ifOutranked === 'keep') continue;
      if (ifOutranked === 'symptom' && best?.strength !== 'proven') remember(winners, finding, () => []).push(...won);
      else dropped.add(finding);
    }
  }
  return {
    dropped,
    winnersOver: (finding) => winners.get(finding) ?? [],
    explaining: (...question) => remaining(contests.get(contestKey(...question))).map(({ finding }) => finding),
  };
}

/** Whether all that the finding says of a cause is a guess. */
export function isOnlyHint(finding: Finding): boolean {
  const declared = definitionOf(finding.code).explains?.(finding) ?? [];
  return declared.length > 0 && declared.every(({ strength }) => strength === 'hint');
}

function contestKey(subject: Subject, question: Question, key = ''): string {
  return `${question}\0${subjectKey(subject)}\0${key}`;
}

function compareProposals(a: Proposal, b: Proposal): number {
  const rank = ({ finding, byStrengthOnly }: Proposal): number =>
    byStrengthOnly ? RANKS.size + 1 : (RANKS.get(finding.code) ?? RANKS.size);
  return LEVELS[a.strength] - LEVELS[b.strength] || rank(a) - rank(b);
}

function listProposals(finding: Finding): Proposal[] {
  const declared = definitionOf(finding.code).explains?.(finding) ?? [];
  const roles = rolesOf(finding);
  const impliedByRole = (of: Question): Explanation[] =>
    declared.some((each) => each.of === of) ? [] : [{ of, strength: 'likely', ifOutranked: 'keep' }];
  return [
    ...declared,
    ...(roles.includes('explanation') ? impliedByRole('not-synced') : []),
    ...(roles.includes('blocker') ? impliedByRole('failure') : []),
  ].flatMap((explanation) =>
    (explanation.subject ? [explanation.subject] : affectedSubjects(finding)).map((subject) => ({
      ...explanation,
      subject,
      finding,
    })),
  );
}
