// Reads Helm templates and values as text: which line gave a rendered field, and which objects they can make.
import { dig, entriesOf, isFields, sameValue, textAt } from '../../lib/values.ts';
import type { Key } from '../crd/path.ts';
import { asObject, type KubeObject } from '../kube/object.ts';
import { valueAt, type LocatedValue } from './manifests.ts';

interface Template {
  file: string;
  text: string;
}

/** A template may do no more than include another file, which has the object's text. */
export function declaresKind(text: string, { kind }: KubeObject): boolean {
  return [...text.matchAll(/^kind: *["']?(\w+)/gm)].some(([, each]) => each === kind);
}

interface ObjectInValues {
  written: LocatedValue;
  object: KubeObject;
  /** Whether later values take its place. */
  isReplacedBy: (later: LocatedValue) => boolean;
}

/** The whole objects among a chart's values, as in `extraObjects`. */
export function findObjectsInValues(values: LocatedValue, at: Key[] = []): ObjectInValues[] {
  const written = valueAt(values, ...at);
  const { value } = written;
  const object = textAt(value, 'metadata', 'name') ? asObject(value) : undefined;
  if (object) {
    const list = at.findIndex((key) => typeof key === 'number');
    const isReplacedBy = (later: LocatedValue): boolean => {
      const other = dig(later.value, ...(list < 0 ? at : at.slice(0, list)));
      return list < 0 ? other === null || asObject(other) !== undefined : other !== undefined;
    };
    return [{ written, object, isReplacedBy }];
  }
  return entriesOf(value).flatMap(([key]) => findObjectsInValues(values, [...at, key]));
}

/** A template is not YAML, so its keys are followed by their indentation. `values` are in order, the last winning. */
export function locatorInTemplate(
  object: KubeObject,
  { file, text }: Template,
  values: readonly LocatedValue[],
): LocatedValue['locate'] {
  return (keys, part) => {
    const whole = values
      .flatMap((layer) => findObjectsInValues(layer))
      .findLast(({ object: { kind, metadata } }) => kind === object.kind && metadata.name === object.metadata.name);
    if (whole) return whole.written.locate(keys, part);
    const lines = text.split(/\r?\n/);
    const [best = { at: 0, depth: 0 }] = findDocumentRanges(lines, object.kind)
      .map(([start, end]) => followKeys(lines, start, end, keys))
      .sort((a, b) => b.depth - a.depth);
    const here = { file, line: best.at + 1 };
    const rest = keys.slice(best.depth);
    if (rest.length === 0 && part === 'key') return here;
    const [line = '', next = ''] = lines.slice(best.at);
    // The next line belongs to the field only if this one gives no value.
    const action = /:\s*(?:[|>][-+]?\s*)?$/.test(line) && next.trimStart().startsWith('{{') ? next : line;
    const named = /\.Values((?:\.\w+)+)/.exec(action)?.[1]?.slice(1).split('.');
    const direct = named && values.findLast(({ value }) => dig(value, ...named, ...rest) !== undefined);
    if (named && direct) return direct.locate([...named, ...rest]);
    // Inside `with` or `range`, the template does not say which key it reads. The field's own name and value may.
    const isFilledIn = rest.length > 0 || action.includes('{{');
    const key = rest.findLast((each) => typeof each === 'string');
    const read = /\{\{-? *(?:toYaml +|quote +)?[$\w.]*\.(\w+)/.exec(action)?.[1];
    const find = (name: Key | undefined): LocatedValue | undefined =>
      findInValues(values, name, dig(object, ...keys), object.metadata.name);
    return (isFilledIn && ((key === undefined && read && find(read)) || find(key))?.locate([])) || here;
  };
}

/** The first and last lines of the documents that may be of this kind. */
function findDocumentRanges(lines: readonly string[], kind: string): [number, number][] {
  const starts = [0, ...lines.flatMap((line, index) => (line.startsWith('---') ? index : []))];
  const all = starts.map((start, index): [number, number] => [start, starts[index + 1] ?? lines.length]);
  const ofKind = all.filter((range) =>
    lines.slice(...range).some((line) => /^kind: *["']?(\w+)/.exec(line)?.[1] === kind),
  );
  return ofKind.length > 0 ? ofKind : all;
}

/** The line of the deepest of the keys that the template contains, and how many that is. */
function followKeys(
  lines: readonly string[],
  start: number,
  end: number,
  keys: readonly Key[],
): { at: number; depth: number } {
  const entries = lines.slice(start, end).flatMap((line, index) => {
    const [, indentation, key] = /^([ -]*)["']?([\w./-]+)["']?:(?:\s|$)/.exec(line) ?? [];
    return indentation === undefined ? [] : { at: start + index, indent: indentation.length, key };
  });
  let found = { at: entries[0]?.at ?? start, depth: 0 };
  let inside = entries;
  for (const [index, key] of keys.entries()) {
    if (typeof key === 'number') continue;
    const level = inside.reduce((least, { indent }) => Math.min(least, indent), Infinity);
    const matches = inside.filter((entry) => entry.indent === level && entry.key === key);
    const item = keys[index - 1];
    const match = matches[typeof item === 'number' ? item : 0] ?? matches[0];
    if (!match) break;
    found = { at: match.at, depth: index + 1 };
    const after = inside.slice(inside.indexOf(match) + 1);
    const next = after.findIndex(({ indent }) => indent <= level);
    inside = next < 0 ? after : after.slice(0, next);
  }
  return found;
}

/** The place in the last values that has this key, or with no key this text. Of several, the one under the object's name. */
function findInValues(
  values: readonly LocatedValue[],
  key: Key | undefined,
  wanted: unknown,
  name: string,
): LocatedValue | undefined {
  /** `named` is the length of the longest key, or item's name, above it that is a part of the object's name. */
  const search = (written: LocatedValue, named: number, last?: Key): (LocatedValue & { named: number })[] => {
    const { value } = written;
    if (wanted !== undefined && (key === undefined ? typeof value === 'string' && value === wanted : last === key))
      return [{ ...written, named }];
    const labels = [last, dig(value, 'name')].map((label) =>
      typeof label === 'string' && name.includes(label) ? label.length : 0,
    );
    return entriesOf(value).flatMap(([child]) => search(valueAt(written, child), Math.max(named, ...labels), child));
  };
  const found = values
    .toReversed()
    .flatMap((layer) => search(layer, 0))
    .sort((a, b) => b.named - a.named);
  const isSame = ({ value }: LocatedValue): boolean =>
    sameValue(value, wanted) || (typeof value !== 'object' && `${value as string}` === wanted);
  return found.find(isSame) ?? (found.length === 1 || isFields(wanted) ? found[0] : undefined);
}

/** The ACK objects that a template can make, with any values. `helpers` are the texts that define named templates. */
export function listPossibleAckObjects(
  template: string,
  helpers: readonly string[],
  values: unknown,
): { kind: string; fits: (object: KubeObject) => boolean }[] {
  const defined = new Map(
    helpers
      .flatMap((text) => text.split(/\{\{-? *define +/).slice(1))
      .map((part) => /^"([^"]+)" *-?\}\}\s*([^]*)/.exec(part) ?? [])
      .map(([, name, body = '']) => [name, body]),
  );
  const expanded = template.replace(
    /\{\{-? *(?:(?:include|template) +"([^"]+)"|\$?\.Values\.([\w.]+)).*?\}\}/g,
    (whole, name?: string, key?: string) => {
      const text = (key === undefined ? defined.get(name) : textAt(values, ...key.split('.'))) ?? '';
      return /\.services\.k8s\.aws(?:\/v\d|[^/]|$)/.test(text) ? text : whole;
    },
  );
  return expanded.split(/^---/m).flatMap((document) => {
    if (!/^apiVersion:.*services\.k8s\.aws/m.test(document)) return [];
    const kind = /^kind: *["']?(\w+)["']?\s*$/m.exec(document)?.[1];
    // Of a name that is partly filled in, the fixed parts tell it from the template's other objects.
    const name = /^metadata:\s*\n +name: *(.*)/m.exec(document)?.[1] ?? '';
    const parts = /\{\{-? *(?:if|with|range)\b/.test(name)
      ? []
      : (name.replace(/\{\{.*?\}\}|#.*/g, ' ').match(/[\w.-]+/g) ?? []);
    const fits = (object: KubeObject): boolean =>
      (kind === undefined || object.kind === kind) && parts.every((part) => object.metadata.name.includes(part));
    return { kind: kind ?? 'ACK object', fits };
  });
}
