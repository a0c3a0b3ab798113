import validRange from 'semver/ranges/valid.js';
import yargs, { type Argv } from 'yargs';
import { checkSelector } from '../commands/shared/cluster-names.ts';
import { CODES } from '../engine/codes.ts';
import { STDIN } from '../io/files/read.ts';
import { UserError } from '../lib/errors.ts';
import { likelySpelling } from '../lib/spelling.ts';
import type { Command } from '../commands/command.ts';
import { COMMANDS, PLUGIN } from '../commands/index.ts';
import { COMMON_FLAGS, spelled, type FlagTable, type Flags } from '../commands/shared/flags.ts';
import { RepeatedFlags } from './repeated-flags.ts';

export function parser(args: string[], flags: FlagTable): Argv {
  return yargs(attachValues(args, flags))
    .scriptName(PLUGIN)
    .locale('en')
    .help(false)
    .version(false)
    .exitProcess(false)
    .parserConfiguration({ 'parse-positional-numbers': false, 'dot-notation': false, 'boolean-negation': false })
    .options({
      ...flags,
      help: { type: 'boolean', alias: 'h', describe: 'Show this help' },
      version: { type: 'boolean', describe: 'Show the version' },
    });
}

/**
 * Two of kubectl's habits that yargs lacks: `-ojson` is not a run of one-letter flags,
 * and a value may start with a dash, as a message pasted from a YAML list does.
 */
function attachValues(args: string[], table: FlagTable): string[] {
  const letters = Object.entries(table).flatMap(([name, { alias = name, requiresArg }]) =>
    requiresArg && alias.length === 1 ? alias : [],
  );
  const short = new RegExp(`^(-[${letters.join('')}])(?=[^=])`);
  return args.flatMap((arg, index) => {
    if (args[index - 1] === '--message') return [];
    return arg === '--message' && index + 1 < args.length ? `${arg}=${args[index + 1]}` : arg.replace(short, '$1=');
  });
}

/** With every command's flags, and no checks: flags may come before the command, which is the first of `words`. */
export function parseLoosely(args: string[]): Flags & { help?: boolean; version?: boolean } {
  const everyFlag = Object.assign({}, COMMON_FLAGS, ...COMMANDS.map(({ flags }) => flags)) as FlagTable;
  const parsed = parser(args, everyFlag)
    .fail(() => {})
    .parseSync();
  return { ...parsed, words: parsed._.map(String) } as unknown as Flags;
}

export function parseFlags(args: string[], command: Command): Flags {
  const table = { ...COMMON_FLAGS, ...command.flags };
  const repeats = new RepeatedFlags(args, table);
  const parsed = parser(args, repeats.table)
    .strictOptions()
    .fail((message, error) => {
      const flag = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
      throw flag ? unknownFlag(flag, table, command) : new UserError(reworded(message || error.message));
    })
    .parseSync();
  const words = parsed._.slice(command.name ? 1 : 0).map(String);
  const flags = { ...parsed, words, overridden: repeats.settle() } as unknown as Flags;
  checkValues(flags, command);
  return flags;
}

function reworded(message: string): string {
  return message
    .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices: (.*)/, '--$1 cannot be $2; choose from $3')
    .replace(/^Not enough arguments following: (\S+)/, (_, flag: string) => `${spelled(flag)} needs a value`);
}

function unknownFlag(flag: string, table: FlagTable, command: Command): UserError {
  const owners = COMMANDS.filter(({ flags }) =>
    Object.entries(flags).some(([name, { alias }]) => name === flag || alias === flag),
  );
  if (owners.length > 0)
    return new UserError(`${spelled(flag)} goes with ${owners.map(({ name }) => name).join(' or ')}`);
  return unknown('flag', spelled(flag), [...Object.keys(table), 'help', 'version'].map(spelled), command);
}

function checkValues(flags: Flags, command: Command): void {
  const { ignore, registry, repo, to, v } = flags;
  checkSelector(flags.selector);
  if (v !== undefined && !/^\d+$/.test(v)) throw new UserError(`-v takes a number, such as 6, not "${v}"`);
  const code = ignore?.find((ignored) => !CODES.includes(ignored));
  if (code !== undefined) throw unknown('finding code', code, CODES, command);
  if (
    [flags.filename, flags.from, flags.logs, flags.message, flags.policy].flat().filter((path) => path === STDIN)
      .length > 1
  ) {
    throw new UserError('only one flag can read stdin');
  }
  if (registry !== undefined && !/^oci:\/\/[^/]/.test(registry))
    throw new UserError('write --registry as oci://HOST/PREFIX; a classic repository takes --repo');
  if (repo !== undefined && !/^(?:https?|oci):\/\/[^/]/.test(repo))
    throw new UserError('write --repo as a URL, such as https://HOST/charts');
  if (to !== undefined && to !== 'latest' && !validRange(to || '!'))
    throw new UserError(`--to "${to}" is not a version, a range or latest`);
}

export function unknown(what: string, typed: string, known: readonly string[], command?: Command): UserError {
  const likely =
    likelySpelling(typed, known) ??
    known.find((name) => typed.length > 1 && (name.startsWith(typed) || typed.startsWith(name)));
  const hint = likely
    ? `Did you mean ${likely}?`
    : `See: ${[PLUGIN, command?.name, '--help'].filter(Boolean).join(' ')}`;
  return new UserError(`unknown ${what} "${typed}". ${hint}`);
}
