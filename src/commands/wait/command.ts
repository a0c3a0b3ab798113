import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command } from '../command.ts';
import { connect } from '../shared/connect.ts';
import { COMMON_FLAGS, FILE_FLAGS, text } from '../shared/flags.ts';
import { questionOf, resourceSelection } from '../shared/query.ts';
import { waitFor } from './poll.ts';

const UNSUITED = ['from', 'chart', 'to'] as const;

export const waitCommand: Command = {
  name: 'wait',
  usage: 'wait [TYPE[/NAME]...] [-f FILE]',
  describe: 'Wait until objects are ready, and fail at a fault that will not mend itself',
  exitCodes: '0 ready, 1 failed, 2 an error or the timeout',
  flags: {
    ...FILE_FLAGS,
    timeout: text('Exit 2 after this long; 0 does not wait', { default: '10m' }),
    grace: text('How long a denial, a missing reference or a stopped controller may last', { default: '30s' }),
    ...Object.fromEntries([...UNSUITED, 'fail-on'].map((name) => [name, { ...COMMON_FLAGS[name], hidden: true }])),
  },
  examples: [
    ['wait -f rendered.yaml', 'After a deploy: wait for its ACK objects'],
    ['wait table/orders -n shop --timeout 5m', 'Wait for one object'],
  ],
  async ask(flags) {
    const unsuited = UNSUITED.find((name) => flags[name] !== undefined);
    if (unsuited) throw new UserError(`--${unsuited} does not go with wait, which watches a live cluster`);
    if (flags.filename && (flags.words.length > 0 || flags.selector !== undefined || flags.allNamespaces))
      throw new UserError('-f names the objects, so it does not go with TYPE, -l or -A');
    const connection = await connect(flags);
    const objects = resourceSelection(flags, connection);
    const manifests = flags.filename && (await readManifests(flags.filename));
    return questionOf(flags, connection, {
      topics: ['resources'],
      scope: { objects, manifests },
      rows: 'objects',
    });
  },
  run: async (flags, signal) => waitFor(async () => waitCommand.ask(flags), flags, signal),
};
