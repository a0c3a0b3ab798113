// Strips quoted user input from an error. Whoever wrote that input chose its text, so it must not decide a diagnosis.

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
/** Errors whose whole text is AWS's own: about who calls, or how often. */
const QUOTES_NO_INPUT =
  /AccessDenied|AuthorizationError|NotAuthorized|Unauthorized|Forbidden|AuthFailure|ExpiredToken|IdentityToken|ClientTokenId|UnrecognizedClient|AccessKeyId|SignatureDoesNotMatch|NoCredentialProviders|Throttl|RequestLimitExceeded/;
/** Kubernetes escapes the value, so it ends at a quote that is escaped as the opening one is. */
const KUBERNETES_VALUE =
  /\b(?:Invalid|Unsupported|Duplicate|invalid\sresource)\s(?:value:|name)\s(\\{0,16})"[^]*?(?:(?<!\\)\1"|$)/g;

/**
 * The text without what may be quoted input. AWS does not escape what it quotes, so nothing shows where a quotation
 * ends, and all that follows the code of such an error is left out.
 */
export function withoutQuotedInput(text: string): string {
  const own = text.replace(KUBERNETES_VALUE, '');
  for (const { 0: match, index } of own.matchAll(AWS_CODE))
    if (!QUOTES_NO_INPUT.test(match.slice(match.lastIndexOf(' ') + 1))) return own.slice(0, index);
  return own;
}

/** The same for a reader of Kubernetes' errors, which no error of AWS holds unless it quotes one. */
export function withoutAwsErrors(text: string): string {
  const own = text.replace(KUBERNETES_VALUE, '');
  const starts = [own.search(AWS_CODE), own.indexOf('not authorized to perform')].filter((at) => at >= 0);
  return own.slice(0, Math.min(own.length, ...starts));
}
