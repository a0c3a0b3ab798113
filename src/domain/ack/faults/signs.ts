// Tests the signs (symptoms) of known faults against what was observed of an object or a controller.
import { remember } from '../../../lib/collections.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { dig, isEmpty, toText } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import {
  SIGN_STRENGTHS,
  isSharedFault,
  type FieldTest,
  type KnownFault,
  type SignState,
  type SignStrength,
  type Sign,
} from './known-faults.ts';
import { parseError, type ErrorKind } from '../errors/parsed-error.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import { MAX_ERROR_LENGTH } from '../errors/aws-error.ts';
import { isInKindPackage, type StackFrame } from '../errors/panic.ts';
import { findAckFinalizer, hasNoStatus, isLateInitialising, isSynced, isTerminal } from '../lifecycle/conditions.ts';
import { isAdopting, isMarkedReadOnly } from '../lifecycle/annotations.ts';

interface ObservedError {
  text: string;
  frames?: StackFrame[];
}

/** What was seen of an object or a controller. Without `object`, only signs that do not test an object can match. */
export interface Observation {
  kind?: string;
  object?: KubeObject;
  errors?: readonly ObservedError[];
  /** Every error in the object's history. */
  earlier?: readonly string[];
  /** The info lines about the current spec that no difference or result has followed. */
  info?: readonly string[];
  /** The paths at which the current spec has differed since the last update that succeeded. */
  lastDeltas?: readonly string[];
  /** The paths at which a difference repeats in the log. */
  loops?: readonly string[];
  /** The paths at which a difference was logged at all. */
  deltas?: readonly string[];
  createdTwice?: boolean;
  /** The object's references lead back to it. */
  waitsForItself?: boolean;
  /** The object has only just been created or changed, or AWS is working on it. */
  inOrdinaryWait?: boolean;
  /** The first of those two. */
  justChanged?: boolean;
}

export interface FaultMatch {
  fault: KnownFault;
  sign: Sign;
  strength: SignStrength;
  /** Nothing in the cluster shows the fault yet: the object only meets its preconditions. */
  silent: boolean;
  /** The error that matches, if the sign has one. */
  error?: ObservedError;
  /** The object fails with an error that this fault does not account for. */
  unrelated: boolean;
}

const STATE_TESTS: Record<SignState, (object: KubeObject, seen: Observation) => boolean> = {
  synced: isSynced,
  unsynced: (object) => !isSynced(object) && !hasNoStatus(object),
  terminal: isTerminal,
  deleting: ({ metadata }) => Boolean(metadata.deletionTimestamp),
  'late-initialising': isLateInitialising,
  'no-status': hasNoStatus,
  adopting: isAdopting,
  'read-only': isMarkedReadOnly,
  unowned: (object) => !findAckFinalizer(object),
  edited: ({ metadata }) => Number(metadata.generation) > 1,
  'created-twice': (_, { createdTwice = false }) => createdTwice,
  'waiting-for-itself': (_, { waitsForItself = false }) => waitsForItself,
};

const HEALTHY_STATES: SignState[] = ['synced', 'adopting', 'read-only', 'unowned', 'edited'];

/** The best matching sign of each fault, best first. */
export function matchSigns(faults: readonly KnownFault[], seen: Observation): FaultMatch[] {
  const matches: FaultMatch[] = [];
  for (const fault of faults) {
    let best: FaultMatch | undefined;
    for (const sign of fault.signs) {
      const match = matchSign(fault, sign, seen);
      if (match && (!best || compareMatches(match, best) < 0)) best = match;
    }
    if (best) matches.push(best);
  }
  matches.sort(compareMatches);
  // A repeating difference cannot tell two faults apart, so the one whose sign also fits the spec has the evidence.
  const hasCloserRival = ({ fault, sign: { loop, fields } }: FaultMatch): boolean =>
    fault.harm !== 'deletes' &&
    loop !== undefined &&
    !fields &&
    matches.some(({ sign, strength }) => strength !== 'hint' && sign.fields && pathsOverlap(loop, sign.loop));
  return matches
    .map((match): FaultMatch => (hasCloserRival(match) ? { ...match, strength: 'hint' } : match))
    .sort(compareMatches);
}

/** By strength, then by how directly the fault shows, then by how specific the sign is. */
function compareMatches(a: FaultMatch, b: FaultMatch): number {
  const specificity = ({ sign, fault }: FaultMatch): number =>
    Object.keys(sign.fields ?? {}).length + Number(!isSharedFault(fault));
  return (
    SIGN_STRENGTHS.indexOf(a.strength) - SIGN_STRENGTHS.indexOf(b.strength) ||
    Number(!a.error) - Number(!b.error) ||
    Number(a.silent) - Number(b.silent) ||
    specificity(b) - specificity(a)
  );
}

function matchSign(fault: KnownFault, sign: Sign, seen: Observation): FaultMatch | undefined {
  const { object, kind } = seen;
  const needsError = sign.error !== undefined || sign.panic !== undefined;
  const error = needsError ? seen.errors?.find((other) => matchesError(sign, other, fault, kind)) : undefined;
  if (needsError && !error) return undefined;
  if ((sign.loop && !pathsOverlap(sign.loop, seen.loops)) || (sign.delta && !pathsOverlap(sign.delta, seen.deltas)))
    return undefined;
  const { object: states = [], fields = {} } = sign;
  const isMissing = (pattern: string | undefined, texts: readonly string[] = []): boolean =>
    pattern !== undefined && !texts.some((text) => matchesText(pattern, text));
  if (isMissing(sign.earlier, seen.earlier) || isMissing(sign.log, seen.info)) return undefined;
  const tests = Object.entries(fields);
  const matchesObject = object
    ? states.every((state) => STATE_TESTS[state](object, seen)) &&
      tests.every(([path, test]) => matchesField(object, path, test))
    : // A stack trace is enough by itself, and a controller that crashes does not say on which object.
      states.length + tests.length === 0 || sign.panic !== undefined;
  // The generation does not show which field an edit changed, so look for the field in the logged differences.
  const editSeen = states.includes('edited') && pathsOverlap(Object.keys(fields), seen.deltas);
  const logged = needsError || (sign.loop ?? sign.delta ?? sign.log) !== undefined || editSeen;
  if (!matchesObject || !(object || logged)) return undefined;
  const unhealthy =
    states.some((state) => !HEALTHY_STATES.includes(state)) || tests.some(([path]) => path.startsWith('status'));
  if (!logged && unhealthy && seen.inOrdinaryWait) return undefined;
  const silent = !logged && !unhealthy;
  // To miss a fault that can delete costs more than a false alarm, so any symptom of one counts.
  if (fault.harm === 'deletes' && !silent)
    return { fault, sign, strength: sign.strength === 'proven' ? 'proven' : 'likely', silent, error, unrelated: false };
  const unrelated = object !== undefined && !error && hasOtherCause(fault, sign, seen);
  // A controller uses the same words for a wait that will end and for one that will not.
  const mayPass = error !== undefined && !sign.strength && isWait(error) && seen.inOrdinaryWait;
  if (mayPass && seen.justChanged) return undefined;
  const strength = silent || unrelated || mayPass ? 'hint' : rateSign(sign, error?.text);
  return { fault, sign, strength, silent, error, unrelated };
}

const isWait = ({ text }: ObservedError): boolean => parseError(text).kind === 'wait';

/**
 * Whether the object has an error that a sign without one leaves unexplained. A failed update is retried, so any
 * difference then repeats. The fault is behind that update only if the differences that it predicts are the only ones.
 */
function hasOtherCause(
  { signs }: KnownFault,
  { loop, fields = {} }: Sign,
  { errors = [], loops = [], lastDeltas = [] }: Observation,
): boolean {
  if (errors.every(isWait)) return false;
  const predicted = signs.flatMap((sign) => sign.loop ?? []);
  const predictsDifference = loop !== undefined && Object.values(fields).some((test) => test !== 'set');
  return !predictsDifference || ![...loops, ...lastDeltas].every((path) => pathsOverlap(predicted, [path]));
}

const regExpCache = new Map<string, RegExp>();
const compile = (source: string, flags = ''): RegExp =>
  remember(regExpCache, `${flags} ${source}`, () => new RegExp(source, flags));

function matchesError(sign: Sign, { text, frames = [] }: ObservedError, { kinds }: KnownFault, kind?: string): boolean {
  const isPanicFrame = (frame: StackFrame): boolean =>
    frame.function === sign.panic &&
    (kind !== undefined || !kinds || kinds.some((name) => isInKindPackage(name, frame)));
  return (
    (sign.panic === undefined || frames.some(isPanicFrame)) &&
    (sign.error === undefined || matchesText(sign.error, text))
  );
}

function matchesText(pattern: string, text: string): boolean {
  return compile(pattern, 'i').test(unwrap(text.slice(0, MAX_ERROR_LENGTH)));
}

/** Whether a path in one list equals, contains or lies inside a path in the other, ignoring case and indexes. */
function pathsOverlap(wanted: readonly string[], found: readonly string[] = []): boolean {
  const normalise = (path: string): string => `${path.replace(/\[\d*\]|\{\}|_/g, '').toLowerCase()}.`;
  return found
    .map(normalise)
    .some((path) => wanted.map(normalise).some((known) => path.startsWith(known) || known.startsWith(path)));
}

const pathCache = new Map<string, Path>();

function matchesField(object: KubeObject, text: string, test: FieldTest): boolean {
  const path = remember(pathCache, text, () => parseFieldPath(text));
  const isSet = (value: unknown): boolean => value !== undefined && !isEmpty(value);
  const values = valuesAt(object, path).map(([, value]) => value);
  if (test === 'set') return values.some(isSet);
  if (test === 'unset') {
    // In a list, it is enough that one item lacks the field.
    const last = path.segments.findLastIndex((segment) => typeof segment === 'symbol');
    const items = valuesAt(object, Path.of(...path.segments.slice(0, last + 1)));
    return items.some(([, item]) => !isSet(dig(item, ...path.segments.slice(last + 1).map(String))));
  }
  return values
    .map(toText)
    .some((value) =>
      Array.isArray(test)
        ? test.map(String).includes(value)
        : compile(test.like).test(value.slice(0, MAX_ERROR_LENGTH)),
    );
}

/** Errors that a wrong name, a missing permission or a bad reference gives on any version. */
const ORDINARY_KINDS: ErrorKind[] = [
  'already-exists',
  'aws-refusal',
  'rbac',
  'reference',
  'adoption',
  'region-drift',
  'account-drift',
];

/** AWS says that a resource is busy, taken or over a limit, which does not show whose fault that is. */
const ORDINARY_CODE =
  /State(?:Fault|Exception)?$|InUse|Conflict|Duplicate|Exists|DependencyViolation|Throttl|Exceeded|Capacity/;

/** States that no mistake in a spec brings about. */
const FAULT_ONLY_STATES: SignState[] = ['late-initialising', 'waiting-for-itself'];

/** How well a sign tells its fault from an ordinary mistake or wait. `error` is the text that it matched. */
function rateSign(sign: Sign, error?: string): SignStrength {
  const { object: states = [], fields = {} } = sign;
  if (sign.strength) return sign.strength;
  if (sign.panic ?? sign.loop ?? sign.delta ?? sign.earlier ?? sign.log) return 'likely';
  if (states.some((state) => FAULT_ONLY_STATES.includes(state))) return 'likely';
  const tests = Object.entries(fields);
  if (error === undefined)
    // Any mistake leaves an object unsynced, so the controller must have written a status that gives the fault away.
    return states.includes('synced') || tests.some(([path]) => path.startsWith('status.')) ? 'likely' : 'hint';
  // That a field is set says little, as most objects set it. A particular value is a second, independent sign.
  const testsValue = tests.some(([, test]) => typeof test === 'object');
  return testsValue || states.includes('created-twice') || !isOrdinaryError(error) ? 'likely' : 'hint';
}

function isOrdinaryError(text: string): boolean {
  const { kind, awsCode = '', saysNotFound } = parseError(text);
  return ORDINARY_KINDS.includes(kind) || saysNotFound || ORDINARY_CODE.test(awsCode);
}
