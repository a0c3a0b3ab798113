import http from 'node:http';
import https from 'node:https';
import { MAX_TIMER_MS } from '../../lib/abort.ts';
import { messageOf } from '../../lib/errors.ts';
import { gunzip } from '../../lib/gunzip.ts';
import { inMiB } from '../../lib/limits.ts';
import { VERSION } from '../../lib/version.ts';

export interface HttpRequest extends https.RequestOptions {
  headers?: http.OutgoingHttpHeaders;
  /** If set, the request is a POST. */
  body?: string;
  /** Idle timeout: how long the server may send nothing, or almost nothing, at any point. */
  silenceMs: number;
  /** How long the whole exchange may take. */
  totalMs?: number;
  maxBytes: number;
  trace?: Trace;
}

/** One request, for the verbose log. Headers and bodies are omitted, as they can contain credentials. */
export interface TracedExchange {
  method: string;
  url: URL;
  /** For AWS, whose operations share a URL. */
  operation?: string;
  /** The HTTP status, or the error message if there was no response. */
  outcome: number | string;
  milliseconds: number;
  /** The size of the response body before decompression. */
  bytes: number;
}

export type Trace = (exchange: TracedExchange) => void;

export interface HttpResponse {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

export interface PasswordLogin {
  username: string;
  password: string;
}

export function basicAuthorization({ username, password }: PasswordLogin): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

export class SilenceError extends Error {}
export class TooLargeError extends Error {}

/** Less than a kilobyte a second counts as silence, so that a trickle of bytes cannot defeat the idle timeout. */
const MIN_BYTES_PER_MS = 1;
/** The default `totalMs`, as a multiple of `silenceMs`. */
const SILENCES_PER_EXCHANGE = 40;

/** Sends one request, with limits on time and size. It does not follow redirects or retry. */
export function exchange(
  url: URL,
  { body, silenceMs, totalMs = silenceMs * SILENCES_PER_EXCHANGE, maxBytes, trace, ...options }: HttpRequest,
): Promise<HttpResponse> {
  const method = body === undefined ? 'GET' : 'POST';
  const headers = { 'user-agent': `kubectl-ack-doctor/${VERSION}`, ...options.headers };
  const timers: NodeJS.Timeout[] = [];
  const started = performance.now();
  const traceOutcome = (outcome: number | string, bytes: number): void =>
    trace?.({ method, url, outcome, bytes, milliseconds: performance.now() - started });
  return new Promise<HttpResponse>((resolve, reject) => {
    const request = (url.protocol === 'http:' ? http : https).request(url, { ...options, method, headers });
    const fail = (error: Error): void => {
      reject(error);
      request.destroy();
    };
    let [size, sizeAtRefresh, lastDataAt] = [0, 0, started];
    const timeoutMessage = (ms: number): string =>
      performance.now() - lastDataAt > ms / 2 ? `no answer for ${ms / 1000} s` : 'the answer is too slow';
    const giveUpAfter = (ms: number): NodeJS.Timeout =>
      setTimeout(() => fail(new SilenceError(timeoutMessage(ms))), Math.min(ms, MAX_TIMER_MS));
    const [silence, deadline] = [giveUpAfter(silenceMs), giveUpAfter(totalMs)];
    timers.push(silence, deadline);
    request.on('error', fail).on('response', (response) => {
      const chunks: Buffer[] = [];
      silence.refresh();
      response.on('error', fail).on('data', (chunk: Buffer) => {
        lastDataAt = performance.now();
        chunks.push(chunk);
        if ((size += chunk.length) > maxBytes) fail(new TooLargeError(`the answer is larger than ${inMiB(maxBytes)}`));
        if (size - sizeAtRefresh < silenceMs * MIN_BYTES_PER_MS) return;
        sizeAtRefresh = size;
        silence.refresh();
      });
      response.on('end', () =>
        resolve({ status: response.statusCode ?? 0, headers: response.headers, body: Buffer.concat(chunks) }),
      );
    });
    request.end(body);
  })
    .catch((error: unknown) => {
      traceOutcome(messageOf(error), 0);
      throw error;
    })
    .then((response) => {
      traceOutcome(response.status, response.body.length);
      const compressed = response.headers['content-encoding'] === 'gzip' && 'accept-encoding' in headers;
      return compressed ? { ...response, body: gunzip(response.body, maxBytes) } : response;
    })
    .finally(() => timers.forEach(clearTimeout));
}

export function retryAfterMs({ headers }: HttpResponse): number | undefined {
  const value = headers['retry-after'];
  if (!value) return undefined;
  const wait = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
