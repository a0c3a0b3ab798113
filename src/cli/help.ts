import { PLUGIN, type Command } from '../commands/command.ts';
import { COMMANDS } from '../commands/index.ts';
import { withGlobalFlags } from '../commands/shared/flags.ts';
import { fold, type Terminal } from '../output/text/terminal.ts';
import { createParser } from './parse-flags.ts';

const MAX_WIDTH = 100;
const COMPLETION = { name: 'completion', describe: 'Print the script that lets kubectl complete this plugin' };

export async function renderHelp(command: Command, terminal: Terminal): Promise<string> {
  const width = Math.min(terminal.width, MAX_WIDTH);
  const subcommands = command.name ? [] : COMMANDS;
  const list = [...subcommands, COMPLETION].map(
    ({ name, describe }) => `  ${name.padEnd(12)}${describe.replace(/\. .*/, '')}`,
  );
  const examples = [...command.examples, ...subcommands.flatMap((known) => known.examples.slice(0, 1))].map(
    ([args, purpose]) => `  # ${purpose}\n  ${PLUGIN} ${args}`.trimEnd(),
  );
  const flags = await createParser([], withGlobalFlags(command.flags)).wrap(width).usage('').getHelp();
  return [
    `${PLUGIN} ${command.usage}`,
    fold(`${command.describe}.`, width).join('\n'),
    ...(subcommands.length > 0 ? [['Commands:', ...list].join('\n')] : []),
    ['Examples:', ...examples].join('\n'),
    flags.trim(),
    `Exit codes: ${command.exitCodes ?? '0 nothing found, 1 findings, 2 an error or an incomplete check'}.`,
  ].join('\n\n');
}
