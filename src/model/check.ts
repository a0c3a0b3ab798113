import type { Code } from './code.ts';
import type { Facts } from './facts.ts';
import type { Finding } from './finding.ts';
import type { Topic } from './topic.ts';

export interface Check<Needs extends keyof Facts = keyof Facts, Emits extends readonly Code[] = readonly Code[]> {
  /** A check with several topics runs if any of them is requested. */
  topic: Topic | readonly Topic[];
  /** The engine gathers these facts and passes only them to `run`. */
  needs: readonly Needs[];
  emits: Emits;
  run(facts: Pick<Facts, Needs>): Finding[];
}

export function defineCheck<const Needs extends keyof Facts, const Emits extends readonly Code[]>(
  check: Check<Needs, Emits>,
): Check<Needs, Emits> {
  return check;
}
