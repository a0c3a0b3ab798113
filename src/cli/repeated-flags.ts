// A flag that takes one value and is given several. No value is dropped in silence.
import type { Options } from 'yargs';
import { unique } from '../lib/collections.ts';
import { UserError } from '../lib/errors.ts';
import { withoutLogin } from '../commands/shared/shell-context.ts';
import { LAST_WINS, spelled, type FlagTable } from '../commands/shared/flags.ts';

const SECRET_FLAGS = ['token', 'password'];

/** Collects every value of each one-valued flag, of which the parser keeps only the last. */
export class RepeatedFlags {
  /** The table to parse with. */
  readonly table: FlagTable;
  private readonly values = new Map<string, string[]>();

  constructor(args: readonly string[], table: FlagTable) {
    this.table = Object.fromEntries(
      Object.entries(table).map(([name, options]) => {
        if (options.type === 'boolean') this.values.set(name, toggleValues(args, name, options));
        return [name, this.watched(name, options)];
      }),
    );
  }

  /** Call it after parsing. Returns a note for each of kubectl's flags that was overridden, and refuses any other. */
  settle(): string[] {
    return [...this.values].flatMap(([name, values]) => {
      const used = values.at(-1) ?? '';
      const unused = unique(values).filter((value) => value !== used);
      if (unused.length === 0) return [];
      const flag = spelled(name);
      if (!LAST_WINS.includes(name))
        throw new UserError(`${flag} takes one value, but was given ${quoted([...unused, used])}`);
      return SECRET_FLAGS.includes(name)
        ? `${flag} was given more than once; only the last was used`
        : `${flag} was given more than once; ${quoted([used])} was used, and not ${quoted(unused)}`;
    });
  }

  private watched(name: string, options: Options): Options {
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

/** The parser does not pass on the earlier values of a toggle, so they are read from the arguments. */
function toggleValues(args: readonly string[], name: string, { alias }: Options): string[] {
  const spellings = [name, alias ?? []].flat().map(spelled);
  return args.flatMap((arg, index) => {
    const [flag = '', value = args[index + 1] === 'false' ? 'false' : 'true'] = arg.split('=');
    return spellings.includes(flag) ? String(value === 'true') : [];
  });
}

function quoted(values: string[]): string {
  return values.map((value) => `"${withoutLogin(value)}"`).join(' and ');
}
