import { diagnose } from '../../engine/diagnose.ts';
import { readPolicy } from '../../io/files/evidence.ts';
import { UserError } from '../../lib/errors.ts';
import { listAckTypes } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { chartChoice, createQuery, givenNamespace } from '../shared/query.ts';
import { collectResult, defineReportCommand, runReport } from '../shared/report-command.ts';
import { printPreflight } from './preflight.ts';
import { upgradeRows, type UpgradeRow } from './rows.ts';
import { upgradeView } from './view.ts';

interface UpgradeFlags extends flag.Flags {
  policy?: string[];
  preflight?: boolean;
  lineId?: string;
}

export const upgradeCommand = defineReportCommand<UpgradeFlags, { upgrades: UpgradeRow[] }>({
  name: 'upgrade',
  usage: 'upgrade [NAME...]',
  describe: 'Show what an upgrade would break, and its steps. NAME is a service, release or kind',
  flags: {
    policy: flag.list("A policy of the controller's IAM role: FILE, or NAME=FILE where roles differ. May be repeated", {
      ...flag.INPUT,
      forOneCluster: true,
    }),
    preflight: flag.boolean('Print only what must still come before helm upgrade, and fail if anything must', {
      forOneCluster: true,
    }),
    'line-id': flag.string('With --preflight: fail unless the review still prints the Helm line of this id'),
    namespace: { ...flag.NAMESPACE, describe: 'Only the controllers in this namespace' },
    ...flag.AWS,
    ...flag.DIAGNOSIS,
    to: flag.string('The version to go to: a version, a range or latest', {
      ...flag.CHARTS_GROUP,
      defaultDescription: 'latest',
    }),
  },
  refuses: { flags: ['selector'], reason: 'a new version acts on every object' },
  examples: [
    ['upgrade', 'Review the upgrade of every controller'],
    ['upgrade dynamodb --to 1.9.2 --policy role.json', "Review one, against its role's policy"],
    ['upgrade -o markdown', 'Write the review for a pull request'],
  ],
  complete: async (completion) => (await listAckTypes(completion)).services,

  async run(flags, io): Promise<number> {
    if (flags.lineId !== undefined && !flags.preflight) throw new UserError('--line-id goes with --preflight');
    if (!flags.preflight) return runReport(this, flags, io);
    const { report, rows } = await collectResult(this, flags, io);
    return printPreflight(report, rows.upgrades ?? [], flags.lineId, io);
  },

  async query(flags, io) {
    const policies = await Promise.all(
      (flags.policy ?? []).map(async (argument) => {
        const [, controller, file = argument] = /^([a-z\d-]+)=(.+)$/s.exec(argument) ?? [];
        return { ...(await readPolicy(file)), controller };
      }),
    );
    const namespace = givenNamespace(flags);
    const { to = flags.chart ? undefined : 'latest', registry, repo } = flags;
    return createQuery(flags, await connect(flags, io), {
      topics: ['upgrade'],
      scope: {
        upgrade: { names: flags.words, namespace, policies, helmCanConnect: helmCanFollow(flags) },
        crds: { names: [], namespace },
      },
      // The bundled atlas identifies nearly every CRD's version, so search a registry only if the user gave one.
      charts: { ...chartChoice(flags), to, maySearch: (registry ?? repo) !== undefined },
    });
  },

  diagnose: (request, environment) =>
    diagnose(request, environment, async ({ facts, entries, sources }) => ({
      upgrades: upgradeRows(await facts.upgrades(), entries, sources.inventory.gaps.list()),
    })),

  view: ({ report, rows }) => (rows.upgrades ? upgradeView(report, rows.upgrades) : {}),
});

/** Helm has no equivalent of these flags, and without them it could reach another cluster or act as another user. */
function helmCanFollow({ cluster, user, clientCertificate, asUid }: flag.Flags): boolean {
  return [cluster, user, clientCertificate, asUid].every((value) => value === undefined);
}
