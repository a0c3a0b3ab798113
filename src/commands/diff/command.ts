import type { Manifests } from '../../domain/kube/manifests.ts';
import { parseSelector } from '../../domain/kube/selector.ts';
import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import { completeObjects } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import { isMultiCluster } from '../shared/contexts.ts';
import * as flag from '../shared/flags.ts';
import { noteIfEmpty, createQuery, resourceSelection } from '../shared/query.ts';
import { defineReportCommand } from '../shared/report-command.ts';

export const diffCommand = defineReportCommand({
  name: 'diff',
  usage: 'diff resource [TYPE[/NAME] | TYPE NAME] [-f FILE|DIR|-]',
  describe: 'Show the fields that the API server dropped, or would',
  flags: { ...flag.FILES, ...flag.OBJECTS, ...flag.DIAGNOSIS },
  examples: [
    ['diff resource -A', 'Check every ACK object'],
    ['diff resource table/orders -n shop', 'Check one object'],
    ['diff resource -f manifests/', 'Check files against the cluster'],
    ['diff resource -f manifests/ --chart ./chart', 'Check files with no cluster'],
  ],
  complete: async (completion) =>
    completion.words.length === 0 && 'resource'.startsWith(completion.partial)
      ? ['resource']
      : completeObjects({ ...completion, words: withoutSubcommand(completion.words) }),
  usesContextNamespace: ({ filename }) => !filename,

  async query(flags, io) {
    const words = withoutSubcommand(flags.words);
    if (flags.filename && words.length > 0) throw new UserError('give either -f or a TYPE, not both');
    const manifests = flags.filename && selectByLabels(await readManifests(flags.filename), flags.selector);
    const connection = manifests && flags.chart !== undefined ? undefined : await connect(flags, io);
    if (!connection && isMultiCluster(flags))
      throw new UserError('-f with --chart reads no cluster, so it does not go with --contexts or --all-contexts');
    if (!connection && flags.from) io.note('--from was not used: -f with --chart reads no cluster');
    const objects = connection && !manifests ? resourceSelection(flags, connection, words) : undefined;
    const otherProjects = manifests || words.length > 0 ? 'as-needed' : undefined;
    return createQuery(flags, connection, { topics: ['fields'], scope: { objects, manifests, otherProjects } });
  },

  notes: (report, request) => (report.notChecked.length === 0 ? noteIfEmpty(report, request) : []),
});

function selectByLabels(files: Manifests, selector: string | undefined): Manifests {
  if (!selector) return files;
  const matches = parseSelector(selector);
  const manifests = files.manifests.filter(({ object }) => matches(object.metadata.labels));
  if (manifests.length === 0) throw new UserError(`no object in the files matches -l ${selector}`);
  return { ...files, manifests };
}

function withoutSubcommand(words: string[]): string[] {
  return /^resources?$/.test(words[0] ?? '') ? words.slice(1) : words;
}
