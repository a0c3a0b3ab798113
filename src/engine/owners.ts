// Says where to make a change to an object that a tool writes from a source.
import type { KubeObject } from '../domain/kube/object.ts';
import { findEnforcingTool, findSourceName, type KroOwner } from '../domain/kube/owner.ts';
import { groupBy, unique } from '../lib/collections.ts';
import { count, listOf } from '../lib/phrases.ts';
import type { Entry } from '../model/entry.ts';
import type { Fix } from '../model/fix.ts';
import { stepKey } from './plan.ts';

export interface OwnerContext {
  /** The objects that the fix has the user change. */
  changedBy: (fix: Fix, entry: Entry) => KubeObject[];
  findKroOwner: (object: KubeObject) => Promise<KroOwner | undefined>;
}

/** Fixes that make one step get one sentence, so that a template with many instances still needs only one step. */
export async function withOwnersNamed(entries: Entry[], { changedBy, findKroOwner }: OwnerContext): Promise<Entry[]> {
  const changes = entries.flatMap((entry) =>
    entry.fix.flatMap((fix) =>
      changedBy(fix, entry).flatMap((object) => {
        const tool = findEnforcingTool(object);
        // Users know that a manifest of Argo CD or Flux is in Git, but an object of kro has no manifest of its own.
        return tool === 'kro' || (tool && fix.targets) ? { fix, object, tool } : [];
      }),
    ),
  );
  if (changes.length === 0) return entries;
  const named = new Map<Fix, Fix>();
  for (const group of groupBy(changes, ({ fix, tool }) => `${tool} ${stepKey(fix)}`).values()) {
    const objects = unique(group.map(({ object }) => object));
    const owners = group[0].tool === 'kro' ? await Promise.all(objects.map(findKroOwner)) : [];
    const kroOwners = owners.filter((owner) => owner !== undefined);
    const note = kroOwners.length > 0 ? formatKroOwners(kroOwners, objects, group[0].fix) : formatSources(objects);
    if (!note) continue;
    for (const fix of unique(group.map((change) => change.fix))) named.set(fix, withNote(named.get(fix) ?? fix, note));
  }
  return entries.map((entry) => ({ ...entry, fix: entry.fix.map((fix) => named.get(fix) ?? fix) }));
}

/** The text of a command ends in a colon, so the note goes first. */
function withNote(fix: Fix, note: string): Fix {
  const text = fix.action ? `${note} ${fix.text}` : `${fix.text} ${note}`;
  return fix.step === undefined ? { ...fix, text } : { ...fix, text, step: `${fix.step} ${note}` };
}

function formatSources(objects: readonly KubeObject[]): string | undefined {
  const names = unique(objects.flatMap((object) => findSourceName(object) ?? []));
  return names.length > 0 ? `The source is that of ${listOf(names)}.` : undefined;
}

function formatKroOwners(owners: readonly KroOwner[], objects: readonly KubeObject[], fix: Fix): string {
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
