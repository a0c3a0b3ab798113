import { rebuildReleaseCrds, listCrdRevisions } from '../../domain/ack/atlas/crds.ts';
import { newestRelease, findAtlasRelease } from '../../domain/ack/atlas/releases.ts';
import { readReleaseRows } from '../../domain/ack/atlas/table.ts';
import { crashingControllers, type ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { reconcilesKind } from '../../domain/ack/controller/settings.ts';
import { groupOfService, serviceOfGroup } from '../../domain/ack/names.ts';
import type { GroupKind } from '../../domain/ack/errors/start-failure.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { subjectOf, kindSubject } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Facts } from '../../model/facts.ts';
import type { Fix } from '../../model/fix.ts';
import { wideOnly } from '../../model/message.ts';
import { FIND_MISSING_CRD } from '../shared/apply-crd.ts';
import { attributeError, errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';

export interface WatchedCrdMissingDetails extends GroupKind, Partial<Quote> {
  controller?: string;
  version?: string;
  /** The chart of the running version does not ship the CRD. */
  omittedByChart?: true;
  /** The first chart version that ships the CRD. With `omittedByChart`, the first one after the running version. */
  shippedFrom?: string;
  /** The CRD has been installed since the error was logged. */
  servedNow?: true;
  crashing?: true;
}

export const watchedCrdMissing: Code<WatchedCrdMissingDetails, 'watched-crd-missing'> = defineCode({
  code: 'watched-crd-missing',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'stalls-controller',
    check: 'report',
    role: 'explanation',
    threatensData: false,
  },
  manual: {
    title: 'A controller watches a kind that no CRD serves',
    severity: 'error',
    meaning: 'The controller exits at start without that CRD.',
    whatToDo: "Apply it. If the chart omits it, upgrade, or take it from `config/crd/bases` at the controller's tag.",
  },
  // If the controller is crashing, a stronger finding about the CRD is shown as the cause, so this one is dropped.
  explains: ({ details }) => [
    {
      of: 'not-served',
      subject: kindSubject(details),
      strength: 'general',
      ifOutranked: details.crashing ? undefined : 'symptom',
    },
  ],
  short: () => 'watched CRD missing',
  describe: ({ details }) => {
    const { kind, group, controller, version, omittedByChart, shippedFrom, servedNow } = details;
    const who = `The ${controller ? `${controller} ` : ''}controller`;
    return {
      summary: servedNow
        ? `${who} found no CRD for ${kind} in ${group}, although the cluster has one now.`
        : `${who} needs the CRD of ${kind} in ${group}, which is not installed${omittedByChart ? `: its chart omits it in ${version}` : ''}.`,
      evidence: [
        ...(omittedByChart && !servedNow ? [wideOnly(...quoteLines(details))] : quoteLines(details)),
        ...(shippedFrom ? [`The chart ships it from ${shippedFrom} on.`] : []),
      ],
    };
  },
  fixes: ({ details, causedBy }) => (causedBy.length > 0 ? [] : missingCrdFixes(details)),
});

function missingCrdFixes(details: WatchedCrdMissingDetails): Fix[] {
  const { kind, controller, version, omittedByChart, shippedFrom, servedNow } = details;
  if (servedNow) {
    const text = `If the controller does not recover at its next restart, check that the CRD of ${kind} is Established, and serves the version in the error.`;
    return [{ stage: 'controller', text }];
  }
  if (!omittedByChart || !controller) return [FIND_MISSING_CRD];
  const text = `${shippedFrom ? 'If you cannot upgrade yet, apply' : 'Apply'} the CRD of ${kind} from config/crd/bases of aws-controllers-k8s/${controller}-controller, at the tag v${version}. The controller then starts, and acts on AWS.`;
  return [
    ...(shippedFrom ? [upgradeController({ service: controller, version: shippedFrom, stage: 'controller' })] : []),
    { stage: 'controller', text },
  ];
}

export const missingWatchedCrds = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers', 'servedKinds'],
  emits: [watchedCrdMissing],
  run: ({ errors, controllers, servedKinds }) => {
    const logged = errorsOfKind(errors, 'missing-crd').flatMap((error) => {
      const wanted = !error.resource && error.parsed.unservedKind;
      if (!wanted) return [];
      const service = serviceOfGroup(wanted.group);
      const candidates = controllers.filter(({ controller }) => !service || controller.service === service);
      const { subject, controller } = attributeError(error, candidates);
      const servedNow = servedKinds.get(wanted.group)?.includes(wanted.kind) || undefined;
      const isCrashing = (controller && crashingControllers(controllers).includes(controller)) || undefined;
      return {
        subject,
        details: { ...kindDetails(wanted, controller), servedNow, crashing: isCrashing, ...toQuote(error) },
      };
    });
    const inferred = controllers.flatMap((state) => {
      const { controller } = state;
      const deployment = controller.workload?.deployment;
      if (!deployment || state.outage?.state !== 'crashing') return [];
      return findUnservedKinds(state, servedKinds)
        .map((wanted) => ({ subject: subjectOf(deployment), details: kindDetails(wanted, controller) }))
        .filter(({ details }) => details.omittedByChart);
    });
    const findings = [...logged, ...inferred].map(({ subject, details }) =>
      watchedCrdMissing.finding('error', subject, details, { key: `${details.kind}.${details.group}` }),
    );
    return uniqueBy(findings, ({ id }) => id);
  },
});

function findUnservedKinds({ controller, settings }: ControllerState, servedKinds: Facts['servedKinds']): GroupKind[] {
  const group = groupOfService(controller.service);
  // If no CRD of the group was seen, the dump may just omit CRDs, so report nothing.
  const served = servedKinds.get(group);
  const version = findAtlasRelease(controller.service, controller.runningVersion)?.version;
  if (!served || !version) return [];
  return (readReleaseRows(controller.service, 'kinds', version) ?? [])
    .map(([kind = '']) => ({ kind, group }))
    .filter(({ kind }) => !served.includes(kind) && reconcilesKind(settings?.kinds ?? [], kind));
}

function kindDetails({ kind, group }: GroupKind, controller: Controller | undefined): WatchedCrdMissingDetails {
  const service = controller?.service ?? serviceOfGroup(group) ?? '';
  const version = findAtlasRelease(service, controller?.runningVersion)?.version;
  const crdAt = (release: string | undefined): Crd | undefined =>
    release === undefined
      ? undefined
      : rebuildReleaseCrds(service, release).find(({ spec }) => spec.group === group && spec.names.kind === kind);
  const omittedByChart = version !== undefined && !crdAt(version);
  const name = crdAt(newestRelease(service)?.version)?.metadata.name;
  const versions = name ? listCrdRevisions(service, name).map(({ first }) => first.version) : [];
  return {
    kind,
    group,
    controller: service || undefined,
    version,
    omittedByChart: omittedByChart || undefined,
    shippedFrom: omittedByChart ? versions.find((first) => compareVersions(first, version) > 0) : versions[0],
  };
}
