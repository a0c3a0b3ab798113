// Which kind a reference points to. CRDs do not say, so it comes from the atlas of ACK's releases, or is guessed.
import { readDataYaml } from '#data';
import { entriesOf, isFields, own, textAt } from '../../../lib/values.ts';
import { Path, type Key } from '../../crd/path.ts';
import type { Subject } from '../../kube/subject.ts';
import type { ReferenceTarget } from '../atlas/kinds.ts';
import { isReferenceField } from './reference-fields.ts';
import type { Resource } from '../resource.ts';

/** Nothing tells a controller that another object has changed. It retries after a pause that doubles up to this. */
export const MAX_BACKOFF_MS = 1_000_000;

export interface TargetKind {
  service: string;
  kind: string;
}

export interface Reference {
  /** In a `...Refs` list, `path` ends with the item's index, and `fieldPath` does not. */
  path: Path;
  fieldPath: Path;
  name?: string;
  namespace?: string;
}

type TargetGuesses = Record<'byEnding' | 'byName', Record<string, string>>;

export function guessTargetKind(field: string, service: string, ownKinds: readonly string[]): TargetKind | undefined {
  const { byEnding, byName } = readDataYaml('reference-targets.yaml') as TargetGuesses;
  const stem = field.replace(/(?:Identifier)?Refs?$/, '').toLowerCase();
  const endings = [
    ...ownKinds.map((kind): [string, string] => [kind.toLowerCase(), `${service}/${kind}`]),
    ...Object.entries(byEnding),
  ];
  const [longest] = endings.filter(([ending]) => stem.endsWith(ending)).sort(([a], [b]) => b.length - a.length);
  const [targetService, kind] = (own(byName, `${service}.${stem}`) ?? longest?.[1])?.split('/') ?? [];
  return targetService && kind ? { service: targetService, kind } : undefined;
}

export interface NamedTarget {
  name: string;
  /** A kind or a plural. */
  type: string;
  service?: string;
}

/** The targets that a controller's error mentions along with their type, which is more reliable than a guess. */
export function parseNamedTargets(error: string): NamedTarget[] {
  const [, kind, named] = /resource:(\w{1,80}), namespace:[^,]{0,80}, name:([^,\s]{1,253})/.exec(error) ?? [];
  const [, type, service, missing] =
    /\b(\w{1,80})\.(\w{1,80})\.services\.k8s\.aws "([^"]{1,2048})" not found/.exec(error) ?? [];
  return [
    ...(kind && named ? [{ name: named, type: kind }] : []),
    ...(type && missing ? [{ name: missing, type, service }] : []),
  ];
}

/** Every `xRef: {from: {name}}` in a spec, at any depth. A Secret reference has no `from`. */
export function findReferences(spec: unknown): Reference[] {
  const references: Reference[] = [];
  const visit = (value: unknown, trail: Key[]): void => {
    if (typeof value !== 'object') return;
    const field = trail.findLastIndex((key) => typeof key === 'string');
    if (isFields(value) && isFields(value.from) && isReferenceField(String(trail[field]))) {
      const [name, namespace] = [textAt(value.from, 'name'), textAt(value.from, 'namespace')];
      references.push({ path: Path.of(...trail), fieldPath: Path.of(...trail.slice(0, field + 1)), name, namespace });
    } else {
      for (const [key, child] of entriesOf(value)) visit(child, [...trail, key]);
    }
  };
  visit(spec, ['spec']);
  return references;
}

/** Whether the name is an ARN, a resource id such as subnet-0abc, or a KMS key's UUID or alias. */
export function looksLikeAwsId(name: string): boolean {
  return /^arn:|^alias\/|^[a-z]+(?:-[a-z]+)?-(?:[\da-f]{8}|[\da-f]{17})$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/.test(
    name,
  );
}

/** A reference, with the result of looking up its target. */
export interface Link extends Reference {
  /** The target's kind. Undefined if neither the atlas, the error nor the field's name gives it. */
  kind?: TargetKind;
  /** `kind` is a guess: it comes from neither the running release nor the controller's error. */
  guessed?: boolean;
  /** What the atlas says of the field. */
  field?: ReferenceTarget;
  /** The target. `unknown` if its kind is not known, or the objects of that kind could not be listed. */
  found: Resource | 'no-crd' | 'no-object' | 'unknown';
  /** For a missing target: an object of a similar name, or of that name in another namespace that was listed. */
  similar?: Subject;
  /** For a manifest, whose target may be in another repository. It is slow, so call it only for a missing target. */
  notInRepository?: () => AbsentTarget;
}

export interface AbsentTarget {
  /** An object of a similar name, or of that name in another namespace. */
  didYouMean?: Subject;
  /** The repository was fully read, and has other objects of the target's kind next to the referring object. */
  isExpectedHere: boolean;
}

/** Some references do not wait for their target to sync, so that two security groups can refer to each other. */
export const awaitsTarget = ({ field }: Link): boolean => field?.mustBeSynced ?? true;

/** A reference that once resolved, and whose target has been deleted or is being deleted. */
export interface LostTarget {
  path: Path;
  idField: Path;
  target: Subject;
  state: 'gone' | 'being-deleted' | 'not-in-files';
  /** When the deletion was asked for, if the target is still there to say. */
  deletedAt?: number;
  /** The controller cannot find the AWS resource without the reference's value. */
  identifies: boolean;
}
