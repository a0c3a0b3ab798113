// Takes a healthy stack through its life, one object at a time, to learn which calls the controller makes for each.
import { edited, serviceOf } from './stacks/format.js';
import { isChange } from './traffic.js';
import { nameOf } from './trial.js';

/**
 * `calls` has each distinct `{name, phase, service, operation}`. By kind, `creates` and `deletes` give the operation that
 * makes its resource and the one that removes it, and `routine` the changes that a resync sends though nothing has changed.
 * `stuck` says where the healthy stack did not converge.
 */
export async function survey(trial) {
  const found = { calls: [], creates: {}, deletes: {}, routine: {}, stuck: [] };
  async function observe(part, phase, action) {
    const watched = trial.watch(part.object);
    await action();
    for (const [operation, { service }] of new Map(watched.calls().map((call) => [call.operation, call])))
      found.calls.push({ name: nameOf(part), phase, service, operation });
    return watched.calls().filter(isChange);
  }

  const parts = trial.parts.filter(({ object }) => serviceOf(object));
  for (const part of parts) {
    const [first] = await observe(part, 'create', () => trial.deploy([part]));
    found.creates[part.object.kind] ??= first?.operation;
  }
  for (const { object } of parts) {
    const watched = trial.watch(object);
    await trial.resync(object);
    await trial.settle(object);
    (found.routine[object.kind] ??= []).push(...watched.changes().map(({ operation }) => operation));
  }
  const change = (part, phase, action) =>
    observe(part, phase, async () => {
      await action();
      if (await trial.converges(part.object)) return;
      const { status } = await trial.stage.get(part.object);
      found.stuck.push(`the ${phase} of ${nameOf(part)} (${JSON.stringify(status?.conditions)})`);
    });
  for (const part of parts.filter(({ update }) => update))
    await change(part, 'update', () => trial.apply(edited(part.object, part.update)));
  for (const part of parts.toReversed()) {
    const changes = await change(part, 'delete', () => trial.delete(part.object));
    found.deletes[part.object.kind] ??= changes.at(-1)?.operation;
  }
  await trial.erase();
  return found;
}
