// -o prometheus, for `status` and the bare command. docs/monitoring.md lists the metrics.
import type { CrdState } from '../../domain/crd/apply.ts';
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { diagnose } from '../../engine/diagnose.ts';
import { unique, uniqueBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { SEVERITIES, affectedSubjects, type Finding } from '../../model/finding.ts';
import { createGap, type Gap } from '../../model/gap.ts';
import type { Report } from '../../model/report.ts';
import { formatGauge, labelValue, toSeries, type Sample } from '../../output/prometheus.ts';
import type { Io } from '../command.ts';
import type { Flags } from '../shared/flags.ts';
import { OBJECT_STATES } from '../shared/object-rows.ts';
import { runReport, type ReportCommand } from '../shared/report-command.ts';
import { gatherStatusRows, type StatusRows } from './rows.ts';

interface Cluster extends Required<StatusRows> {
  findings: Finding[];
  gaps: Gap[];
}

interface Metric {
  name: string;
  help: string;
  samples(cluster: Cluster): Sample[];
  /** It holds for a cluster that was not examined too. The others are left out then, as a zero would be a claim. */
  isAboutCheck?: true;
  /** Its labels come from the cluster, so it is cut at `MAX_SERIES`. */
  isBounded?: true;
}

/** For each metric and cluster. */
const MAX_SERIES = 1000;
const CRD_STATES: CrdState[] = ['ok', 'missing', 'stale', 'ahead', 'diverged'];

const METRICS: Metric[] = [
  {
    name: 'ack_doctor_check_complete',
    help: '1 if all that was asked for was checked.',
    isAboutCheck: true,
    samples: ({ gaps }) => [[{}, Number(!gaps.some(({ affectsResult }) => affectsResult))]],
  },
  {
    name: 'ack_doctor_not_checked',
    help: 'Things that were not checked.',
    isAboutCheck: true,
    samples: ({ gaps }) =>
      gaps.map(({ code, cause, affectsResult }) => [{ code, cause, affects_result: String(affectsResult) }, 1]),
  },
  {
    name: 'ack_doctor_findings',
    help: 'Findings by severity.',
    samples: ({ findings }) =>
      SEVERITIES.map((severity) => [{ severity }, findings.filter((each) => each.severity === severity).length]),
  },
  {
    name: 'ack_doctor_code_findings',
    help: 'Findings by code.',
    samples: ({ findings }) => findings.map(({ code, severity }) => [{ code, severity }, 1]),
  },
  {
    name: 'ack_doctor_object_findings',
    help: 'Findings by object.',
    isBounded: true,
    samples: ({ findings }) => objectSamples(findings),
  },
  {
    name: 'ack_doctor_objects',
    help: 'ACK objects by state.',
    samples: ({ objects, controllers }) =>
      OBJECT_STATES.flatMap((state): Sample[] => [
        [{ state }, objects.filter((row) => row.state === state).length],
        ...controllers.map((row): Sample => [{ state }, row.objects[state]]),
      ]),
  },
  {
    name: 'ack_doctor_controller_info',
    help: 'Controllers by version.',
    isBounded: true,
    samples: ({ controllers }) =>
      controllers.flatMap(({ controller, namespace, release, installer, version, newest }): Sample[] =>
        installer ? [[{ controller, namespace, release, installer, version, newest }, 1]] : [],
      ),
  },
  {
    name: 'ack_doctor_controller_crds',
    help: "A controller's CRDs by state.",
    isBounded: true,
    // Controllers of one service share its CRDs.
    samples: ({ controllers }) =>
      uniqueBy(controllers, ({ controller }) => controller).flatMap(({ controller, crds }) =>
        CRD_STATES.map((state): Sample => [{ controller, state }, crds[state] ?? 0]),
      ),
  },
];

/** A run that fails also prints metrics, so that they replace those of the last run that worked. */
export async function runMetrics<Parsed extends Flags>(
  command: Omit<ReportCommand<Parsed>, 'diagnose' | 'view'>,
  flags: Parsed,
  io: Io,
): Promise<number> {
  let time = Date.now();
  const withMetrics: ReportCommand<Parsed, StatusRows> = {
    ...command,
    diagnose(request, environment) {
      // With --from this is when the files were saved, so that an old dump cannot pass for a fresh check.
      time = Math.min(time, environment.now);
      return diagnose(request, environment, gatherStatusRows);
    },
    view: ({ report, rows }) => renderMetrics(time, report, rows),
  };
  return runReport(withMetrics, flags, io).catch((error: unknown) => {
    const cause = error instanceof UserError ? error.cause : 'failed';
    const notChecked = [createGap('context-unchecked', '', { cause, message: '' })];
    io.print(renderMetrics(time, { entries: [], notChecked }));
    throw error;
  });
}

function renderMetrics(
  time: number,
  { contexts = [''], entries, notChecked }: Pick<Report, 'contexts' | 'entries' | 'notChecked'>,
  { objects = [], controllers = [] }: StatusRows = {},
): string {
  // Contexts whose names print alike count as one, so that a complete check cannot stand for an incomplete one.
  const clusters = unique(contexts.map(labelValue)).map((context) => {
    const names = new Set(contexts.filter((name) => labelValue(name) === context));
    const own = <Item extends { context?: string }>(items: Item[]): Item[] =>
      items.filter((item) => names.has(item.context ?? ''));
    const [findings, gaps] = [own(entries), own(notChecked)];
    const isExamined = gaps.filter(({ code }) => code === 'context-unchecked').length < names.size;
    return { context, isExamined, findings, gaps, objects: own(objects), controllers: own(controllers) };
  });
  const dropped: Sample[] = [];
  const gauges = METRICS.map((metric) => {
    const series = clusters.flatMap(({ context, isExamined, ...cluster }) => {
      if (!isExamined && !metric.isAboutCheck) return [];
      const all = toSeries(metric.samples(cluster).map(([labels, value]) => [{ context, ...labels }, value]));
      if (!metric.isBounded) return all;
      dropped.push([{ context, metric: metric.name }, Math.max(all.length - MAX_SERIES, 0)]);
      return all.slice(0, MAX_SERIES);
    });
    return formatGauge(metric.name, metric.help, series);
  });
  return [
    formatGauge('ack_doctor_check_timestamp_seconds', 'When the check ran.', [['', Math.floor(time / 1000)]]),
    ...gauges,
    formatGauge('ack_doctor_dropped_series', `Series left out, past ${MAX_SERIES}.`, toSeries(dropped)),
  ].join('');
}

/** The worst come first, and each finding's subject before the objects that share a fault, as the rest may be cut. */
function objectSamples(findings: readonly Finding[]): Sample[] {
  const sample = ({ code, severity }: Finding, { group, kind, namespace, name }: Subject): Sample => [
    { code, severity, group, kind, namespace, name },
    1,
  ];
  const others = (finding: Finding): Subject[] => uniqueBy(affectedSubjects(finding), subjectKey).slice(1);
  return SEVERITIES.flatMap((severity) => {
    const alike = findings.filter((finding) => finding.severity === severity);
    return [
      ...alike.map((finding) => sample(finding, finding.subject)),
      ...alike.flatMap((finding) => others(finding).map((subject) => sample(finding, subject))),
    ];
  });
}
