import { readDataYaml } from '#data';
import { findDeployment, type ControllerState, type Outage } from '../../domain/ack/controller/controller-state.ts';
import { findOverlappingControllers } from '../../domain/ack/controller/overlap.ts';
import { reconciledSinceStop } from '../../domain/ack/controller/reconciliation.ts';
import { serviceAccountSubject } from '../../domain/ack/controller/workloads.ts';
import { findLostFields } from '../../domain/ack/crds/crd-status.ts';
import { parseError } from '../../domain/ack/errors/parsed-error.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import type { Path } from '../../domain/crd/path.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { listOf, timeSince } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Facts } from '../../model/facts.ts';
import type { Finding } from '../../model/finding.ts';
import { describePod, objectRef, type Fix } from '../../model/fix.ts';
import { wideOnly } from '../../model/message.ts';
import { errorsOfKind, toQuote, quoteLines } from '../shared/quote.ts';

export interface ControllerDownDetails extends Outage {
  controller: string;
  lastError?: string;
  /** The earliest error not caused by shutdown. Set only if `lastError` was caused by shutdown. */
  firstError?: string;
  /** Other controllers, running or not, that could act on the same objects. */
  rivals?: Subject[];
  /** Set if the controller is scaled to zero, and one of `rivals` or an external controller serves its objects. */
  replacedBy?: 'rival' | 'outside';
  /** Fields that a controller scaled to zero expects but its CRDs no longer have, as halfway through an upgrade. */
  lostFields?: { crd: string; path: Path }[];
}

const STATES: Record<Outage['state'], [state: string, predicate: string]> = {
  'scaled-to-zero': ['scaled to zero', 'is scaled to zero'],
  crashing: ['crashing', 'keeps crashing'],
  'not-starting': ['not starting', 'has no running pod'],
  'not-ready': ['not ready', 'runs, but does not become ready'],
  'deployment-missing': ['missing', 'has lost its Deployment, although its Helm release remains'],
};
const REPLACEMENTS = {
  rival: 'another serves its objects',
  outside: 'its objects are reconciled from outside the cluster',
};

/** The kubelet's message for a CrashLoopBackOff, which adds nothing to that reason. */
const BACK_OFF = /back-off \S+ restarting failed container/;

export const controllerDown: Code<ControllerDownDetails, 'controller-down'> = defineCode({
  code: 'controller-down',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'outage',
    check: 'report',
    role: 'outage',
    threatensData: false,
  },
  manual: {
    title: 'A controller is not running',
    severity: 'error; warning if it is scaled to zero; info if another controller then serves its objects',
    meaning: 'It has no working pod, has been unready for ten minutes, or has lost its Deployment.',
    whatToDo:
      'Fix the cause shown. Once started, it acts on AWS, pending deletions included. Do not start one that another ' +
      'has replaced, or whose CRDs lack its fields.',
  },
  causes: ({ subject, details: { controller, state, reason, lastError = '' } }, others) => {
    if (reason === 'OOMKilled' || (state !== 'crashing' && state !== 'not-ready')) return [];
    // A controller that rejects a setting exits before it looks for CRDs, so a missing CRD is not the cause.
    const failsAtStartup = state === 'crashing' && !parseError(lastError).settingFault;
    return [
      ...(failsAtStartup ? others.explaining(controllerSubject(controller), 'startup') : []),
      ...others.about(subject, 'blocker'),
    ];
  },
  short: ({ state }) => (state === 'scaled-to-zero' ? 'controller scaled to zero' : 'controller down'),
  describe: ({ details, causedBy }, { now }) => {
    const { controller, state, reason, message, lastError, firstError, since, rivals = [], replacedBy } = details;
    // If there is a cause, its finding already quotes the log, so avoid repeating those lines.
    const hasCause = causedBy.length > 0;
    const { settingFault, isShutdownError } = parseError(lastError ?? '');
    const [shortState, predicate] = STATES[state];
    const outage = [
      ...(since ? [`It has not been ready for ${timeSince(since, now)}.`, wideOnly(`That began at ${since}.`)] : []),
      ...quoteLines({ message, source: 'Kubernetes' }).map((line) => (BACK_OFF.test(line) ? wideOnly(line) : line)),
    ];
    return {
      state: shortState,
      summary: `The ${controller} controller ${predicate}${reason ? ` (${reason})` : ''}${replacedBy ? `, and ${REPLACEMENTS[replacedBy]}` : ''}.`,
      evidence: [
        ...(hasCause ? [wideOnly(...outage)] : outage),
        ...(hasCause ? [] : quoteLines({ message: firstError, source: 'First error' })),
        ...(hasCause && (settingFault || isShutdownError) ? [] : quoteLines({ message: lastError, source: 'log' })),
        ...(rivals.length > 0 ? [`What it watches overlaps with ${listOf(rivals.map(qualifiedName))}.`] : []),
      ],
    };
  },
  // A controller recovers by itself once the cause is fixed, so only the cause needs a fix.
  fixes: (finding) => (finding.causedBy.length > 0 || finding.details.replacedBy ? [] : outageFixes(finding)),
});

export const downControllers = defineCheck({
  topic: 'resources',
  needs: ['controllers', 'resources', 'errors', 'crds', 'now'],
  emits: [controllerDown],
  run: (facts) => {
    const errors = errorsOfKind(facts.errors, 'misconfigured', 'missing-crd', 'unknown').filter(
      ({ resource }) => !resource,
    );
    return facts.controllers.flatMap((state) => {
      const { controller, outage } = state;
      const deployment = findDeployment(state);
      if (!outage || !deployment) return [];
      const logged = errors.filter((error) => error.controller === controller);
      const last = logged.find(({ kind }) => kind !== 'unknown') ?? logged[0];
      // Errors are sorted newest first, so `findLast` returns the earliest.
      const first = last?.parsed.isShutdownError ? logged.findLast(({ parsed }) => !parsed.isShutdownError) : undefined;
      const overlapping = findOverlappingControllers(state, facts.controllers);
      const rivalDeployments = overlapping.flatMap((other) => findDeployment(other) ?? []);
      const stopped = outage.state === 'scaled-to-zero';
      const replacedBy = stopped ? findReplacement(state, overlapping, facts) : undefined;
      const lost = (stopped ? facts.crds.statuses : []).flatMap((status) =>
        findLostFields(controller, status).map((path) => ({ crd: status.name, path })),
      );
      // A missing ServiceAccount does not explain zero replicas, a deleted Deployment or an OOM kill.
      const hasOwnCause = stopped || !controller.workload || outage.reason === 'OOMKilled';
      const dependsOn = hasOwnCause ? [] : [serviceAccountSubject(deployment)];
      const details = {
        controller: controller.service,
        ...outage,
        lastError: last && toQuote(last).message,
        firstError: first && toQuote(first).message,
        rivals: overlapping.length > 0 ? rivalDeployments.map(subjectOf) : undefined,
        replacedBy,
        lostFields: lost.length > 0 ? lost : undefined,
      };
      const severity = replacedBy ? 'info' : stopped ? 'warning' : 'error';
      return controllerDown.finding(severity, subjectOf(deployment), details, { dependsOn });
    });
  },
});

function findReplacement(
  stopped: ControllerState,
  overlapping: readonly ControllerState[],
  { resources, now }: Pick<Facts, 'resources' | 'now'>,
): ControllerDownDetails['replacedBy'] {
  // An object's `owner` is a stopped controller only if no other controller watches the object.
  const owned = resources.filter(({ owner }) => owner === stopped).map(({ object }) => object);
  if (owned.length === 0) return overlapping.some(({ outage }) => !outage) ? 'rival' : undefined;
  const deployment = findDeployment(stopped);
  return deployment && overlapping.length === 0 && reconciledSinceStop(deployment, owned, now) ? 'outside' : undefined;
}

function outageFixes(finding: Finding<ControllerDownDetails>): Fix[] {
  const { details } = finding;
  const text = podFailureFix(details);
  if (!text) return [outageFix(finding)];
  // Only the pod's events can prove that a probe fails, so suggest reading them first.
  const isGuess = details.stoppedByKubelet || details.state === 'not-ready';
  return [...(isGuess ? [outageFix(finding)] : []), { stage: 'controller', text }];
}

function outageFix({ subject, details }: Finding<ControllerDownDetails>): Fix {
  const { controller, state, pod, rivals, lostFields } = details;
  if (state === 'deployment-missing') {
    const text = `Unless it was removed on purpose, or an EKS Capability has taken over, restore the Deployment ${qualifiedName(subject)} by upgrading its Helm release to the same version. It then acts on AWS, pending deletions included.`;
    return { stage: 'controller', text };
  }
  if (state === 'scaled-to-zero' && rivals) {
    const text = `Run only one ${controller} controller for each object: ${qualifiedName(subject)} overlaps with ${listOf(rivals.map(qualifiedName))}.`;
    return { stage: 'controller', text };
  }
  if (lostFields) {
    const text = `Do not start this version of the ${controller} controller: it knows ${listOf(lostFields.map(({ path }) => path))}, and would remove from AWS the values that its CRDs no longer keep. If an upgrade is under way, put the values back, and then upgrade the chart.`;
    return { stage: 'inspect', text };
  }
  if (state === 'scaled-to-zero') {
    return {
      stage: 'controller',
      text: 'Unless it was stopped on purpose, start the controller, which then acts on AWS:',
      step: 'start-controller',
      action: { type: 'start', target: objectRef('deployment', subject) },
    };
  }
  return {
    stage: 'controller',
    text: `Read the ${pod ? 'pod' : 'Deployment'}'s events for why the controller does not run:`,
    step: 'describe-controller',
    action: describePod(subject, pod),
  };
}

interface PodFailure {
  pattern: string;
  ignoreCase?: true;
  step: string;
}

/** Advice for a pod that Kubernetes cannot run. */
function podFailureFix(details: ControllerDownDetails): string | undefined {
  const { controller, state, reason, message, stoppedByKubelet } = details;
  const values = `the ${controller} controller's chart values`;
  // Truncate the message to bound the time spent matching patterns.
  const reported = `${reason} ${message?.slice(0, 2000)}`;
  const step = readDataYaml<PodFailure[]>('pod-failures.yaml')?.find(({ pattern, ignoreCase }) =>
    new RegExp(pattern, ignoreCase ? 'i' : '').test(reported),
  )?.step;
  if (step) return `In ${values}, ${step}.`;
  if (!stoppedByKubelet && !(state === 'not-ready' && !reason)) return undefined;
  return `The pod's ${stoppedByKubelet ? 'liveness' : 'readiness'} probe probably fails. Check that image.tag in ${values} belongs to the chart, as an older image answers no probe; that resources.limits.cpu is not too low; and that nothing keeps the node from port 8081, or the pod from STS at its start.`;
}
