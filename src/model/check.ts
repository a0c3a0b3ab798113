import type { Code } from './code.ts';
import type { Facts } from './facts.ts';
import type { Finding } from './finding.ts';
import type { Repository } from './repository-facts.ts';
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

/** A check that compares a repository's manifests with each other. It runs only if there is a repository. */
export function defineRepositoryCheck<const Emits extends readonly Code[]>(
  emits: Emits,
  run: (repository: Repository) => Finding[],
): Check<'repository', Emits> {
  return {
    topic: 'repository',
    needs: ['repository'],
    emits,
    run: ({ repository }) => (repository ? run(repository) : []),
  };
}
