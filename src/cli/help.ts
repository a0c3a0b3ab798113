import { streams } from './streams.ts';
import { Terminal, fold } from '../output/text/terminal.ts';
import type { Command } from '../commands/command.ts';
import { COMMANDS, PLUGIN } from '../commands/index.ts';
import { COMMON_FLAGS } from '../commands/shared/flags.ts';
import { parser } from './parse-flags.ts';

const WIDEST = 100;

export async function helpFor(command: Command): Promise<string> {
  const width = Math.min(new Terminal(streams.stdout).width, WIDEST);
  const subcommands = command.name ? [] : COMMANDS;
  const list = [
    ...subcommands,
    ...(command.name
      ? []
      : [{ name: 'completion', describe: 'Print the script that lets kubectl complete this plugin' }]),
  ].map(({ name, describe }) => `  ${name.padEnd(12)}${describe.replace(/\. .*/, '')}`);
  const examples = [...command.examples, ...subcommands.flatMap((known) => known.examples.slice(0, 1))].map(
    ([args, what]) => `  # ${what}\n  ${PLUGIN} ${args}`.trimEnd(),
  );
  const introduction = [
    `${PLUGIN} ${command.usage}`,
    fold(`${command.describe}.`, width).join('\n'),
    ...(list.length > 0 ? [['Commands:', ...list].join('\n')] : []),
    ['Examples:', ...examples].join('\n'),
  ];
  // The command's own flags come first, and replace common ones of the same name.
  const flags = await parser([], { ...command.flags, ...COMMON_FLAGS, ...command.flags })
    .wrap(width)
    .usage('')
    .getHelp();
  return [
    ...introduction,
    flags.trim(),
    `Exit codes: ${command.exitCodes ?? '0 nothing found, 1 findings, 2 an error or an incomplete check'}.`,
  ].join('\n\n');
}
