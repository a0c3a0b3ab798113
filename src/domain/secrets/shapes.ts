// Masks secrets in free text, recognising them by their format or by the field name beside them.
// Every pattern starts at a fixed word or a word's edge and is bounded, or cannot fail, so time is linear in the text.
import { isVariableName, kindOfName } from './names.ts';
import { MASK, isDistinctive, isHarmlessSetting, isNeverSecret } from './values.ts';

/** Each pattern's first group is kept, and the rest of the match is masked. */
const SHAPES = [
  /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,50}-----|$)/g,
  // Credentials in a URL. The first alternative allows a slash in the password, but must not match `:port/path`.
  /(:\/\/)(?:[^\s"/:@]{0,128}:(?!\d{1,5}\/|\/)[^\s"@/]{0,256}\/(?:(?!:\/\/)[^\s"@]){0,256}|[^\s"/]{1,4096})(?=@)/g,
  // `user:password@host`, with no scheme.
  /((?:^|[\s"'=])(?!arn:)[\w.-]{1,64}:)[^\s"'@:/]{1,256}(?=@(?!sha\d)[\w[])/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{4,}(?:\.[\w-]*)?/g,
  /(\b[Bb]earer )(?![a-z]{1,14}\b(?![\d_.~+/-]\w))[\w.~+/-]{6,}=*/g,
  /(\b[Aa]uthorization\\?"?[:=] ?[\\"[]{0,3}(?:Basic|[Tt]oken) )[\w.~+/-]+=*/g,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_)[\w-]{16,}/g,
  // Webhook URLs whose path is the secret.
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/webhookb2\/)[\w/@-]+/g,
  /(pagerduty\.com\/(?:integration|x-ere)\/)\w+/g,
  // Any value in a URL's query.
  /([?&][\w.%-]{1,60}=)[^\s"'&\\]+/g,
];
/** A cheap test that lets most texts skip the patterns above. */
const PREFILTER = /-----BEGIN|@|A[KS]IA|eyJ|earer |uthorization|gh._|github_pat|glpat|xox|k_live|hook|pagerduty|[?&]/;

const FORTY_CHARACTERS = /(?<![\w+/:.-])[A-Za-z\d+/]{40}(?![\w+/=-])/g;
/** What comes before a value: `name=`, `name: `, `"name":` or `--name `. */
const NAMED = /(?<![\w.-])(?:([\w.-]{2,100})(\\{0,3}["']?(?:=| = |: ?))|(--[\w-]{2,60}) )/g;
/** A quoted or bare value. The closing quote must have as many backslashes as the opening quote. */
const VALUE = /(\\{0,3}["'])([^]{0,4096}?)(?<!\\)\1|([^\s"'&,;\\{[][^\s"'&,;\\]*)/y;
const PAIR = /\bname\\?"?: ?\\?"([\w.-]{1,100})\\?", ?\\?"?value\\?"?: ?\\?"((?:[^"\\]|\\[^"]){1,4096})/gi;
const SETTINGS = /((?:[Vv]ariables|[Ee]nvironment|[Hh]eaders|String measured)\\?"?[:=] ?\{)([^{}]+)/g;
/** The forms in which AWS and Kubernetes errors quote a rejected value beside its field. */
const AWS_REJECTED_VALUE = /\bValue '((?:(?!Value ')[^]){1,8192}?)' at '([\w.-]{1,300})'/g;
const KUBERNETES_REJECTED_VALUE =
  /(?<![\w.[\]-])([\w.[\]-]{1,300})(: (?:Invalid|Unsupported) value: \\?")((?:[^"\\]|\\[^"]){1,4096})/g;
const XML_ELEMENT = /<([\w.-]{1,100})>([^<]{1,4096})(?=<\/)/g;
const TYPE_NAME = /^(?:string|object|array|integer|number|boolean)$/;

export function maskShapes(text: string): string {
  let masked = text;
  if (PREFILTER.test(text)) for (const shape of SHAPES) masked = masked.replace(shape, `$1${MASK}`);
  if (masked.length >= 40) masked = masked.replace(FORTY_CHARACTERS, (run) => (isAwsSecretKey(run) ? MASK : run));
  if (masked.includes('</'))
    masked = masked.replace(XML_ELEMENT, (all, name: string, value: string) =>
      isSecretSetting(name, value) ? `<${name}>${MASK}` : all,
    );
  return /[:=]|--|Value '/.test(masked) ? maskNamedValues(maskQuotedValues(masked)) : masked;
}

/** A secret key is random, so unlike a name or a hash it has many letters of each case. */
function isAwsSecretKey(run: string): boolean {
  return run.replace(/[^A-Z]/g, '').length >= 10 && run.replace(/[^a-z]/g, '').length >= 8 && /[\d+/]/.test(run);
}

function maskQuotedValues(text: string): string {
  const masked = text.includes('{')
    ? text.replace(SETTINGS, (_, opening: string, body: string) => opening + maskSettings(body))
    : text;
  if (!/value/i.test(masked)) return masked;
  return masked
    .replace(AWS_REJECTED_VALUE, (all, value: string, path: string) =>
      isSecretPath(path) && !isNeverSecret(value) ? `Value '${MASK}' at '${path}'` : all,
    )
    .replace(KUBERNETES_REJECTED_VALUE, (all, path: string, separator: string, value: string) =>
      isSecretPath(path) && !TYPE_NAME.test(value) ? path + separator + MASK : all,
    )
    .replace(PAIR, (all, name: string, value: string) =>
      isSecretSetting(name, value) ? all.slice(0, -value.length) + MASK : all,
    );
}

function maskSettings(body: string): string {
  return body.replace(
    /("\s?:\s?\\?"|=)((?:[^"\\,]|,(?! ?\w{1,100}=)|\\[^"])+)/g,
    (all, before: string, value: string) => (isHarmlessSetting(value) ? all : before + MASK),
  );
}

function isSecretPath(path: string): boolean {
  const kinds = path.split('.').map(kindOfName);
  return kinds.at(-1) !== 'label' && kinds.some((kind) => kind === 'secret' || kind === 'settings');
}

function isSecretSetting(name: string, value: string): boolean {
  return kindOfName(name) === 'secret' ? !isNeverSecret(value) : isVariableName(name) && !isHarmlessSetting(value);
}

function maskNamedValues(text: string): string {
  let [masked, copiedUpTo] = ['', 0];
  for (const { 0: opening, 1: field, 2: separator = ' ', 3: flag, index } of text.matchAll(NAMED)) {
    const name = (field ?? flag ?? '').replace(/^.*\./, '');
    if (index < copiedUpTo || kindOfName(name) !== 'secret' || text[index - 1] === ':') continue;
    VALUE.lastIndex = index + opening.length;
    const [, quote = '', quoted, bare = ''] = VALUE.exec(text) ?? [];
    const value = quoted ?? bare;
    // After a colon or a flag, a bare word is more often prose: "ExpiredToken: The token has expired".
    const isProse =
      quoted === undefined &&
      !separator.includes('=') &&
      !isAssigned(name, bare, isWholeLine(text, index, index + opening.length + bare.length));
    if (isProse || isNeverSecret(value) || value.startsWith(MASK)) continue;
    const start = index + opening.length + quote.length;
    masked += text.slice(copiedUpTo, start) + MASK;
    copiedUpTo = start + value.length;
  }
  return masked + text.slice(copiedUpTo);
}

/** Whether the range is a whole line of a multi-line text, like a line of YAML. */
function isWholeLine(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(start - 40, 0), start), text.slice(end, end + 1)];
  return /\n[ -]*$/.test(before) ? /^[\r\n]?$/.test(after) : start === 0 && /[\r\n]/.test(after);
}

/** Whether a bare word after `name:` is a value, not prose. `secret: shop/db-1` only refers to a Secret. */
function isAssigned(name: string, word: string, onItsOwnLine: boolean): boolean {
  return (
    !/secrets?$/i.test(name.replace(/client_?secret/i, '')) &&
    (onItsOwnLine || isVariableName(name) || isDistinctive(word))
  );
}
