import parseDuration from 'parse-duration';
import { LONGEST_TIMER_MS } from '../lib/abort.ts';
import { UserError } from '../lib/errors.ts';

/** kubectl's notation: a Go duration, or whole seconds. */
export function millisecondsOf(flag: string, duration: string | undefined): number | undefined {
  if (duration === undefined) return undefined;
  if (!/^\d+$|^(?:\d+(?:\.\d+)?(?:ms|s|m|h))+$/.test(duration))
    throw new UserError(`--${flag} "${duration}" is not a duration; write it like 30s or 2m`);
  return parseDuration(/^\d+$/.test(duration) ? `${duration}s` : duration) ?? undefined;
}

/** Zero leaves the default limits, since no run may hang. */
export function requestTimeoutOf({ requestTimeout }: { requestTimeout?: string }): number | undefined {
  const milliseconds = millisecondsOf('request-timeout', requestTimeout);
  return milliseconds ? Math.min(milliseconds, LONGEST_TIMER_MS) : undefined;
}
