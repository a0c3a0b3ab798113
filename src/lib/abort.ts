/** The longest delay that setTimeout accepts. Node fires a longer timer immediately. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** Rejects as soon as the signal is aborted, even if the work cannot be stopped. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    if (signal.aborted) abort();
  });
}
