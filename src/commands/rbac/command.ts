import { readEvidence } from '../../io/files/evidence.ts';
import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { AccessSelection, InstallRequest } from '../../model/request.ts';
import { chartReferencesOf } from '../shared/charts.ts';
import type { Command, Question } from '../command.ts';
import { connect, type Connection } from '../shared/connect.ts';
import { CONTEXT_FLAGS, EVIDENCE_FLAGS, FILE_FLAGS, type Flags, givesEvidence, text, texts } from '../shared/flags.ts';
import { givenNamespace, questionOf } from '../shared/query.ts';

export const rbacCommand: Command = {
  name: 'rbac',
  usage: 'rbac [--service-account NS/NAME] [-f FILE|DIR|-]',
  describe: 'List the permissions that a controller lacks, or may not grant',
  flags: {
    ...CONTEXT_FLAGS,
    'service-account': text("Any operator's account, as NAMESPACE/NAME"),
    ...FILE_FLAGS,
    values: texts('A values file for rendering --chart'),
    set: texts('A value for rendering --chart, as in Helm'),
    'release-name': text('The release name for rendering --chart'),
    ...EVIDENCE_FLAGS,
  },
  examples: [
    ['rbac', "Check every ACK controller's permissions"],
    ['rbac --service-account ops/manager', 'Explain what an operator was refused'],
    ['rbac --service-account ops/manager --chart ./app', 'Check what it is about to install'],
    ['rbac --logs operator.log', 'Read refusals from a log'],
  ],

  async ask(flags) {
    if (flags.words.length > 0) throw new UserError(`rbac takes no arguments; name an account with --service-account`);
    if (chartReferencesOf(flags).length > 1) throw new UserError('rbac takes one --chart; run it once for each chart');
    const account =
      flags.serviceAccount === undefined ? undefined : parseAccount(flags.serviceAccount, flags.namespace);
    const installs = [flags.filename, flags.chart, flags.to].some((given) => given !== undefined);
    if (installs && !account) throw new UserError('say who will install this, with --service-account NAMESPACE/NAME');
    if ((flags.values ?? flags.set) && flags.chart === undefined && flags.to === undefined)
      throw new UserError('--values and --set go with --chart');

    const evidence = await readEvidence(flags);
    const aboutWhatIsGiven = installs || givesEvidence(flags);
    const access: AccessSelection = {
      account,
      controllers: aboutWhatIsGiven ? 'none' : 'selected',
      namespace: givenNamespace(flags),
      roleNamespace: flags.namespace,
      refusals: !givesEvidence(flags) && (!installs || flags.to !== undefined) ? 'all' : 'at-hand',
      install: installs && account ? await installOf(flags, flags.namespace ?? account.namespace) : undefined,
    };
    // The controllers' objects are read for the refusals in their conditions.
    const objects = aboutWhatIsGiven || account ? undefined : { words: [] };
    // Here --chart and --to name what the account installs, not the charts of ACK's controllers.
    const ask = (connection: Connection | undefined, unreachable?: string): Question =>
      questionOf({ ...flags, chart: undefined, to: undefined }, connection, {
        topics: ['rbac'],
        scope: { access, objects },
        evidence,
        unreachable,
      });
    if (!givesEvidence(flags) || installs || flags.from) return ask(await connect(flags));

    // A given refusal can be explained without a cluster, which is needed only to check whether it still applies.
    const withoutCluster = ({ message }: UserError): Question => ask(undefined, message);
    try {
      return { ...ask(await connect(flags)), ifUnanswered: withoutCluster };
    } catch (error) {
      if (error instanceof UserError) return withoutCluster(error);
      throw error;
    }
  },
};

function parseAccount(typed: string, namespaceFlag: string | undefined): { namespace: string; name: string } {
  const [, namespace = namespaceFlag, name] =
    /^(?:system:serviceaccount:)?(?:([a-z\d-]+)[/:])?([a-z\d.-]+)$/.exec(typed) ?? [];
  if (!namespace || !name) throw new UserError(`write --service-account as NAMESPACE/NAME, not "${typed}"`);
  return { namespace, name };
}

async function installOf(flags: Flags, namespace: string): Promise<InstallRequest> {
  const { filename, to, values, set, releaseName } = flags;
  return {
    manifests: filename && (await readManifests(filename)),
    chart: chartReferencesOf(flags)[0],
    to,
    values,
    set,
    releaseName,
    namespace,
  };
}
