import { versionsGiven } from '../shared/cluster-names.ts';
import { readPolicy } from '../../io/files/evidence.ts';
import { STDIN, readText } from '../../io/files/read.ts';
import { UserError } from '../../lib/errors.ts';
import type { Command } from '../command.ts';
import { FILE_FLAGS, outputFlag, spelled, text, texts } from '../shared/flags.ts';
import { questionOf } from '../shared/query.ts';

/** These choose a part of a cluster, or a version of its charts. */
const NOT_FOR_FILES = ['from', 'selector', 'to', 'namespace'] as const;

export const checkCommand: Command = {
  name: 'check',
  usage: 'check [PATH...]',
  describe: 'Check a repository or rendered manifests, with no cluster. PATH is a folder, a file, or - for stdin',
  flags: {
    output: outputFlag('sarif', 'github'),
    base: text('Also judge what has changed since this git revision'),
    config: text('The file of approved changes, in place of .ack-doctor.yaml'),
    controller: texts('Judge by SERVICE=VERSION, whatever is pinned. May be repeated'),
    policy: texts("For a raised pin: a policy of the controller's IAM role"),
    ...FILE_FLAGS,
    filename: { ...FILE_FLAGS.filename, hidden: true },
  },
  examples: [
    ['check', 'Check the current folder'],
    ['check --base origin/main -o github', 'Check a pull request'],
    ['check - --controller s3=1.0.22', 'Check rendered manifests on stdin'],
  ],

  async ask(flags) {
    const misplaced = NOT_FOR_FILES.find((name) => flags[name] !== undefined);
    if (misplaced)
      throw new UserError(`check takes no ${spelled(misplaced)}; give it paths, and versions with --controller`);
    const given = [...flags.words, ...(flags.filename ?? [])];
    const repository = {
      paths: given.length > 0 ? given.filter((path) => path !== STDIN) : ['.'],
      stdin: given.includes(STDIN) ? await readText(STDIN) : undefined,
      base: flags.base,
      config: flags.config,
      versions: versionsGiven(flags.controller ?? []),
      policies: await Promise.all([flags.policy ?? []].flat().map(readPolicy)),
    };
    return questionOf(flags, undefined, { topics: ['repository', 'changes'], scope: { repository } });
  },
};
