import { withChanges } from '../lib/values.ts';
import type { Finding } from './finding.ts';
import type { Fix } from './fix.ts';
import type { Message, UpgradeBlocker } from './message.ts';

/** An entry of a report: a finding, with the message and the fixes that its code produces. */
export type Entry<Found extends Finding = Finding> = Found &
  Message & {
    fix: Fix[];
    threatensData: boolean;
    upgradeBlocker?: UpgradeBlocker;
    /** The keys of `details` that may be printed. */
    publicDetails: readonly string[];
  };

/** Replaces each fix with what `change` returns, which may be none or several. */
export function mapFixes(entry: Entry, change: (fix: Fix) => Fix | Fix[]): Entry {
  return withChanges(entry, { fix: entry.fix.flatMap((fix) => change(fix)) });
}
