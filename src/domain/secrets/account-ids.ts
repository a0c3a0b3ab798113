// Replaces each AWS account id with the same placeholder everywhere, so that equal ids still look equal.
import { remember } from '../../lib/collections.ts';
import { isFields, type Fields } from '../../lib/values.ts';

/** Twelve digits that stand alone, and are not the end of a UUID. */
const ALONE =
  /(?:(?<![A-Za-z\d])|(?<=\\[nt]|%[\dA-Fa-f]{2}))(?<![\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-|\d\.)\d{12}(?![A-Za-z\d])/g;
/** Twelve digits inside a word that has no other digits. A letter past `f` is required, to rule out hashes. */
const IN_A_WORD = /(?<![A-Za-z\d])(?![a-f\d]+\b)[A-Za-z]{0,40}(\d{12})[A-Za-z]{0,40}(?![A-Za-z\d])/gi;
const ANYWHERE = /(?:(?<!\d)|(?<=%[\dA-Fa-f]{2}))\d{12}(?!\d)/g;
/** An id as the AWS console shows it: `1234-5678-9012`. */
const GROUPED = /(?<!\d)\d{4}-\d{4}-\d{4}(?!\d)/g;
const PLACEHOLDER_PREFIX = '9999000';
const PLACEHOLDER = new RegExp(`${PLACEHOLDER_PREFIX}\\d{5}`);

export function containsAccountId(text: string): boolean {
  return text.search(ANYWHERE) >= 0 && (text.search(ALONE) >= 0 || !/[\da-f]{32}|[\da-f]{4}-\d{12}/.test(text));
}

export function containsPlaceholderAccount(text: string): boolean {
  return PLACEHOLDER.test(text);
}

export class AccountIds {
  private readonly placeholders = new Map<string, string>();

  get size(): number {
    return this.placeholders.size;
  }

  /** Assigns placeholders to the ids in a text. Once learnt, an id is replaced even inside a longer word. */
  learn(text: string): void {
    if (text.search(ANYWHERE) < 0) return;
    const inWords = [...text.matchAll(IN_A_WORD)].flatMap(([word, id = '']) => (word === id ? [] : id));
    for (const id of [...(text.match(ALONE) ?? []), ...inWords])
      if (!PLACEHOLDER.test(id))
        remember(this.placeholders, id, () => PLACEHOLDER_PREFIX + String(this.placeholders.size + 1).padStart(5, '0'));
  }

  inText(text: string): string {
    this.learn(text);
    return text
      .replace(ANYWHERE, (id) => this.placeholders.get(id) ?? id)
      .replace(GROUPED, (id) => this.placeholders.get(id.replaceAll('-', '')) ?? id);
  }

  /** Replaces ids in all strings and keys, after a first pass that learns them. Numbers must match a learnt id. */
  inData<T>(data: T, isExempt: (key: string, parent: Fields) => boolean = () => false): T {
    const visit = (value: unknown, change: (text: string) => string): unknown => {
      if (typeof value === 'string') return change(value);
      if (typeof value === 'number') return Number(this.placeholders.get(String(value)) ?? value);
      if (Array.isArray(value)) return value.map((item) => visit(item, change));
      if (!isFields(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
      return Object.fromEntries(
        Object.entries(value).map(([key, child]) => [change(key), isExempt(key, value) ? child : visit(child, change)]),
      );
    };
    visit(data, (text) => (this.learn(text), text));
    return visit(data, (text) => this.inText(text)) as T;
  }
}
