// AWS's windows for backups (03:00-04:00, every day) and for maintenance (sun:23:00-mon:01:30, every week).
const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const DAY = 24 * 60;

/** `start` counts minutes from midnight. */
export function parseWindow(text: string): { start: number; minutes: number } | undefined {
  const [start, end] = text.split('-').map((time) => {
    const [, day, hours, minutes] = /^(?:([a-z]{3}):)?(\d\d?):(\d\d)$/.exec(time.toLowerCase()) ?? [];
    return (day ? DAYS.indexOf(day) : 0) * DAY + Number(hours) * 60 + Number(minutes);
  });
  const period = /^\d/.test(text) ? DAY : DAY * DAYS.length;
  const minutes = (Number(end) - Number(start) + period) % period;
  return start === undefined || Number.isNaN(minutes) ? undefined : { start: start % DAY, minutes };
}

/** One of the two must be daily, so that the day of the other does not matter. */
export function windowsOverlap(first: string, second: string): boolean {
  const [a, b] = [parseWindow(first), parseWindow(second)];
  if (!a || !b) return false;
  return (b.start - a.start + DAY) % DAY < a.minutes || (a.start - b.start + DAY) % DAY < b.minutes;
}
