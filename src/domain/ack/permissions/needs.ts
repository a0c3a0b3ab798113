// The IAM actions that one release of a controller needs for the kinds in use.
import { kindFacts, type Purpose } from '../atlas/kinds.ts';
import type { Resource } from '../resource.ts';

export interface NeededAction {
  action: string;
  kind: string;
  purpose: Purpose;
  /**
   * `always`: every object of the kind needs it, at the latest when it is deleted. `in-use`: only some specs do, and one
   * of the given objects has such a spec. `optional`: only other specs, or certain edits, need it.
   */
  when: 'always' | 'in-use' | 'optional';
  /** The ARNs that it is limited to, as iam:PassRole is to the roles in the specs. Otherwise the kind's own resources. */
  resources?: string[];
}

const PURPOSES: Purpose[] = ['read', 'create', 'update', 'delete'];

/** `objects` has the kinds in use, each with its objects, which may be none. An action is listed for each purpose. */
export function listNeededActions(
  service: string,
  version: string,
  objects: ReadonlyMap<string, readonly Resource[]>,
): NeededAction[] {
  return [...objects.keys()].flatMap((kind) =>
    PURPOSES.flatMap((purpose) =>
      (kindFacts(service, version, kind)?.operations[purpose] ?? []).flatMap(({ action }) =>
        action
          ? { action, kind, purpose, when: purpose === 'update' ? ('optional' as const) : ('always' as const) }
          : [],
      ),
    ),
  );
}
