// Each upgrade, and the facts about its objects as they are now and as they will be.
import { laterThanAtlas, releaseOf } from '../../domain/ack/atlas/releases.ts';
import { gatesOfRelease } from '../../domain/ack/atlas/settings.ts';
import type { ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { SHARED_GROUP, serviceOfGroup } from '../../domain/ack/names.ts';
import {
  controllersWatching,
  type ManagedResource,
  type Resource,
  serviceNamedBy,
  withControllers,
} from '../../domain/ack/resource.ts';
import { supportOf } from '../../domain/ack/controller/runtime.ts';
import { settingsOf, watchLimitOn } from '../../domain/ack/controller/settings.ts';
import { editsOf } from '../../domain/ack/upgrade/drift.ts';
import { isHelmUpgrade } from '../../domain/ack/upgrade/tools.ts';
import { projectSettings } from '../../domain/ack/upgrade/projection.ts';
import { progressOf, spanOf, type Progress, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { valueKeysOf } from '../../domain/ack/upgrade/values.ts';
import type { Workload } from '../../domain/ack/controller/workloads.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { Release } from '../../domain/helm/release.ts';
import { fieldsOf } from '../../domain/helm/object-fields.ts';
import { specWritesOf } from '../../domain/kube/managed-fields.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Facts } from '../../model/facts.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { recordedWorkloads } from '../controllers/release-record.ts';
import { stateOf } from '../controllers/state.ts';
import type { Gaps } from '../gaps.ts';
import { providersFor } from '../index.ts';
import { ofServices } from '../cluster/definitions.ts';
import type { Providers, Sources } from '../sources.ts';
import { unmetNeedsAfter } from './access.ts';
import { driftOf } from './drift.ts';
import { unsetVariablesAfter } from './olm.ts';
import { policiesFor } from './policies.ts';
import type { Target } from './targets.ts';

type Move = Omit<
  Upgrade,
  | 'crds'
  | 'droppedCrds'
  | 'objects'
  | 'sharedObjects'
  | 'objectsRead'
  | 'objectsComplete'
  | 'unmetNeeds'
  | 'drift'
  | 'policies'
>;

export interface UpgradeProviders extends Providers<'upgrades'> {
  /** The facts about the objects of the controllers that are to be replaced. Absent if they have none. */
  worlds: () => Promise<{ present: Providers<keyof Facts>; future: Providers<keyof Facts> } | undefined>;
}

export function upgradeProviders(sources: Sources, { crds }: Providers<'crds'>, now: number): UpgradeProviders {
  const { inventory, request } = sources;
  const moves = once(async () => {
    const targets = await sources.upgradeTargets();
    inventory.pods.readTogether(targets.flatMap(({ controller }) => controller.workload?.deployment ?? []));
    return Promise.all(targets.map((target) => moveOf(target, sources, now)));
  });
  const typesOf = async ({ service, progress }: Move): Promise<Crd[]> =>
    progress === 'pending' ? ((await inventory.definitions.types(ofServices([service, undefined]))) ?? []) : [];
  const worlds = once(async () => {
    const all = await moves();
    const types = unique((await Promise.all(all.map(typesOf))).flat());
    const lists = await Promise.all(types.map((crd) => inventory.objects(crd)));
    const inUse = types.filter((_, index) => lists[index]?.length).map(({ metadata }) => metadata.name);
    if (inUse.length === 0) return undefined;
    const scope = { objects: { words: [inUse.join()] } };
    const present = providersFor({ ...sources, request: { ...request, scope } }, now);
    const replaced = new Map(
      all.flatMap((move) => (move.progress === 'pending' ? [[move.now.controller, move.next]] : [])),
    );
    const controllers = once(async () =>
      (await present.controllers()).map((state) => replaced.get(state.controller) ?? state),
    );
    const resources = once(async () => withControllers(await present.resources(), await controllers()));
    return { present, future: { ...present, controllers, resources } };
  });

  const drifts = new Map<Release, Promise<Upgrade['drift']>>();
  const driftAfter = async (move: Move): Promise<Upgrade['drift']> => {
    const [latest, reused] = [move.now.controller.release, move.next.controller.release];
    if (move.progress !== 'pending' || !isHelmUpgrade(move) || !latest?.content || !reused) return undefined;
    const drift = await remember(drifts, latest, () => driftOf(unique([reused, latest]), move.chart, sources));
    if (drift?.unproven)
      inventory.gaps.add('upgrade-unreviewed', `what else helm upgrade would change in ${latest.name}`, drift.unproven);
    return drift;
  };

  const upgrades = once(async () => {
    const [all, { statuses }, both] = await Promise.all([moves(), crds(), worlds()]);
    const [before = [], after = []] = await Promise.all([both?.present.resources(), both?.future.resources()]);
    const namespaces = await both?.present.namespaces();
    const future = new Map(after.map((resource) => [resource.object, resource]));
    const byService = groupBy(before, ({ crd }) => serviceOfGroup(crd.spec.group));
    const policies = await policiesFor(all, request.scope.upgrade?.policies ?? [], inventory);
    return Promise.all(
      all.map(async (move): Promise<Upgrade> => {
        const pending = move.progress === 'pending';
        const lists = await Promise.all((await typesOf(move)).map((crd) => inventory.objects(crd)));
        const isBlind = pending && !inventory.reader.isComplete && !byService.has(move.service);
        if (isBlind)
          inventory.gaps.add(
            'not-in-files',
            `objects of ${move.service}`,
            'the files hold none, which does not show that the cluster has none',
          );
        const objects = (pending ? (byService.get(move.service) ?? []) : [])
          .filter((resource) => isWatchedBy(move, resource))
          .map((resource) => ({ now: resource, next: future.get(resource.object) ?? resource }));
        const unread = namespacesToRead(objects).filter((name) => !namespaces?.has(name));
        if (unread.length > 0)
          inventory.gaps.add(
            inventory.reader.isComplete ? 'upgrade-unreviewed' : 'not-in-files',
            `whether ${move.service} ${move.to} strands objects`,
            `their region and account can be set on a Namespace, and ${listOf(unread)} could not be read`,
          );
        const upgrade = {
          ...move,
          drift: await driftAfter(move),
          policies: policies.get(move) ?? [],
          crds: move.progress === 'newer' ? [] : statuses.filter(({ name }) => move.chart.crd(name)),
          droppedCrds: pending ? await droppedCrdsOf(move, await typesOf(move), sources) : [],
          objects,
          sharedObjects: (pending ? (byService.get(undefined) ?? []) : []).filter(
            (each) => serviceNamedBy(each.object) === move.service && isInNamespacesOf(move, each),
          ),
          objectsComplete: inventory.reader.isComplete,
          objectsRead:
            !isBlind &&
            unread.length === 0 &&
            (await inventory.definitions.types(ofServices([move.service]))) !== undefined &&
            !lists.includes(undefined),
        };
        return { ...upgrade, unmetNeeds: pending ? await unmetNeedsAfter(upgrade, inventory) : [] };
      }),
    );
  });
  return { upgrades, worlds };
}

async function droppedCrdsOf(
  { now, chart }: Move,
  types: Crd[],
  { controllers }: Sources,
): Promise<Upgrade['droppedCrds']> {
  const ships = async (controller: Controller, { metadata, spec }: Crd): Promise<boolean> =>
    (await controller.chart())?.crd(metadata.name) !== undefined &&
    (spec.group === SHARED_GROUP || controller === now.controller);
  const others = (await controllers()).all.filter(
    (controller) => controller !== now.controller && !controller.crdsOnly,
  );
  const dropped = types
    .filter(({ metadata }) => !chart.crd(metadata.name))
    .map(async (installed) => {
      if (!(await ships(now.controller, installed))) return [];
      const needing = await Promise.all(
        others.map(async (other) => ((await ships(other, installed)) ? other.service : [])),
      );
      return { installed, neededBy: unique(needing.flat()) };
    });
  return (await Promise.all(dropped)).flat();
}

/** Those of the objects that meet the region and account guards for the first time. */
function namespacesToRead(objects: Upgrade['objects']): string[] {
  const guarded = objects.filter(
    ({ now, next }) => supportOf('drift-guards', now) === 'ignored' && supportOf('drift-guards', next) !== 'ignored',
  );
  return unique(guarded.flatMap(({ now }) => now.object.metadata.namespace ?? []));
}

function isWatchedBy({ now, next }: Move, { object }: ManagedResource): boolean {
  return controllersWatching(object, [now, next]).length > 0;
}

function isInNamespacesOf({ now }: Move, { object }: Resource): boolean {
  return !now.settings || watchLimitOn(object, now.settings) !== 'namespace-not-watched';
}

async function moveOf({ controller, chart }: Target, sources: Sources, now: number): Promise<Move> {
  const { service, runningVersion: from, workload, lostWorkload, namespace } = controller;
  const { inventory } = sources;
  const state = await stateOf(controller, inventory, now, false);
  const progress = progressOf(state, chart.version);
  const span = progress === 'pending' ? spanOf(service, from, chart.version) : undefined;
  const container = (workload ?? lostWorkload)?.container;
  const live = container ? settingsOf(container, namespace) : undefined;
  const release = progress === 'pending' ? await revisionToReuse(controller, inventory) : controller.release;
  const base = { ...controller, release };
  const recorded =
    progress === 'pending' ? recordedWorkload(base, release !== controller.release, inventory.gaps) : undefined;
  const rendered = recorded ? settingsOf(recorded.container, namespace) : live;
  const next: ControllerState = {
    controller: { ...base, version: chart.version, runningVersion: chart.version, chart: async () => chart },
    settings: span && rendered ? projectSettings(service, span, rendered, valueKeysOf(base)) : rendered,
    logs: [],
  };
  const move = {
    service,
    from,
    to: chart.version,
    later: laterOf({ controller, chart }, progress, sources),
    chart,
    progress,
    span,
    now: state,
    next,
    foreignKinds: foreignKindsOf(controller),
  };
  if (progress !== 'pending') return { ...move, handEdits: [], unsetVariables: [], isStartUnchecked: false };
  const unset = controller.installer.tool === 'OLM' ? await unsetVariablesAfter(move, inventory) : [];
  if (!unset)
    inventory.gaps.add(
      'upgrade-unreviewed',
      `whether the new flags of ${service} ${move.to} have values`,
      'the ConfigMap or Secret that the Deployment takes its variables from could not be read',
    );
  noteUnreviewed(move, inventory.gaps);
  const gates = uncheckedGatesOf(move);
  if (gates.length > 0)
    inventory.gaps.add(
      'upgrade-unreviewed',
      `whether ${service} ${move.to} has the feature gates ${listOf(gates)}`,
      'the atlas lacks its runtime, and a controller exits at a gate that it does not know',
    );
  const edits =
    !isHelmUpgrade(move) && workload && recorded && editsOf(workload.deployment, fieldsOf(recorded.deployment));
  return {
    ...move,
    handEdits: edits ? edits.changed : [],
    unsetVariables: unset ?? [],
    isStartUnchecked: !unset || gates.length > 0,
  };
}

/** A step up to the atlas's end is worth taking, but a controller that stands there is not up to date. */
function laterOf({ controller, chart }: Target, progress: Progress, sources: Sources): Upgrade['later'] {
  const { request, catalog, inventory } = sources;
  const { service, runningVersion } = controller;
  const version = request.charts.to === 'latest' ? laterThanAtlas(service) : undefined;
  if (!version || [chart.version, runningVersion].some((other) => other && compareVersions(version, other) <= 0))
    return undefined;
  const wanted = !catalog.hasSource || catalog.store.offline;
  if (wanted && progress !== 'pending')
    inventory.gaps.add(
      'versions-unsearched',
      `the upgrade of ${service} to ${version}`,
      `the atlas ends before it; with the network, --to ${version} pulls its chart and reviews it in part`,
    );
  return { version, wanted };
}

/** Where the atlas lacks the new version's runtime, only the gates that its own chart lists are known to exist. */
function uncheckedGatesOf({ service, to, next }: Pick<Move, 'service' | 'to' | 'next'>): string[] {
  const { gates, isWhole } = gatesOfRelease(service, to);
  return isWhole || !releaseOf(service, to)
    ? []
    : [...(next.settings?.gates.keys() ?? [])].filter((name) => !gates.has(name));
}

/** After a run that failed, Helm reuses the values of the last revision that was deployed. Flux and Terraform bring their own. */
async function revisionToReuse(
  { release, installer }: Controller,
  { releases }: Inventory,
): Promise<Release | undefined> {
  if (release?.status !== 'failed' || installer.tool !== 'Helm') return release;
  return (await releases.history([release])).findLast(({ status }) => status === 'deployed') ?? release;
}

/** The Deployment as Helm rendered it, where someone else, or a later run that failed, may have changed it since. */
function recordedWorkload({ release, workload }: Controller, failedSince: boolean, gaps: Gaps): Workload | undefined {
  if (!workload || release?.status !== 'deployed') return undefined;
  const writes = specWritesOf(workload.deployment);
  if (!failedSince && writes.length === 1 && writes[0]?.marksRelease) return undefined;
  return recordedWorkloads(release, gaps).find(
    ({ deployment }) => deployment.metadata.name === workload.deployment.metadata.name,
  );
}

const CHART_KINDS = /^(?:Deployment|Service|ServiceAccount|(?:Cluster)?Role(?:Binding)?|CustomResourceDefinition)$/;

function foreignKindsOf({ release }: Controller): string[] {
  const kinds = [...(release?.content?.manifest ?? '').matchAll(/^kind: *["']?(\w+)/gm)].map(([, kind = '']) => kind);
  return unique(kinds).filter((kind) => !CHART_KINDS.test(kind));
}

function noteUnreviewed(
  { service, from, to, span, now }: Pick<Move, 'service' | 'from' | 'to' | 'span' | 'now'>,
  gaps: Gaps,
): void {
  if (!span?.exact) {
    const reason = span
      ? `the atlas lacks one of the versions, so ${span.from} to ${span.to} was reviewed; read the release notes for the rest`
      : from
        ? 'the atlas does not have these versions, so only the CRDs were reviewed; read the release notes'
        : 'nothing shows which version runs';
    gaps.add('upgrade-unreviewed', `what ${service} ${to} does differently`, reason);
  }
  if (releaseOf(service, to) && !gatesOfRelease(service, to).isWhole)
    gaps.add(
      'upgrade-unreviewed',
      `what ACK's runtime ${releaseOf(service, to)?.runtime ?? `in ${service} ${to}`} does differently`,
      'the atlas lacks it; read its release notes',
      false,
    );
  if (!valueKeysOf(now.controller))
    gaps.add(
      'upgrade-unreviewed',
      `the chart values of ${service}`,
      "no Helm release records them, so the Deployment's flags were read",
      false,
    );
}
