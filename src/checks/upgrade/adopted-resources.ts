// How to retire each AdoptedResource before upgrading to a version that no longer has the kind.
import { kindFacts } from '../../domain/ack/atlas/kinds.ts';
import { ADOPTION_FIELDS, ADOPTION_POLICY } from '../../domain/ack/lifecycle/annotations.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { createTargetFinder, ClaimIndex, type CompetingClaim } from '../../domain/ack/identity/competing-claims.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, once, remember } from '../../lib/collections.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { formatOtherOwnerWarning } from '../resources/adoption/advice.ts';

export interface AdoptedResourceState {
  object: Subject;
  /** The object that the AdoptedResource has created, or will create. */
  target: Subject;
  /**
   * `done`: the target manages the AWS resource. `pending`: the target does not exist yet. `in-release`: done, but
   * Helm would recreate the AdoptedResource. `owns-target`: done, but deleting it would garbage-collect the target.
   */
  state: 'done' | 'owns-target' | 'in-release' | 'pending';
  /** If pending: the equivalent adoption-fields annotation, if it can be worked out. */
  adoptionFields?: Record<string, string>;
  /** If pending: another object that manages the AWS resource. `searched` means that every namespace was checked. */
  otherOwner?: CompetingClaim;
  searched?: true;
}

export function reviewAdoptedResources(all: readonly KubeObject[], upgrade: Upgrade): AdoptedResourceState[] {
  const stored = new Map(upgrade.objects.map(({ now: { object } }) => [formatSubject(subjectOf(object)), object]));
  const owners = new Set(
    [...stored.values()].flatMap(({ metadata }) =>
      listAt(metadata, 'ownerReferences').map((owner) =>
        formatSubject({ ...metadata, kind: textAt(owner, 'kind') ?? '', name: textAt(owner, 'name') ?? '' }),
      ),
    ),
  );
  const search = createOwnerSearch(upgrade);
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
    if (!stored.has(formatSubject(target))) {
      const adoptionFields = toAdoptionFields(object, target.kind, upgrade);
      return { ...base, state: 'pending', adoptionFields, ...(adoptionFields && search(target, adoptionFields)) };
    }
    const ownsTarget = owners.has(formatSubject(base.object));
    return { ...base, state: ownsTarget ? 'owns-target' : helmOwnerOf(object) ? 'in-release' : 'done' };
  });
}

type OwnerSearch = (target: Subject, fields: Record<string, string>) => Partial<AdoptedResourceState>;

/** Returns a function that finds any other object already managing the AWS resource of a pending adoption. */
function createOwnerSearch({ objects, objectsRead, objectsComplete, now: { settings } }: Upgrade): OwnerSearch {
  const resources = objects.map(({ now }) => now);
  const findTarget = once(() => createTargetFinder(resources));
  const byKind = groupBy(resources, ({ object }) => object.kind);
  const peersByKind = new Map<string, ClaimIndex>();
  // `objects` contains only what this controller watches, so the search is complete only if it watches everything.
  const seesAll = objectsRead && objectsComplete && settings?.watchNamespaces.length === 0 && !settings.watchSelector;
  return ({ kind, namespace, name }, fields) => {
    const sameKind = byKind.get(kind) ?? [];
    const [sample] = sameKind;
    const peers = remember(peersByKind, kind, () => new ClaimIndex(sameKind, findTarget()));
    const annotations = { [ADOPTION_FIELDS]: JSON.stringify(fields) };
    const object = sample && { apiVersion: sample.object.apiVersion, kind, metadata: { namespace, name, annotations } };
    return { otherOwner: object && peers.search({ crd: sample.crd, object }).rival, searched: seesAll || undefined };
  };
}

/** Converts an AdoptedResource's keys to adoption-fields keys, by matching the field that each one sets. */
function toAdoptionFields(
  { spec }: KubeObject,
  kind: string,
  { service, span }: Upgrade,
): Record<string, string> | undefined {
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

export function retirementFixes(
  { object, target, state, adoptionFields, otherOwner, searched }: AdoptedResourceState,
  resource: string,
  byHand = false,
): Fix[] {
  const [name, targetName] = [object, target].map(formatSubject);
  if (state === 'owns-target') {
    const text = `Do not delete ${name} yet: it is listed as an owner, so Kubernetes would delete what it owns, and ACK the AWS resource. Remove it from the ownerReferences of ${targetName} and any others first.`;
    return [{ stage: 'protect', text }];
  }
  if (state === 'in-release' || (state === 'done' && byHand)) {
    const removal =
      state === 'in-release'
        ? `Remove ${name} from its Helm chart, and upgrade that release.`
        : `No controller runs that would release ${name}. Remove its finalizer and delete it, from its source too.`;
    return [{ stage: 'objects', text: `${removal} ${targetName} and its AWS resource stay.` }];
  }
  const remove: Fix = {
    // Use this early stage so that the step comes before any that stops the old controller.
    stage: 'protect',
    step: 'delete-adoptions',
    text: 'While the old controller runs, delete these AdoptedResources, from their source too. The adopted objects and their AWS resources stay:',
    action: { type: 'delete', target: objectRef(resource, object) },
    inSource: `While the old controller runs, remove the manifest of ${name}. The adopted object and its AWS resource stay.`,
  };
  if (state === 'done') return [remove];
  const annotations = {
    [ADOPTION_POLICY]: 'adopt',
    [ADOPTION_FIELDS]: JSON.stringify(adoptionFields),
    [ackAnnotation('deletion-policy')]: 'retain',
  };
  const wait = `Let ${name} create its ${target.kind}, or note its spec.aws and delete it, which touches nothing in AWS.`;
  const unchecked = `Do not replace ${name} with annotations yet: an object that was not read may manage its AWS resource.`;
  const adopt = `If you still want to adopt it, create ${targetName} with these annotations:`;
  if (otherOwner || !searched)
    return [{ stage: 'objects', text: `${otherOwner ? formatOtherOwnerWarning(otherOwner) : unchecked} ${wait}` }];
  return [
    { stage: 'objects', text: wait },
    { stage: 'afterwards', text: adopt, snippet: toYaml(annotations).trimEnd() },
  ];
}
