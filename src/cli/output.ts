import { isRemoteChart } from '../facts/named-charts.ts';
import type { ResourceSelection } from '../facts/resources.ts';
import { Commands } from '../report/commands.ts';
import { renderJson, renderYaml } from '../report/render/structured.ts';
import { Terminal } from '../report/render/terminal.ts';
import { renderText } from '../report/render/text.ts';
import { buildReport, exitCodeOf, type Outcome } from '../report/report.ts';
import { printable } from '../report/shell.ts';
import { connectionWords, sourceWords, withoutLogin } from './carried-flags.ts';
import { endProgress } from './progress.ts';
import type { Session } from './session.ts';
import { write } from './streams.ts';

/** Prints the report, and returns the exit code. `crdSelection` is for a run that reports every CRD that it selects. */
export function printReport(
  { flags, connection, inventory, catalog }: Session,
  outcome: Outcome,
  crdSelection?: string[],
): number {
  const wide = flags.output === 'wide';
  const commands = new Commands({
    connection: connectionWords(flags, connection.context),
    chart: withoutLogin(flags.chart),
    sources: sourceWords(flags),
    referenceTo: (name) => (catalog.hasRepo ? name : `${withoutLogin(catalog.addressOf(name).repository)}/${name}`),
    upgrading: flags.to !== undefined || (flags.chart !== undefined && isRemoteChart(flags.chart, catalog)),
    allCharts: Boolean(flags.allCharts),
    crdSelection,
  });
  const report = buildReport(outcome, inventory.gaps.list(), flags.ignore ?? [], { commands, wide });
  const render = { json: renderJson, yaml: renderYaml }[flags.output as string];
  endProgress();
  write(process.stdout, render ? render(report) : renderText(report, new Terminal(process.stdout), wide));
  if (report.plan.some((step) => step.commands.length > 0)) {
    if (flags.token || flags.password) printNote('the commands leave out your --token or --password; add it yourself');
    if (flags.from && !flags.context)
      printNote('the commands act on the current context; make sure that it is the cluster that the files came from');
  }
  return exitCodeOf(report.entries, report.notChecked, flags.failOn);
}

export function noteIfEmpty(objects: number, { namespace }: ResourceSelection): void {
  if (objects === 0 && namespace) printNote(`no such objects are in namespace ${namespace}; try -n or -A`);
}

export function printNote(message: string, label = 'note'): void {
  endProgress();
  write(process.stderr, `${label}: ${message.split('\n').map(printable).join('\n')}\n`);
}
