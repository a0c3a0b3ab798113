// Reads Helm's history for the few objects whose missing fields cannot be explained without it.
import { findChartCopy } from '../../domain/ack/crds/crd-status.ts';
import type { Revision } from '../../domain/ack/crds/missing-fields.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { timeAt } from '../../lib/values.ts';
import type { Intent } from '../../model/write-facts.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import type { Sources } from '../sources.ts';

/** Helm is assumed to have created a CRD if that happened within this time of the release's first revision. */
const INSTALL_MS = 10 * 60_000;

export async function withHistories(intents: readonly Intent[], sources: Sources): Promise<Intent[]> {
  const { releases, gaps } = sources.inventory;
  // An object that has never changed needs no history.
  const changed = intents.filter(({ stored }) => Number(stored?.metadata.generation) > 1);
  const owners = changed.flatMap(({ origin }) => (origin.source === 'helm-release' ? origin.release : []));
  const crds = unique(changed.map(({ crd }) => crd)).filter(({ metadata }) => metadata.generation !== 1);
  const [records, firstCrds] = await Promise.all([releases.history(owners), findOriginalCrds(crds, sources)]);
  const byRelease = groupBy(records, qualifiedName);
  const manifests = new ReleaseObjects(unique(changed.map(({ crd }) => crd.spec.group)), gaps);
  const needsHistory = new Set(changed);

  return intents.map((intent) => {
    const { origin, stored, crd } = intent;
    if (!stored) return intent;
    const ofRelease =
      origin.source === 'helm-release' ? (byRelease.get(qualifiedName(origin.release)) ?? []) : undefined;
    const revisions =
      ofRelease &&
      (needsHistory.has(intent) ? ofRelease : []).map((record): Revision => ({
        number: record.revision,
        deployedAt: record.content?.deployedAt ?? 0,
        applied: record.content !== undefined && ['deployed', 'superseded'].includes(record.status),
        written: manifests.find(record, crd, stored),
      }));
    return { ...intent, revisions, firstCrd: firstCrds.get(crd) };
  });
}

async function findOriginalCrds(crds: readonly Crd[], { controllers, inventory }: Sources): Promise<Map<Crd, Crd>> {
  if (crds.length === 0) return new Map();
  const installs = (await controllers()).all.flatMap(({ release, recorded }) => (recorded && release) || []);
  const firstRevisions = (await inventory.releases.history(installs)).flatMap(
    ({ revision, content }) => (revision === 1 && content) || [],
  );
  return new Map(
    crds.flatMap((crd) => {
      const created = timeAt(crd.metadata, 'creationTimestamp') ?? NaN;
      const copies = firstRevisions
        .filter(({ deployedAt }) => Math.abs(deployedAt - created) < INSTALL_MS)
        .flatMap(({ chart }) => findChartCopy(chart, crd.metadata.name, ''));
      return copies.length === 1 && copies[0] ? [[crd, copies[0].crd] as const] : [];
    }),
  );
}
