// The bare `kubectl ack-doctor`.
import { readEvidence } from '../../io/files/evidence.ts';
import { TOPICS } from '../../model/topic.ts';
import type { Io } from '../command.ts';
import { crdTable } from '../crds/table.ts';
import { connect } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { createQuery, givenNamespace, type Query } from '../shared/query.ts';
import { defineReportCommand, runReport } from '../shared/report-command.ts';
import { runMetrics } from '../status/metrics.ts';

export const diagnoseCommand = defineReportCommand<flag.EvidenceFlags>({
  name: '',
  usage: '[COMMAND]',
  describe:
    'Diagnose AWS Controllers for Kubernetes (ACK). With no command it runs every check. It never changes the cluster',
  flags: {
    namespace: flag.NAMESPACE,
    selector: flag.SELECTOR,
    'all-charts': flag.ALL_CHARTS,
    logs: { ...flag.EVIDENCE.logs, describe: "Also read this controller's log file, or - for stdin" },
    ...flag.AWS,
    ...flag.DIAGNOSIS,
    output: flag.output('script', 'prometheus'),
  },
  examples: [['', 'Run every check, and get one plan']],
  run(flags, io) {
    return (flags.output === 'prometheus' ? runMetrics : runReport)(this, flags, io);
  },
  query: queryEverything,
  view: (result, flags, terminal) => ({ findingTable: crdTable(result, flags, terminal) }),
});

export async function queryEverything(flags: flag.EvidenceFlags, io: Io): Promise<Query> {
  const evidence = flags.logs && (await readEvidence(flags));
  const connection = await connect(flags, io);
  // A snapshot contains only what it was narrowed to, so its scope is the default.
  const saved = connection.snapshot?.scope;
  return createQuery(flags, connection, {
    topics: TOPICS,
    evidence,
    scope: {
      // -n and -l narrow the objects. Controllers and CRDs serve every namespace.
      objects: {
        words: [],
        namespace: givenNamespace(flags) ?? saved?.namespace,
        labelSelector: flags.selector ?? saved?.labelSelector,
      },
      crds: { names: [] },
      access: { controllers: 'all', refusals: 'already-read' },
      otherProjects: (flags.allCharts ?? saved?.allCharts) ? 'all' : undefined,
    },
  });
}
