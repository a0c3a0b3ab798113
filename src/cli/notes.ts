import { AccountIds } from '../output/mask/stand-ins.ts';
import { maskText } from '../output/mask/text.ts';
import { printable } from '../output/shell.ts';
import { endProgress } from './progress.ts';
import { streams, write } from './streams.ts';

let accountIds: AccountIds | undefined;

/** From now on notes have account ids replaced. The report is to use the same replacements, which this returns. */
export function redactAccountIds(): AccountIds {
  return (accountIds ??= new AccountIds());
}

export function printNote(message: string, label = 'note'): void {
  endProgress();
  printEarlyNote(message, label);
}

/** For a note that comes before the work, whose progress is still to be shown. */
export function printEarlyNote(message: string, label = 'note'): void {
  const text = accountIds?.inText(message) ?? message;
  write(streams.stderr, `${label}: ${maskText(text).split('\n').map(printable).join('\n')}\n`);
}

export function resetNotes(): void {
  accountIds = undefined;
}
