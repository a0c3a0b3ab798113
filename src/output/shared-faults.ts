import { groupBy } from '../lib/collections.ts';
import { listOf } from '../lib/phrases.ts';
import { canonical } from '../lib/values.ts';
import type { Entry } from '../model/entry.ts';
import type { Report } from '../model/report.ts';

/** For people to read: a fault that several clusters share is one entry, which names them. */
export function withSharedFaultsJoined(report: Report): Report {
  const keyOf = ({ id, severity, summary }: Entry): string => canonical([id, severity, summary]);
  const keys = new Map(report.entries.map((entry) => [canonical([entry.context, entry.id]), keyOf(entry)]));
  const entries = [...groupBy(report.entries, keyOf)].map(([id, same]): Entry => {
    const [first] = same;
    const where = listOf(
      same.map(({ context }) => context),
      Infinity,
    );
    const isAlike = same.every(({ evidence }) => canonical(evidence) === canonical(first.evidence));
    const causesOf = ({ context, causedBy }: Entry): string[] =>
      causedBy.flatMap((cause) => keys.get(canonical([context, cause])) ?? []);
    return {
      ...first,
      id,
      // It stands under a cause only if that causes it everywhere.
      causedBy: causesOf(first).filter((cause) => same.every((entry) => causesOf(entry).includes(cause))),
      summary: `In ${where}: ${first.summary}`,
      evidence: isAlike ? first.evidence : [`The details differ. In ${first.context}:`, ...(first.evidence ?? [])],
    };
  });
  return { ...report, entries };
}
