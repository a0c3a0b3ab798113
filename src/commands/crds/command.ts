import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { isAckGroup } from '../../domain/ack/names.ts';
import { diagnose } from '../../engine/diagnose.ts';
import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { Step } from '../../model/fix.ts';
import { impliesUpgrade } from '../../model/request.ts';
import { listAckTypes } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import { isMultiCluster } from '../shared/contexts.ts';
import * as flag from '../shared/flags.ts';
import { createQuery, givenNamespace } from '../shared/query.ts';
import { collectResult, defineReportCommand, runReport } from '../shared/report-command.ts';
import { printManifests } from './manifests.ts';
import { crdTable } from './table.ts';

interface CrdsFlags extends flag.Flags {
  allowUnsafe?: boolean;
  backup?: string;
  backupId?: string;
}

const SEE_UPGRADE: Step = {
  stage: 'lasting',
  text: 'This covers only the CRDs. `kubectl ack-doctor upgrade` reviews the rest.',
  findings: [],
  subjects: [],
  tasks: [],
};

export const crdsCommand = defineReportCommand<CrdsFlags, { crds: CrdStatus[] }>({
  name: 'crds',
  usage: 'crds [NAME...]',
  describe: 'Compare the installed CRDs with their charts. NAME is a service, release, kind or CRD',
  flags: {
    'all-charts': flag.ALL_CHARTS,
    'allow-unsafe': flag.boolean('With -o manifests: include CRDs that are not safe to apply'),
    backup: flag.string('With --allow-unsafe: only if this file holds every stored object', { isPath: true }),
    'backup-id': flag.string('With --backup: only if nothing has changed since the plan that gave this id'),
    namespace: { ...flag.NAMESPACE, describe: 'Only the controllers in this namespace' },
    selector: { ...flag.SELECTOR, describe: 'Only CRDs with these labels' },
    ...flag.DIAGNOSIS,
    output: flag.output('script', 'manifests'),
  },
  examples: [
    ['crds', 'Check every ACK controller'],
    ['crds dynamodb -o wide', 'List each change for one service'],
    ['crds dynamodb --to latest', 'Check before an upgrade'],
    ['crds --chart ./dynamodb-chart', 'Compare with a chart of your choice'],
  ],
  complete: async (completion) => Object.values(await listAckTypes(completion)).flat(),

  async run(flags, io): Promise<number> {
    const { allowUnsafe = false, backup: file, backupId: id } = flags;
    if (allowUnsafe && flags.output !== 'manifests') throw new UserError('--allow-unsafe goes with -o manifests');
    if ((file ?? id) !== undefined && !(allowUnsafe && file))
      throw new UserError('--backup goes with --allow-unsafe, and --backup-id with --backup');
    if (flags.output !== 'manifests') return runReport(this, flags, io);
    if (isMultiCluster(flags))
      throw new UserError('-o manifests prints for one cluster, and does not go with --contexts or --all-contexts');
    const objects =
      file === undefined ? undefined : (await readManifests([file])).manifests.map(({ object }) => object);
    const { report, rows } = await collectResult(this, flags, io);
    return printManifests(report, rows.crds ?? [], { allowUnsafe, backup: objects && { objects, id } }, flags, io);
  },

  async query(flags, io) {
    const connection = await connect(flags, io);
    if (connection.snapshot && flags.output === 'manifests')
      throw new UserError(
        '-o manifests prints what is to be applied, so it must check the cluster itself, and not a snapshot',
      );
    const crds = { names: flags.words, namespace: givenNamespace(flags), labelSelector: flags.selector };
    return createQuery(flags, connection, {
      topics: ['crds'],
      scope: { crds, otherProjects: flags.allCharts ? 'all' : undefined },
    });
  },

  async diagnose(request, environment) {
    const report = await diagnose(request, environment, async ({ facts }) => ({ crds: (await facts.crds()).statuses }));
    if (impliesUpgrade(request.charts) && report.rows.crds.some(({ target }) => isAckGroup(target.crd.spec.group)))
      report.prevention.push(SEE_UPGRADE);
    return report;
  },

  view: (result, flags, terminal) => ({ findingTable: crdTable(result, flags, terminal, result.rows.crds ?? []) }),
});
