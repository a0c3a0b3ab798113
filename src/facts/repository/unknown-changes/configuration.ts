// Changes that the excluded paths or the chart values in .ack-doctor.yaml could hide.
import { isExpression, toObjectKey, type RepoManifest } from '../../../domain/repository/manifests.ts';
import { groupBy, unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import { listSets } from '../applied-config.ts';
import type { Revision } from '../revision.ts';
import { haveSameNamespace } from '../successors.ts';
import { isRetained, type UnknownChange } from './shared.ts';

/** Flags a Namespace that is gone from a path that is left out, as it takes the checked objects in it along. */
export function findLostNamespaces(old: Revision, current: Revision, kept: readonly RepoManifest[]): UnknownChange[] {
  const { manifests, excludedNamespaces } = current.contents;
  const names = manifests.flatMap(({ object }) => (object.kind === 'Namespace' ? object.metadata.name : []));
  const left = new Set([...excludedNamespaces, ...names]);
  const atRisk = groupBy(kept, (each) => !isRetained(each) && each.object.metadata.namespace);
  const reason = 'the change removes it from a path that is left out, and deleting it deletes the ACK objects in it';
  return unique(old.contents.excludedNamespaces).flatMap((name) => {
    const content = left.has(name) ? undefined : atRisk.get(name)?.map(toObjectKey).sort();
    return content ? { type: 'namespace', object: `Namespace ${name}`, reason, content } : [];
  });
}

/** The configuration deploys nothing, but values that replace a chart's others suggest that a pipeline's changed too. */
export function findReplacedValues(old: Revision, current: Revision, kept: readonly RepoManifest[]): UnknownChange[] {
  const inCharts = ({ bundle }: RepoManifest): string | false => bundle.type === 'chart' && (bundle.source ?? false);
  const objectsNow = groupBy(current.objects, inCharts);
  return [...groupBy(kept, inCharts)].flatMap(([chart, objects]): UnknownChange[] => {
    if (!chart) return [];
    const listIds = ({ config }: Revision): string[] =>
      listSets(config, chart).map(({ id }) => (id ? `${chart} with ${id}` : chart));
    const [before, after] = [listIds(old), listIds(current)];
    const added = after.filter((id) => !before.includes(id));
    const rendered = groupBy(
      objectsNow.get(chart)?.filter(({ bundle }) => added.includes(bundle.id)) ?? [],
      toObjectKey,
    );
    const isLost = (each: RepoManifest): boolean => {
      const { name, namespace } = each.object.metadata;
      const same =
        rendered.get(toObjectKey(each))?.filter((other) => isExpression(namespace) || haveSameNamespace(each, other)) ??
        [];
      return isRetained(each) ? !same.every(isRetained) : same.length === 0 && !isExpression(name);
    };
    const isReplaced = ({ bundle: { id } }: RepoManifest): boolean =>
      added.length > 0 && before.includes(id) && !after.includes(id);
    const lost = unique(objects.filter((each) => isReplaced(each) && isLost(each)).map(({ object }) => object.kind));
    const reason = `with the values that the configuration now gives it, a ${listOf(lost)} is gone or no longer retained`;
    return lost.length > 0 ? [{ type: 'settings', object: chart, reason, content: [before, after] }] : [];
  });
}
