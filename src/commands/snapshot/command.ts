import { exists } from '../../io/repository/tree.ts';
import { writeArchive } from '../../io/snapshot/archive.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command } from '../command.ts';
import { queryEverything } from '../diagnose/command.ts';
import { SNAPSHOT_NAME, storeOptions } from '../shared/connect.ts';
import * as flag from '../shared/flags.ts';
import { renderSummary } from './summary.ts';
import { takeSnapshot } from './take.ts';

export const snapshotCommand: Command = {
  name: 'snapshot',
  usage: 'snapshot FILE.tgz',
  describe: 'Save what a diagnosis reads, redacted, for --from to replay',
  exitCodes: '0 written, whatever was found, 2 an error',
  flags: {
    namespace: flag.NAMESPACE,
    selector: flag.SELECTOR,
    'all-charts': flag.ALL_CHARTS,
    from: { ...flag.FROM, describe: 'Take it of dumps or manifests, in place of a cluster' },
    // Declared only so that -o gets a helpful error.
    output: { ...flag.output(), hidden: true },
    ...flag.REGISTRY,
    ...flag.CONNECTION,
  },
  refuses: [
    { flags: ['chart', 'to', 'show-secrets', 'ignore'], reason: 'it saves the cluster as it is, always masked' },
    { flags: ['aws', 'aws-profile'], reason: 'it saves nothing of AWS. Send the output of --aws --redact with it' },
  ],
  needsExactScope: true,
  examples: [
    ['snapshot prod.tgz', 'One file for a colleague or a bug report'],
    ['snapshot shop.tgz -n shop', "Only one namespace's objects"],
    ['--from prod.tgz', 'Replay it, with no cluster'],
  ],
  complete: 'files',

  async run(flags, io) {
    const file = parseTarget(flags);
    const { request, connection } = await queryEverything(flags, io);
    if (connection?.snapshot || request.cluster?.installedCharts.length)
      throw new UserError('a snapshot is taken of a cluster or of dumps, and not of a chart or another snapshot');
    const taken = await takeSnapshot(request, storeOptions(flags, io), io.signal);
    io.signal.throwIfAborted();
    await writeArchive(file, taken.archive);
    io.print(renderSummary(file, taken, io.terminal));
    return 0;
  },
};

function parseTarget({ words: [file, another], output }: flag.Flags): string {
  if (output !== 'table') throw new UserError('-o does not go with snapshot; name the file as in: snapshot prod.tgz');
  if (!file || another !== undefined || !SNAPSHOT_NAME.test(file))
    throw new UserError('name one file that ends in .tgz, as in: kubectl ack-doctor snapshot prod.tgz');
  if (exists(file)) throw new UserError(`${file} exists; remove it, or choose another name`);
  return file;
}
