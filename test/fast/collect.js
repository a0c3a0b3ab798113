// Stands in for 'ava' in the files of test/unit while they share a process: see unit.test.js.
export const declared = [];

const collector =
  (skipped) =>
  (title, ...rest) =>
    declared.push({ skipped, title, rest });
const test = Object.assign(collector(false), { skip: collector(true) });

export default Object.assign(test, { serial: test });
