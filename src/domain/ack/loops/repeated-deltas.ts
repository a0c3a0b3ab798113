// Finds the differences that one object's log shows again and again.
import { groupBy, remember, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical, sameValue } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { Difference, LogEntry } from '../logs/log.ts';
import { isSameValue, findLikelyCauses, type Leaf } from './loop-patterns.ts';

/** `across-generations`: the spec is rewritten between the repeats. `back-and-forth`: the two values change places. */
type Recurrence = 'steady' | 'across-generations' | 'back-and-forth';

export interface Repetition extends Difference {
  recurrence: Recurrence;
  /** Of the last occurrence, and of the first. */
  generation: number;
  firstGeneration: number;
  repeats: number;
  /** From the first occurrence to the last. */
  spanMs: number;
  /** How long ago the last occurrence was. */
  silenceMs: number;
  /** Its next repeat is overdue, or AWS's value has changed since. */
  stopped: boolean;
  /** How often the controller logged a successful update from the first occurrence on. */
  accepted: number;
  /** An earlier generation of the spec asked for the value that AWS has, so the user has changed it back. */
  revertsSpec: boolean;
}

interface Occurrence {
  difference: Difference;
  /** Two occurrences share this if the same fields differ in the same way, whatever else AWS returns. */
  fingerprint: string;
  time?: number;
  generation: number;
  accepted: number;
}

/** A failing reconcile is retried at least every 17 minutes. */
export const RECENT_MS: number = 20 * 60_000;
/** A delta has stopped after this many times its longest interval, and no sooner than the shortest silence. */
const MISSED_REPEATS = 3;
const MIN_SILENCE_MS_LENGTH = 2 * 60_000;
/** Slower swings, such as scaling for the night, are deliberate. */
const SLOWEST_SWING_MS = 2 * 3_600_000;

/** `end` is the time of the log's last line, and `readAt` when the log was read. */
export function findRepetitions(entries: LogEntry[], end: number, readAt: number = end): Repetition[] {
  const occurrences = listOccurrences(entries);
  const generations = unique(occurrences.map(({ generation }) => generation)).sort((a, b) => b - a);
  const [latest = 0, previous = latest] = generations;

  return [...groupBy(occurrences, ({ difference }) => canonical(difference.parts)).values()].flatMap((atPath) => {
    const last = atPath.at(-1) ?? atPath[0];
    const summarise = (recurrence: Recurrence, same: Occurrence[]): Repetition => {
      const [first = last, final = first] = [same[0], same.at(-1)];
      const times = same.flatMap(({ time }) => time ?? []);
      return {
        ...final.difference,
        recurrence,
        generation: final.generation,
        firstGeneration: first.generation,
        repeats: same.length,
        spanMs: (times.at(-1) ?? 0) - (times[0] ?? 0),
        silenceMs: Math.max(end, readAt) - (times.at(-1) ?? Math.max(end, readAt)),
        stopped: final.fingerprint !== last.fingerprint || isOverdue(times, end, readAt),
        accepted: first.accepted,
        revertsSpec: atPath.some(
          ({ generation, difference }) =>
            generation < first.generation && sameValue(difference.desired, final.difference.actual),
        ),
      };
    };
    // Where two writers take turns, a difference may show in every other generation only.
    if (last.generation >= previous) {
      const swings = lastSwings(atPath);
      if (lookAutomated(swings)) return summarise('back-and-forth', swings);
      const run = atPath.slice(atPath.findLastIndex(({ fingerprint }) => fingerprint !== last.fingerprint) + 1);
      if (outlastsEdits(run, last.generation === latest)) return summarise('across-generations', run);
    }
    const current = atPath.filter(({ generation }) => generation === latest);
    return [...groupBy(current, ({ fingerprint }) => fingerprint).values()]
      .filter((same) => same.length > 1)
      .map((same) => summarise('steady', same));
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
          // Inside a structure, AWS may fill a field anew at each update, as with a rule's id.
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

/** One update can outlast an edit or two of other fields. Two spellings of one value have no update to wait for. */
function outlastsEdits(run: Occurrence[], isInLatest: boolean): boolean {
  const [first] = run;
  const generations = unique(run.map(({ generation }) => generation)).length;
  if (!first || generations < 2) return false;
  const isSame = differenceToLeaves(first.difference).every(({ pattern }) => isSameValue(pattern));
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

/** A person may make a change, take it back and make it again, but not at regular intervals. */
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
  // Lines of one instant give no interval to go by.
  if (interval === 0) return end - last > RECENT_MS;
  return Math.max(end, readAt) - last > Math.max(MIN_SILENCE_MS_LENGTH, MISSED_REPEATS * interval);
}
