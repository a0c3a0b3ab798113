import type { StackFrame } from '../../domain/ack/errors/panic.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { attributeError, errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';

export interface ControllerPanicDetails extends Quote {
  controller?: string;
  version?: string;
  /** The innermost stack frame in ACK's code, if the stack was logged. */
  frame?: StackFrame;
}

export const controllerPanic: Code<ControllerPanicDetails, 'controller-panic'> = defineCode({
  code: 'controller-panic',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'blocker', threatensData: false },
  manual: {
    title: 'The controller panics',
    severity: 'error',
    meaning:
      'A bug in the controller ends a reconcile before the status is written. A new controller recovers and stays ' +
      'ready, so the conditions may still say synced. An old one crashes, and none of its objects is served.',
    whatToDo:
      'If a known fault is shown above it, follow that. Otherwise upgrade, or report the frame. A panic usually ' +
      'comes from a field that the spec leaves out, and the function in the frame hints at which.',
  },
  causes: ({ subject }, others) => others.about(subject, 'explanation'),
  short: () => 'controller panics',
  describe: ({ details: { frame, ...error } }) => ({
    summary: `The controller panics${frame ? ` in ${frame.function}` : ''}, so it writes no status.`,
    evidence: [
      ...quoteLines(error),
      ...(frame ? [`At ${frame.repository}/${frame.folder}/${frame.at ?? frame.function}.`] : []),
    ],
  }),
  fixes: ({ details: { controller, version }, causedBy }) => {
    const controllerName = ['the', controller, 'controller', version].filter(Boolean).join(' ');
    const workaround = 'Filling in the optional fields near your last change of the spec often avoids it.';
    const text = `This is a bug in ${controllerName}. Try a newer version, or report the stack to aws-controllers-k8s/community. ${workaround}`;
    const ifExternal = `This is a bug in ${controllerName}: take the stack to AWS Support. ${workaround}`;
    return causedBy.length > 0 ? [] : [{ stage: 'controller', text, ifExternal }];
  },
});

export const panics = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers'],
  emits: [controllerPanic],
  run: ({ errors, controllers }) =>
    errorsOfKind(errors, 'panic').map((error) => {
      const { subject, controller } = attributeError(error, controllers);
      const frame = error.frames?.[0];
      const details = {
        controller: controller?.service,
        version: controller?.runningVersion,
        frame,
        ...toQuote(error),
      };
      return controllerPanic.finding('error', subject, details, { key: frame?.function });
    }),
});
