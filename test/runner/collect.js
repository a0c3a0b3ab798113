// Stands in for 'ava' in the files of test/unit while they share a process: see shard.js.
// It has no hooks, since ava would run one file's hook around every other file's tests.
export const collected = [];

const collector =
  (isSkipped) =>
  (title, ...args) =>
    collected.push({ isSkipped, title, args });
const test = Object.assign(collector(false), { skip: collector(true) });

export default Object.assign(test, { serial: test });
