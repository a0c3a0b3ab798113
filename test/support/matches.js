/**
 * `t.like`, but every array, at any depth, must have exactly the expected length. `t.like` accepts extra items, so it
 * cannot see a false alarm that sorts last. `undefined` means absent, and `{}` means empty.
 */
export function matches(t, actual, expected, message) {
  return t.deepEqual(pickExpected(actual, expected), expected, message);
}

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const hasKeys = (value) =>
  isObject(value) && Object.getPrototypeOf(value) === Object.prototype && Object.keys(value).length > 0;

/** The part of `actual` that `expected` names. An extra item is kept whole, so that the failure shows it. */
function pickExpected(actual, expected) {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return actual.map((item, index) => pickExpected(item, expected[index]));
  }
  if (!isObject(actual) || !hasKeys(expected)) return actual;
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, pickExpected(actual[key], value)]));
}
