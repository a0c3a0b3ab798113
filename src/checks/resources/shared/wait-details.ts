// Details and evidence shared by the findings about a resource's state in AWS.
import type { AwsReason } from '../../../domain/ack/lifecycle/aws-state.ts';
import type { Wait } from '../../../domain/ack/lifecycle/waits.ts';
import type { Path } from '../../../domain/crd/path.ts';

export interface WaitDetails {
  /** The resource's state in AWS, and the path of that state in the status. */
  state?: string;
  statePath?: Path;
  /** When the wait began, if known. */
  since?: string;
}

export function waitDetails({ state, since }: Wait): WaitDetails {
  return {
    state: state?.value,
    statePath: state?.path,
    since: since === undefined ? undefined : new Date(since).toISOString(),
  };
}

export function reasonLines(reasons: readonly AwsReason[]): string[] {
  return reasons.map(({ path, value }) => `${String(path)}: "${value}"`);
}
