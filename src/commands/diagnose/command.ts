import { TOPICS } from '../../model/topic.ts';
import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { ALL_CHARTS_FLAG, CONTEXT_FLAGS } from '../shared/flags.ts';
import { givenNamespace, questionOf } from '../shared/query.ts';

/** The bare `kubectl ack-doctor`. */
export const diagnoseCommand: Command = {
  name: '',
  usage: '[COMMAND]',
  describe:
    'Diagnose AWS Controllers for Kubernetes (ACK). With no command it runs every check. It never changes the cluster',
  flags: { ...CONTEXT_FLAGS, ...ALL_CHARTS_FLAG },
  examples: [['', 'Run every check, and get one plan']],

  async ask(flags) {
    const connection = await connect(flags);
    // A snapshot holds no more than it was narrowed to.
    const taken = connection.replay?.scope;
    return questionOf(flags, connection, {
      topics: TOPICS,
      scope: {
        // -n and -l narrow the objects. Controllers and CRDs serve every namespace.
        objects: {
          words: [],
          namespace: givenNamespace(flags) ?? taken?.namespace,
          labelSelector: flags.selector ?? taken?.labelSelector,
        },
        crds: { names: [] },
        access: { controllers: 'all', refusals: 'at-hand' },
        otherProjects: (flags.allCharts ?? taken?.allCharts) ? 'all' : undefined,
      },
    });
  },
};
