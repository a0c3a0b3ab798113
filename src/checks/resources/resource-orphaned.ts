import type { Orphan } from '../../domain/aws/arn-matching.ts';
import { groupBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

export interface ResourceOrphanedDetails {
  resources: Orphan[];
}

export const resourceOrphaned: Code<ResourceOrphanedDetails, 'resource-orphaned'> = defineCode({
  code: 'resource-orphaned',
  traits: { wait: 'report', status: 'unknown', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: "An AWS resource has ACK's tags, and no object here manages it",
    severity: 'info',
    meaning: 'With `--aws`. `retain` or a removed finalizer left it behind, or another cluster manages it.',
    whatToDo: 'If it still exists and no other cluster manages it, [adopt it](ownership.md#adoption) or retire it.',
  },
  short: () => 'AWS resources without an object',
  describe: ({ details: { resources } }) => ({
    summary: "AWS resources with ACK's tags have no object in this cluster, and may still be billed.",
    evidence: [{ items: resources.map(({ arn }) => arn), most: 10 }],
  }),
  fixes: () => [
    {
      stage: 'inspect',
      text: "Check each one before you adopt or retire it: ACK's tags name no cluster, so another may manage it, and AWS lists deleted resources for a while.",
    },
  ],
});

export const orphanedResources = defineCheck({
  topic: 'resources',
  needs: ['orphans'],
  emits: [resourceOrphaned],
  run: ({ orphans }) =>
    [...groupBy(orphans, ({ namespace }) => namespace)].map(([name = '(unknown)', resources]) =>
      resourceOrphaned.finding('info', { kind: 'Namespace', name }, { resources }),
    ),
});
