// Reviews each raised pin as an upgrade of a cluster that holds just what the repository does.
import { crdsAt } from '../../domain/ack/atlas/crds.ts';
import { spanOf } from '../../domain/ack/upgrade/upgrade.ts';
import { keysOfValues } from '../../domain/helm/values.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { pinToDeployment } from '../../domain/repository/pinned-controller.ts';
import type { Sources } from '../../facts/sources.ts';
import { FileReader } from '../../io/cluster/file-reader.ts';
import { compareVersions } from '../../lib/versions.ts';
import type { Entry } from '../../model/entry.ts';
import type { Report } from '../../model/report.ts';
import type { Changes, ResolvedManifest, Repository } from '../../model/repository-facts.ts';
import type { Request } from '../../model/request.ts';
import { traitOf } from '../codes.ts';

export type Review = (request: Request) => Promise<Report>;

export async function reviewBumps(
  repository: Repository,
  changes: Changes,
  { request, inventory }: Sources,
  review: Review,
): Promise<Entry[]> {
  const reviews = changes.pins.map(async ({ before, after }): Promise<Entry[]> => {
    const { service, version: to } = after;
    if (compareVersions(to, before.version) < 0) return [];
    const span = to === undefined ? undefined : spanOf(service, before.version, to);
    if (!span?.exact) {
      const reason = span
        ? `the atlas lacks one of the versions, so ${span.from} to ${span.to} was reviewed`
        : 'a pin names no known version';
      inventory.gaps.add(
        'upgrade-unreviewed',
        `what ${service} ${to ?? 'at its new pin'} does differently`,
        reason,
        false,
      );
    }
    if (!span || span.from === span.to) return [];
    const isServed = ({ pins }: ResolvedManifest): boolean => pins.includes(after);
    // What the cluster stores when the upgrade begins is the base's form of each object.
    const resolved = [
      ...changes.objects.flatMap((change) => (change.after.some(isServed) ? change.before.slice(0, 1) : [])),
      ...changes.added.filter(isServed),
    ];
    const objects = [
      ...crdsAt(service, span.from),
      pinToDeployment({ ...before, version: span.from }, span.from),
      ...resolved.flatMap(({ manifest, namespaces }) => [manifest.object, ...namespaces.values()]),
    ];
    const valueKeys = after.values !== undefined && !after.valuesIncomplete ? keysOfValues(after.values) : undefined;
    const report = await review({
      topics: ['upgrade'],
      cluster: {
        reader: new FileReader(objects.map((object): KubeObject => structuredClone(object))),
        installedCharts: [],
        valueKeys,
      },
      scope: {
        upgrade: { names: [], policies: request.scope.repository?.policies ?? [], helmCanFollow: false },
        crds: { names: [] },
      },
      charts: { to: span.to, maySearch: false },
    });
    const location = repository.displayLocation(after.locateVersion());
    return report.entries
      .filter((entry) => traitOf(entry, 'check') === 'report')
      .map((entry) => ({
        ...entry,
        causedBy: [],
        location,
        place: `${location.file}:${location.line}`,
        declaredBy: after.object,
      }));
  });
  return (await Promise.all(reviews)).flat();
}
