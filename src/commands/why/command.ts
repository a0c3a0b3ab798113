import { readEvidence } from '../../io/files/evidence.ts';
import { completeObjects } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { noteIfEmpty, createQuery, resourceSelection } from '../shared/query.ts';
import { defineReportCommand } from '../shared/report-command.ts';

export const whyCommand = defineReportCommand<flag.EvidenceFlags & { policy?: string }>({
  name: 'why',
  usage: 'why [TYPE[/NAME] | TYPE NAME]',
  describe: 'Explain why ACK resources are stuck',
  flags: {
    ...flag.EVIDENCE,
    policy: flag.string('An IAM policy to compare the denials with', { ...flag.INPUT, forOneCluster: true }),
    ...flag.OBJECTS,
    ...flag.AWS,
    ...flag.DIAGNOSIS,
  },
  examples: [
    ['why table/orders -n shop', 'Explain one object'],
    ['why -A', 'Explain every stuck object'],
    ['why --logs controller.log', 'Find loops and denials with no cluster'],
    ['why endpoint/api --policy policy.json', 'Find the statement to extend'],
  ],
  complete: completeObjects,
  usesContextNamespace: () => true,

  async query(flags, io) {
    const usesCluster =
      !flag.givesEvidence(flags) || flags.words.length > 0 || flags.from !== undefined || Boolean(flags.allNamespaces);
    if (!usesCluster && (flags.namespace ?? flags.selector) !== undefined)
      io.note('-n and -l select nothing here, as no cluster is read; add a TYPE to read it');
    const evidence = await readEvidence(flags);
    const connection = usesCluster ? await connect(flags, io) : undefined;
    const objects = connection && resourceSelection(flags, connection);
    return createQuery(flags, connection, { topics: ['resources'], scope: { objects }, evidence });
  },

  notes: (report, request) => [
    ...noteIfEmpty(report, request),
    ...(request.evidence?.policy &&
    !request.ignore?.includes('iam-denied') &&
    !report.entries.some(({ code }) => code === 'iam-denied')
      ? ['--policy was not used: no IAM denial was found']
      : []),
  ],
});
