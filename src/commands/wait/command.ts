import { readManifests } from '../../io/files/manifests.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command, Io } from '../command.ts';
import { completeObjects } from '../shared/cluster-names.ts';
import { connect } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { createQuery, resourceSelection, type Query } from '../shared/query.ts';
import { pollUntilReady, type WaitFlags } from './poll.ts';

export const waitCommand: Command<WaitFlags> = {
  name: 'wait',
  usage: 'wait [TYPE[/NAME]...] [-f FILE]',
  describe: 'Wait until objects are ready, and fail at a fault that will not clear by itself',
  exitCodes: '0 ready, 1 failed, 2 an error or the timeout',
  flags: {
    ...flag.FILES,
    timeout: flag.string('Exit 2 after this long; 0 does not wait', { default: '10m' }),
    grace: flag.string('How long a denial, a missing reference or a stopped controller may last', { default: '30s' }),
    ...flag.OBJECTS,
    ...flag.OUTPUT,
    ...flag.REGISTRY,
    ...flag.CONNECTION,
  },
  refuses: { flags: ['from', 'chart', 'to'], reason: 'it watches a live cluster' },
  examples: [
    ['wait -f rendered.yaml', 'After a deploy: wait for its ACK objects'],
    ['wait table/orders -n shop --timeout 5m', 'Wait for one object'],
  ],
  complete: completeObjects,
  run: (flags, io) => pollUntilReady(() => query(flags, io), flags, io),
};

async function query(flags: WaitFlags, io: Io): Promise<Query> {
  if (flags.filename && (flags.words.length > 0 || flags.selector !== undefined || flags.allNamespaces))
    throw new UserError('-f names the objects, so it does not go with TYPE, -l or -A');
  const connection = await connect(flags, io);
  const objects = resourceSelection(flags, connection);
  const manifests = flags.filename && (await readManifests(flags.filename));
  return createQuery(flags, connection, { topics: ['resources'], scope: { objects, manifests } });
}
