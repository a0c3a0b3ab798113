// Finds the step of the plan at which the fix for a problem begins.
import type { Step } from '../../model/fix.ts';
import type { Problem } from './outline.ts';

export interface NextStep {
  /** Counted from 1. */
  number: number;
  text: string;
}

export type FindNextStep = (problem: Problem) => NextStep | undefined;

export function nextStepFinder(plan: readonly Step[]): FindNextStep {
  const firstSteps = new Map<string, NextStep>();
  for (const [index, { text, findings }] of plan.entries()) {
    const step = { number: index + 1, text: text.replace(/:$/, '.') };
    for (const id of findings) if (!firstSteps.has(id)) firstSteps.set(id, step);
  }
  // If the cause has no step of its own, use the step of its first symptom that has one.
  return ({ groups }) => groups.map(({ entries: [first] }) => firstSteps.get(first.id)).find(Boolean);
}

const MAX_OPENING_LENGTH = 200;

/** The first sentence, and as many more as fit in MAX_OPENING_LENGTH. The plan has the full text. */
export function firstSentences(text: string): string {
  const [first = '', ...rest] = text.split(/(?<=\.) (?=[A-Z])/);
  const over = rest.findIndex((_, index) => [first, ...rest.slice(0, index + 1)].join(' ').length > MAX_OPENING_LENGTH);
  return over < 0 ? text : [first, ...rest.slice(0, over)].join(' ');
}
