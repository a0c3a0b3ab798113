// Decides which commands may not be printed, because they need a masked value or belong with one that does.
import { canonical } from '../../lib/values.ts';
import type { Entry } from '../../model/entry.ts';
import type { Action, Task } from '../../model/fix.ts';

export type IsWithheld = (action: Action) => boolean;

export function withheldActions(
  entries: readonly Entry[],
  needsSecret: (action: Action, of: Entry) => boolean,
): IsWithheld {
  const secret = entries.flatMap((entry) => actionsOf(entry).filter((action) => needsSecret(action, entry)));
  if (secret.length === 0) return () => false;
  const withheld = new Set(secret.map(canonical));
  // An unsafe apply loses values, so it goes only with all the patches that put them back.
  const incomplete = new Set(secret.flatMap((action) => crdPatchedBy(action) ?? []));
  const isIncomplete = (action: Action): boolean =>
    action.type === 'apply-crds' && action.unsafe !== undefined && action.crds.some(({ crd }) => incomplete.has(crd));
  for (const actions of entries.map(actionsOf).filter((own) => own.some(isIncomplete)))
    for (const action of actions)
      if (action.type === 'patch' || action.type === 'stop') withheld.add(canonical(action));
  return (action) => isIncomplete(action) || withheld.has(canonical(action));
}

/** The step's text, with a line in place of the commands. */
export function withheldText(text: string, some: boolean): string {
  const notice = some
    ? 'Some commands are withheld, as they need masked values; --show-secrets prints them. The others:'
    : 'The command is withheld, as this fix needs a masked value; --show-secrets prints it.';
  return withNotice(text, notice);
}

/** A step's text ends in a colon if a command was to follow it. */
export function withNotice(text: string, notice: string): string {
  return `${text.replace(/:$/, '.')} ${notice}`;
}

/** Whether the fix's action, or one that must come before it, is withheld. */
export function dependsOnWithheld({ action, after = [] }: Partial<Task>, isWithheld: IsWithheld): boolean {
  return action !== undefined && [action, ...after].some(isWithheld);
}

function actionsOf({ fix }: Entry): Action[] {
  return fix.flatMap(({ action }) => action ?? []);
}

/** A patch may name its type as PLURAL.VERSION.GROUP. */
function crdPatchedBy(action: Action): string | undefined {
  return action.type === 'patch' ? action.target.resource.replace(/^([^.]+)\.v\d\w*\./, '$1.') : undefined;
}
