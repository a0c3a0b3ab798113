import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { ALL_CHARTS_FLAG, CONTEXT_FLAGS, outputFlag, text, toggle } from '../shared/flags.ts';
import { givenNamespace, questionOf } from '../shared/query.ts';

export const crdsCommand: Command = {
  name: 'crds',
  usage: 'crds [NAME...]',
  describe: 'Compare the installed CRDs with their charts. NAME is a service, release, kind or CRD',
  flags: {
    ...CONTEXT_FLAGS,
    output: outputFlag('manifests'),
    ...ALL_CHARTS_FLAG,
    'allow-unsafe': toggle('With -o manifests: include CRDs that are not safe to apply'),
    backup: text('With --allow-unsafe: only if this file holds every stored object'),
    'backup-id': text('With --backup: only if nothing has changed since the plan that gave this id'),
  },
  examples: [
    ['crds', 'Check every ACK controller'],
    ['crds dynamodb -o wide', 'List each change for one service'],
    ['crds dynamodb --to latest', 'Check before an upgrade'],
    ['crds --chart ./dynamodb-chart', 'Compare with a chart of your choice'],
  ],

  async ask(flags) {
    if (flags.allowUnsafe && flags.output !== 'manifests') throw new UserError('--allow-unsafe goes with -o manifests');
    if ((flags.backup ?? flags.backupId) !== undefined && !(flags.allowUnsafe && flags.backup))
      throw new UserError('--backup goes with --allow-unsafe, and --backup-id with --backup');
    const backup = flags.backup === undefined ? undefined : await readManifests([flags.backup]);
    const crds = { names: flags.words, namespace: givenNamespace(flags), labelSelector: flags.selector };
    const question = questionOf(flags, await connect(flags), {
      topics: ['crds'],
      scope: { crds, otherProjects: flags.allCharts ? 'all' : undefined },
    });
    return { ...question, backup };
  },
};
