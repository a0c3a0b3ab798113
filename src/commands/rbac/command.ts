import { readEvidence } from '../../io/files/evidence.ts';
import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { AccessSelection, InstallRequest } from '../../model/request.ts';
import { chartReferences, connect, type Connection } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { chartChoice, createQuery, givenNamespace, type Query } from '../shared/query.ts';
import { defineReportCommand } from '../shared/report-command.ts';

interface RbacFlags extends flag.EvidenceFlags {
  serviceAccount?: string;
  values?: string[];
  set?: string[];
  releaseName?: string;
}

export const rbacCommand = defineReportCommand<RbacFlags>({
  name: 'rbac',
  usage: 'rbac [--service-account NS/NAME] [-f FILE|DIR|-]',
  describe: 'List the permissions that a controller lacks, or may not grant',
  flags: {
    'service-account': flag.string("Any operator's account, as NAMESPACE/NAME"),
    ...flag.FILES,
    values: flag.list('A values file for rendering --chart', { isPath: true }),
    set: flag.list('A value for rendering --chart, as in Helm'),
    'release-name': flag.string('The release name for rendering --chart'),
    ...flag.EVIDENCE,
    namespace: { ...flag.NAMESPACE, describe: "The controllers' namespace, or the one to install into" },
    // Accepted, and ignored: a controller needs its permissions for every object.
    selector: { ...flag.SELECTOR, hidden: true },
    ...flag.DIAGNOSIS,
    chart: { ...flag.CHART, describe: 'The chart to install: a folder, a .tgz, oci://..., or a name with --repo' },
    to: flag.string('The version of the chart to install: a version, a range or latest', flag.CHARTS_GROUP),
  },
  examples: [
    ['rbac', "Check every ACK controller's permissions"],
    ['rbac --service-account ops/manager', 'Explain what an operator was refused'],
    ['rbac --service-account ops/manager --chart ./app', 'Check what it is about to install'],
    ['rbac --logs operator.log', 'Read refusals from a log'],
  ],

  async query(flags, io) {
    if (flags.words.length > 0) throw new UserError(`rbac takes no arguments; name an account with --service-account`);
    if (chartReferences(flags).length > 1) throw new UserError('rbac takes one --chart; run it once for each chart');
    const account =
      flags.serviceAccount === undefined ? undefined : parseAccount(flags.serviceAccount, flags.namespace);
    const installs = [flags.filename, flags.chart, flags.to].some((given) => given !== undefined);
    if (installs && !account) throw new UserError('say who will install this, with --service-account NAMESPACE/NAME');
    if ((flags.values ?? flags.set) && flags.chart === undefined && flags.to === undefined)
      throw new UserError('--values and --set go with --chart');

    const evidence = await readEvidence(flags);
    const isAboutInput = installs || flag.givesEvidence(flags);
    const access: AccessSelection = {
      account,
      controllers: isAboutInput ? 'none' : 'selected',
      namespace: givenNamespace(flags),
      roleNamespace: flags.namespace,
      refusals: !flag.givesEvidence(flags) && (!installs || flags.to !== undefined) ? 'all' : 'already-read',
      install: installs && account ? await readInstall(flags, flags.namespace ?? account.namespace) : undefined,
    };
    // The controllers' objects are read for the refusals in their conditions.
    const objects = isAboutInput || account ? undefined : { words: [] };
    // Here --chart and --to refer to what the account installs, not to the charts of ACK's controllers.
    const query = (connection: Connection | undefined, unreachable?: string): Query =>
      createQuery(flags, connection, {
        topics: ['rbac'],
        scope: { access, objects },
        charts: chartChoice({ registry: flags.registry, repo: flags.repo }, connection),
        evidence,
        unreachable,
      });
    if (!flag.givesEvidence(flags) || installs || flags.from) return query(await connect(flags, io));

    // A refusal that the user supplies can be explained offline. The cluster only shows whether it still applies.
    const withoutCluster = ({ message }: UserError): Query => query(undefined, message);
    try {
      return { ...query(await connect(flags, io)), fallback: withoutCluster };
    } catch (error) {
      if (error instanceof UserError) return withoutCluster(error);
      throw error;
    }
  },
});

function parseAccount(argument: string, namespaceFlag: string | undefined): { namespace: string; name: string } {
  const [, namespace = namespaceFlag, name] =
    /^(?:system:serviceaccount:)?(?:([a-z\d-]+)[/:])?([a-z\d.-]+)$/.exec(argument) ?? [];
  if (!namespace || !name) throw new UserError(`write --service-account as NAMESPACE/NAME, not "${argument}"`);
  return { namespace, name };
}

async function readInstall(flags: RbacFlags, namespace: string): Promise<InstallRequest> {
  const { filename, to, values, set, releaseName } = flags;
  const manifests = filename && (await readManifests(filename));
  return { manifests, chart: chartReferences(flags)[0], to, values, set, releaseName, namespace };
}
