// Tells a call that a fix has a reason to cause from one that it must not.
import { valueAt } from './stacks/format.js';
import { isChange } from './traffic.js';

/**
 * The `spared` objects were well and are to stay as they are. The fix is about the `involved` ones, of which the `doomed`
 * are meant to lose their resources. The last argument is the survey.
 */
export function isHarm(call, { parts, ...objects }, { creates, deletes, routine }) {
  if (!isChange(call)) return false;
  const { kind, operation, text } = call;
  const [spared, involved, doomed] = [objects.spared, objects.involved, objects.doomed].map((group) =>
    group.filter((object) => object.kind === kind),
  );
  // Route 53 has one operation for all that it does to a record.
  const isDeletion = operation === deletes[kind] && (operation !== creates[kind] || /\bDELETE\b/.test(text));
  if (isDeletion && doomed.length === 0) return true;
  if (routine[kind]?.includes(operation)) return false;
  if (involved.length === 0) return true;

  // A call may name a spared resource as a value, as a queue names its dead-letter queue. It then names its own too.
  const { namedBy } = parts.find(({ object }) => object.kind === kind);
  const namesOf = (object) =>
    [namedBy && valueAt(object, namedBy), object.status?.ackResourceMetadata?.arn].flatMap(
      (name) => name?.split(/[:/]/).at(-1) ?? [],
    );
  const words = new Set(text.split(/[^\w.-]+/));
  const theirs = spared.flatMap(namesOf);
  const own = involved.flatMap(namesOf).filter((name) => !theirs.includes(name));
  const isCreate = operation === creates[kind] && !isDeletion;
  return !isCreate && theirs.some((name) => words.has(name)) && !own.some((name) => words.has(name));
}
