// Sums a diagnosis up by controller.
import { laterThanAtlas, newestRelease, releaseOf } from '../../domain/ack/atlas/releases.ts';
import type { ControllerState } from '../../domain/ack/controller/controller-state.ts';
import { installerId } from '../../domain/ack/controller/installer.ts';
import { accountOf, type Controller } from '../../domain/ack/controller/controller.ts';
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { controllerSubject, groupOfCrdName, serviceOfGroup, SHARED_GROUP } from '../../domain/ack/names.ts';
import { type ManagedResource, serviceNamedBy } from '../../domain/ack/resource.ts';
import type { Settings } from '../../domain/ack/controller/settings.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { subjectOfUser } from '../../domain/rbac/identity.ts';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Finding } from '../../model/finding.ts';
import type { ControllerRow, ObjectRow } from '../../model/deploy.ts';
import { shortCause } from '../../engine/codes.ts';

export interface Diagnosed {
  states: readonly ControllerState[];
  resources: readonly ManagedResource[];
  /** A row for each of `resources`, in the same order. */
  objects: readonly ObjectRow[];
  crds: readonly CrdStatus[];
  findings: readonly Finding[];
  now: number;
}

const MONTH_MS = 30.44 * 86_400_000;

export function controllerRows({ states, resources, objects, crds, findings, now }: Diagnosed): ControllerRow[] {
  // An object that no controller watches is counted with the first one of its service.
  const byOwner = groupBy(resources.entries(), ([, { object, crd, owner }]) => {
    const service = serviceOfGroup(crd.spec.group) ?? serviceNamedBy(object) ?? 'shared';
    return (owner ?? states.find(({ controller }) => controller.service === service))?.controller ?? service;
  });
  const countsOf = (owner: Controller | string): ControllerRow['objects'] => {
    const counts = { ready: 0, waiting: 0, failing: 0, unknown: 0 };
    for (const [index] of byOwner.get(owner) ?? []) counts[objects[index]?.state ?? 'unknown']++;
    return counts;
  };
  const faults = findings.filter(({ severity }) => severity !== 'info');
  const causeOf = (subjects: readonly Subject[]): string | undefined => {
    const keys = new Set(subjects.map(subjectKey));
    const fault = faults.find((finding) => keys.has(subjectKey(finding.subject)));
    return fault && shortCause(fault);
  };

  const running = states.map(({ controller, settings }): ControllerRow => {
    const { service, namespace, release, workload, installer } = controller;
    const version = controller.runningVersion ?? controller.version;
    const released = releaseOf(service, version)?.date;
    const deployment = (workload ?? controller.lostWorkload)?.deployment;
    const account = accountOf(controller);
    const newest = laterThanAtlas(service) ?? newestRelease(service)?.version;
    return {
      controller: service,
      namespace,
      release: release?.name,
      version,
      ageInMonths: released ? Math.max(0, Math.floor((now - Date.parse(released)) / MONTH_MS)) : undefined,
      newest: compareVersions(version, newest) > 0 ? version : newest,
      installer: installerId(installer.tool),
      crds: crdCounts(service, crds),
      objects: countsOf(controller),
      cause: causeOf([
        controllerSubject(service),
        ...(deployment ? [subjectOf(deployment)] : []),
        ...(account ? [subjectOfUser(account.user)] : []),
      ]),
      settings: settings ? settingsShown(settings) : {},
    };
  });
  const absent = [...byOwner.keys()]
    .filter((owner) => typeof owner === 'string')
    .map((service) => ({
      controller: service,
      crds: crdCounts(service, crds),
      objects: countsOf(service),
      cause: causeOf([controllerSubject(service)]) ?? 'no controller in sight',
      settings: {},
    }));
  return sortBy([...running, ...absent], ({ controller }) => controller);
}

/** Its own CRDs, and those that all controllers share. */
function crdCounts(service: string, crds: readonly CrdStatus[]): Record<string, number> {
  const serviceOf = ({ name }: CrdStatus): string | undefined => serviceOfGroup(groupOfCrdName(name));
  const own = crds.filter((crd) => serviceOf(crd) === service);
  const shared = own.length > 0 ? crds.filter(({ name }) => groupOfCrdName(name) === SHARED_GROUP) : [];
  return Object.fromEntries(
    [...groupBy([...own, ...shared], ({ state }) => state)].map(([state, { length }]) => [state, length]),
  );
}

function settingsShown(settings: Settings): Record<string, string> {
  const gatesOn = [...settings.gates].flatMap(([gate, isOn]) => (isOn ? gate : []));
  return {
    'aws-region': settings.region ?? '?',
    'watch-namespace': settings.watchNamespaces.toSorted().join(',') || 'all',
    'watch-selectors': settings.watchSelector || 'none',
    'reconcile-resources': settings.kinds.toSorted().join(',') || 'all',
    'deletion-policy': settings.deletionPolicy ?? 'delete',
    'enable-carm': String(settings.carm),
    'enable-leader-election': String(settings.leaderElection !== undefined),
    'feature-gates': gatesOn.sort().join(',') || 'none',
  };
}
