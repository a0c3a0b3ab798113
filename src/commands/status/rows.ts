// The rows of `status`. They are derived from a run's findings, and add no verdict of their own.
import { atlasDate, findVersionAfterAtlas, newestRelease, findAtlasRelease } from '../../domain/ack/atlas/releases.ts';
import { controllerIdentity, type Controller } from '../../domain/ack/controller/controller.ts';
import { installerId } from '../../domain/ack/controller/installer.ts';
import type { Settings } from '../../domain/ack/controller/settings.ts';
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { controllerSubject, groupOfCrdName, serviceOfGroup, SHARED_GROUP } from '../../domain/ack/names.ts';
import { serviceNamedBy } from '../../domain/ack/resource.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { subjectOfUser } from '../../domain/rbac/identity.ts';
import { shortCause } from '../../engine/codes.ts';
import type { Run } from '../../engine/diagnose.ts';
import { groupBy, sortBy } from '../../lib/collections.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { ObjectRow, ObjectState } from '../shared/object-rows.ts';
import { gatherResourceRows, type ResourceRow } from '../shared/resource-rows.ts';

export interface ControllerRow {
  context?: string;
  /** The service name, such as `s3`. */
  controller: string;
  /** `namespace` through `installer` are undefined if the service has objects but no controller was found. */
  namespace?: string;
  release?: string;
  version?: string;
  /** Whole months since the version was released. Undefined if the atlas of ACK's releases lacks the version. */
  ageInMonths?: number;
  /** The newest version that is known to exist, from the atlas or from this controller itself. */
  newest?: string;
  installer?: string;
  /** How many of its CRDs are in each state. */
  crds: Record<string, number>;
  objects: Record<ObjectState, number>;
  /** The fault of the controller itself, in a few words. */
  cause?: string;
  /** The settings that decide where and how the controller acts, keyed by flag name. */
  settings: Record<string, string>;
}

export interface StatusRows {
  objects?: ResourceRow[];
  controllers?: ControllerRow[];
}

const MONTH_MS = 30.44 * 86_400_000;
/** ACK releases most controllers every month or two. */
const OLD_ATLAS_MS = 90 * 86_400_000;

/** A row for each controller if the run covers the whole install, and otherwise a row for each object. */
export async function gatherStatusRows(run: Run): Promise<StatusRows> {
  const objects = await gatherResourceRows(run, await run.facts.resources());
  if (!run.sources.request.scope.crds) return { objects };
  const controllers = await controllerRows(run, objects);
  const { gaps } = run.sources.inventory;
  const isSaid = gaps.list().some(({ code }) => code === 'atlas-outdated');
  const isOld = (await run.facts.now()) - Date.parse(atlasDate()) > OLD_ATLAS_MS;
  if (!isSaid && controllers.some((row) => mayBeBehind(row, isOld)))
    gaps.add('atlas-outdated', 'newer releases', `the atlas ends at ${atlasDate()}; update the plugin`, false);
  return { controllers };
}

/** Whether the row calls its version the newest on weak grounds. One that is behind is so whatever the atlas's age. */
function mayBeBehind({ controller, version, newest }: ControllerRow, isAtlasOld: boolean): boolean {
  const known = findVersionAfterAtlas(controller) ?? newestRelease(controller)?.version;
  return known !== undefined && version !== undefined && version === newest && (isAtlasOld || version !== known);
}

/** `objects` has a row for each of the run's resources, in the same order. */
async function controllerRows(
  { facts, entries: findings }: Run,
  objects: readonly ObjectRow[],
): Promise<ControllerRow[]> {
  const [states, resources, { statuses: crds }, now] = await Promise.all([
    facts.controllers(),
    facts.resources(),
    facts.crds(),
    facts.now(),
  ]);
  // An object that no controller watches is counted under the first controller of its service.
  const byOwner = groupBy(resources.entries(), ([, { object, crd, owner }]) => {
    const service = serviceOfGroup(crd.spec.group) ?? serviceNamedBy(object) ?? 'shared';
    return (owner ?? states.find(({ controller }) => controller.service === service))?.controller ?? service;
  });
  const countObjects = (owner: Controller | string): ControllerRow['objects'] => {
    const counts = { ready: 0, waiting: 0, failing: 0, unknown: 0 };
    for (const [index] of byOwner.get(owner) ?? []) counts[objects[index]?.state ?? 'unknown']++;
    return counts;
  };
  const faults = findings.filter(({ severity }) => severity !== 'info');
  const findCause = (subjects: readonly Subject[]): string | undefined => {
    const keys = new Set(subjects.map(subjectKey));
    const fault = faults.find((finding) => keys.has(subjectKey(finding.subject)));
    return fault && shortCause(fault);
  };

  const running = states.map(({ controller, settings }): ControllerRow => {
    const { service, namespace, release, workload, installer } = controller;
    const version = controller.runningVersion ?? controller.version;
    const released = findAtlasRelease(service, version)?.date;
    const deployment = (workload ?? controller.lostWorkload)?.deployment;
    const account = controllerIdentity(controller);
    const newest = findVersionAfterAtlas(service) ?? newestRelease(service)?.version;
    return {
      controller: service,
      namespace,
      release: release?.name,
      version,
      ageInMonths: released ? Math.max(0, Math.floor((now - Date.parse(released)) / MONTH_MS)) : undefined,
      newest: compareVersions(version, newest) > 0 ? version : newest,
      installer: installerId(installer.tool),
      crds: countCrds(service, crds),
      objects: countObjects(controller),
      cause: findCause([
        controllerSubject(service),
        ...(deployment ? [subjectOf(deployment)] : []),
        ...(account ? [subjectOfUser(account.user)] : []),
      ]),
      settings: settings ? formatSettings(settings) : {},
    };
  });
  const absent = [...byOwner.keys()]
    .filter((owner) => typeof owner === 'string')
    .map((service) => ({
      controller: service,
      crds: countCrds(service, crds),
      objects: countObjects(service),
      cause: findCause([controllerSubject(service)]) ?? 'no controller in sight',
      settings: {},
    }));
  return sortBy([...running, ...absent], ({ controller }) => controller);
}

/** Counts, by state, the service's CRDs and the CRDs that all controllers share. */
function countCrds(service: string, crds: readonly CrdStatus[]): Record<string, number> {
  const crdService = ({ name }: CrdStatus): string | undefined => serviceOfGroup(groupOfCrdName(name));
  const serviceCrds = crds.filter((crd) => crdService(crd) === service);
  const shared = serviceCrds.length > 0 ? crds.filter(({ name }) => groupOfCrdName(name) === SHARED_GROUP) : [];
  return Object.fromEntries(
    [...groupBy([...serviceCrds, ...shared], ({ state }) => state)].map(([state, { length }]) => [state, length]),
  );
}

function formatSettings(settings: Settings): Record<string, string> {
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
