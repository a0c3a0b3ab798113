// Reads a denial out of a CloudTrail event. Its requestParameters may hold secrets, and are never kept.
import { tryParseJson } from '../../lib/json.ts';
import { listAt, textAt, timeAt } from '../../lib/values.ts';
import { findUnknownAction } from '../iam/actions.ts';
import { parseDenials, withoutUserInput, type Denial } from '../iam/denial.ts';

/**
 * What CloudTrail added to a denial that names no action. `call`: the action is taken from the call's name. `encoded`:
 * the same, and STS can decode the real one. `caller`: only the caller is known.
 */
export type TrailResult = 'message' | 'call' | 'encoded' | 'caller' | 'not-found';

export interface DeniedEvent {
  requestId?: string;
  time?: number;
  caller: string;
  /** AWS made the call on the caller's behalf. */
  isIndirect: boolean;
  /** The call's name as an IAM action, which may not exist. */
  call: string;
  resource?: string;
  message: string;
}

/** Undefined unless the event is a denial. */
export function parseDeniedEvent(json = ''): DeniedEvent | undefined {
  const event = tryParseJson(json);
  const caller = textAt(event, 'userIdentity', 'arn');
  if (!caller || !/AccessDenied|Unauthorized|Authorization|Forbidden/.test(textAt(event, 'errorCode') ?? ''))
    return undefined;
  const [resource, another] = listAt(event, 'resources');
  return {
    requestId: textAt(event, 'requestID'),
    time: timeAt(event, 'eventTime'),
    caller,
    isIndirect: textAt(event, 'userIdentity', 'invokedBy') !== undefined,
    call: `${textAt(event, 'eventSource')?.split('.')[0]}:${textAt(event, 'eventName')}`,
    resource: another ? undefined : textAt(resource, 'ARN'),
    message: withoutUserInput(textAt(event, 'errorMessage') ?? '').replace(/\s?Encoded authorization[^]*/, ''),
  };
}

/** A message that gives no reason. With any other, the call's own action may well be allowed. */
const NO_REASON =
  /^(?:|Access Denied|Forbidden|An unknown error occurred|You are not authorized to perform this operation)\.?$/;

/** The event in the words of an ordinary denial. `bare` is the denial as the controller got it. */
export function toDenialText(event: DeniedEvent, bare: Denial): { text: string; result: TrailResult } {
  const { caller, call, resource, message } = event;
  if (parseDenials(message).some(({ action }) => action)) return { text: message, result: 'message' };
  const text = `User: ${caller} is not authorized`;
  if (bare.explicit || !NO_REASON.test(message) || findUnknownAction(call))
    return { text: `${text}. ${message}`, result: 'caller' };
  return {
    text: `${text} to perform: ${call}${resource ? ` on resource: ${resource}` : ''}`,
    result: bare.encoded ? 'encoded' : 'call',
  };
}
