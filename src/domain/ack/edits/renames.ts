// Finds an edit of a field by which the controller finds its resource, after which it looks for another one.
import { dig, textAt } from '../../../lib/values.ts';
import { isImmutable, schemaAt, schemaOf } from '../../crd/crd.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { Path } from '../../crd/path.ts';
import { ownsWithin, specWritesOf } from '../../kube/managed-fields.ts';
import { versionOf } from '../../kube/object.ts';
import { findFieldLimit, hasNameInArn, listFieldLimits, needsIdInStatus, type KindRelease } from '../atlas/edits.ts';
import type { History } from '../history/history.ts';
import { isOwnNameField, readResourceMetadata } from '../identity/aws-identity.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import { findAckFinalizer, isSynced } from '../lifecycle/conditions.ts';
import { MAX_RECONCILE_MS, assessFreshness } from '../lifecycle/freshness.ts';
import { classifySpelling } from '../loops/spellings.ts';
import type { ManagedResource } from '../resource.ts';
import {
  existedBeforeEdit,
  findCreateAfterEdit,
  findEditedKind,
  keepsValue,
  listFieldEdits,
  logCoversEdit,
} from './field-edits.ts';

export interface Rename {
  path: Path;
  /** Undefined if no earlier spec was seen, so that the rename is inferred from a create just after an edit. */
  old?: unknown;
  new: unknown;
  /**
   * - `created`: the log shows that the controller made a second resource.
   * - `failing`: it has no resource of the new name, and reports an error. It never creates one for an adopted object.
   * - `taken-over`: it made none and reports no error, so it has found one of the new name.
   * - `unseen`: there is no log to tell those apart.
   */
  outcome: 'created' | 'failing' | 'taken-over' | 'unseen';
  /** The new resource's id replaces the old one's in the status, so the old value alone does not find it again. */
  losesId?: true;
}

interface Context {
  resource: ManagedResource;
  history: History;
  release: KindRelease;
  /** The fields by which the controller finds the resource, its own name first. */
  lookupFields: Path[];
  isFailing: boolean;
}

export function findRename(resource: ManagedResource, history: History, isFailing: boolean): Rename | undefined {
  const release = history.lastEdit && findEditedKind(resource);
  if (!release) return undefined;
  const isOwnName = ({ field = '' }: Path): number => Number(isOwnNameField(field, release.kind));
  const lookupFields = listFieldLimits(release)
    .flatMap(({ path, effect }) => (effect === 'identifies' ? path : []))
    .sort((a, b) => isOwnName(b) - isOwnName(a));
  if (lookupFields.length === 0) return undefined;
  const context = { resource, history, release, lookupFields, isFailing };
  const rename = history.lastEdit?.changes ? findInChanges(context) : (findInArn(context) ?? inferFromCreate(context));
  return rename && rename.outcome !== 'failing' && needsIdInStatus(release) ? { ...rename, losesId: true } : rename;
}

function findInChanges({ resource, history, release, isFailing }: Context): Rename | undefined {
  const { object, crd } = resource;
  const wasCreated = findCreateAfterEdit(history) !== undefined;
  const namedBy = (namingRules(crd).namedBy ?? []).map((field) => parseFieldPath(`spec.${field}`));
  const edit = listFieldEdits(object, history).find((change) => {
    const { path, before, after, value } = change;
    if (before === undefined) return false;
    const limit = findFieldLimit(release, path);
    if (wasCreated) return limit?.effect === 'identifies' || namedBy.some((field) => field.contains(path));
    // Some services ignore the case of a name, or take its ARN, but `a-b` is never `a_b`.
    if (keepsValue(change) && classifySpelling(after, before) !== 'separators') return false;
    // Another `...Ref` may lead to the same id. And going back to a former name undoes a rename.
    return limit?.effect === 'identifies' && limit.path.contains(path) && value !== 'former';
  });
  if (!edit) return undefined;
  const rename = { path: edit.path, old: edit.before, new: edit.after };
  if (wasCreated) return { ...rename, outcome: 'created' };
  if (isFailing) return { ...rename, outcome: 'failing' };
  // An edit of unknown history may be the one that undid a rename. An adopted object is never created.
  if (edit.value !== 'new' && (logCoversEdit(history) || isAdopting(object))) return undefined;
  const isReconciled = isSynced(object) && assessFreshness(object) === 'current';
  return { ...rename, outcome: logCoversEdit(history) && isReconciled ? 'taken-over' : 'unseen' };
}

/** Until the controller finds or creates another resource, the status keeps the ARN of the one that it had. */
function findInArn({
  resource: { object },
  history,
  release,
  lookupFields: [path],
  isFailing,
}: Context): Rename | undefined {
  if (!isFailing || !path || !isOwnNameField(path.field ?? '', object.kind)) return undefined;
  // An object that met "already exists" has the ARN of a resource that was never its own.
  const wasItsOwn = findAckFinalizer(object) !== undefined || existedBeforeEdit(object, history);
  if (!wasItsOwn || !hasNameInArn(release.service, release.kind)) return undefined;
  const [name, arn] = [textAt(object, ...path.keys), readResourceMetadata(object, 'arn')];
  const inArn = /^arn:(?:[^:]*:){4}(?:[\w-]+[:/])?([^:]+)/.exec(arn ?? '')?.[1];
  // IAM puts a path before the name.
  const old = textAt(object.spec, 'path') === undefined ? inArn : inArn?.split('/').at(-1);
  if (!name || !old || name.startsWith('arn:') || `/${old}`.toLowerCase().endsWith(`/${name.toLowerCase()}`))
    return undefined;
  return { path, old, new: name, outcome: 'failing' };
}

/** An edit wakes the controller at once, so a second create within moments of one most likely comes of it. */
function inferFromCreate({ resource: { object, crd }, history, lookupFields }: Context): Rename | undefined {
  const { time = 0, manager } = history.lastEdit ?? {};
  const create = findCreateAfterEdit(history);
  if (!create?.time || create.time - time > MAX_RECONCILE_MS || !existedBeforeEdit(object, history)) return undefined;
  const writes = specWritesOf(object).filter((write) => write.manager === manager);
  const schema = schemaOf(crd, versionOf(object));
  const path = lookupFields.find(
    (field) =>
      !isImmutable(schemaAt(schema, field)) &&
      writes.some((write) => ownsWithin(write, ...field.keys.slice(1).map(String))),
  );
  return path && { path, new: dig(object, ...path.keys), outcome: 'created' };
}
