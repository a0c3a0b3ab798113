import validRange from 'semver/ranges/valid.js';
import yargs, { type Argv } from 'yargs';
import { PLUGIN, type Command } from '../commands/command.ts';
import { COMMANDS } from '../commands/index.ts';
import { withDashes, withGlobalFlags, type FlagTable, type Flags } from '../commands/shared/flags.ts';
import { parseSelector } from '../domain/kube/selector.ts';
import { CODES } from '../engine/codes.ts';
import { STDIN } from '../io/files/read.ts';
import { UserError } from '../lib/errors.ts';
import { likelySpelling } from '../lib/spelling.ts';
import { dig } from '../lib/values.ts';
import { withRepeatsChecked } from './repeated-flags.ts';

export function createParser(args: string[], flags: FlagTable): Argv {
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
 * Rewrites the arguments for two kubectl conventions that yargs lacks: `-ojson` is not a run of one-letter flags, and a
 * --message value may start with a dash, as text pasted from a YAML list does.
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

/** Parses with every command's flags and no validation, to find the command (`words[0]`) even after other flags. */
export function parseLoosely(args: string[]): Flags & { help?: boolean; version?: boolean } {
  const everyFlag = withGlobalFlags(Object.fromEntries(COMMANDS.flatMap(({ flags }) => Object.entries(flags))));
  const parsed = createParser(args, everyFlag)
    .fail(() => {})
    .parseSync();
  return { ...parsed, words: parsed._.map(String) } as unknown as Flags;
}

/** `notes` report the values that a later use of the same flag replaced. */
export function parseFlags(args: string[], command: Command): { flags: Flags; notes: Set<string> } {
  const table = withGlobalFlags(command.flags);
  const notes = new Set<string>();
  const parsed = createParser(args, withRepeatsChecked(args, table, notes))
    .strictOptions()
    .fail((message, error) => {
      const flag = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
      throw flag ? unknownFlagError(flag, table, command) : new UserError(rewordParserError(message || error.message));
    })
    .parseSync();
  const words = parsed._.slice(command.name ? 1 : 0).map(String);
  const given = { ...parsed, words } as unknown as Flags;
  checkValues(given, table, command);
  refuseEmptyValues(given, table, command);
  // As in kubectl, one of its own flags with an empty value counts as not given.
  const flags = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== '')) as unknown as Flags;
  return { flags, notes };
}

/** An empty value is usually an unset shell variable, and to go on would answer another question. */
function refuseEmptyValues(flags: Flags, table: FlagTable, { needsExactScope }: Command): void {
  if (flags.words.includes('')) throw new UserError('an argument is empty');
  const needValues = needsExactScope ? ['context', 'namespace', 'selector'] : ['context'];
  for (const [name, { lastWins }] of Object.entries(table)) {
    const mayBeEmpty = lastWins && !needValues.includes(name);
    if (!mayBeEmpty && [dig(flags, name)].flat().includes(''))
      throw new UserError(`${withDashes(name)} has an empty value; give one, or leave the flag out`);
  }
}

function rewordParserError(message: string): string {
  return message
    .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices: (.*)/, '--$1 cannot be $2; choose from $3')
    .replace(/^Not enough arguments following: (\S+)/, (_, flag: string) => `${withDashes(flag)} needs a value`);
}

function unknownFlagError(input: string, table: FlagTable, command: Command): UserError {
  const findName = ({ flags }: Command): string | undefined =>
    Object.keys(flags).find((name) => name === input || flags[name]?.alias === input);
  const [flag, owners] = [withDashes(input), COMMANDS.filter(findName)];
  if (!owners[0])
    return unknownNameError('flag', flag, [...Object.keys(table), 'help', 'version'].map(withDashes), command);
  const name = findName(owners[0]) ?? '';
  const refusal = [command.refuses ?? []].flat().find(({ flags }) => flags.includes(name));
  if (refusal) return new UserError(`${flag} does not go with ${command.name}: ${refusal.reason}`);
  return new UserError(`${flag} goes with ${owners.map(({ name }) => name).join(' or ')}`);
}

function checkValues(flags: Flags, table: FlagTable, command: Command): void {
  const { ignore, registry, repo, to, v } = flags;
  // Throws for a malformed selector, which would otherwise look like a failed read.
  parseSelector(flags.selector);
  if (v !== undefined && !/^\d+$/.test(v)) throw new UserError(`-v takes a number, such as 6, not "${v}"`);
  const code = ignore?.find((ignored) => !CODES.includes(ignored));
  if (code !== undefined) throw unknownNameError('finding code', code, CODES, command);
  const inputs = Object.entries(table).flatMap(([name, { readsStdin }]) => (readsStdin ? dig(flags, name) : []));
  if (inputs.filter((path) => path === STDIN).length > 1) throw new UserError('only one flag can read stdin');
  if (registry !== undefined && !/^oci:\/\/[^/]/.test(registry))
    throw new UserError('write --registry as oci://HOST/PREFIX; for an HTTP Helm repository, use --repo');
  if (repo !== undefined && !/^(?:https?|oci):\/\/[^/]/.test(repo))
    throw new UserError('write --repo as a URL, such as https://HOST/charts');
  // semver accepts an empty range, so an empty --to is replaced with an invalid one.
  if (to !== undefined && to !== 'latest' && !validRange(to || '!'))
    throw new UserError(`--to "${to}" is not a version, a range or latest`);
}

export function unknownNameError(what: string, input: string, known: readonly string[], command?: Command): UserError {
  const likely =
    likelySpelling(input, known) ??
    known.find((name) => input.length > 1 && (name.startsWith(input) || input.startsWith(name)));
  const hint = likely
    ? `Did you mean ${likely}?`
    : `See: ${[PLUGIN, command?.name, '--help'].filter(Boolean).join(' ')}`;
  return new UserError(`unknown ${what} "${input}". ${hint}`);
}
