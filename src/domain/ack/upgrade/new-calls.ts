// The AWS calls that a new version makes and the old one did not.
import { uniqueBy } from '../../../lib/collections.ts';
import { kindFacts, type Operation, type Purpose } from '../atlas/kinds.ts';
import type { ReleaseSpan } from './upgrade.ts';

export interface NewCall extends Operation {
  kind: string;
  /** The first of read, create, update and delete that makes the call. */
  purpose: Purpose;
}

const PURPOSES: Purpose[] = ['read', 'create', 'update', 'delete'];

/** Read calls come first. Compared per kind, because a role may allow an action on one resource type only. */
export function findNewCalls(service: string, { from, to }: ReleaseSpan, kinds: readonly string[]): NewCall[] {
  const keyOf = ({ kind, name, action = name }: NewCall): string => `${kind} ${action}`;
  const callsIn = (version: string): NewCall[] =>
    PURPOSES.flatMap((purpose) =>
      kinds.flatMap((kind) =>
        (kindFacts(service, version, kind)?.operations[purpose] ?? []).map((call) => ({ ...call, kind, purpose })),
      ),
    );
  const old = new Set(callsIn(from).map(keyOf));
  return uniqueBy(callsIn(to), keyOf).filter((call) => !old.has(keyOf(call)));
}
