import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import type { StackFrame } from '../../domain/ack/errors/panic.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { wideOnly } from '../../model/message.ts';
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
    meaning: 'A bug ends the reconcile, so the status may still say synced. An old controller also crashes.',
    whatToDo: 'Follow any known fault shown. Otherwise upgrade, or report the stack.',
  },
  causes: ({ subject }, others) => others.about(subject, 'explanation'),
  short: () => 'controller panics',
  describe: ({ subject, details: { frame, ...error }, causedBy }) => {
    const place = frame ? [`At ${frame.repository}/${frame.folder}/${frame.at ?? frame.function}.`] : [];
    return {
      state: subject.kind === 'Deployment' ? 'panicking' : subject.group && 'making its controller panic',
      summary: `The controller panics${frame ? ` in ${frame.function}` : ''}, so it writes no status.`,
      evidence: [...quoteLines(error), ...(causedBy.length > 0 ? [wideOnly(...place)] : place)],
    };
  },
  fixes: ({ details: { controller, version }, causedBy }) => {
    const report = `Report this bug in ${['the', controller, 'controller', version].filter(Boolean).join(' ')}, with the stack, to`;
    const workaround = 'If it began with an edit of a spec, fill in the unset fields of the block that you edited.';
    const text = `${workaround} ${report} aws-controllers-k8s/community.${formatNewerRelease(controller, version)}`;
    return causedBy.length > 0
      ? []
      : [{ stage: 'controller', text, ifExternal: `${workaround} ${report} AWS Support.` }];
  },
});

function formatNewerRelease(controller: string | undefined, version: string | undefined): string {
  const newest = controller && newestRelease(controller)?.version;
  if (!newest || !version) return ' A newer version may have fixed it.';
  return compareVersions(newest, version) > 0 ? ` The newer ${newest} may have fixed it.` : '';
}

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
