// The lab causes a fault a second after the deploy. In a cluster much time lies between them, and the plugin may rely on that.

const EARLIER_MS = 60 * 60_000;
const TIMES = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;

/** Moves each time before `faultAt`, in a text or anywhere in an object, an hour back. An object is changed in place. */
export function backdated(value, faultAt) {
  if (!faultAt) return value;
  if (typeof value === 'string') {
    return value.replace(TIMES, (time, fraction = '') => {
      const at = Date.parse(time);
      return at < faultAt ? `${new Date(at - EARLIER_MS).toISOString().slice(0, 19)}${fraction}Z` : time;
    });
  }
  if (typeof value === 'object' && value !== null)
    for (const [key, inner] of Object.entries(value)) value[key] = backdated(inner, faultAt);
  return value;
}
