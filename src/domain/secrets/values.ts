// Judges from a value alone, without its field name, whether it may be a secret.

export const MASK = '<masked>';
/** Also matches a snapshot's masks, such as `masked9e3779b1`, and the `<masked-2>` of older snapshots. */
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

/** Whether the value is safe to show even in a field such as `password`. */
export function isNeverSecret(value: string): boolean {
  return NEVER_SECRET.test(value);
}

/** Whether the value is safe to show for an environment variable or header that has no secret-looking name. */
export function isHarmlessSetting(value: string): boolean {
  return isNeverSecret(value) || NUMBER.test(value) || AWS_ID.test(value) || REGION.test(value);
}

/** Whether a URL has a query, or a random word in its path like a webhook. On AWS hosts such words are only ids. */
export function isAddressWithKey(value: string): boolean {
  const [, host, rest = ''] = /^[a-z]{2,12}:\/\/([^\s/?#]+)(\S+)$/i.exec(value.slice(0, 4096)) ?? [];
  if (host === undefined) return false;
  const isRandom = (word: string): boolean => word.length >= 16 && /\d/.test(word) && /[a-z]/i.test(word);
  return /[?#]./.test(rest) || (!host.endsWith('.amazonaws.com') && rest.split(/\W/).some(isRandom));
}

/** Whether the value is too unusual to occur in a sentence by chance, as a word like `production` could. */
export function isDistinctive(value: string): boolean {
  if (value.length < 6) return false;
  const mixesCases = /[A-Z]{2}/.test(value) && /[a-z]/.test(value) && /[_-]/.test(value);
  return value.length > 24 || mixesCases || /[^\w .:/-]/.test(value) || (/\d/.test(value) && /[a-z]/i.test(value));
}
