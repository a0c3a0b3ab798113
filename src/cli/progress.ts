import { streams } from './streams.ts';
import yoctoSpinner, { type Spinner } from 'yocto-spinner';
import { maskText } from '../output/mask/text.ts';
import { printable } from '../output/shell.ts';

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 400;

let spinner: Spinner | undefined;
let pending: NodeJS.Timeout | undefined;
let finished = false;

/** On a terminal only: the spinner would print into a pipe too. */
export function showProgress(message: string): void {
  if (finished || !streams.stderr.isTTY || process.env.TERM === 'dumb') return;
  spinner ??= yoctoSpinner({ stream: streams.stderr });
  spinner.text = printable(maskText(message));
  pending ??= setTimeout(() => spinner?.start(), Math.max(QUIET_MS - performance.now(), 0));
}

export function endProgress(): void {
  finished = true;
  clearTimeout(pending);
  spinner?.stop();
}

export function resetProgress(): void {
  [spinner, pending, finished] = [undefined, undefined, false];
}
