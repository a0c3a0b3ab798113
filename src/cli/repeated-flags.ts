// A flag that takes one value and is given several. No value is silently dropped.
import { withDashes, type Flag, type FlagTable } from '../commands/shared/flags.ts';
import { withoutLogin } from '../commands/shared/shell-context.ts';
import { unique } from '../lib/collections.ts';
import { UserError } from '../lib/errors.ts';

/** Collects every value of each one-valued flag, of which the parser keeps only the last. */
export class RepeatedFlags {
  /** The table to parse with. */
  readonly table: FlagTable;
  private readonly values = new Map<string, string[]>();

  constructor(args: readonly string[], table: FlagTable) {
    this.table = Object.fromEntries(
      Object.entries(table).map(([name, options]) => {
        if (options.type === 'boolean') this.values.set(name, booleanValues(args, name, options));
        return [name, this.recording(name, options)];
      }),
    );
  }

  /** Call it after parsing. Returns a note for each of kubectl's flags that was overridden, and refuses any other. */
  check(): string[] {
    return [...this.values].flatMap(([name, values]) => {
      const used = values.at(-1) ?? '';
      const unused = unique(values).filter((value) => value !== used);
      if (unused.length === 0) return [];
      const flag = withDashes(name);
      if (!this.table[name]?.lastWins)
        throw new UserError(`${flag} takes one value, but was given ${quoteAll([...unused, used])}`);
      return this.table[name].isSecret
        ? `${flag} was given more than once; only the last was used`
        : `${flag} was given more than once; ${quoteAll([used])} was used, and not ${quoteAll(unused)}`;
    });
  }

  private recording(name: string, options: Flag): Flag {
    const { coerce } = options;
    if (!coerce) return options;
    return {
      ...options,
      coerce: (given: string | string[]): unknown => {
        const kept: unknown = coerce(given);
        if (Array.isArray(given) && !Array.isArray(kept)) this.values.set(name, given);
        return kept;
      },
    };
  }
}

/** The parser does not pass on the earlier values of a boolean flag, so they are read from the arguments. */
function booleanValues(args: readonly string[], name: string, { alias }: Flag): string[] {
  const spellings = [name, alias ?? []].flat().map(withDashes);
  return args.flatMap((arg, index) => {
    const [flag = '', value = args[index + 1] === 'false' ? 'false' : 'true'] = arg.split('=');
    return spellings.includes(flag) ? String(value === 'true') : [];
  });
}

function quoteAll(values: string[]): string {
  return values.map((value) => `"${withoutLogin(value)}"`).join(' and ');
}
