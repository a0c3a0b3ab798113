// kubectl's -v.
import type { Trace, TracedExchange } from '../io/net/http.ts';
import { UserError, messageOf } from '../lib/errors.ts';
import type { Flags } from '../commands/shared/flags.ts';
import { printNote } from './notes.ts';

/** From this level up, kubectl shows its requests too. */
const REQUESTS_LEVEL = 6;

export function traceFor({ v = '0' }: Flags, server: 'api' | 'registry'): Trace | undefined {
  if (Number(v) < REQUESTS_LEVEL) return undefined;
  // Show the query only for the API server: a registry's redirect URL can carry a signature in its query.
  return (exchange) => printNote(describeExchange(exchange, server === 'api' ? exchange.url.search : ''), 'request');
}

function describeExchange({ method, url, outcome, milliseconds, bytes }: TracedExchange, query: string): string {
  return `${method} ${url.origin}${url.pathname}${query} ${outcome} in ${Math.round(milliseconds)} ms, ${bytes} bytes`;
}

export function describeFailure(error: unknown, { v = '0' }: Pick<Flags, 'v'>): string {
  if (error instanceof UserError) return error.message;
  const stack = Number(v) > 0 && error instanceof Error ? error.stack : undefined;
  return `unexpected failure: ${stack ?? `${messageOf(error)}; -v 1 shows where`}`;
}
