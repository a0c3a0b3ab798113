// The `crds` command lines that a plan prints, which compare with the same charts as the run that made the plan.
import { ACK_REGISTRY } from '../../domain/ack/crds/charts.ts';
import { groupOfCrdName, isAckGroup, serviceOfGroup } from '../../domain/ack/names.ts';
import type { CrdFromChart } from '../../model/fix.ts';
import { namesAnUpgrade, type ChartChoice } from '../../model/request.ts';
import type { ShellContext } from '../../output/command-lines.ts';

interface RunArguments {
  charts: ChartChoice;
  sources: string[];
  allCharts: boolean;
  /** The arguments that select the same CRDs. Absent if the run selected none. */
  selection?: string[];
}

export function crdsArguments(run: RunArguments): Pick<ShellContext, 'compareCrd' | 'printCrds'> {
  return {
    compareCrd: (crd) => [...selectCrds([crd], ['-o', 'wide', '--fail-on', 'never'], run), ...run.sources],
    printCrds({ crds, unsafe, othersBlocked }) {
      const flags = [
        ...(unsafe ? ['--allow-unsafe', '--backup', unsafe.file, '--backup-id', unsafe.id] : []),
        ...(othersBlocked ? ['--fail-on', 'never'] : []),
      ];
      // Only a real chart's CRDs are printed, so one that the atlas stood in for has to be pulled.
      const mustPull = crds.some(({ fromAtlas }) => fromAtlas);
      const sources = run.sources.filter((word) => !mustPull || word !== '--offline');
      return [...selectCrds(crds, [...flags, '-o', 'manifests'], run), ...sources];
    },
  };
}

/** A single CRD is selected by its own name. */
function selectCrds(
  crds: [CrdFromChart, ...CrdFromChart[]],
  flags: string[],
  { charts, allCharts, selection }: RunArguments,
): string[] {
  const [first] = crds;
  const anyForeign = crds.some(({ crd }) => !isAckGroup(groupOfCrdName(crd)));
  const service = first.named && !anyForeign ? [first.controller] : undefined;
  const shorthand = namesAnUpgrade(charts) ? service : selection;
  // A service's name stands for its own CRDs too.
  const names =
    (crds.length > 1 && !(namesAnUpgrade(charts) && crds.every(({ shared }) => shared)) ? shorthand : undefined) ??
    crds.map(({ crd }) => crd);
  const scope = allCharts || anyForeign ? ['--all-charts'] : [];
  return ['crds', ...names, ...scope, ...flags, ...chartFlags(first, names, charts)];
}

/** The version is pinned: a range or `latest` could mean another by the time that the line is pasted. */
function chartFlags(
  { crd, named, chart: name, chartVersion, controller, umbrella, chartFlag = 0 }: CrdFromChart,
  names: string[],
  charts: ChartChoice,
): string[] {
  const { given = [] } = charts;
  // Outside an upgrade, one command covers the CRDs of every chart. An upgrade has a command for each chart.
  if (!namesAnUpgrade(charts)) return given.flatMap(({ reference }) => ['--chart', reference]);
  if (!named) return [];
  const own = given[chartFlag];
  if (own) return ['--chart', own.reference, ...(own.remote ? ['--to', umbrella?.version ?? chartVersion] : [])];
  const namesImplyChart = names.includes(controller) || serviceOfGroup(groupOfCrdName(crd)) === controller;
  const reference = charts.repo ? name : `${charts.registry ?? ACK_REGISTRY}/${name}`;
  return [...(namesImplyChart ? [] : ['--chart', reference]), '--to', chartVersion];
}
