export function count(number: number, singular: string, plural = `${singular}s`): string {
  return `${number} ${number === 1 ? singular : plural}`;
}

export function listOf(items: readonly unknown[], most = 3): string {
  const names = items.map(String);
  if (names.length > most) return `${names.slice(0, most).join(', ')} and ${names.length - most} more`;
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : names.join('');
}

export function joinWithOr(items: readonly unknown[]): string {
  return items.join(', ').replace(/, (?!.*, )/, ' or ');
}

/** Whether the text has the whole name, and not just a longer one that starts the same. */
export function mentions(text: string, name: string): boolean {
  return text.split(name).some((rest, index) => index > 0 && !/^\.?[\w-]/.test(rest));
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** `February 2025` for 2025-02-06. */
export function formatMonth(date: string): string {
  return `${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

const UNITS: [name: string, ms: number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** For example `3 days`. Uses the largest unit that fits at least twice, and rounds down. */
export function timeSince(timestamp: string, now: number): string {
  const ms = now - Date.parse(timestamp);
  const [name, size] = UNITS.find(([, unit]) => ms >= 2 * unit) ?? ['minute', 60_000];
  return ms < size ? 'less than a minute' : count(Math.floor(ms / size), name);
}

/** Fills in each `{name}`, and each `{name|fallback}`. */
export function fillTemplate(template: string, values: Record<string, string | undefined>): string {
  return template.replace(/\{(\w+)\|?([^}]*)\}/g, (_, name: string, fallback: string) => values[name] ?? fallback);
}

/** A text ends in a colon if a command was to follow, so that becomes a full stop. */
export function addSentence(text: string, sentence: string): string {
  return `${text.replace(/:$/, '.')} ${sentence}`;
}
