// Selects reported errors, attributes them to a controller, and quotes them in findings.
import { crashingControllers, type ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { parseAwsError } from '../../domain/ack/errors/aws-error.ts';
import type { ErrorKind } from '../../domain/ack/errors/parsed-error.ts';
import type { ClassifiedError, ReportedError } from '../../domain/ack/errors/reported-error.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy } from '../../lib/collections.ts';
import { breakBefore } from '../../lib/cut.ts';

/** An error, verbatim, and where it was found: a condition's type, `log` or `message`. */
export interface Quote {
  message: string;
  source: string;
}

const MAX_QUOTE_LENGTH = 4000;

export function toQuote({ text, source }: Pick<ReportedError, 'text' | 'source'>): Quote {
  return {
    message: text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, breakBefore(text, MAX_QUOTE_LENGTH))}...` : text,
    source,
  };
}

export function quoteLines({ message, source = '' }: Partial<Quote>): string[] {
  return message === undefined ? [] : [`${labelOf(source, message)}: "${message}"`];
}

/** The heading gives the object's state, so a condition's quote says only whose words they are. */
function labelOf(source: string, message: string): string {
  if (source.startsWith('ACK.')) return parseAwsError(message).awsCode ? 'AWS' : 'ACK';
  return source === 'log' ? 'Log' : source === 'message' ? 'Message' : source;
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

/**
 * Finds the controller and the subject that an error belongs to.
 * A log or message from the user does not identify its controller, so assume the only crashing one, or the only one.
 */
export function attributeError(
  error: Pick<ReportedError, 'subject' | 'resource' | 'controller'>,
  controllers: readonly ControllerState[],
): { subject: Subject; controller?: Controller } {
  const { subject, resource } = error;
  const known = error.controller ?? resource?.owner?.controller;
  if (known || resource) return { subject, controller: known };
  const crashed = crashingControllers(controllers);
  const [suspect, another] = crashed.length > 0 ? crashed : controllers.map(({ controller }) => controller);
  const controller = another ? undefined : suspect;
  const hasNoObject = subject.kind === 'Log' || subject.kind === 'Message';
  return {
    subject: hasNoObject && controller?.workload ? subjectOf(controller.workload.deployment) : subject,
    controller,
  };
}
