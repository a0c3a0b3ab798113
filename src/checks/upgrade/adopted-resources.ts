// The way out for each AdoptedResource, before the version that no longer knows the kind.
import { kindFacts } from '../../domain/ack/atlas/kinds.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { finderAmong, Peers, type Rival } from '../../domain/ack/identity/rivals.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { once, remember } from '../../lib/collections.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { warningAbout } from '../resources/shared/adoption.ts';

export interface Adoption {
  object: Subject;
  /** The object that it has created, or is to create. */
  target: Subject;
  /**
   * `done`: its target manages the AWS resource. `owns-target`: so too, but Kubernetes would delete the target with it.
   * `in-release`: done, and Helm would create it again. `pending`: it has no target.
   */
  state: 'done' | 'owns-target' | 'in-release' | 'pending';
  /** For one that is pending: what adoption-fields should hold, where the atlas can tell. */
  adoptionFields?: Record<string, string>;
  /** For one that is pending: another object that has its AWS resource, and whether every namespace was searched for one. */
  rival?: Rival;
  searched?: true;
}

export function adoptionsOf(all: readonly KubeObject[], upgrade: Upgrade): Adoption[] {
  const keyOf = (subject: Subject): string => `${subject.kind} ${qualifiedName(subject)}`;
  const stored = new Map(upgrade.objects.map(({ now: { object } }) => [keyOf(subjectOf(object)), object]));
  const owners = new Set(
    [...stored.values()].flatMap(({ metadata }) =>
      listAt(metadata, 'ownerReferences').map((owner) =>
        keyOf({ ...metadata, kind: textAt(owner, 'kind') ?? '', name: textAt(owner, 'name') ?? '' }),
      ),
    ),
  );
  const search = searcherIn(upgrade);
  return all.map((object) => {
    const { metadata } = object;
    const wanted = dig(object.spec, 'kubernetes');
    const target = {
      kind: textAt(wanted, 'kind') ?? '',
      group: textAt(wanted, 'group'),
      namespace: textAt(wanted, 'metadata', 'namespace') ?? metadata.namespace,
      name: textAt(wanted, 'metadata', 'name') ?? metadata.name,
    };
    const base = { object: subjectOf(object), target };
    if (!stored.has(keyOf(target))) {
      const adoptionFields = fieldsFor(object, target.kind, upgrade);
      return { ...base, state: 'pending', adoptionFields, ...(adoptionFields && search(target, adoptionFields)) };
    }
    const ownsTarget = owners.has(keyOf(base.object));
    return { ...base, state: ownsTarget ? 'owns-target' : helmOwnerOf(object) ? 'in-release' : 'done' };
  });
}

/** Searches for a rival of the object that would take a pending adoption's place. */
function searcherIn({
  objects,
  objectsRead,
  objectsComplete,
  now: { settings },
}: Upgrade): (target: Subject, fields: Record<string, string>) => Pick<Adoption, 'rival' | 'searched'> {
  const resources = objects.map(({ now }) => now);
  const findTarget = once(() => finderAmong(resources));
  const byKind = new Map<string, Peers>();
  // The review holds only the objects that this controller watches.
  const seesAll = objectsRead && objectsComplete && settings?.watchNamespaces.length === 0 && !settings.watchSelector;
  return ({ kind, namespace, name }, fields) => {
    const like = resources.find(({ object }) => object.kind === kind);
    const peers = remember(
      byKind,
      kind,
      () =>
        new Peers(
          resources.filter(({ object }) => object.kind === kind),
          findTarget(),
        ),
    );
    const annotations = { [ackAnnotation('adoption-fields')]: JSON.stringify(fields) };
    const object = like && { apiVersion: like.object.apiVersion, kind, metadata: { namespace, name, annotations } };
    return { rival: object && peers.search({ crd: like.crd, object }).rival, searched: seesAll || undefined };
  };
}

/** The two ways of adopting name a field differently, and the atlas has the field that each name sets. */
function fieldsFor({ spec }: KubeObject, kind: string, { service, span }: Upgrade): Record<string, string> | undefined {
  const old = kindFacts(service, span?.from, kind)?.adoptedResourceKeys ?? [];
  const keys = kindFacts(service, span?.to, kind)?.adoptionFields ?? [];
  const fields = keys.flatMap(({ key, sets }) => {
    const source = old.find((each) => sets && each.sets?.describes(sets));
    const value = source && textAt(spec, 'aws', ...source.key.split('.'));
    return value ? [[key, value] as const] : [];
  });
  const isWhole =
    fields.length > 0 && keys.every(({ key, required }) => !required || fields.some(([name]) => name === key));
  return isWhole ? Object.fromEntries(fields) : undefined;
}

export function wayOutOf(
  { object, target, state, adoptionFields, rival, searched }: Adoption,
  resource: string,
  byHand = false,
): Fix[] {
  const [own, targetName] = [object, target].map((subject) => `${subject.kind} ${qualifiedName(subject)}`);
  if (state === 'owns-target')
    return [
      {
        stage: 'protect',
        text: `Do not delete ${own} yet: it is listed as an owner, so Kubernetes would delete what it owns, and ACK the AWS resource. Remove it from the ownerReferences of ${targetName} and any others first.`,
      },
    ];
  if (state === 'in-release')
    return [
      {
        stage: 'objects',
        text: `Remove ${own} from its Helm chart, and upgrade that release. ${targetName} and its AWS resource stay.`,
      },
    ];
  if (state === 'done' && byHand)
    return [
      {
        stage: 'objects',
        text: `No controller runs that would release ${own}. Remove its finalizer and delete it, from its source too. ${targetName} and its AWS resource stay.`,
      },
    ];
  const remove: Fix = {
    // Before any step that stops the old controller.
    stage: 'protect',
    step: 'delete-adoptions',
    text: 'Delete the AdoptedResources, from their source too, while the old controller can still remove their finalizer. That deletes no adopted object, and nothing in AWS:',
    action: { type: 'delete', target: objectRef(resource, object) },
    inSource: `Remove ${own} from its source while the old controller can still remove its finalizer. That deletes no adopted object, and nothing in AWS.`,
  };
  if (state === 'done') return [remove];
  const annotations = {
    [ackAnnotation('adoption-policy')]: 'adopt',
    [ackAnnotation('adoption-fields')]: JSON.stringify(adoptionFields),
    [ackAnnotation('deletion-policy')]: 'retain',
  };
  return [
    {
      stage: 'objects',
      text: `${own} has no ${targetName}. Let it finish, or note its spec.aws and delete it. Deleting it touches nothing in AWS.`,
    },
    searched && !rival
      ? {
          stage: 'afterwards',
          text: `If you still want to adopt it, create ${targetName} with these annotations:`,
          snippet: toYaml(annotations).trimEnd(),
        }
      : {
          stage: 'afterwards',
          text: rival
            ? warningAbout(rival)
            : `Do not replace ${own} with annotations yet: it could not be checked that no object in any namespace manages its AWS resource.`,
        },
  ];
}
