import { remember } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { HttpResponse, Trace } from '../net/http.ts';
import { Host, statusText, type Timing } from './host.ts';

export interface RegistryRequest {
  maxBytes: number;
  accept?: string;
  /** Sent to the first URL's origin, and to no other. */
  authorization?: string;
  /** If set, the request is a POST. Redirects are then not followed, since the form can contain a token. */
  form?: URLSearchParams;
}

export interface RegistryResponse extends HttpResponse {
  /** The final URL, after redirects. Its query may contain a signature, so only its host is ever printed. */
  url: URL;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 10;

export class Transport {
  private readonly hosts = new Map<string, Host>();

  constructor(
    private readonly timing?: Partial<Timing>,
    private readonly trace?: Trace,
  ) {}

  async send(
    start: URL,
    { maxBytes, accept = '*/*', authorization, form }: RegistryRequest,
  ): Promise<RegistryResponse> {
    let url = start;
    let leftOrigin = false;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      leftOrigin ||= url.origin !== start.origin;
      const headers: Record<string, string> = { accept };
      if (authorization && !leftOrigin) headers.authorization = authorization;
      if (form) headers['content-type'] = 'application/x-www-form-urlencoded';
      const host = remember(this.hosts, url.origin, () => new Host(new URL(url.origin), this.timing));
      const response = await host.send(url, { headers, maxBytes, body: form?.toString(), trace: this.trace });
      const { location } = response.headers;
      if (form || !location || !REDIRECTS.includes(response.status)) return { ...response, url };
      url = followLink(url, location, 'a redirect');
    }
    throw new UserError(`${start.host} redirected more than ${MAX_REDIRECTS} times; check the address`);
  }
}

/** Resolves a URL that a server gave, and refuses a downgrade from HTTPS. */
export function followLink(from: URL, link: string, what: string): URL {
  if (!URL.canParse(link, from.href)) throw new UserError(`${from.host}: refused: ${what} is not a URL`);
  const url = new URL(link, from);
  if (url.protocol !== 'https:' && url.protocol !== from.protocol) {
    throw new UserError(`${from.host}: refused: ${what} leads to ${url.protocol}//${url.host}, which is not HTTPS`);
  }
  return url;
}

export function isDenied({ status }: RegistryResponse): boolean {
  return status === 401 || status === 403;
}

export function requireBody(response: RegistryResponse, what: string): Buffer {
  if (response.status === 200) return response.body;
  throw new UserError(
    `${response.url.host} answered ${statusText(response)} for ${what}; check the address and any proxy`,
  );
}
