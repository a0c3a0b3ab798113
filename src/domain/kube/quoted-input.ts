// Strips quoted user input from an error. The input can be any text, so it must not decide a diagnosis.

/** The forms in which AWS's SDKs and its CLI give an error's code. */
const AWS_CODE = new RegExp(
  [
    String.raw`(?:api\serror\s|error\soccurred\s\(|(?:Request|Host)ID:\s[^\s,]{0,200},\s(?!HostID|User:))([A-Z][\w.]{2,80})[:)]`,
    String.raw`\b([A-Z]\w{1,80}(?:Exception|Fault|\.NotFound|\.Malformed|\.Duplicate|AlreadyExists)|(?:Invalid|Malformed|Validation|NoSuch|Missing|Unsupported|Illegal|BadRequest)[\w.]{0,80}):`,
    String.raw`^([A-Z][\w.]{2,80}):(?=\s[^]*\sstatus\scode:\s\d)(?<!^(?:User|Error|Message|WebIdentityErr):)`,
    String.raw`\b[Vv]alue\s['(]`,
  ].join('|'),
  'g',
);
/** Authentication, authorisation and throttling errors, in which AWS quotes no input. */
const QUOTES_NO_INPUT =
  /AccessDenied|AuthorizationError|NotAuthorized|Unauthorized|Forbidden|AuthFailure|ExpiredToken|IdentityToken|ClientTokenId|UnrecognizedClient|AccessKeyId|SignatureDoesNotMatch|NoCredentialProviders|Throttl|RequestLimitExceeded/;
/** A value quoted by Kubernetes. The closing quote must have as many backslashes as the opening quote. */
const KUBERNETES_VALUE =
  /\b(?:Invalid|Unsupported|Duplicate|invalid\sresource)\s(?:value:|name)\s(\\{0,16})"[^]*?(?:(?<!\\)\1"|$)/g;

// Removes what may be quoted input. AWS does not escape what it quotes, so there is no telling where a quotation
// ends, and the text is cut at the code of any AWS error that may quote input.
export function withoutQuotedInput(text: string): string {
  const stripped = text.replace(KUBERNETES_VALUE, '');
  for (const { 0: match, index } of stripped.matchAll(AWS_CODE))
    if (!QUOTES_NO_INPUT.test(match.slice(match.lastIndexOf(' ') + 1))) return stripped.slice(0, index);
  return stripped;
}

/** For parsing Kubernetes errors: cuts the text at any AWS error, as a Kubernetes error inside one is only quoted. */
export function withoutAwsErrors(text: string): string {
  const stripped = text.replace(KUBERNETES_VALUE, '');
  const starts = [stripped.search(AWS_CODE), stripped.indexOf('not authorized to perform')].filter((at) => at >= 0);
  return stripped.slice(0, Math.min(stripped.length, ...starts));
}
