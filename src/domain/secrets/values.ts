// What a value's own form says about whether it is a secret.

export const MASK = '<masked>';
/** A snapshot's masks are words, which may stand in a name or a selector. Earlier releases wrote `<masked-2>`. */
const ANY_MASK = /masked[\da-f]{8}|<masked/i;

const NEVER_SECRET = /^(?:|true|false|null|\*+|<masked>|masked[\da-f]{8}|arn:aws[\w-]*:\S+)$/i;
const NUMBER = /^-?[\d.]{1,15}$/;
export const AWS_ID =
  /^(?:acl|aclassoc|ami|cgw|cr|dopt|e?igw|eipalloc|eipassoc|eni|fl|fs|fsap|fsmt|i|lt|nat|pcx|pl|rtb|rtbassoc|sgr?|snap|subnet|tgw|vgw|vol|vpc|vpce|vpn)(?:-(?:attach|cidr-assoc|rtb|svc))?-(?:[\da-f]{8}|[\da-f]{17})$/;
export const REGION =
  /^[a-z]{2,4}(?:-(?:gov|de|iso[a-z]?))?-(?:(?:north|south)?(?:east|west)|north|south|central)-\d[a-z]?$/;

export function containsMask(text: string): boolean {
  return ANY_MASK.test(text);
}

/** Even under a name such as `password`. */
export function isNeverSecret(value: string): boolean {
  return NEVER_SECRET.test(value);
}

/** Safe to show as the value of an environment variable or a header whose name is not a secret's. */
export function isHarmlessSetting(value: string): boolean {
  return isNeverSecret(value) || NUMBER.test(value) || AWS_ID.test(value) || REGION.test(value);
}

/** A URL with a query, or with a random word in its path, as a webhook has. The paths of AWS's own hosts hold ids. */
export function isAddressWithKey(value: string): boolean {
  const [, host, rest = ''] = /^[a-z]{2,12}:\/\/([^\s/?#]+)(\S+)$/i.exec(value.slice(0, 4096)) ?? [];
  if (host === undefined) return false;
  const isRandom = (word: string): boolean => word.length >= 16 && /\d/.test(word) && /[a-z]/i.test(word);
  return /[?#]./.test(rest) || (!host.endsWith('.amazonaws.com') && rest.split(/\W/).some(isRandom));
}

/** Unlike a word such as `production`, it does not turn up in a sentence by chance. */
export function isDistinctive(value: string): boolean {
  if (value.length < 6) return false;
  const mixesCases = /[A-Z]{2}/.test(value) && /[a-z]/.test(value) && /[_-]/.test(value);
  return value.length > 24 || mixesCases || /[^\w .:/-]/.test(value) || (/\d/.test(value) && /[a-z]/i.test(value));
}
