import type { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { ReadError } from '../../domain/kube/reader.ts';
import { once } from '../../lib/collections.ts';
import { UserError, errorCode, messageOf } from '../../lib/errors.ts';
import { tryParseJson } from '../../lib/json.ts';
import { limits } from '../../lib/limits.ts';
import { textAt } from '../../lib/values.ts';
import { createHttpAgent } from '../net/agent.ts';
import { SilenceError, exchange, retryAfterMs, type HttpResponse, type Trace } from '../net/http.ts';
import { fetchCredential, readPem, type Credential } from './credentials.ts';
import type { Target } from './target.ts';

interface ApiOptions {
  silenceMs: number;
  /** How long one request, or one run of a credential plugin, may take in all. */
  totalMs?: number;
  compress: boolean;
  trace?: Trace;
}

export interface Call {
  /** If set, the request is a POST. Only access reviews use this. */
  body?: string;
  /** A preferred media type, such as a Table. Plain JSON is always accepted too. */
  accept?: string;
  signal?: AbortSignal;
}

const CONCURRENT_REQUESTS = 12;
/** The waits before each retry: long enough for an API server behind a load balancer to be replaced. */
const RETRY_WAITS_MS = [200, 600, 1200, 2000];
const MAX_RETRY_AFTER_MS = 10_000;
const PROBE_SILENCE_MS = 3000;
const TRANSIENT_ERROR_CODES = new Set(['ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'EAI_AGAIN']);
const TRANSIENT_STATUSES = new Set([429, 502, 503]);
/** Once this many requests have used up their retries, later requests are not retried. */
const MAX_FAILED_REQUESTS = 3;

/** Requests to one API server. It retries transient failures, and stops sending once the server is unreachable. */
export class ApiClient {
  private readonly server: URL;
  private readonly limit = pLimit(CONCURRENT_REQUESTS);
  private readonly transport: () => Promise<{ agent: Agent; ca?: string }>;
  private credential?: Promise<Credential>;
  private readonly acceptedCredentials = new WeakSet<Promise<Credential>>();
  private hasAnswered = false;
  private exhaustedRequests = 0;
  private timeouts = 0;
  private failure?: UserError;

  constructor(
    private readonly target: Target,
    private readonly options: ApiOptions,
  ) {
    this.server = serverUrl(target);
    const { proxyUrl, caData, caFile } = target.cluster;
    this.transport = once(async () => ({
      agent: await createHttpAgent(this.server, proxyUrl),
      ca: await readPem(caData, caFile),
    }));
  }

  /** The body of a successful answer. */
  async request(path: string, call: Call = {}): Promise<Buffer> {
    const response = await this.limit(() => this.withRetries(path, call));
    if (response.status >= 200 && response.status < 300) return response.body;
    const message = textAt(tryParseJson(response.body), 'message') ?? `HTTP ${response.status}`;
    throw new ReadError(message, { status: response.status });
  }

  private async withRetries(path: string, call: Call): Promise<HttpResponse> {
    for (let attempt = 0; ; attempt++) {
      call.signal?.throwIfAborted();
      if (this.failure) throw this.giveUp(this.failure);
      const wait = this.exhaustedRequests < MAX_FAILED_REQUESTS ? RETRY_WAITS_MS[attempt] : undefined;
      let response: HttpResponse;
      try {
        response = await this.sendAuthenticated(path, call);
      } catch (error) {
        call.signal?.throwIfAborted();
        if (error instanceof UserError) throw this.giveUp(error);
        // A server that has never answered more likely has a wrong address than a restart, so retry it less.
        const worthRetrying = TRANSIENT_ERROR_CODES.has(errorCode(error) ?? '') && (this.hasAnswered || attempt < 2);
        if (wait === undefined || !worthRetrying) throw await this.classifyError(error);
        await sleep(wait, undefined, { signal: call.signal });
        continue;
      }
      if (!TRANSIENT_STATUSES.has(response.status)) return response;
      const retryAfter = retryAfterMs(response);
      if (wait === undefined || (retryAfter ?? 0) > MAX_RETRY_AFTER_MS) {
        this.exhaustedRequests++;
        return response;
      }
      await sleep(retryAfter ?? wait, undefined, { signal: call.signal });
    }
  }

  private async sendAuthenticated(path: string, call: Call): Promise<HttpResponse> {
    const credential = (this.credential ??= this.freshCredential(call));
    const response = await this.send(path, call, await credential, this.silenceTimeoutMs());
    if (response.status !== 401) {
      this.hasAnswered = true;
      this.acceptedCredentials.add(credential);
      return response;
    }
    if (this.credential === credential) {
      // Refresh only a credential that has worked before, and so may have expired. Any other is simply wrong.
      if (!this.acceptedCredentials.has(credential)) {
        throw new UserError(
          `${this.server.origin} refused your credentials; log in again, and check with: kubectl auth whoami`,
          'unauthenticated',
        );
      }
      this.credential = this.freshCredential(call);
    }
    return this.sendAuthenticated(path, call);
  }

  /** Shortened after several timeouts, because one stalled webhook can hang the lists of many kinds. */
  private silenceTimeoutMs(): number {
    return Math.min(this.options.silenceMs, this.timeouts < MAX_FAILED_REQUESTS ? Infinity : PROBE_SILENCE_MS);
  }

  private async freshCredential({ signal }: Call): Promise<Credential> {
    // Like kubectl, send no credential over plain HTTP.
    return this.server.protocol === 'http:'
      ? {}
      : fetchCredential(this.target, { signal, timeoutMs: this.options.totalMs });
  }

  private async send(
    path: string,
    { body, accept, signal }: Call,
    credential: Credential,
    silenceMs: number,
  ): Promise<HttpResponse> {
    const { cluster, impersonation } = this.target;
    return exchange(new URL(this.server.href.replace(/\/$/, '') + path), {
      ...(await this.transport()),
      headers: {
        accept: `${accept ? `${accept}, ` : ''}application/json, */*`,
        ...(this.options.compress && { 'accept-encoding': 'gzip' }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(credential.authorization && { authorization: credential.authorization }),
        ...impersonation,
      },
      body,
      cert: credential.cert,
      key: credential.key,
      ...(cluster.tlsServerName && { servername: cluster.tlsServerName }),
      rejectUnauthorized: !cluster.skipTLSVerify,
      silenceMs,
      totalMs: this.options.totalMs,
      signal,
      trace: this.options.trace,
      maxBytes: limits.responseBytes,
    });
  }

  /** A stalled conversion webhook can hang one resource on a healthy server, so probe the server before giving up. */
  private async classifyError(error: unknown): Promise<Error> {
    const worthProbing = !this.failure && (this.hasAnswered || error instanceof SilenceError);
    if (error instanceof SilenceError) this.timeouts++;
    const hint = error instanceof SilenceError ? '; --request-timeout allows longer' : '';
    if (worthProbing && (await this.answersProbe())) return new ReadError(messageOf(error) + hint);
    const advice = 'check the context and your network with: kubectl cluster-info';
    const message = `cannot reach the API server at ${this.server.origin} (${messageOf(error)}); ${advice}`;
    return this.giveUp(new UserError(message, 'unreachable'));
  }

  private async answersProbe(): Promise<boolean> {
    const silenceMs = Math.min(PROBE_SILENCE_MS, this.options.silenceMs);
    return this.send('/version', {}, (await this.credential) ?? {}, silenceMs).then(
      () => true,
      () => false,
    );
  }

  /** Fails all later requests. If the server never answered, there is no partial result, so ends the run. */
  private giveUp(error: UserError): Error {
    const { message, cause } = (this.failure ??= error);
    return this.hasAnswered ? new ReadError(message, { cause }) : this.failure;
  }
}

function serverUrl({ cluster, user }: Target): URL {
  const usesTls = cluster.caData || cluster.caFile || cluster.skipTLSVerify || user.certData || user.certFile;
  const address = cluster.server.includes('://') ? cluster.server : `${usesTls ? 'https' : 'http'}://${cluster.server}`;
  if (!URL.canParse(address) || !/^https?:/.test(address))
    throw new UserError('the server address is not an HTTP or HTTPS URL');
  return new URL(address);
}
