// The string formats that the API server validates, such as date-time and cidr.
import { isIP } from 'node:net';

function isDate(text: string): boolean {
  const time = Date.parse(`${text}T00:00:00Z`);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function isDateTime(text: string): boolean {
  const [date = '', time = ''] = text.toLowerCase().split('t');
  return isDate(date) && /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:.\d+)?(?:z|[+-]\d\d:\d\d)$/.test(time);
}

/** Kubernetes accepts leading zeros in IP addresses, although current Go does not. */
function withoutLeadingZeros(address: string): string {
  return address.replace(/(?<=^|[.:])0+(?=[\da-f])/gi, '');
}

function isAddress(text: string): boolean {
  return isIP(text) !== 0 && !text.includes('%');
}

function isCidr(text: string): boolean {
  const [, address = '', bits] = /^(.+)\/(\d+)$/.exec(text) ?? [];
  return isAddress(withoutLeadingZeros(address)) && Number(bits) <= (address.includes(':') ? 128 : 32);
}

const STRING_FORMATS = new Map<string, (text: string) => boolean>([
  ['date', isDate],
  ['datetime', isDateTime],
  ['byte', (text) => text !== '' && text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)],
  ['uuid', (text) => /^[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text)],
  ['ipv4', (text) => isAddress(withoutLeadingZeros(text)) && text.includes('.')],
  ['ipv6', (text) => isAddress(text) && text.includes(':')],
  ['cidr', isCidr],
]);

/** The API server checks these formats too, by rules that are not reproduced here. It ignores unknown formats. */
const UNEVALUATED = new Set(
  'bsonobjectid uri email hostname mac uuid3 uuid4 uuid5 isbn isbn10 isbn13 creditcard ssn hexcolor rgbcolor duration k8sshortname k8slongname'.split(
    ' ',
  ),
);

export function fitsFormat(text: string, format: string): boolean {
  return STRING_FORMATS.get(format.replaceAll('-', ''))?.(text) ?? true;
}

export function isStringFormat(format: string | undefined): boolean {
  return format === 'password' || STRING_FORMATS.has(format?.replaceAll('-', '') ?? '') || isUnevaluatedFormat(format);
}

export function isUnevaluatedFormat(format: unknown): boolean {
  return typeof format === 'string' && UNEVALUATED.has(format.replaceAll('-', ''));
}
