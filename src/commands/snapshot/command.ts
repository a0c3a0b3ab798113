import { existsSync } from 'node:fs';
import { takeSnapshot } from './take.ts';
import { writeArchive } from '../../io/snapshot/archive.ts';
import { UserError } from '../../lib/errors.ts';
import { renderSnapshotSummary } from './summary.ts';
import { Terminal } from '../../output/text/terminal.ts';
import { storeOptionsOf } from '../shared/charts.ts';
import type { Command } from '../command.ts';
import { ALL_CHARTS_FLAG, type Flags } from '../shared/flags.ts';
import { endProgress } from '../../cli/progress.ts';
import { streams, write } from '../../cli/streams.ts';
import { diagnoseCommand } from '../diagnose/command.ts';

const UNSUITED = ['chart', 'to', 'showSecrets', 'ignore'] as const;

export const snapshotCommand: Command = {
  name: 'snapshot',
  usage: 'snapshot FILE.tgz',
  describe: 'Save what a diagnosis reads, redacted, for --from to replay',
  exitCodes: '0 written, whatever was found, 2 an error',
  flags: ALL_CHARTS_FLAG,
  examples: [
    ['snapshot prod.tgz', 'One file for a colleague or a bug report'],
    ['snapshot shop.tgz -n shop', "Only one namespace's objects"],
    ['--from prod.tgz', 'Replay it, with no cluster'],
  ],
  ask: (flags) => diagnoseCommand.ask({ ...flags, words: [] }),

  async run(flags, signal) {
    const file = fileOf(flags);
    const { request, replay } = await snapshotCommand.ask(flags);
    if (replay || request.cluster?.installedCharts.length)
      throw new UserError('a snapshot is taken of a cluster or of dumps, and not of a chart or another snapshot');
    const taken = await takeSnapshot(request, storeOptionsOf(flags), signal);
    signal.throwIfAborted();
    await writeArchive(file, taken.archive);
    endProgress();
    const { archive, snapshot, report, unjudged } = taken;
    write(
      streams.stdout,
      renderSnapshotSummary(file, archive.length, snapshot, report, unjudged, new Terminal(streams.stdout)),
    );
    return 0;
  },
};

function fileOf(flags: Flags): string {
  const [file, another] = flags.words;
  const unsuited = UNSUITED.find((name) => flags[name] !== undefined);
  if (unsuited)
    throw new UserError(`--${unsuited === 'showSecrets' ? 'show-secrets' : unsuited} does not go with snapshot`);
  if (flags.output !== 'table')
    throw new UserError('-o does not go with snapshot; name the file as in: snapshot prod.tgz');
  if (!file || another !== undefined || !/\.(?:tgz|tar\.gz)$/.test(file))
    throw new UserError('name one file that ends in .tgz, as in: kubectl ack-doctor snapshot prod.tgz');
  if (existsSync(file)) throw new UserError(`${file} exists; remove it, or choose another name`);
  return file;
}
