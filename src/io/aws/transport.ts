// The SDK's own request handler, with the user's proxy and certificate authorities, a timeout and the verbose log.
import { buffer } from 'node:stream/consumers';
import { MAX_TIMER_MS } from '../../lib/abort.ts';
import { remember } from '../../lib/collections.ts';
import { messageOf } from '../../lib/errors.ts';
import { createHttpAgent } from '../net/agent.ts';
import { SilenceError, type Trace } from '../net/http.ts';
import type * as Sdk from './sdk.ts';

export interface TransportOptions {
  timeoutMs: number;
  trace?: Trace;
  ca?: string;
}

export function createTransport(
  sdk: typeof Sdk,
  { timeoutMs, trace, ca }: TransportOptions,
): Pick<Sdk.NodeHttpHandler, 'handle'> {
  // NO_PROXY decides for each host.
  const handlers = new Map<string, Promise<Sdk.NodeHttpHandler>>();
  const handlerFor = (url: URL): Promise<Sdk.NodeHttpHandler> =>
    remember(handlers, url.origin, async () => {
      const agent = await createHttpAgent(url);
      if (ca) Object.assign(Reflect.get(agent, 'options'), { ca });
      return new sdk.NodeHttpHandler({ httpAgent: agent, httpsAgent: agent });
    });
  return {
    async handle(request, { abortSignal } = {}) {
      const { method, protocol, hostname, port, path, headers, body } = request;
      const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}`);
      const operation =
        typeof body === 'string' ? /\bAction=(\w+)/.exec(body)?.[1] : headers['x-amz-target']?.split('.').at(-1);
      const started = performance.now();
      const log = (outcome: number | string, bytes = 0): void =>
        trace?.({ method, url, operation, outcome, bytes, milliseconds: performance.now() - started });
      // The handler's own timeouts are retried, and never end an answer that trickles.
      const timeout = AbortSignal.timeout(Math.min(timeoutMs, MAX_TIMER_MS));
      try {
        const signal = AbortSignal.any([timeout, (abortSignal as AbortSignal | undefined) ?? timeout]);
        const { response } = await (await handlerFor(url)).handle(request, { abortSignal: signal });
        response.body = await buffer(response.body);
        log(response.statusCode, response.body.length);
        return { response };
      } catch (cause) {
        const error = timeout.aborted ? new SilenceError(`no answer for ${timeoutMs / 1000} s`) : cause;
        log(messageOf(error));
        throw error;
      }
    },
  };
}
