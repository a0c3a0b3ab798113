import type { Chart } from '../charts/chart.ts';
import type { Release } from '../charts/release.ts';

/** One install of a chart that ships CRDs. */
export interface Controller {
  /** `dynamodb` for an ACK controller; the chart's name for any other. */
  service: string;
  namespace?: string;
  /** The version that runs, which decides the CRDs that are needed. */
  version?: string;
  release?: Release;
  /** The chart of that version. Absent, with a gap noted, when it cannot be had. */
  chart(): Promise<Chart | undefined>;
}

export interface Controllers {
  all: Controller[];
  /** Why there may be more. */
  failure?: string;
}
