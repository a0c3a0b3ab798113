// ACK's finalizer is its only record of owning a resource, and a create that AWS refuses takes the finalizer off. While
// the error lasts, it hides what comes next: the controller finds the resource, and stops with "Resource already exists".
import { featureSupport } from '../controller/runtime.ts';
import { existedBeforeEdit } from '../edits/field-edits.ts';
import type { History } from '../history/history.ts';
import { findAdoptionSupport } from '../identity/adoption.ts';
import { existsInAws, namingFields } from '../identity/aws-identity.ts';
import type { ClaimSearch } from '../identity/competing-claims.ts';
import { isAdoptingOrReadOnly } from '../lifecycle/annotations.ts';
import { findAckFinalizer } from '../lifecycle/conditions.ts';
import type { ManagedResource } from '../resource.ts';
import { isRead } from './interrupted-create.ts';
import type { ClassifiedError } from './reported-error.ts';

/**
 * - `edit`: the object had its resource, and an edit made the controller try to create another.
 * - `create`: the controller made the resource, and a later call of that create failed.
 * - `unknown`: the status describes a resource, which may be someone else's.
 */
export type Disowning = 'edit' | 'create' | 'unknown';

/** Whether a call to AWS fails for an object that neither has ACK's finalizer nor asks to adopt. */
export function failsWithoutFinalizer({ kind, parsed, source, resource }: ClassifiedError): boolean {
  if (!resource || source === 'log' || kind === 'already-exists' || !parsed.awsCode) return false;
  const { object } = resource;
  // Each retry of a create puts the finalizer on, for as long as the call takes.
  const losesItAgain =
    [`Create${object.kind}`, `Put${object.kind}`].includes(parsed.operation ?? '') &&
    featureSupport('failed-create-disowns', resource) === 'works';
  if ((findAckFinalizer(object) && !losesItAgain) || object.metadata.deletionTimestamp) return false;
  const mayHaveResource = existsInAws(object) || Number(object.metadata.generation) > 1;
  return mayHaveResource && !isAdoptingOrReadOnly(object);
}

export function findDisowning(
  resource: ManagedResource,
  { parsed: { operation } }: ClassifiedError,
  history: History,
  search: ClaimSearch | undefined,
): Disowning | undefined {
  if (featureSupport('failed-create-disowns', resource) === 'ignored') return undefined;
  if (findAckFinalizer(resource.object) && operation?.startsWith('Put') && mayBeUpdate(history)) return undefined;
  if (!operation || !isRead(operation)) return lostResourceByEdit(resource, history) ? 'edit' : undefined;
  if (!existsInAws(resource.object)) return undefined;
  return hasIdFromCreate(resource, search) ? 'create' : 'unknown';
}

/** A Put both creates and updates. An update logs its difference first, if the log has info lines at all. */
function mayBeUpdate({ reconciles }: History): boolean {
  const last = reconciles.at(-1);
  const hasInfoLines = reconciles.some(({ outcome }) => outcome !== 'failed');
  return !hasInfoLines || last?.outcome !== 'failed' || last.differences.length > 0;
}

function lostResourceByEdit(resource: ManagedResource, history: History): boolean {
  const fields = namingFields(resource);
  const changesName = history.lastEdit?.changes?.some(({ path }) => fields.includes(String(path)));
  return changesName !== false && existedBeforeEdit(resource.object, history);
}

/** A controller that reads one resource by an id which AWS chooses can have learnt that id only by creating it. */
export function hasIdFromCreate(resource: ManagedResource, search: ClaimSearch | undefined): boolean {
  const { kind } = resource.object;
  const reads = findAdoptionSupport(resource).known?.operations.read ?? [];
  const readsOne = reads.some(({ name }) => name === `Describe${kind}` || name === `Get${kind}`);
  return readsOne && search?.heldId !== undefined && !search.named;
}
