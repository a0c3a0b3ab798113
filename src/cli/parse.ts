import validRange from 'semver/ranges/valid.js';
import yargs, { type Argv } from 'yargs';
import { UserError } from '../errors.ts';
import { STDIN } from '../input/files.ts';
import { CODES } from '../report/wording/index.ts';
import { likelySpelling } from '../schema/spelling.ts';
import { VERSION } from '../version.ts';
import type { Command } from './command.ts';
import { crdsCommand } from './crds.ts';
import { diagnoseCommand } from './diagnose.ts';
import { diffCommand } from './diff.ts';
import { COMMON_FLAGS, type FlagTable, type Flags } from './flags.ts';
import { rbacCommand } from './rbac.ts';
import { whyCommand } from './why.ts';

export const COMMANDS: Command[] = [crdsCommand, diffCommand, whyCommand, rbacCommand];
const NAME = 'kubectl ack-doctor';

/** Resolves to the exit code. */
export async function runCli(args: string[]): Promise<number> {
  // Flags may come before the command, so find it with every command's flags known.
  const everyFlag = Object.assign({}, COMMON_FLAGS, ...COMMANDS.map(({ flags }) => flags)) as FlagTable;
  const loose = parser(args, everyFlag)
    .fail(() => {})
    .parseSync();
  const words = loose._.map(String);
  const wantsHelp = Boolean(loose.help) || words[0] === 'help';
  const name = words[words[0] === 'help' ? 1 : 0];
  const command = name === undefined ? diagnoseCommand : COMMANDS.find((candidate) => candidate.name === name);
  if (loose.version) return print(VERSION);
  if (!command)
    throw unknown(
      'command',
      name ?? '',
      COMMANDS.map((known) => known.name),
    );
  if (wantsHelp) return print(await helpFor(command));
  return command.run(parseFlags(args, command));
}

function parser(args: string[], flags: FlagTable): Argv {
  return yargs(attachShortValues(args, flags))
    .scriptName(NAME)
    .locale('en')
    .help(false)
    .version(false)
    .exitProcess(false)
    .parserConfiguration({
      'parse-positional-numbers': false,
      'dot-notation': false,
      'boolean-negation': false,
      'short-option-groups': true,
    })
    .options({
      ...flags,
      help: { type: 'boolean', alias: 'h', describe: 'Show this help' },
      version: { type: 'boolean', describe: 'Show the version' },
    });
}

function parseFlags(args: string[], command: Command): Flags {
  const table = { ...COMMON_FLAGS, ...command.flags };
  const parsed = parser(args, table)
    .strictOptions()
    .fail((message, error) => {
      const flag = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
      throw flag
        ? unknown(
            'flag',
            flag.length > 1 ? `--${flag}` : `-${flag}`,
            Object.keys(table).map((known) => `--${known}`),
            command,
          )
        : new UserError(message || error.message);
    })
    .parseSync();
  const flags = { ...parsed, words: parsed._.slice(command.name ? 1 : 0).map(String) } as unknown as Flags;
  const code = flags.ignore?.find((ignored) => !(CODES as string[]).includes(ignored));
  if (code !== undefined) throw unknown('finding code', code, CODES, command);
  if (
    [flags.filename, flags.from, flags.logs, flags.message, flags.policy].flat().filter((path) => path === STDIN)
      .length > 1
  )
    throw new UserError('only one flag can read stdin');
  if (flags.registry !== undefined && !/^oci:\/\/[^/]/.test(flags.registry))
    throw new UserError('write --registry as oci://HOST/PREFIX; a classic repository takes --repo');
  if (flags.repo !== undefined && !/^(?:https?|oci):\/\/[^/]/.test(flags.repo))
    throw new UserError('write --repo as a URL, such as https://HOST/charts');
  if (flags.to !== undefined && flags.to !== 'latest' && !validRange(flags.to || '!'))
    throw new UserError(`--to "${flags.to}" is not a version, a range or latest`);
  return flags;
}

/** kubectl's `-ojson` and `-nprod`, which yargs would read as a run of one-letter flags. */
function attachShortValues(args: string[], table: FlagTable): string[] {
  const letters = Object.values(table).flatMap(({ alias, requiresArg }) => (requiresArg && alias ? alias : []));
  return args.map((arg) => arg.replace(new RegExp(`^(-[${letters.join('')}])(?=[^=])`), '$1='));
}

function unknown(what: string, typed: string, known: string[], command?: Command): UserError {
  const likely = likelySpelling(typed, known) ?? known.find((name) => typed.length > 2 && name.startsWith(typed));
  const hint = likely ? `Did you mean ${likely}?` : `See: ${[NAME, command?.name, '--help'].filter(Boolean).join(' ')}`;
  return new UserError(`unknown ${what} "${typed}". ${hint}`);
}

async function helpFor(command: Command): Promise<string> {
  const help = parser([], { ...command.flags, ...COMMON_FLAGS, ...command.flags })
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .usage(`${NAME} ${command.usage}\n\n${command.describe}.`);
  const subcommands = command === diagnoseCommand ? COMMANDS : [];
  for (const { name, describe } of subcommands) help.command(name, describe);
  const examples = [...command.examples, ...subcommands.flatMap((known) => known.examples.slice(0, 1))];
  const lines = examples.map(([args, what]) => `  # ${what}\n  ${NAME} ${args}`.trimEnd());
  return `${await help.getHelp()}\n\nExamples:\n${lines.join('\n')}\n\nExit codes: 0 nothing found, 1 findings, 2 an error or an incomplete check.`;
}

function print(text: string): number {
  process.stdout.write(`${text}\n`);
  return 0;
}
