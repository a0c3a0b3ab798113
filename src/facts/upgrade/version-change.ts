// One controller's change of version: how it runs now, and the settings that it will have afterwards.
import { listFlagVariables } from '../../domain/ack/atlas/installs.ts';
import { findVersionAfterAtlas, findAtlasRelease } from '../../domain/ack/atlas/releases.ts';
import { listFeatureGates } from '../../domain/ack/atlas/settings.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { parseSettings } from '../../domain/ack/controller/settings.ts';
import type { Workload } from '../../domain/ack/controller/workloads.ts';
import { findLiveEdits } from '../../domain/ack/upgrade/drift.ts';
import { isHelmUpgrade } from '../../domain/ack/upgrade/tools.ts';
import { upgradeProgress, findReleaseSpan, type Progress, type Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { projectSettings, userValueKeys } from '../../domain/ack/upgrade/values.ts';
import { flattenObject } from '../../domain/helm/object-fields.ts';
import type { Release } from '../../domain/helm/release.ts';
import { specWritesOf } from '../../domain/kube/managed-fields.ts';
import { CONFIG_MAPS, SECRETS, unlessUnreadable } from '../../domain/kube/reader.ts';
import { unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig, fieldsAt, listAt, textAt } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { recordedWorkloads } from '../cluster/release-objects.ts';
import { readControllerState } from '../controllers/state.ts';
import type { Gaps } from '../gaps.ts';
import type { Sources } from '../sources.ts';
import type { Target } from './targets.ts';

type Versions = Pick<Upgrade, 'service' | 'from' | 'to' | 'later' | 'chart' | 'progress' | 'span' | 'now' | 'next'>;

export type VersionChange = Versions &
  Pick<Upgrade, 'foreignKinds' | 'handEdits' | 'unsetVariables' | 'isStartUnchecked'>;

export async function readVersionChange(
  { controller, chart }: Target,
  sources: Sources,
  now: number,
): Promise<VersionChange> {
  const { service, runningVersion: from, workload, lostWorkload, namespace } = controller;
  const { inventory } = sources;
  const state = await readControllerState(controller, inventory, now, false);
  const progress = upgradeProgress(state, chart.version);
  const span = progress === 'pending' ? findReleaseSpan(service, from, chart.version) : undefined;
  const container = (workload ?? lostWorkload)?.container;
  const live = container ? parseSettings(container, namespace) : undefined;
  const release = progress === 'pending' ? await revisionToReuse(controller, inventory) : controller.release;
  const base = { ...controller, release };
  const recorded =
    progress === 'pending' ? recordedWorkload(base, release !== controller.release, inventory.gaps) : undefined;
  const rendered = recorded ? parseSettings(recorded.container, namespace) : live;
  const next: Upgrade['next'] = {
    controller: { ...base, version: chart.version, runningVersion: chart.version, chart: async () => chart },
    settings: span && rendered ? projectSettings(service, span, rendered, userValueKeys(base)) : rendered,
    logs: [],
  };
  const change = {
    service,
    from,
    to: chart.version,
    later: findLaterVersion({ controller, chart }, progress, sources),
    chart,
    progress,
    span,
    now: state,
    next,
    foreignKinds: findForeignKinds(controller),
  };
  if (progress !== 'pending') return { ...change, handEdits: [], unsetVariables: [], isStartUnchecked: false };
  const unset = controller.installer.tool === 'OLM' ? await findUnsetVariables(change, inventory) : [];
  if (!unset)
    inventory.gaps.add(
      'upgrade-unreviewed',
      `whether the new flags of ${service} ${change.to} have values`,
      'the ConfigMap or Secret that the Deployment takes its variables from could not be read',
    );
  addUnreviewedGaps(change, inventory.gaps);
  const gates = findUncheckedGates(change);
  if (gates.length > 0)
    inventory.gaps.add(
      'upgrade-unreviewed',
      `whether ${service} ${change.to} has the feature gates ${listOf(gates)}`,
      'the atlas lacks its runtime, and a controller exits at a gate that it does not know',
    );
  const edits =
    !isHelmUpgrade(change) &&
    workload &&
    recorded &&
    findLiveEdits(workload.deployment, flattenObject(recorded.deployment));
  return {
    ...change,
    handEdits: edits ? edits.changed : [],
    unsetVariables: unset ?? [],
    isStartUnchecked: !unset || gates.length > 0,
  };
}

/** A version known to exist beyond the atlas of ACK's releases. If there is one, the controller is not up to date. */
function findLaterVersion({ controller, chart }: Target, progress: Progress, sources: Sources): Upgrade['later'] {
  const { request, catalog, inventory } = sources;
  const { service, runningVersion } = controller;
  const version = request.charts.to === 'latest' ? findVersionAfterAtlas(service) : undefined;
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

/**
 * Under OLM, flag values come from a ConfigMap that the user maintains. Returns the environment variables that the new
 * version's flags need and nothing sets, or undefined if their source cannot be read.
 */
async function findUnsetVariables(
  { service, span, now }: Versions,
  { reader }: Inventory,
): Promise<string[] | undefined> {
  const { workload, namespace } = now.controller;
  if (!span) return [];
  const known = new Set([
    // The controller is running, so the old version's variables must be set.
    ...listFlagVariables(service, span.from),
    ...listAt(workload?.container, 'env').map((variable) => textAt(variable, 'name')),
  ]);
  let unset = listFlagVariables(service, span.to).filter((name) => !known.has(name));
  let isAllRead = true;
  for (const source of listAt(workload?.container, 'envFrom')) {
    if (unset.length === 0) break;
    const reference = dig(source, 'configMapRef') ?? dig(source, 'secretRef');
    const query = { namespace, name: textAt(reference, 'name') ?? '-', asList: true as const };
    const found = await unlessUnreadable(
      reader.list(dig(source, 'secretRef') ? SECRETS : CONFIG_MAPS, query, ({ data }) =>
        Object.keys(fieldsAt(data)).map((key) => `${textAt(source, 'prefix') ?? ''}${key}`),
      ),
    );
    isAllRead &&= found !== undefined && (found.length > 0 || reader.isComplete || dig(reference, 'optional') === true);
    unset = unset.filter((name) => !found?.flat().includes(name));
  }
  return isAllRead || unset.length === 0 ? unset : undefined;
}

/** If the atlas lacks the new version's runtime, only the feature gates that its chart lists are known to exist. */
function findUncheckedGates({ service, to, next }: Versions): string[] {
  const { gates, isWhole } = listFeatureGates(service, to);
  return isWhole || !findAtlasRelease(service, to)
    ? []
    : [...(next.settings?.gates.keys() ?? [])].filter((name) => !gates.has(name));
}

/** After a failed upgrade, Helm reuses the last deployed revision's values. Flux and Terraform supply values anew. */
async function revisionToReuse(
  { release, installer }: Controller,
  { releases }: Inventory,
): Promise<Release | undefined> {
  if (release?.status !== 'failed' || installer.tool !== 'Helm') return release;
  return (await releases.history([release])).findLast(({ status }) => status === 'deployed') ?? release;
}

/** The Deployment as Helm rendered it, if someone else or a later failed upgrade may have changed it since. */
function recordedWorkload({ release, workload }: Controller, failedSince: boolean, gaps: Gaps): Workload | undefined {
  if (!workload || release?.status !== 'deployed') return undefined;
  const writes = specWritesOf(workload.deployment);
  if (!failedSince && writes.length === 1 && writes[0]?.marksRelease) return undefined;
  return recordedWorkloads(release, gaps).find(
    ({ deployment }) => deployment.metadata.name === workload.deployment.metadata.name,
  );
}

const CHART_KINDS = /^(?:Deployment|Service|ServiceAccount|(?:Cluster)?Role(?:Binding)?|CustomResourceDefinition)$/;

function findForeignKinds({ release }: Controller): string[] {
  const kinds = [...(release?.content?.manifest ?? '').matchAll(/^kind: *["']?(\w+)/gm)].map(([, kind = '']) => kind);
  return unique(kinds).filter((kind) => !CHART_KINDS.test(kind));
}

function addUnreviewedGaps({ service, from, to, span, now }: Versions, gaps: Gaps): void {
  if (!span?.exact) {
    const reason = span
      ? `the atlas lacks one of the versions, so ${span.from} to ${span.to} was reviewed; read the release notes for the rest`
      : from
        ? 'the atlas does not have these versions, so only the CRDs were reviewed; read the release notes'
        : 'nothing shows which version runs';
    gaps.add('upgrade-unreviewed', `what ${service} ${to} does differently`, reason);
  }
  const release = findAtlasRelease(service, to);
  if (release && !listFeatureGates(service, to).isWhole)
    gaps.add(
      'upgrade-unreviewed',
      `what ACK's runtime ${release.runtime ?? `in ${service} ${to}`} does differently`,
      'the atlas lacks it; read its release notes',
      false,
    );
  if (!userValueKeys(now.controller))
    gaps.add(
      'upgrade-unreviewed',
      `the chart values of ${service}`,
      "no Helm release records them, so the Deployment's flags were read",
      false,
    );
}
