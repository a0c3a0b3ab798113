// Steps that restart a controller, so that it tries again.
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { isTerminal } from '../../domain/ack/lifecycle/conditions.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import type { ObjectName } from '../../domain/kube/subject.ts';
import { objectRef, type Fix } from '../../model/fix.ts';

/** Returns a restart command for each Deployment, or a manual step if none is known. */
export function restartFixes(text: string, step: string, deployments: readonly ObjectName[]): Fix[] {
  if (deployments.length === 0) return [{ stage: 'retry', text: `${text}.`, needs: 'restart' }];
  return deployments.map((deployment) => ({
    stage: 'retry',
    text: `${text}:`,
    step,
    action: { type: 'restart', target: objectRef('deployment', deployment) },
  }));
}

/** Details for retrying a Terminal object, which ACK does only if the spec changes or `deployment` restarts. */
export interface TerminalRetry {
  terminal: boolean;
  deployment?: ObjectName;
}

export function terminalRetry(object: KubeObject | undefined, controller: Controller | undefined): TerminalRetry {
  const metadata = controller?.workload?.deployment.metadata;
  return {
    terminal: object !== undefined && isTerminal(object),
    deployment: metadata && { namespace: metadata.namespace, name: metadata.name },
  };
}

/** The engine drops this step, or makes it certain, if the object's other fixes show whether it is needed. */
export function retryFix({ terminal, deployment }: TerminalRetry): Fix[] {
  const text = 'If the spec stays as it is, restart the controller to retry';
  const fixes = terminal ? restartFixes(text, 'restart-if-unedited', deployment ? [deployment] : []) : [];
  const ifExternal = 'Skip this if your fix changed the spec.';
  return fixes.map((fix) => ({ ...fix, needs: 'restart', ifExternal, retriesTerminal: true }));
}

/** For an object that is being deleted, the restart carries out the deletion, so a script must not run it. */
export function toCertainRetry(fix: Fix, isBeingDeleted: boolean): Fix {
  const text = 'Restart the controller, so that ACK tries again';
  if (!fix.action) return { ...fix, text: `${text}.`, ifExternal: undefined };
  const scriptable = !isBeingDeleted || undefined;
  return { ...fix, text: `${text}:`, step: 'restart-for-retry', ifExternal: undefined, scriptable };
}

/** The heading says what the condition's name means, for a reader who is new to ACK. */
export const TERMINAL_STATE = 'Terminal, not retried';
