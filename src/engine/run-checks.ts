import { CHECKS } from '../checks/index.ts';
import type { Providers } from '../facts/sources.ts';
import type { Check } from '../model/check.ts';
import type { MessageContext } from '../model/code.ts';
import type { Entry } from '../model/entry.ts';
import type { Facts } from '../model/facts.ts';
import type { Finding } from '../model/finding.ts';
import type { Topic } from '../model/topic.ts';
import { withCauses } from './causes.ts';
import { describeAll, withDistinctIds } from './entries.ts';

/** Runs the checks of these topics on any facts, such as those of a wider scope, and describes all that they find. */
export async function findEntries(
  topics: readonly Topic[],
  providers: Providers<keyof Facts>,
  context: MessageContext,
): Promise<Entry[]> {
  return describeAll(withCauses(withDistinctIds(await runChecks(topics, providers)), []), context);
}

export async function runChecks(topics: readonly Topic[], providers: Providers<keyof Facts>): Promise<Finding[]> {
  const checks = CHECKS.filter(({ topic }) => [topic].flat().some((each) => topics.includes(each)));
  // Gather all facts first: checks are synchronous, so a slow one would stall the reads still in flight.
  const gathered = await Promise.all(checks.map(async (check) => ({ check, facts: await factsFor(check, providers) })));
  return gathered.flatMap(({ check, facts }) => check.run(facts));
}

/** Just the facts that the check declares. */
export async function factsFor({ needs }: Check, providers: Providers<keyof Facts>): Promise<Facts> {
  const entries = await Promise.all(needs.map(async (name) => [name, await providers[name]()] as const));
  return Object.fromEntries(entries) as unknown as Facts;
}
