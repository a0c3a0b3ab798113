// The `crds` command lines that a plan prints, which compare with the same charts as the run that made the plan.
import { ACK_REGISTRY } from '../../domain/ack/crds/charts.ts';
import { groupOfCrdName, isAckGroup, serviceOfGroup } from '../../domain/ack/names.ts';
import type { CrdFromChart } from '../../model/fix.ts';
import { impliesUpgrade, type ChartChoice } from '../../model/request.ts';
import type { ShellContext } from '../../output/command-lines.ts';

interface RunArguments {
  charts: ChartChoice;
  sources: string[];
  allCharts: boolean;
  /** The arguments that select the same CRDs. Undefined if the run selected none. */
  selection?: string[];
}

export function crdsArguments(run: RunArguments): Pick<ShellContext, 'compareCrd' | 'printCrds'> {
  return {
    compareCrd: (crd) => [...selectCrds([crd], ['-o', 'wide'], run), ...run.sources],
    printCrds({ crds, unsafe, othersBlocked }) {
      const flags = [
        ...(unsafe ? ['--allow-unsafe', '--backup', unsafe.file, '--backup-id', unsafe.id] : []),
        ...(othersBlocked ? ['--fail-on', 'never'] : []),
      ];
      // CRDs from the atlas (the bundled release data) are never printed, so drop --offline to pull the real chart.
      const mustPull = crds.some(({ fromAtlas }) => fromAtlas);
      const sources = run.sources.filter((word) => !mustPull || word !== '--offline');
      return [...selectCrds(crds, [...flags, '-o', 'manifests'], run), ...sources];
    },
  };
}

function selectCrds(
  crds: [CrdFromChart, ...CrdFromChart[]],
  flags: string[],
  { charts, allCharts, selection }: RunArguments,
): string[] {
  const [first] = crds;
  const anyForeign = crds.some(({ crd }) => !isAckGroup(groupOfCrdName(crd)));
  const service = first.named && !anyForeign ? [first.controller] : undefined;
  const shorthand = impliesUpgrade(charts) ? service : selection;
  // A service name would also select the service's own CRDs, so an upgrade lists shared CRDs by name.
  const names =
    (crds.length > 1 && !(impliesUpgrade(charts) && crds.every(({ shared }) => shared)) ? shorthand : undefined) ??
    crds.map(({ crd }) => (allCharts || anyForeign ? crd : shortName(crd)));
  const scope = allCharts || anyForeign ? ['--all-charts'] : [];
  return ['crds', ...names, ...scope, ...flags, ...chartFlags(first, names, charts)];
}

/** `tables.dynamodb` names one of ACK's CRDs. A shared CRD keeps its group, as a bare word could name a release. */
function shortName(crd: string): string {
  const service = serviceOfGroup(groupOfCrdName(crd));
  return service ? `${crd.slice(0, crd.indexOf('.'))}.${service}` : crd;
}

/** Pins the exact version, since a range or `latest` could resolve differently when the command is pasted. */
function chartFlags(
  { crd, named, chart: name, chartVersion, controller, umbrella, chartFlag = 0 }: CrdFromChart,
  names: string[],
  charts: ChartChoice,
): string[] {
  const { given = [] } = charts;
  // Outside an upgrade, one command covers the CRDs of every chart. An upgrade has a command for each chart.
  if (!impliesUpgrade(charts)) return given.flatMap(({ reference }) => ['--chart', reference]);
  if (!named) return [];
  const source = given[chartFlag];
  if (source)
    return ['--chart', source.reference, ...(source.remote ? ['--to', umbrella?.version ?? chartVersion] : [])];
  const namesImplyChart = names.includes(controller) || serviceOfGroup(groupOfCrdName(crd)) === controller;
  const reference = charts.repo ? name : `${charts.registry ?? ACK_REGISTRY}/${name}`;
  return [...(namesImplyChart ? [] : ['--chart', reference]), '--to', chartVersion];
}
