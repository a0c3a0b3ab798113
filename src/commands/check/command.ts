import { parseControllerVersion } from '../../domain/repository/config.ts';
import { readPolicy } from '../../io/files/evidence.ts';
import { STDIN, readText } from '../../io/files/read.ts';
import { UserError } from '../../lib/errors.ts';
import * as flag from '../shared/flags.ts';
import { chartChoice } from '../shared/query.ts';
import { defineReportCommand } from '../shared/report-command.ts';
import { summarizeRoutine } from '../shared/routine.ts';
import { renderGithub } from './github.ts';
import { checkRepository } from './report.ts';
import { renderSarif } from './sarif.ts';

interface CheckFlags extends flag.Flags {
  base?: string;
  config?: string;
  controller?: string[];
  policy?: string[];
}

export const checkCommand = defineReportCommand<CheckFlags, { root: string }>({
  name: 'check',
  usage: 'check [PATH...]',
  describe: 'Check a repository or rendered manifests, with no cluster. PATH is a folder, a file, or - for stdin',
  flags: {
    base: flag.string('Also check what has changed since this git revision'),
    config: flag.string('The configuration file, in place of .ack-doctor.yaml', { isPath: true }),
    controller: flag.list('Check against SERVICE=VERSION, whatever is pinned. May be repeated'),
    policy: flag.list("For a version bump: a policy of the controller's IAM role", flag.INPUT),
    ...flag.withOptions({ hidden: true }, flag.FILES),
    ...flag.REPORT,
    output: flag.output('sarif', 'github'),
    chart: flag.CHART,
    ...flag.REGISTRY,
  },
  refuses: { flags: ['from', 'selector', 'to', 'namespace'], reason: 'give it paths, and versions with --controller' },
  examples: [
    ['check', 'Check the current folder'],
    ['check --base origin/main -o github', 'Check a pull request'],
    ['check - --controller s3=1.0.22', 'Check rendered manifests on stdin'],
  ],
  complete: 'files',

  async query(flags) {
    const given = [...flags.words, ...(flags.filename ?? [])];
    const repository = {
      paths: given.length > 0 ? given.filter((path) => path !== STDIN) : ['.'],
      stdin: given.includes(STDIN) ? await readText(STDIN) : undefined,
      base: flags.base,
      config: flags.config,
      versions: parseVersions(flags.controller ?? []),
      policies: await Promise.all((flags.policy ?? []).map(readPolicy)),
    };
    const charts = chartChoice(flags);
    return { request: { topics: ['repository', 'changes'], scope: { repository }, charts, ignore: flags.ignore } };
  },

  diagnose: checkRepository,

  view({ report, rows: { root = '.' } }, { output }) {
    if (output === 'sarif') return renderSarif(report, root);
    if (output === 'github') return renderGithub(report, root);
    return { title: 'ACK check', routine: summarizeRoutine(report.entries) };
  },
});

function parseVersions(pairs: readonly string[]): Map<string, string> {
  const versions = new Map<string, string>();
  for (const pair of pairs.flatMap((each) => each.split(','))) {
    const [, service, wanted] = /^([a-z\d]+)=(.+)$/.exec(pair.trim()) ?? [];
    if (!service || !wanted)
      throw new UserError(`write --controller as SERVICE=VERSION, such as s3=1.0.22, and not "${pair}"`);
    const version = parseControllerVersion(service, wanted, `--controller ${pair}`);
    if ((versions.get(service) ?? version) !== version)
      throw new UserError(`--controller gives two versions of ${service}`);
    versions.set(service, version);
  }
  return versions;
}
