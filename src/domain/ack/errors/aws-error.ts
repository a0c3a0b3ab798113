// Separates an AWS error from what either Go SDK, or the CLI, wraps around it.
import { unwrap } from '../../../lib/unwrap.ts';

export interface AwsError {
  /** Such as `InvalidGroup.Duplicate`. Undefined if no answer came from AWS. */
  awsCode?: string;
  /** Such as `CreateTable`. Version 1 of the Go SDK does not report it. */
  operation?: string;
  /** The text after the code, without the request id. If there is no code, the whole text without the operation. */
  awsMessage: string;
}

/** Only this many characters of an error are searched, to bound the time spent on a huge one. */
export const MAX_ERROR_LENGTH = 4000;
const CODE = String.raw`([A-Z][A-Za-z\d.]{2,80})`;
const FRAMINGS = [
  String.raw`api error ${CODE}(?:: ?|$)`,
  String.raw`(?:Request|Host)ID: [^\s,]{0,200}, (?!HostID)${CODE}: ?`,
  String.raw`An error occurred \(${CODE}\)[^:]{0,200}: `,
  String.raw`(?:^|[\s"])(?!Error:|RequestError:)${CODE}: (?=.* status code: \d)`,
  String.raw`(?:^|[\s"])(?!RequestError:|ComparisonError:)([A-Z][A-Za-z\d.]{1,80}(?:Exception|Fault|Error|Exceeded|NotFound|Exists|InUse|Violation|Conflict|NotEmpty|Failure|TooLong|TooLarge|NotSupported|DoesNotExist|DoesNotCover\w{1,40}|\.[A-Z]\w{2,40})|(?:Invalid|Illegal|Incompatible|BadRequest|Malformed|NoSuch|Missing|Unsupported|Insufficient|Duplicate|TooMany|Throttling)[A-Za-z\d.]{0,80}):(?: |$)`,
  String.raw`(?:^|StatusCode: \d{3}, )(?!RequestError:|ComparisonError:|RequestID:)([A-Z][A-Za-z\d]{0,40}[a-z][A-Z][A-Za-z\d]{1,60}): `,
].map((source) => new RegExp(source));
const OPERATION = /operation error [\w -]{1,60}: (\w{1,128})|when calling the (\w{1,128}) operation/g;

export function parseAwsError(text: string): AwsError {
  const flat = unwrap(text.slice(0, MAX_ERROR_LENGTH));
  // The innermost operation is the one that failed.
  const [, fromSdk, fromCli] = [...flat.matchAll(OPERATION)].at(-1) ?? [];
  const operation = fromSdk ?? fromCli;
  for (const framing of FRAMINGS) {
    const match = framing.exec(flat);
    if (!match) continue;
    const awsMessage = flat.slice(match.index + match[0].length).replace(/ ?status code: \d.*| \{ RespMetadata:.*/, '');
    return { awsCode: match[1], operation, awsMessage };
  }
  return { operation, awsMessage: flat.replace(OPERATION, '') };
}

/** AWS does not escape a value that it quotes, so drop the rest: the spec's author may have written it. */
export function beforeQuotedValue(message: string): string {
  return message.replace(/\b[Vv]alue ['(].*/, '');
}

/** Makes the retries of one error compare equal. */
export function withoutRequestIds(text: string): string {
  return text.replace(/(?:request ?id|host ?id): ?[^\s,]+/gi, '');
}

const NOISE: [RegExp, string][] = [
  // Version 2 of the SDK puts its details before the message.
  [/\boperation error [\w -]{1,60}: (\w{1,80}), /g, '$1: '],
  [/\b(?:https response error )?StatusCode: \d{1,3}, RequestID: [^\s,]{0,100},(?: HostID: [^\s,]{0,200},)? /g, ''],
  [/\bexceeded maximum number of attempts, \d{1,3}, /g, ''],
  [/\bapi error (?=[A-Z])/g, ''],
  // Version 1 puts them after the message.
  [/(?:\s|\\[nt]){1,20}status code: \d{1,3}, request id: ?[\w-]{0,100}(?:, host id: ?[\w+/=]{0,200})?/g, ''],
  [/\s{1,9}\{\s{1,9}RespMetadata: \{[^]{0,2000}\}/g, ''],
  [/ ?Encoded authorization failure message: [\w-]{20,}(?:\.\.\.)?/g, ''],
  // What AWS says before the part that matters, and the end of a long list of values.
  [/\b1 validation error(?: detected:|\(s\) found\.(?:\s|\\n){1,9}-) /g, ''],
  [/\bYou are not authorized to perform this operation\. (?=User: )/g, ''],
  [/(enum value set: \[(?:[^\s,\]]{1,100}, ){8})[^\]"]{1,4000}/g, '$1...'],
];

/** For display: leaves only the operation, AWS's code and AWS's message. */
export function withoutTransportNoise(text: string): string {
  return NOISE.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
}
