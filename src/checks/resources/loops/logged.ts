// Finds the loops that the logs show, and joins each to the error that it causes.
import { isTerminal } from '../../../domain/ack/lifecycle/conditions.ts';
import { pathOfGoNames } from '../../../domain/ack/errors/go-names.ts';
import type { RepeatedDelta } from '../../../domain/ack/logs/log-evidence.ts';
import type { Difference } from '../../../domain/ack/logs/log.ts';
import { holdsSecret, isSameValue, leavesOf, type Leaf } from '../../../domain/ack/loops/loop-patterns.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { ManagedResource } from '../../../domain/ack/resource.ts';
import { schemaOf } from '../../../domain/crd/crd.ts';
import { versionOf } from '../../../domain/kube/object.ts';
import { subjectKey } from '../../../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { sameValue } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import { quote } from '../../shared/quote.ts';
import type { Loop } from './details.ts';
import { effectOf, versionBehind, type LoopEffect } from './errors.ts';
import { patchToAws } from './patch.ts';
import { mayBeOneUpdate } from './progress.ts';

type Evidence = Pick<Facts, 'errors' | 'deltas' | 'logged'>;

/** A field that differs. Without a `delta` it was seen only once, by a controller that then gave up. */
interface Suspect extends Leaf {
  delta?: RepeatedDelta;
  rolledBack: boolean;
}

interface Proven extends Suspect {
  effect?: LoopEffect;
  error?: ClassifiedError;
}

const MOST_FOR_AN_OBJECT = 10;

export function loggedLoops({ errors, deltas, logged }: Evidence): Loop[] {
  const errorsOf = groupBy(errors, ({ subject }) => subjectKey(subject));
  const deltasOf = groupBy(deltas, ({ subject }) => subjectKey(subject));
  return [...new Set([...deltasOf.keys(), ...errorsOf.keys()])].flatMap((key) => {
    const [own = [], repeated = []] = [errorsOf.get(key), deltasOf.get(key)];
    const about = repeated[0] ?? own[0];
    if (!about || about.resource?.object.metadata.deletionTimestamp) return [];
    const { subject, resource, controller } = about;
    const again = repeated.flatMap(suspectsIn);
    const paths = new Set(again.map(({ path }) => String(path)));
    const once = seenOnce(resource, own, logged).filter(({ path }) => !paths.has(String(path)));
    const suspects = [...again, ...uniqueBy(once, ({ path }) => String(path))];
    const changes = suspects.filter(mayBeRefusedChange);
    const proven = withoutSideEffects(suspects.flatMap((suspect) => judge(suspect, changes, own) ?? []));
    // The same fault in each item of a list is one loop.
    const alike = groupBy(proven, ({ path, pattern }) => `${String(path).replace(/\[\d+\]/g, '[]')} ${pattern}`);
    return [...alike.values()]
      .slice(0, MOST_FOR_AN_OBJECT)
      .map((same) => ({ subject, resource, controller, details: detailsOf(same, resource, own) }));
  });
}

function leavesAt({ parts, desired, actual }: Difference, resource: ManagedResource | undefined): Leaf[] {
  const schema = resource && schemaOf(resource.crd, versionOf(resource.object));
  return leavesOf({ path: pathOfGoNames(parts, schema), desired, actual });
}

function suspectsIn(delta: RepeatedDelta): Suspect[] {
  return leavesAt(delta, delta.resource).map((leaf) => ({
    ...leaf,
    pattern: delta.course === 'back-and-forth' ? delta.course : leaf.pattern,
    delta,
    rolledBack: delta.revertsSpec,
  }));
}

/** A Terminal error ends a loop at its first turn. */
function seenOnce(
  resource: ManagedResource | undefined,
  errors: ClassifiedError[],
  logged: Facts['logged'],
): Suspect[] {
  if (!resource) return [];
  const { object } = resource;
  const lines = (logged.get(object) ?? []).filter((entry) => entry.type === 'delta');
  const last = lines.at(-1);
  const isCurrent = last && isTerminal(object) && !(Number(object.metadata.generation) > last.generation);
  const leaves = [
    ...(isCurrent ? last.differences.flatMap((difference) => leavesAt(difference, resource)) : []),
    ...errors.flatMap((error) => versionBehind(error) ?? []),
  ];
  if (leaves.length === 0) return [];
  const asked = lines.flatMap(({ differences }) => differences.map(({ desired }) => desired));
  return leaves.map((leaf) => ({ ...leaf, rolledBack: asked.some((value) => sameValue(value, leaf.actual)) }));
}

const isFailure = ({ kind }: ClassifiedError): boolean => kind !== 'wait' && kind !== 'encryption-quota';
const isWait = ({ kind }: ClassifiedError): boolean => kind === 'wait';

const acceptedBefore = ({ delta }: Suspect): boolean => (delta?.accepted ?? 0) > 1;

function mayBeRefusedChange(suspect: Suspect): boolean {
  return !isSameValue(suspect.pattern) && suspect.pattern !== 'unset-against-default' && !acceptedBefore(suspect);
}

function judge(suspect: Suspect, changes: Suspect[], errors: ClassifiedError[]): Proven | undefined {
  const { delta, path, pattern, rolledBack } = suspect;
  if (delta && mayBeOneUpdate(delta, path, isSameValue(pattern), errors.some(isWait))) return undefined;
  const besideAChange = changes.some((other) => other !== suspect);
  for (const error of errors) {
    const effect = effectOf(suspect, error, { acceptedBefore: acceptedBefore(suspect), rolledBack, besideAChange });
    if (effect) return { ...suspect, effect, error };
  }
  // A real change that AWS refuses also repeats in the log. Advising the user to match AWS would undo that change.
  const standsAlone = isSameValue(pattern) || pattern === 'back-and-forth' || !errors.some(isFailure);
  return delta && standsAlone ? suspect : undefined;
}

/** An update can drop another field from the spec, which then differs in some rounds only. It ends with the loop. */
function withoutSideEffects(loops: Proven[]): Proven[] {
  const most = loops.reduce((repeats, { delta }) => Math.max(repeats, delta?.repeats ?? 0), 0);
  return loops.filter(
    ({ pattern, delta }) =>
      !(pattern === 'unset-against-default' && delta?.course === 'across-generations' && delta.repeats < most),
  );
}

function detailsOf(
  same: [Proven, ...Proven[]],
  resource: ManagedResource | undefined,
  errors: ClassifiedError[],
): Loop['details'] {
  const first = same.find(({ error }) => error) ?? same[0];
  const { path, pattern, desired, actual, delta, effect, error } = first;
  const secret = same.some(holdsSecret) || undefined;
  // Unless the object is at rest, AWS's value may no longer be the one in the log.
  const atRest =
    delta?.course === 'steady' && !delta.stopped && !errors.some((each) => isFailure(each) || isWait(each));
  return {
    path,
    pattern,
    repeats: delta?.repeats,
    generation: delta?.generation,
    firstGeneration: delta && delta.course !== 'steady' ? delta.firstGeneration : undefined,
    alsoAt: same.length > 1 ? same.filter((other) => other !== first).map((other) => other.path) : undefined,
    secret,
    resource: resource?.crd.metadata.name,
    desired,
    actual,
    patch: resource && atRest && !secret ? patchToAws(same, resource) : undefined,
    effect: effect ?? (errors.length > 0 && errors.every(isWait) ? 'busy' : undefined),
    ...(error && quote(error)),
  };
}
