// Holds what was seen of an object, or of a controller, against the signs of known faults.
import { remember } from '../../../lib/collections.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { canonical, dig, isEmpty } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import { isShared, type FieldTest, type KnownFault, type ObjectState, type Sign } from '../atlas/faults.ts';
import { parseFieldPath, valuesAt } from '../atlas/field-path.ts';
import { ackFinalizerOf, hasNoStatus, isLateInitialising, isSynced, isTerminal } from '../lifecycle/conditions.ts';
import { isAdopting } from '../lifecycle/marks.ts';
import { isInPackageOf, type Frame } from '../errors/panic.ts';
import { isMarkedReadOnly } from '../lifecycle/read-only.ts';

/** What was seen. Without an object, only the signs that need none can fit. */
export interface Observation {
  kind?: string;
  object?: KubeObject;
  errors: readonly { text: string; frames?: Frame[] }[];
  /** Schema paths at which a difference repeats in the log, and at which one was logged at all. */
  loops: readonly string[];
  deltas: readonly string[];
  createdTwice: boolean;
  /** It has only just been created or changed, or AWS is at work on it. */
  inOrdinaryWait: boolean;
}

export interface FaultMatch {
  fault: KnownFault;
  sign: Sign;
  /** Nothing in the cluster shows the fault: the object merely has the shape that it needs. */
  silent: boolean;
  /** The error that fits, if the sign has one. */
  error?: Observation['errors'][number];
  /** Higher is better. */
  weight: number;
}

const IS: Record<ObjectState, (object: KubeObject, seen: Observation) => boolean> = {
  synced: isSynced,
  unsynced: (object) => !isSynced(object) && !hasNoStatus(object),
  terminal: isTerminal,
  deleting: ({ metadata }) => Boolean(metadata.deletionTimestamp),
  'late-initialising': isLateInitialising,
  'no-status': hasNoStatus,
  adopting: isAdopting,
  'read-only': isMarkedReadOnly,
  unowned: (object) => !ackFinalizerOf(object),
  edited: ({ metadata }) => Number(metadata.generation) > 1,
  'created-twice': (_, { createdTwice }) => createdTwice,
};

const TROUBLED: ObjectState[] = ['unsynced', 'terminal', 'deleting', 'late-initialising', 'no-status', 'created-twice'];

/** The best sign of each fault that fits, best first. */
export function matchFaults(faults: readonly KnownFault[], seen: Observation): FaultMatch[] {
  const best: FaultMatch[] = [];
  for (const fault of faults) {
    let found: FaultMatch | undefined;
    for (const sign of fault.signs) {
      const match = matchSign(fault, sign, seen);
      if (match && match.weight > (found?.weight ?? -1)) found = match;
    }
    if (found) best.push(found);
  }
  return best.sort(byWeight);
}

const byWeight = (a: FaultMatch, b: FaultMatch): number => b.weight - a.weight;

function matchSign(fault: KnownFault, sign: Sign, seen: Observation): FaultMatch | undefined {
  const { object: states = [], fields = {} } = sign;
  const { object, kind } = seen;
  const needsError = sign.error !== undefined || sign.panic !== undefined;
  const error = needsError ? seen.errors.find((each) => fitsError(sign, each, fault, kind)) : undefined;
  if (needsError && !error) return undefined;
  if ((sign.loop && !overlap(sign.loop, seen.loops)) || (sign.delta && !overlap(sign.delta, seen.deltas)))
    return undefined;
  const tests = Object.entries(fields);
  const fitsObject = object
    ? states.every((state) => IS[state](object, seen)) && tests.every(([path, test]) => fitsField(object, path, test))
    : // A stack tells enough by itself, and a controller that crashes does not say on which object.
      states.length + tests.length === 0 || sign.panic !== undefined;
  // The log shows which field an edit changed, where the generation alone does not.
  const editSeen = states.includes('edited') && overlap(Object.keys(fields), seen.deltas);
  const logged = needsError || sign.loop !== undefined || sign.delta !== undefined || editSeen;
  if (!fitsObject || !(object || logged)) return undefined;
  const troubled =
    states.some((state) => TROUBLED.includes(state)) || tests.some(([path]) => path.startsWith('status'));
  if (!logged && troubled && seen.inOrdinaryWait) return undefined;
  const weight =
    Number(sign.certain ?? 0) * 8 +
    Number(needsError) * 8 +
    Number(logged) * 4 +
    Number(troubled) * 2 +
    Math.min(tests.length, 2) +
    Number(!isShared(fault));
  return { fault, sign, silent: !logged && !troubled, error, weight };
}

const expressions = new Map<string, RegExp>();
const compiled = (source: string, flags = ''): RegExp =>
  remember(expressions, `${flags} ${source}`, () => new RegExp(source, flags));

/** Errors are cut, so that no expression has much to search. */
const LONGEST_ERROR = 4000;

function fitsError(
  sign: Sign,
  { text, frames = [] }: Observation['errors'][number],
  { kinds }: KnownFault,
  kind: string | undefined,
): boolean {
  const isTheFrame = (frame: Frame): boolean =>
    frame.function === sign.panic && (kind !== undefined || !kinds || kinds.some((each) => isInPackageOf(each, frame)));
  return (
    (sign.panic === undefined || frames.some(isTheFrame)) &&
    (sign.error === undefined || compiled(sign.error, 'i').test(unwrap(text.slice(0, LONGEST_ERROR))))
  );
}

const steps = (path: string): string => `${path.replace(/\[\d*\]|\{\}|_/g, '').toLowerCase()}.`;

/** Whether a path of one list is, holds or lies inside a path of the other. */
function overlap(wanted: readonly string[], found: readonly string[]): boolean {
  if (found.length === 0) return false;
  return found
    .map(steps)
    .some((path) => wanted.map(steps).some((known) => path.startsWith(known) || known.startsWith(path)));
}

const paths = new Map<string, Path>();

function fitsField(object: KubeObject, text: string, test: FieldTest): boolean {
  const path = remember(paths, text, () => parseFieldPath(text));
  const isSet = (value: unknown): boolean => value !== undefined && !isEmpty(value);
  const values = valuesAt(object, path).map(([, value]) => value);
  if (test === 'set') return values.some(isSet);
  if (test === 'unset') {
    // In a list, it is enough that one item lacks the field.
    const last = path.segments.findLastIndex((segment) => typeof segment === 'symbol');
    const items = valuesAt(object, Path.of(...path.segments.slice(0, last + 1)));
    return items.some(([, item]) => !isSet(dig(item, ...path.segments.slice(last + 1).map(String))));
  }
  return values.some((value) =>
    Array.isArray(test)
      ? test.some((wanted) => String(wanted) === scalarText(value))
      : compiled(test.like).test(scalarText(value).slice(0, LONGEST_ERROR)),
  );
}

const scalarText = (value: unknown): string => (typeof value === 'string' ? value : canonical(value));
