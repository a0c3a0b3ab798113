// Finds the deltas (logged differences between the spec and AWS) that keep repeating in one object's log.
import { groupBy, remember, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical, sameValue } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { Difference, LogEntry } from '../logs/log.ts';
import { isEquivalentPattern, findLikelyCauses, type Leaf } from './loop-patterns.ts';

/** `across-generations`: the spec is rewritten between the repeats. `back-and-forth`: the two values swap places. */
type Recurrence = 'steady' | 'across-generations' | 'back-and-forth';

export interface Repetition extends Difference {
  recurrence: Recurrence;
  /** The object's generation at the last occurrence. */
  generation: number;
  firstGeneration: number;
  repeats: number;
  /** The time from the first occurrence to the last. */
  spanMs: number;
  /** When the last occurrence was, if the log has times. */
  lastAt?: number;
  /** How long ago the last occurrence was. */
  silenceMs: number;
  /** The next repeat is overdue, or AWS's value has changed since. */
  stopped: boolean;
  /** How often the controller logged a successful update from the first occurrence on. */
  accepted: number;
  /** An earlier generation of the spec asked for the value that AWS has, so the user has changed it back. */
  revertsSpec: boolean;
}

interface Occurrence {
  difference: Difference;
  /** Equal for two occurrences if the same fields differ in the same way, whatever else AWS returns. */
  fingerprint: string;
  time?: number;
  generation: number;
  accepted: number;
}

/** A failing reconcile is retried at least every 17 minutes. */
export const RECENT_MS: number = 20 * 60_000;
/** A delta has stopped once it is silent for this many times its longest interval, and at least MIN_SILENCE_MS. */
export const MISSED_REPEATS = 3;
const MIN_SILENCE_MS = 2 * 60_000;
/** Slower swings, such as scaling for the night, are deliberate. */
const SLOWEST_SWING_MS = 2 * 3_600_000;

/** `end` is the time of the log's last line, and `readAt` when the log was read. */
export function findRepetitions(entries: LogEntry[], end: number, readAt: number = end): Repetition[] {
  // A resource that is created again needs its first update again, which is no repeat.
  const lastCreate = entries.findLastIndex((entry) => entry.type === 'success' && entry.outcome === 'created');
  const occurrences = listOccurrences(entries.slice(lastCreate + 1));
  const generations = unique(occurrences.map(({ generation }) => generation)).sort((a, b) => b - a);
  const [latest = 0, previous = latest] = generations;

  return [...groupBy(occurrences, ({ difference }) => canonical(difference.parts)).values()].flatMap((atPath) => {
    const last = atPath.at(-1) ?? atPath[0];
    const summarise = (recurrence: Recurrence, group: Occurrence[]): Repetition => {
      const [first = last, final = first] = [group[0], group.at(-1)];
      const times = group.flatMap(({ time }) => time ?? []);
      return {
        ...final.difference,
        recurrence,
        generation: final.generation,
        firstGeneration: first.generation,
        repeats: group.length,
        spanMs: (times.at(-1) ?? 0) - (times[0] ?? 0),
        lastAt: times.at(-1),
        silenceMs: Math.max(end, readAt) - (times.at(-1) ?? Math.max(end, readAt)),
        stopped: final.fingerprint !== last.fingerprint || isOverdue(times, end, readAt),
        accepted: first.accepted,
        revertsSpec: atPath.some(
          ({ generation, difference }) =>
            generation < first.generation && sameValue(difference.desired, final.difference.actual),
        ),
      };
    };
    // If two writers alternate, a difference may show only in every other generation, so accept the previous one too.
    if (last.generation >= previous) {
      const swings = lastSwings(atPath);
      if (lookAutomated(swings)) return summarise('back-and-forth', swings);
      const run = atPath.slice(atPath.findLastIndex(({ fingerprint }) => fingerprint !== last.fingerprint) + 1);
      if (outlastsEdits(run, last.generation === latest)) return summarise('across-generations', run);
    }
    const current = atPath.filter(({ generation }) => generation === latest);
    return [...groupBy(current, ({ fingerprint }) => fingerprint).values()]
      .filter((group) => group.length > 1)
      .map((group) => summarise('steady', group));
  });
}

const differenceToLeaves = ({ parts, desired, actual }: Difference): Leaf[] =>
  findLikelyCauses({ path: Path.of(...parts), desired, actual });

function listOccurrences(entries: LogEntry[]): Occurrence[] {
  const fingerprints = new Map<string, string>();
  const toFingerprint = (difference: Difference): string =>
    remember(fingerprints, canonical(difference), () =>
      canonical(
        differenceToLeaves(difference).map(({ path, pattern, desired, actual }) => [
          String(path),
          desired,
          // Ignore AWS's value for an unset nested field: AWS may regenerate it at each update, as with a rule's id.
          pattern === 'order' || (desired === null && path.segments.length > difference.parts.length) ? null : actual,
        ]),
      ),
    );
  let accepted = entries.filter(({ type }) => type === 'success').length;
  return entries
    .toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0))
    .flatMap((entry) => {
      if (entry.type === 'success') accepted--;
      if (entry.type !== 'delta') return [];
      return uniqueBy(entry.differences, canonical).map((difference) => ({
        difference,
        fingerprint: toFingerprint(difference),
        time: entry.time,
        generation: entry.generation || 0,
        accepted,
      }));
    });
}

/** Whether the run spans too many edits to be one slow update. Two spellings of one value need less evidence. */
function outlastsEdits(run: Occurrence[], isInLatest: boolean): boolean {
  const [first] = run;
  const generations = unique(run.map(({ generation }) => generation)).length;
  if (!first || generations < 2) return false;
  const isSame = differenceToLeaves(first.difference).every(({ pattern }) => isEquivalentPattern(pattern));
  return generations > 2 ? isSame || first.accepted > 1 : isSame && isInLatest && first.accepted > 1;
}

/** The latest changes, each of which undoes the one before it. */
function lastSwings(atPath: Occurrence[]): Occurrence[] {
  let swings: Occurrence[] = [];
  for (const next of atPath) {
    const last = swings.at(-1);
    if (last?.fingerprint === next.fingerprint) continue;
    const undoes =
      last !== undefined &&
      sameValue(last.difference.desired, next.difference.actual) &&
      sameValue(last.difference.actual, next.difference.desired) &&
      (next.time ?? 0) - (last.time ?? 0) <= SLOWEST_SWING_MS;
    if (undoes) swings.push(next);
    else swings = [next];
  }
  return swings;
}

/** A person may change, revert and change again, so three swings count only if they are evenly spaced. */
function lookAutomated(swings: Occurrence[]): boolean {
  if (swings.length !== 3) return swings.length > 3;
  const [a = 0, b = 0, c = 0] = swings.map(({ time }) => time);
  return Math.abs(c - b - (b - a)) <= Math.max(5000, (c - a) / 20);
}

/** Whether something that happened at these times should have happened again by now. */
function isOverdue(times: number[], end: number, readAt: number): boolean {
  const last = times.at(-1);
  if (last === undefined) return false;
  const interval = times.reduce((longest, time, index) => Math.max(longest, time - (times[index - 1] ?? time)), 0);
  // Entries with a single timestamp give no interval, so use a fixed limit.
  if (interval === 0) return end - last > RECENT_MS;
  return Math.max(end, readAt) - last > Math.max(MIN_SILENCE_MS, MISSED_REPEATS * interval);
}
