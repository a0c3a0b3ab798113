import type { Chart } from '../charts/chart.ts';
import { loadLocalChart } from '../charts/local.ts';
import { parseSelector } from '../cluster/selector.ts';
import { once } from '../collections.ts';
import { UserError } from '../errors.ts';
import { CrdSurvey } from '../facts/crd-survey.ts';
import { findControllers } from '../facts/find-controllers.ts';
import { Gaps } from '../facts/gaps.ts';
import { Inventory } from '../facts/inventory.ts';
import type { ResourceSelection } from '../facts/resources.ts';
import type { Sources } from '../facts/sources.ts';
import type { Connection } from './connect.ts';
import type { Flags } from './flags.ts';

/** One run: its flags, its cluster, and what it has read so far. */
export interface Session extends Sources {
  flags: Flags;
  connection: Connection;
}

/** `anyCrd` is for a run that may be asked about CRDs that are not ACK's. */
export function openSession(flags: Flags, connection: Connection, anyCrd: boolean): Session {
  // A malformed selector is a usage error, not a failed read.
  parseSelector(flags.selector);
  const allCharts = anyCrd || Boolean(flags.allCharts);
  const inventory = new Inventory(connection.reader, new Gaps(), allCharts || flags.chart !== undefined);
  const sources = {
    inventory,
    controllers: once(() =>
      findControllers(inventory, {
        allCharts,
        complete: Boolean(flags.allCharts),
        installedCharts: connection.installedCharts,
      }),
    ),
    namedCharts: once(() => namedCharts(flags)),
  };
  return { ...sources, flags, connection, survey: new CrdSurvey(sources) };
}

async function namedCharts({ chart: reference }: Flags): Promise<Chart[]> {
  if (reference === undefined) return [];
  const charts = (await loadLocalChart(reference)).withSubcharts().filter((chart) => chart.crds().length > 0);
  if (charts.length === 0) throw new UserError(`the chart ${reference} ships no CRDs in crds/`);
  return charts;
}

/** Objects in the current namespace, as kubectl would choose it. */
export function resourceSelection({ flags, connection }: Session, words: string[] = flags.words): ResourceSelection {
  return {
    words,
    namespace: flags.allNamespaces ? undefined : (flags.namespace ?? connection.namespace),
    labelSelector: flags.selector,
  };
}
