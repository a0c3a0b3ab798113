// Changes that the excluded paths or the chart values in .ack-doctor.yaml could hide.
import { environmentsDiffer, tokenize } from '../../../domain/repository/environments.ts';
import { groupKind, isExpression, toObjectKey, type RepoManifest } from '../../../domain/repository/manifests.ts';
import { PROTECTS } from '../../../domain/repository/template-branches.ts';
import { groupBy, unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import { canonical, fieldsAt } from '../../../lib/values.ts';
import { listSets } from '../applied-config.ts';
import { digestText } from '../files.ts';
import type { Revision } from '../revision.ts';
import { haveSameNamespace } from '../successors.ts';
import { aboutObject, isRetained, type UnknownChange } from './shared.ts';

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

/** Flags an object that is `gone` from the checked paths, but is in an excluded one with another protection or spec. */
export async function findMovesToExcluded(current: Revision, gone: readonly RepoManifest[]): Promise<UnknownChange[]> {
  if (gone.length === 0) return [];
  const { manifests, unread } = await current.readExcluded();
  const toSpecKey = ({ object }: RepoManifest): string => canonical([groupKind(object), object.spec]);
  const [byName, bySpec] = [groupBy(manifests, toObjectKey), groupBy(manifests, toSpecKey)];
  const summarize = ({ object: { metadata, spec } }: RepoManifest): string =>
    canonical([
      Object.fromEntries(Object.entries(fieldsAt(metadata, 'annotations')).filter(([key]) => PROTECTS.test(key))),
      spec,
    ]);
  return gone.flatMap((before) => {
    const { kind, metadata } = before.object;
    // Under another name, the same spec may still stand for the same AWS resource.
    const copies = unique([...(byName.get(toObjectKey(before)) ?? []), ...(bySpec.get(toSpecKey(before)) ?? [])]);
    const found = [
      ...copies.flatMap((each) =>
        summarize(each) === summarize(before) ? [] : { name: each.bundle.id, text: summarize(each) },
      ),
      ...unread.filter(({ text }) => text.includes(kind) && text.includes(metadata.name)),
    ].filter(({ name }) => !environmentsDiffer(before, { environments: [tokenize(name)] }));
    if (found.length === 0) return [];
    const reason = `it may have moved to ${listOf(unique(found.map(({ name }) => name)))}, which is left out, without the same protection and spec`;
    return aboutObject('path', before, reason, [
      before.bundle.id,
      found.map(({ name, text }) => [name, digestText(text)]),
    ]);
  });
}
