// Sends the SDK's requests as the plugin sends its others: through the user's proxy, with limits on time and size.
import type { Agent } from 'node:http';
import { remember } from '../../lib/collections.ts';
import { createHttpAgent } from '../net/agent.ts';
import { exchange, type HttpRequest } from '../net/http.ts';

export type TransportOptions = Pick<HttpRequest, 'silenceMs' | 'totalMs' | 'trace' | 'ca'>;

interface SdkRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query?: Record<string, string | string[]>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

/** The largest answer, a page of log events, has 1 MB of messages. */
const MAX_BYTES = 16 * 2 ** 20;

/** A request handler for the SDK's clients. */
export function createTransport({ trace, ...options }: TransportOptions): object {
  const agents = new Map<string, Promise<Agent>>();
  return {
    async handle(request: SdkRequest, { abortSignal: signal }: { abortSignal?: AbortSignal } = {}) {
      const { method, protocol, hostname, port, path, query = {}, headers } = request;
      const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}`);
      const pairs = Object.entries(query).flatMap(([key, values]) => [values].flat().map((value) => [key, value]));
      // URLSearchParams would write a space as "+", which is not what was signed.
      url.search = pairs.map((pair) => pair.map(encodeURIComponent).join('=')).join('&');
      const text = typeof request.body === 'string' ? request.body : new TextDecoder().decode(request.body);
      const body = method === 'GET' ? undefined : text;
      const operation = headers['x-amz-target']?.split('.').at(-1) ?? /(?:^|&)Action=(\w+)/.exec(text)?.[1];
      const answer = await exchange(url, {
        ...options,
        agent: await remember(agents, url.origin, () => createHttpAgent(url)),
        headers,
        body,
        signal,
        maxBytes: MAX_BYTES,
        trace: trace && ((traced) => trace({ ...traced, operation })),
      });
      return { response: { statusCode: answer.status, headers: answer.headers, body: answer.body } };
    },
  };
}
