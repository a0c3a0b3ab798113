import { crashingControllers, type ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import type { ReportedError } from '../../domain/ack/errors/reported-error.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';

/**
 * Finds the controller and the subject that an error belongs to.
 * A log or a message that the user gives names no controller, but often only one can be meant.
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
  const namesNoObject = subject.kind === 'Log' || subject.kind === 'Message';
  return {
    subject: namesNoObject && controller?.workload ? subjectOf(controller.workload.deployment) : subject,
    controller,
  };
}
