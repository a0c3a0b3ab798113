// Handles a single-valued flag that is given more than once, so that no value is silently dropped.
import { withDashes, type Flag, type FlagTable } from '../commands/shared/flags.ts';
import { withoutLogin } from '../commands/shared/shell-context.ts';
import { unique } from '../lib/collections.ts';
import { UserError } from '../lib/errors.ts';

/** Returns the table to parse with. A repeated kubectl flag adds a note; any other repeated flag is an error. */
export function withRepeatsChecked(args: readonly string[], table: FlagTable, notes: Set<string>): FlagTable {
  const checked = Object.entries(table).map(([name, flag]): [string, Flag] => {
    const keepLast = (given: string | string[]): string | undefined => {
      const values = [given].flat();
      const used = values.at(-1);
      const unused = unique(values).filter((value) => value !== used);
      if (used !== undefined && unused.length > 0) notes.add(describeRepeat(withDashes(name), flag, used, unused));
      return used;
    };
    if (flag.type !== 'boolean') return [name, flag.isList ? flag : { ...flag, coerce: keepLast }];
    keepLast(booleanValues(args, name, flag));
    return [name, flag];
  });
  return Object.fromEntries(checked);
}

function describeRepeat(name: string, { lastWins, isSecret }: Flag, used: string, unused: string[]): string {
  const quote = (values: string[]): string => values.map((value) => `"${withoutLogin(value)}"`).join(' and ');
  if (!lastWins) throw new UserError(`${name} takes one value, but was given ${quote([...unused, used])}`);
  const outcome = isSecret ? 'only the last was used' : `${quote([used])} was used, and not ${quote(unused)}`;
  return `${name} was given more than once; ${outcome}`;
}

/** The parser does not pass on the earlier values of a boolean flag, so they are read from the arguments. */
function booleanValues(args: readonly string[], name: string, { alias }: Flag): string[] {
  const spellings = [name, alias ?? []].flat().map(withDashes);
  return args.flatMap((arg, index) => {
    const [flag = '', value = args[index + 1] === 'false' ? 'false' : 'true'] = arg.split('=');
    return spellings.includes(flag) ? String(value === 'true') : [];
  });
}
