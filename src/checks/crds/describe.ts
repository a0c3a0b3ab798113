import { releaseRef } from '../../charts/release.ts';
import type { CrdStatus } from '../../facts/crd-survey.ts';
import type { ChartOfCrd, CrdPrerequisite } from '../../report/details/crds.ts';

export function chartOfCrd({ name, shared, target: { service, chart, controller } }: CrdStatus): ChartOfCrd {
  return {
    controller: service,
    chart: chart.name,
    chartVersion: chart.version,
    shared,
    named: !controller,
    templated: chart.shipsAsTemplate(name),
    release: controller?.release && releaseRef(controller.release),
  };
}

export function prerequisiteOf(status: CrdStatus | undefined): CrdPrerequisite | undefined {
  if (!status || status.state === 'ok') return undefined;
  return {
    crd: status.name,
    state: status.state,
    safety: status.upgrade?.safety,
    chartVersion: status.target.chart.version,
  };
}
