import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

export const MAX_WAIT_MS = 30_000;
const MAX_PACED_REFUSALS = 8;

/** Does not limit a host's requests until its first 429. From then on, spaces them `paceMs` apart. */
export class Throttle {
  private readonly queue = pLimit(1);
  private notBefore?: number;
  private refusedSince?: number;
  private pacedRefusals = 0;

  constructor(private readonly paceMs: number) {}

  /** Whether to give up: the host has kept answering 429, or asks for too long a wait. */
  get isExhausted(): boolean {
    if (this.refusedSince === undefined) return false;
    return this.pacedRefusals >= MAX_PACED_REFUSALS || (this.notBefore ?? 0) - this.refusedSince > MAX_WAIT_MS;
  }

  /** Waits until a request may be sent, or until `abandoned` returns true. Returns whether it had to queue. */
  async waitForTurn(abandoned: () => boolean): Promise<boolean> {
    if (this.notBefore === undefined) return false;
    await this.queue(async () => {
      // Loop, because another 429 may extend the wait meanwhile.
      while (!abandoned() && this.waitMs() > 0) await sleep(Math.min(this.waitMs(), this.paceMs));
      this.notBefore = performance.now() + this.paceMs;
    });
    return true;
  }

  refused(paced: boolean, retryAfterMs: number): void {
    const now = performance.now();
    this.refusedSince ??= now;
    this.notBefore = Math.max(this.notBefore ?? 0, now + Math.max(retryAfterMs, this.paceMs));
    if (paced) this.pacedRefusals++;
  }

  accepted(): void {
    this.refusedSince = undefined;
    this.pacedRefusals = 0;
  }

  private waitMs(): number {
    return (this.notBefore ?? 0) - performance.now();
  }
}
