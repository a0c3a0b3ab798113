// Selects reported errors, and quotes them in a finding.
import type { ErrorKind } from '../../domain/ack/errors/parsed-error.ts';
import type { ClassifiedError, ReportedError } from '../../domain/ack/errors/reported-error.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy } from '../../lib/collections.ts';
import { breakBefore } from '../../lib/cut.ts';

/** An error, verbatim, and where it was found: a condition's type, `log` or `message`. */
export interface Quote {
  message: string;
  source: string;
}

const LONGEST_QUOTE = 4000;

export function toQuote({ text, source }: Pick<ReportedError, 'text' | 'source'>): Quote {
  return {
    message: text.length > LONGEST_QUOTE ? `${text.slice(0, breakBefore(text, LONGEST_QUOTE))}...` : text,
    source,
  };
}

export function quoteLines({ message, source }: Partial<Quote>): string[] {
  if (message === undefined) return [];
  return [`${source === 'log' ? 'Log' : source === 'message' ? 'Message' : source}: "${message}"`];
}

export function errorsOfKind(errors: readonly ClassifiedError[], ...kinds: ErrorKind[]): ClassifiedError[] {
  return errors.filter(({ kind }) => kinds.includes(kind));
}

/** Groups errors by object. Errors that concern none of the examined objects are under the key `undefined`. */
export function groupErrorsByObject(
  errors: readonly ClassifiedError[],
): Map<KubeObject | undefined, ClassifiedError[]> {
  return groupBy(errors, ({ resource }) => resource?.object);
}
