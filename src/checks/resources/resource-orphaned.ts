import type { Orphan } from '../../domain/aws/arn-matching.ts';
import { groupBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { sentence } from '../../model/message.ts';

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
  describe: ({ details: { resources } }) => {
    const byNamespace = groupBy(resources, ({ namespace = 'unknown' }) => namespace);
    return {
      summary: `ACK's tags are on ${count(resources.length, 'resource')} that no object in this cluster manages, and that may still be billed.`,
      evidence: [
        sentence`By namespace: ${{ names: [...byNamespace].map(([name, group]) => `${name} (${group.length})`) }}.`,
        { items: resources.map(({ arn }) => arn), most: 10 },
        'AWS lists deleted resources for a while, and omits some types, such as IAM roles.',
      ],
    };
  },
  fixes: () => [
    {
      stage: 'inspect',
      text: "Before you adopt or retire one, check that nothing uses it and no other cluster manages it: ACK's tags name no cluster.",
    },
  ],
});

export const orphanedResources = defineCheck({
  topic: 'resources',
  needs: ['orphans'],
  emits: [resourceOrphaned],
  // One finding, since the brief text shows the evidence of only the first of several that are alike.
  run: ({ orphans: { account, resources } }) =>
    resources.length > 0 ? [resourceOrphaned.finding('info', { kind: 'Account', name: account }, { resources })] : [],
});
