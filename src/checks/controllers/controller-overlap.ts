import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import { hasHiddenScope, scopesOverlap, shareLease } from '../../domain/ack/controller/overlap.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { watchLimitOn, type Settings } from '../../domain/ack/controller/settings.ts';
import type { Workload } from '../../domain/ack/controller/workloads.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { sortBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';

export interface ControllerDuplicatedDetails {
  controller: string;
  deployments: Subject[];
  /** How many of the examined objects both watch. */
  objects: number;
  /** False if one of them takes settings from somewhere that is not read, which may keep them apart. */
  certain: boolean;
}

export const controllerDuplicated: Code<ControllerDuplicatedDetails, 'controller-duplicated'> = defineCode({
  code: 'controller-duplicated',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'Two controllers act on the same objects',
    severity: 'error; warning if they share no object yet, or their settings cannot all be read',
    meaning:
      'Two controllers of one service run, and neither their namespaces, labels and kinds nor a shared leader ' +
      "election keeps them apart. They can create an AWS resource twice, undo each other's updates, and apply " +
      'different deletion policies.',
    whatToDo:
      'Scale one to zero in its source, or give them different `watchNamespace`, `watchSelectors` or ' +
      '`reconcile.resources`, or turn on leader election in both with the same `leaderElection.namespace`.',
  },
  scope: ({ deployments }) => ({ deployments }),
  short: () => 'duplicate controllers',
  describe: ({ details: { controller, deployments, objects, certain } }) => ({
    summary: `Two ${controller} controllers ${certain ? 'watch' : 'may watch'} the same objects, so they can create an AWS resource twice or undo each other's updates.`,
    evidence: [
      `The Deployments are ${listOf(deployments.map(qualifiedName))}.`,
      ...(certain ? [] : ['Some of their settings come from a ConfigMap or the like, which was not read.']),
      ...(certain && objects > 0 ? [`Both watch ${count(objects, 'examined object')}.`] : []),
    ],
  }),
  fixes: ({ details: { controller } }) => [
    {
      stage: 'controller',
      text: `Keep one ${controller} controller for each object: scale the other to zero in its source, or give them different watchNamespace, watchSelectors or reconcile.resources.`,
    },
  ],
});

export const duplicatedControllers = defineCheck({
  topic: 'resources',
  needs: ['controllers', 'resources'],
  emits: [controllerDuplicated],
  run: ({ controllers, resources }) => {
    const running = controllers.flatMap(({ controller: { service, workload }, settings, outage }) =>
      workload && settings && !outage ? { service, workload, settings } : [],
    );
    return running.flatMap((first, index) =>
      running
        .slice(index + 1)
        .filter(({ service }) => service === first.service)
        .flatMap((second) => conflictBetween(first, second, resources) ?? []),
    );
  },
});

interface RunningController {
  service: string;
  workload: Workload;
  settings: Settings;
}

function conflictBetween(
  a: RunningController,
  b: RunningController,
  resources: readonly Resource[],
): Finding | undefined {
  if (!scopesOverlap(a.settings, b.settings) || shareLease(a.settings, b.settings)) return undefined;
  const objects = resources.filter(
    ({ object, crd }) =>
      serviceOfGroup(crd.spec.group) === a.service && [a, b].every(({ settings }) => !watchLimitOn(object, settings)),
  ).length;
  // Two different selectors are a split for as long as no object has the labels of both.
  const selectors = unique([a, b].flatMap(({ settings }) => settings.watchSelector ?? []));
  if (objects === 0 && selectors.length > 1) return undefined;
  const certain = ![a, b].some(({ workload }) => hasHiddenScope(workload.container));
  const deployments = sortBy(
    [a, b].map(({ workload }) => subjectOf(workload.deployment)),
    qualifiedName,
  );
  return controllerDuplicated.finding(
    certain && objects > 0 ? 'error' : 'warning',
    controllerSubject(a.service),
    { controller: a.service, deployments, objects, certain },
    { key: deployments.map(qualifiedName).join() },
  );
}
