import { isTerminal } from '../../../domain/ack/lifecycle/conditions.ts';
import type { Controller } from '../../../domain/ack/controller/controller.ts';
import type { KubeObject } from '../../../domain/kube/object.ts';
import type { ObjectName } from '../../../domain/kube/subject.ts';
import { objectRef, type Fix } from '../../../model/fix.ts';

/** ACK never retries a Terminal object by itself. Restarting this Deployment, where it is known, makes it look again. */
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
  if (!terminal) return [];
  const text =
    'ACK retries a Terminal object only when its spec changes. If your fix left the spec alone, restart the controller';
  return [
    deployment
      ? {
          stage: 'retry',
          text: `${text}:`,
          step: 'restart-for-retry',
          action: { type: 'restart', target: objectRef('deployment', deployment) },
        }
      : { stage: 'retry', text: `${text}.` },
  ];
}
