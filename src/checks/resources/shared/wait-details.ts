// What the findings about a resource's state in AWS share.
import type { AwsReason } from '../../../domain/ack/lifecycle/aws-state.ts';
import type { Wait } from '../../../domain/ack/lifecycle/waits.ts';
import type { Path } from '../../../domain/crd/path.ts';

export interface WaitDetails {
  /** AWS's state, and where the status has it. */
  state?: string;
  statePath?: Path;
  /** When the wait began, where that is known. */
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
