import { tryRead } from '../domain/kube/reader.ts';
import { sortBy } from '../lib/collections.ts';
import { UserError } from '../lib/errors.ts';
import { canonical } from '../lib/values.ts';
import { createGap, type Gap, type GapCode, type GapReason } from '../model/gap.ts';

/** Collects the gaps of a run: the things that it could not check. */
export class Gaps {
  private readonly gaps = new Map<string, Gap>();

  add<Code extends GapCode>(code: Code, what: string, why: GapReason<Code>, affectsResult = true): void {
    this.record(createGap(code, what, why, affectsResult));
  }

  /** A gap that is recorded twice is listed once, and affects the result if either does. */
  record(gap: Gap): void {
    const key = canonical({ ...gap, affectsResult: undefined });
    if (!this.gaps.get(key)?.affectsResult) this.gaps.set(key, gap);
  }

  /** For a `catch`: a UserError becomes a gap, and any other error is thrown again. */
  addUserError(code: GapCode, what: string, error: unknown, affectsResult = true): undefined {
    if (!(error instanceof UserError)) throw error;
    this.add(code, what, error, affectsResult);
  }

  /** Returns the result of `read`. If the read fails, records a gap and returns undefined. */
  async attempt<T>(code: GapCode, what: string, read: Promise<T>, affectsResult = true): Promise<T | undefined> {
    const { value, failure } = await tryRead(read);
    if (failure) this.add(code, what, failure, affectsResult);
    return value;
  }

  /** Lists every gap. If `counted` (from an earlier call) is given, only those gaps can affect the result. */
  list(counted?: readonly Gap[]): Gap[] {
    const counts = new Set(counted ?? this.gaps.values());
    const gaps = [...this.gaps.values()].map((gap) => (counts.has(gap) ? gap : { ...gap, affectsResult: false }));
    return sortBy(gaps, ({ what, reason }) => `${what}\n${reason}`);
  }
}
