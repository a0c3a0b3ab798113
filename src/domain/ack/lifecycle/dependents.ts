// AWS refuses to delete a resource that another still uses. This finds the objects that do.
import { lettersAndDigits } from '../../../lib/spelling.ts';
import { timeAt } from '../../../lib/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { beforeQuotedValue, MAX_ERROR_LENGTH } from '../errors/aws-error.ts';
import { parseError } from '../errors/parsed-error.ts';
import { matches, readErrorData, says, type Patterns } from '../errors/patterns.ts';
import { quotesValue } from '../errors/quoted-values.ts';
import { existsInAws, findOwnAwsNames, namingFields } from '../identity/aws-identity.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { serviceOfGroup } from '../names.ts';
import type { Referrer, ReferrerIndex } from '../references/referrers.ts';
import type { Resource } from '../resource.ts';
import { REFERENCES, findAckFinalizer, findConditionError, isSynced } from './conditions.ts';

/** Databases and clusters can take this long to delete, so a shorter wait is not reported as stuck. */
export const ORDINARY_DELETION_MS = 30 * 60_000;

/** How AWS refused a deletion. `other` is a refusal whose wording is not known, or a long wait with no error. */
export type Refusal = 'still-in-use' | 'not-empty' | 'other';

export interface DependentSearch {
  refusal: Refusal;
  /** The objects that refer to the resource, and whose own resources exist in AWS. */
  dependents: Referrer[];
  /** Whether AWS's error is about dependents. If not, they may have nothing to do with it. */
  blamed: boolean;
  /** Whether every ACK kind was listed, in every namespace. */
  complete: boolean;
  /** The last sign that other objects of its namespace were deleted along with it, in milliseconds since 1970. */
  lastDeletedWith?: number;
}

/** Undefined unless the object is being deleted, and has an error that a dependent could cause. */
export function classifyRefusal(object: KubeObject): Refusal | undefined {
  const error = object.metadata.deletionTimestamp && findAckFinalizer(object) ? findConditionError(object) : undefined;
  if (!error || error.source === REFERENCES) return undefined;
  const { kind, awsCode = '', awsMessage } = parseError(error.text);
  if (kind !== 'unknown') return undefined;
  const rules = readErrorData<{ id: string; code?: Patterns; message?: Patterns }[]>('aws');
  const known = (['not-empty', 'still-in-use'] as const).find((refusal) => {
    const rule = rules.find(({ id }) => id === refusal);
    return matches(rule?.code, awsCode) || matches(rule?.message, beforeQuotedValue(awsMessage));
  });
  return known ?? (says('refusal-code', awsCode) ? 'other' : undefined);
}

/** Whether the deletion has taken too long, though the status shows nothing but a wait. */
export function isSilentlyOverdue(object: KubeObject, now: number): boolean {
  const since = timeAt(object.metadata, 'deletionTimestamp') ?? now;
  if (now - since < ORDINARY_DELETION_MS || !findAckFinalizer(object)) return false;
  const error = findConditionError(object);
  return !error || parseError(error.text).kind === 'wait';
}

/** Whether AWS refuses to delete `target` while `referrer` uses it. Undefined if data/aws-names.yaml does not say. */
export function holdsDeletionOf(target: Resource, referrer: Resource): boolean | undefined {
  const { heldBy } = namingRules(target.crd);
  if (heldBy) return isOfListedKind(referrer, heldBy);
  return namingRules(referrer.crd).holdsNothing ? false : undefined;
}

/** Each item is a service, or a service and a kind. */
export function isOfListedKind({ crd, object }: Resource, list: readonly string[] = []): boolean {
  const service = serviceOfGroup(crd.spec.group);
  return list.some((each) => each === service || each === `${service} ${object.kind}`);
}

export function findDependents(
  target: Resource,
  refusal: Refusal,
  index: ReferrerIndex,
): Pick<DependentSearch, 'dependents' | 'blamed'> {
  const candidates = index.referrersOf(target).filter(({ resource, path }) => {
    const { object } = resource;
    if (!existsInAws(object) || !(findAckFinalizer(object) || isSynced(object))) return false;
    const holds = holdsDeletionOf(target, resource);
    if (holds !== undefined) return holds;
    // A resource contains only those that are named within it, as a zone does its records. Others merely use it.
    return refusal !== 'not-empty' || namingFields(resource).includes(String(path));
  });
  const message = parseError(findConditionError(target.object)?.text ?? '').awsMessage.slice(0, MAX_ERROR_LENGTH);
  const kinds = findMentionedKinds(message, target, candidates);
  const dependents = kinds.size > 0 ? candidates.filter(({ resource }) => kinds.has(resource.crd)) : candidates;
  return {
    dependents,
    blamed: refusal === 'still-in-use' || (refusal === 'other' ? kinds.size : dependents.length) > 0,
  };
}

/** The kinds that AWS's message points to, as in "has nodegroups attached", or by the id of one such resource. */
function findMentionedKinds(message: string, target: Resource, candidates: readonly Referrer[]): Set<Resource['crd']> {
  const words = message
    .toLowerCase()
    .split(/[\s,.]+/)
    .map((word) => (/^[a-z]+$/.test(word) ? word : '-'));
  const phrases = new Set(words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join(''))));
  const mentioned = candidates.filter(({ resource }) => {
    const { group, names } = resource.crd.spec;
    const byKind =
      group === target.crd.spec.group &&
      names.kind !== target.object.kind &&
      [names.kind, names.plural].some((name) => phrases.has(lettersAndDigits(name)));
    return byKind || findOwnAwsNames(resource).recorded.some((id) => id.includes('-') && quotesValue(message, id));
  });
  return new Set(mentioned.map(({ resource }) => resource.crd));
}
