// Finds an edit of a field by which the controller finds its resource, after which it looks for another one.
import { findFieldLimit, listFieldLimits } from '../atlas/edits.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import type { Path } from '../../crd/path.ts';
import type { History } from '../history/history.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { isAdopting } from '../lifecycle/annotations.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import { assessFreshness } from '../lifecycle/freshness.ts';
import type { ManagedResource } from '../resource.ts';
import { findCreateAfterEdit, findEditedKind, listFieldEdits, logCoversEdit } from './field-edits.ts';

export interface Rename {
  path: Path;
  old: unknown;
  new: unknown;
  /**
   * - `created`: the log shows that the controller made a second resource.
   * - `failing`: it has no resource of the new name, and reports an error. It never creates one for an adopted object.
   * - `taken-over`: it made none and reports no error, so it has found one of the new name.
   * - `unseen`: there is no log to tell those apart.
   */
  outcome: 'created' | 'failing' | 'taken-over' | 'unseen';
}

export function findRename(resource: ManagedResource, history: History, isFailing: boolean): Rename | undefined {
  const release = findEditedKind(resource);
  if (!release || !listFieldLimits(release).some(({ effect }) => effect === 'identifies')) return undefined;
  const wasCreated = findCreateAfterEdit(history) !== undefined;
  const namedBy = (namingRules(resource.crd).namedBy ?? []).map((field) => parseFieldPath(`spec.${field}`));
  const edit = listFieldEdits(resource.object, history).find(({ path, before, value }) => {
    if (before === undefined) return false;
    const limit = findFieldLimit(release, path);
    if (wasCreated) return limit?.effect === 'identifies' || namedBy.some((field) => field.contains(path));
    // Another `...Ref` may lead to the same id. And going back to a former name undoes a rename.
    return limit?.effect === 'identifies' && limit.path.contains(path) && value !== 'former';
  });
  if (!edit) return undefined;
  const rename = { path: edit.path, old: edit.before, new: edit.after };
  if (wasCreated) return { ...rename, outcome: 'created' };
  if (isFailing) return { ...rename, outcome: 'failing' };
  // An edit of unknown history may be the one that undid a rename. An adopted object is never created.
  if (edit.value !== 'new' && (logCoversEdit(history) || isAdopting(resource.object))) return undefined;
  const isReconciled = isSynced(resource.object) && assessFreshness(resource.object) === 'current';
  return { ...rename, outcome: logCoversEdit(history) && isReconciled ? 'taken-over' : 'unseen' };
}
