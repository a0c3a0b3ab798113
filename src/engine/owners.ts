// Says where to make a change to an object that a tool writes from a source.
import { helmOwnerOf } from '../domain/helm/release.ts';
import { qualifiedName, type KubeObject } from '../domain/kube/object.ts';
import { findEnforcingTool, findSourceName, type KroOwner } from '../domain/kube/owner.ts';
import { groupBy, unique } from '../lib/collections.ts';
import { count, listOf } from '../lib/phrases.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import { formatSourceOf, type Fix } from '../model/fix.ts';
import { groupIntoSteps, withNote } from './plan.ts';

export interface OwnerContext {
  /** The targets of the fix, or else the objects of its finding. */
  objectsOf: (fix: Fix, entry: Entry) => KubeObject[];
  findKroOwner: (object: KubeObject) => Promise<KroOwner | undefined>;
}

/** Fixes that make one step get one sentence, so that a template with many instances still needs only one step. */
export async function withOwnersNamed(entries: Entry[], context: OwnerContext): Promise<Entry[]> {
  const named = new Map<Fix, Fix>();
  for (const step of groupIntoSteps(entries)) {
    const [{ fix: first }] = step;
    const noun = first.sourceOf;
    const mentioned = noun ? step.flatMap(({ fix, entry }) => context.objectsOf(fix, entry)) : [];
    const sources = nameSources(
      mentioned.filter(({ kind }) => ['object', kind === 'Deployment' ? 'controller' : kind].includes(noun ?? '')),
    );
    // With no tool to name, "source" would leave the reader guessing.
    const place = sources ?? (noun === 'controller' ? undefined : `the ${noun}'s manifest`);
    if (noun && place)
      for (const { fix } of step) named.set(fix, { ...fix, text: fix.text.replace(formatSourceOf(noun), () => place) });

    const changes = step
      .filter(({ fix }) => belongsInSource(fix))
      .flatMap(({ fix, entry }) => context.objectsOf(fix, entry).map((object) => ({ fix, object })));
    for (const [tool, group] of groupBy(changes, ({ object }) => findEnforcingTool(object))) {
      const objects = unique(group.map(({ object }) => object));
      // An object of kro has no manifest of its own, so its owner is always named.
      const note =
        tool === 'kro'
          ? formatKroOwners(await Promise.all(objects.map(context.findKroOwner)), objects, first)
          : tool && first.targets && !sources && formatSources(objects);
      if (!note) continue;
      for (const fix of unique(group.map((change) => change.fix)))
        named.set(fix, withNote(named.get(fix) ?? fix, note));
    }
  }
  return entries.map((entry) => mapFixes(entry, (fix) => named.get(fix) ?? fix));
}

/** Whether the fix changes objects in a way that their source should have too. */
function belongsInSource({ action, targets, stage, edits }: Fix): boolean {
  if (action) return action.type === 'annotate' || (action.type === 'retain' && !action.beingDeleted);
  return targets ? targets.length > 0 : stage === 'objects' || edits !== undefined;
}

/** Undefined unless each object shows its source. */
function nameSources(objects: readonly KubeObject[]): string | undefined {
  const names = unique(objects.map(nameSource));
  return names.length > 0 && !names.includes(undefined) ? listOf(names) : undefined;
}

function nameSource(object: KubeObject): string | undefined {
  const [tool, name, release] = [findEnforcingTool(object), findSourceName(object), helmOwnerOf(object)];
  if (tool) return name && tool !== 'kro' ? `the source of ${tool} ${name}` : undefined;
  return release && `Helm release ${qualifiedName(release)}`;
}

function formatSources(objects: readonly KubeObject[]): string | undefined {
  const names = unique(objects.flatMap((object) => nameSource(object) ?? []));
  return names.length > 0 ? `Make the change in ${listOf(names)}.` : undefined;
}

function formatKroOwners(
  found: readonly (KroOwner | undefined)[],
  objects: readonly KubeObject[],
  fix: Fix,
): string | undefined {
  const owners = found.filter((owner) => owner !== undefined);
  if (owners.length === 0) return undefined;
  const kinds = unique(objects.map(({ kind }) => kind));
  const what = `the ${kinds.length === 1 ? kinds[0] : 'object'}${objects.length > 1 ? 's' : ''}`;
  const instances = unique(owners.map(({ instance }) => instance));
  const [noun, its] = instances.length > 1 ? ['instances', 'their'] : ['instance', 'its'];
  const templates = listOf(unique(owners.map((owner) => formatTemplate(owner, its))));
  const advice = fix.action
    ? 'for this change to last, also make it'
    : `change ${objects.length > 1 ? 'them' : 'it'} only`;
  return `kro writes ${what} for ${noun} ${listOf(instances)}, so ${advice} in the spec of the ${noun}, or in ${templates}.`;
}

function formatTemplate({ definition, resourceId, instanceCount }: KroOwner, its: string): string {
  const graph = definition ? `ResourceGraphDefinition ${definition}` : `${its} ResourceGraphDefinition`;
  const template = resourceId ? `resource ${resourceId} of ${graph}` : graph;
  if (instanceCount === undefined) return `${template}, which other instances may share`;
  return instanceCount > 1 ? `${template}, which ${count(instanceCount, 'instance')} share` : template;
}
