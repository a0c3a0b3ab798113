import { setMaxListeners } from 'node:events';
import { STATUS_CODES, type Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { UserError, errorCode, messageOf } from '../../lib/errors.ts';
import { dig, isFields } from '../../lib/values.ts';
import { createHttpAgent, proxyFromEnvironment } from '../net/agent.ts';
import { TooLargeError, exchange, retryAfterMs, type HttpRequest, type HttpResponse } from '../net/http.ts';
import { MAX_WAIT_MS, Throttle } from './throttle.ts';

export interface Timing {
  /** Idle timeout: how long a host may send nothing. */
  silenceMs: number;
  /** How long one request may take in all. */
  totalMs?: number;
  /** The wait after the first 5xx. It doubles with each retry. */
  backoffMs: number;
  /** The pause between requests to a host that has answered 429. */
  paceMs: number;
}

type HostRequest = Pick<HttpRequest, 'headers' | 'maxBytes' | 'body' | 'trace'>;

// ECR Public allows one anonymous pull a second.
const DEFAULT_TIMING: Timing = { silenceMs: 5000, backoffMs: 250, paceMs: 1100 };
const RETRIES = 4;

class TransientError extends UserError {}
class ThrottledError extends TransientError {}

export function statusText({ status }: HttpResponse): string {
  return `${status} ${STATUS_CODES[status] ?? ''}`.trim();
}

/** Sends requests to one origin, and retries transient failures. After a permanent one, later requests fail at once. */
export class Host {
  private readonly timing: Timing;
  private readonly throttle: Throttle;
  private readonly closeTunnel = new AbortController();
  private agent?: Promise<Agent>;
  private hasAnswered = false;
  private failure?: UserError;

  constructor(
    private readonly origin: URL,
    timing: Partial<Timing> = {},
  ) {
    this.timing = { ...DEFAULT_TIMING, ...timing };
    this.throttle = new Throttle(this.timing.paceMs);
  }

  async send(url: URL, request: HostRequest): Promise<HttpResponse> {
    try {
      return await pRetry(() => this.attempt(url, request), {
        retries: RETRIES,
        minTimeout: this.timing.backoffMs,
        shouldRetry: ({ error }) => error instanceof TransientError,
        // A 429 does not count as a retry: the throttle paces those attempts and decides when to give up.
        shouldConsumeRetry: ({ error }) => !(error instanceof ThrottledError),
      });
    } catch (error) {
      if (error instanceof TransientError && !this.hasAnswered) this.failure ??= new UserError(error.message);
      throw error;
    }
  }

  private async attempt(url: URL, request: HostRequest): Promise<HttpResponse> {
    const wasQueued = await this.throttle.waitForTurn(() => this.failure !== undefined);
    if (this.failure) throw this.failure;
    const response = await this.exchange(url, request).catch((error: unknown) => {
      throw this.classifyError(error);
    });
    this.hasAnswered = true;
    const statusMessage = `${this.origin.host} answered ${statusText(response)}`;
    const wait = retryAfterMs(response) ?? 0;
    if (response.status === 429) {
      this.throttle.refused(wasQueued, wait);
      if (!this.throttle.isExhausted) throw new ThrottledError(statusMessage);
      throw (this.failure ??= new UserError(`${statusMessage}; try again later, or log in for a higher limit`));
    }
    if (response.status >= 500) {
      const message = `${statusMessage}; try again later`;
      if (wait > MAX_WAIT_MS / RETRIES) throw new UserError(message);
      await sleep(wait);
      throw new TransientError(message);
    }
    this.throttle.accepted();
    return response;
  }

  private async exchange(url: URL, request: HostRequest): Promise<HttpResponse> {
    const agent = await (this.agent ??= this.createAgent());
    const { silenceMs, totalMs } = this.timing;
    return exchange(url, { ...request, agent, silenceMs, totalMs });
  }

  private async createAgent(): Promise<Agent> {
    const agent = await createHttpAgent(this.origin);
    // Make a pending proxy tunnel abortable: it outlives a destroyed request, and would keep the process alive.
    const proxySocketOptions = dig(agent, 'connectOpts');
    if (isFields(proxySocketOptions)) proxySocketOptions.signal = this.closeTunnel.signal;
    setMaxListeners(Infinity, this.closeTunnel.signal);
    return agent;
  }

  private classifyError(error: unknown): UserError {
    const { host } = this.origin;
    if (error instanceof TooLargeError) return new UserError(`${host}: refused: ${error.message}`);
    const code = errorCode(error) ?? '';
    const route = proxyFromEnvironment(this.origin) ? `${host} through the proxy` : host;
    if (['ECONNRESET', 'EPIPE'].includes(code)) {
      return new TransientError(`the connection to ${route} was cut before the answer was complete; try again later`);
    }
    this.closeTunnel.abort();
    const unreachable = (reason: string): UserError =>
      (this.failure ??= new UserError(`cannot reach ${route}: ${reason}`, 'unreachable'));
    if (code === 'EPROTO' || /WRONG_VERSION_NUMBER/.test(code)) {
      return unreachable('the TLS handshake failed; if it serves plain HTTP, pass --plain-http');
    }
    if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
      return unreachable(`${messageOf(error)}; to trust a private authority, set NODE_EXTRA_CA_CERTS`);
    }
    return unreachable(`${messageOf(error)}; check the network and HTTPS_PROXY, or name a mirror with --registry`);
  }
}
