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

export function retryFix({ terminal, deployment }: TerminalRetry): Fix[] {
  const text =
    'ACK retries a Terminal object only when its spec changes. If your fix left the spec alone, restart the controller';
  const fixes = terminal ? restartFixes(text, 'restart-for-retry', deployment ? [deployment] : []) : [];
  const ifExternal = 'ACK retries a Terminal object only when its spec changes, so skip this if your fix changed it.';
  return fixes.map((fix) => ({ ...fix, needs: 'restart', ifExternal }));
}
