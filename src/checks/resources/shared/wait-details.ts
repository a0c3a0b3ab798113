// Details and evidence shared by the findings about a resource's state in AWS.
import type { AwsReason } from '../../../domain/ack/lifecycle/aws-state.ts';
import type { Wait } from '../../../domain/ack/lifecycle/waits.ts';
import type { Path } from '../../../domain/crd/path.ts';
import type { Line } from '../../../model/message.ts';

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

/** The short text leaves out a reason's code if there is a message. */
export function reasonLines(reasons: readonly AwsReason[]): Line {
  const format = ({ path, value }: AwsReason): string => `${String(path)}: "${value}"`;
  const messages = reasons.filter(({ path }) => !/code$/i.test(path.field ?? ''));
  return { items: reasons.map(format), notable: (messages.length > 0 ? messages : reasons).map(format) };
}
