// Controllers of one service that get in each other's way: they act on the same objects, or wait for the same lease.
import { hasUnreadScope, scopesOverlap, haveSameLease, haveSameScope } from '../../domain/ack/controller/overlap.ts';
import { whyNotWatched, type Settings } from '../../domain/ack/controller/settings.ts';
import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, sortBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';

export interface ControllerDuplicatedDetails {
  controller: string;
  deployments: Subject[];
  /** How many of the examined objects both controllers watch. */
  objects: number;
  /** False if either controller has settings that were not fetched (in a ConfigMap, say) and may separate the two. */
  certain: boolean;
}

export const controllerDuplicated: Code<ControllerDuplicatedDetails, 'controller-duplicated'> = defineCode({
  code: 'controller-duplicated',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'Two controllers act on the same objects',
    severity: 'error; warning if they share no object yet, or their settings cannot all be read',
    meaning: "They can create an AWS resource twice, undo each other's updates, and apply different deletion policies.",
    whatToDo: 'Scale one to zero, separate what they watch, or give both one `leaderElection.namespace`.',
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

export interface ControllerLeaseSharedDetails {
  controller: string;
  deployments: Subject[];
  leaseNamespace: string;
}

export const controllerLeaseShared: Code<ControllerLeaseSharedDetails, 'controller-lease-shared'> = defineCode({
  code: 'controller-lease-shared',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'stalls-controller',
    check: 'report',
    role: 'none',
    threatensData: false,
  },
  manual: {
    title: 'Controllers that watch different objects share a lease',
    severity: 'error',
    meaning: "Only the lease's holder works, though all look ready.",
    whatToDo:
      'Separate what they watch, then give each its own `leaderElection.namespace`. Pending deletions then go ' +
      'ahead.',
  },
  scope: ({ deployments }) => ({ deployments }),
  short: () => 'controllers share a lease',
  describe: ({ details: { controller, deployments, leaseNamespace } }) => ({
    summary: `The ${controller} controllers watch different objects but share one lease, so only one of them works at a time.`,
    evidence: [`${listOf(deployments.map(qualifiedName))} keep their lease in namespace ${leaseNamespace}.`],
  }),
  fixes: ({ details: { controller } }) => [
    {
      stage: 'controller',
      text: `Make sure that no object is watched by two ${controller} controllers, and then give each its own leaderElection.namespace. One that was waiting then acts on AWS, pending deletions included.`,
    },
  ],
});

interface RunningController {
  service: string;
  deployment: Subject;
  settings: Settings;
}

export const overlappingControllers = defineCheck({
  topic: 'resources',
  needs: ['controllers', 'resources'],
  emits: [controllerDuplicated, controllerLeaseShared],
  run: ({ controllers, resources }) => {
    const running = controllers.flatMap(({ controller: { service, workload }, settings, outage }) =>
      workload && settings && !outage ? { service, settings, deployment: subjectOf(workload.deployment) } : [],
    );
    const sorted = sortBy(running, ({ deployment }) => qualifiedName(deployment));
    return [...groupBy(sorted, ({ service }) => service).values()].flatMap((peers) => [
      ...peers.flatMap((a, index) => peers.slice(index + 1).flatMap((b) => duplicateFinding(a, b, resources) ?? [])),
      ...leaseFindings(peers.filter(({ settings }) => !hasUnreadScope(settings))),
    ]);
  },
});

function duplicateFinding(
  a: RunningController,
  b: RunningController,
  resources: readonly Resource[],
): Finding | undefined {
  if (!scopesOverlap(a.settings, b.settings) || haveSameLease(a.settings, b.settings)) return undefined;
  const objects = resources.filter(
    ({ object, crd }) =>
      serviceOfGroup(crd.spec.group) === a.service && [a, b].every(({ settings }) => !whyNotWatched(object, settings)),
  ).length;
  // Controllers with different label selectors do not overlap until some object matches both.
  const selectors = unique([a, b].flatMap(({ settings }) => settings.watchSelector ?? []));
  if (objects === 0 && selectors.length > 1) return undefined;
  const certain = !hasUnreadScope(a.settings) && !hasUnreadScope(b.settings);
  const deployments = [a.deployment, b.deployment];
  return controllerDuplicated.finding(
    certain && objects > 0 ? 'error' : 'warning',
    controllerSubject(a.service),
    { controller: a.service, deployments, objects, certain },
    { key: deployments.map(qualifiedName).join() },
  );
}

function leaseFindings(controllers: readonly RunningController[]): Finding[] {
  const byLease = groupBy(controllers, ({ settings }) => settings.leaderElection?.namespace);
  return [...byLease].flatMap(([leaseNamespace, holders]) => {
    const [{ service, settings }] = holders;
    if (!leaseNamespace || holders.every((other) => haveSameScope(settings, other.settings))) return [];
    const details = { controller: service, deployments: holders.map(({ deployment }) => deployment), leaseNamespace };
    return controllerLeaseShared.finding('error', controllerSubject(service), details, { key: leaseNamespace });
  });
}
