// Takes a healthy stack through its life, one object at a time, to learn which calls the controller makes for each.
import { edited, serviceOf } from './stacks/format.js';
import { isChange } from './traffic.js';
import { nameOf } from './trial.js';

/**
 * `calls` has each distinct `{name, phase, service, operation}`. `creates` and `deletes` give, by kind, the operation that
 * makes its resource and the one that removes it.
 */
export async function survey(trial) {
  const found = { calls: [], creates: {}, deletes: {} };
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
  for (const part of parts.filter(({ update }) => update)) {
    await observe(part, 'update', async () => {
      await trial.apply(edited(part.object, part.update));
      await trial.converges(part.object);
    });
  }
  for (const part of parts.toReversed()) {
    const changes = await observe(part, 'delete', async () => {
      await trial.delete(part.object);
      await trial.converges(part.object);
    });
    found.deletes[part.object.kind] ??= changes.at(-1)?.operation;
  }
  return found;
}
