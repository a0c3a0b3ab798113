import { readPolicy } from '../../io/files/evidence.ts';
import { UserError } from '../../lib/errors.ts';
import { helmCanFollow } from '../shared/shell-context.ts';
import { chartReferencesOf } from '../shared/charts.ts';
import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { CONTEXT_FLAGS, text, texts, toggle } from '../shared/flags.ts';
import { givenNamespace, questionOf } from '../shared/query.ts';

export const upgradeCommand: Command = {
  name: 'upgrade',
  usage: 'upgrade [NAME...]',
  describe: 'Show what an upgrade would break, and its steps. NAME is a service, release or kind',
  flags: {
    ...CONTEXT_FLAGS,
    to: text('The version to go to: a version, a range or latest', { defaultDescription: 'latest' }),
    policy: texts("A policy of the controller's IAM role: FILE, or NAME=FILE where roles differ. May be repeated"),
    preflight: toggle('Print only what must still come before helm upgrade, and fail if anything must'),
    'line-id': text('With --preflight: fail unless the review still prints the Helm line of this id'),
  },
  examples: [
    ['upgrade', 'Review the upgrade of every controller'],
    ['upgrade dynamodb --to 1.9.2 --policy role.json', "Review one, against its role's policy"],
    ['upgrade -o markdown', 'Write the review for a pull request'],
  ],

  async ask(flags) {
    if (flags.selector !== undefined) throw new UserError('upgrade takes no -l: a new version acts on every object');
    if (flags.lineId !== undefined && !flags.preflight) throw new UserError('--line-id goes with --preflight');
    const policies = await Promise.all(
      [flags.policy ?? []].flat().map(async (argument) => {
        const [, controller, file = argument] = /^([a-z\d-]+)=(.+)$/s.exec(argument) ?? [];
        return { ...(await readPolicy(file)), controller };
      }),
    );
    const namespace = givenNamespace(flags);
    const question = questionOf(flags, await connect(flags), {
      topics: ['upgrade'],
      scope: {
        upgrade: { names: flags.words, namespace, policies, helmCanFollow: helmCanFollow(flags) },
        crds: { names: [], namespace },
      },
    });
    const { request } = question;
    const { to = chartReferencesOf(flags).length > 0 ? undefined : 'latest', registry, repo } = flags;
    // The atlas dates nearly every CRD, so no registry is searched unless the user named one.
    const charts = { ...request.charts, to, maySearch: (registry ?? repo) !== undefined };
    return { ...question, request: { ...request, charts } };
  },
};
