import type { Finding } from './finding.ts';
import type { Fix } from './fix.ts';
import type { Message, UpgradeBlocker } from './message.ts';

/** A finding together with what its code says of it. */
export type Entry<Found extends Finding = Finding> = Found &
  Message & {
    fix: Fix[];
    threatensData: boolean;
    upgradeBlocker?: UpgradeBlocker;
    /** The keys of `details` that may be printed. */
    publicDetails: readonly string[];
  };
