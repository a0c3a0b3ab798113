import { readEvidence } from '../../io/files/evidence.ts';
import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { CONTEXT_FLAGS, EVIDENCE_FLAGS, givesEvidence, text } from '../shared/flags.ts';
import { noteIfEmpty, questionOf, resourceSelection } from '../shared/query.ts';

export const whyCommand: Command = {
  name: 'why',
  usage: 'why [TYPE[/NAME] | TYPE NAME]',
  describe: 'Explain why ACK resources are stuck',
  flags: { ...CONTEXT_FLAGS, ...EVIDENCE_FLAGS, policy: text('An IAM policy to hold the denials against') },
  examples: [
    ['why table/orders -n shop', 'Explain one object'],
    ['why -A', 'Explain every stuck object'],
    ['why --logs controller.log', 'Find loops and denials with no cluster'],
    ['why endpoint/api --policy policy.json', 'Find the statement to extend'],
  ],

  async ask(flags) {
    const usesCluster =
      !givesEvidence(flags) || flags.words.length > 0 || flags.from !== undefined || Boolean(flags.allNamespaces);
    const evidence = await readEvidence(flags);
    const connection = usesCluster ? await connect(flags) : undefined;
    const objects = connection && resourceSelection(flags, connection);
    return questionOf(flags, connection, { topics: ['resources'], scope: { objects }, evidence });
  },

  notes: (report, request) => [
    ...noteIfEmpty(report, request),
    ...(request.evidence?.policy &&
    !request.ignore?.includes('iam-denied') &&
    !report.entries.some(({ code }) => code === 'iam-denied')
      ? ['--policy was not used: no IAM denial was found']
      : []),
  ],
};
