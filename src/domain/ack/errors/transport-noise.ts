// What AWS's SDKs wrap round an error, and a person has no use for.

const NOISE: [RegExp, string][] = [
  // Version 2 puts it first.
  [/\boperation error [\w -]{1,60}: (\w{1,80}), /g, '$1: '],
  [
    /\b(?:https response error )?StatusCode: \d{1,3}, RequestID: [^\s,]{0,100},(?: HostID: [^\s,]{0,200},)? (?:api error )?/g,
    '',
  ],
  [/\bexceeded maximum number of attempts, \d{1,3}, /g, ''],
  // Version 1 puts it last.
  [/(?:\s|\\[nt]){1,20}status code: \d{1,3}, request id: ?[\w-]{0,100}(?:, host id: ?[\w+/=]{0,200})?/g, ''],
  [/\s{1,9}\{\s{1,9}RespMetadata: \{[^]{0,2000}\}/g, ''],
  [/ ?Encoded authorization failure message: [\w-]{20,}(?:\.\.\.)?/g, ''],
];

/** It keeps the operation, AWS's code and AWS's message. */
export function withoutTransportNoise(text: string): string {
  return NOISE.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
}
