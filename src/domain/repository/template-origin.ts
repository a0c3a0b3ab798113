// Reads Helm templates and values as text, to find which line set a rendered field and which objects can be rendered.
import { narrow } from '../../lib/collections.ts';
import { dig, entriesOf, isFields, sameValue, textAt } from '../../lib/values.ts';
import type { Key } from '../crd/path.ts';
import { asObject, type KubeObject } from '../kube/object.ts';
import { valueAt, type LocatedValue } from './manifests.ts';
import type { Template } from './template-text.ts';

/** Whether the text has this object's `kind:` line. A template may just include another file that does. */
export function declaresKind(text: string, { kind }: KubeObject): boolean {
  return [...text.matchAll(/^kind: *["']?(\w+)/gm)].some(([, each]) => each === kind);
}

interface ObjectInValues {
  written: LocatedValue;
  object: KubeObject;
  /** Whether a later layer of values overrides this object. */
  isReplacedBy: (laterLayer: LocatedValue) => boolean;
}

/** Finds complete objects inside a chart's values, as in `extraObjects`. */
export function findObjectsInValues(values: LocatedValue, at: Key[] = []): ObjectInValues[] {
  const located = valueAt(values, ...at);
  const { value } = located;
  const object = textAt(value, 'metadata', 'name') ? asObject(value) : undefined;
  if (object) {
    const listDepth = at.findIndex((key) => typeof key === 'number');
    const isReplacedBy = (laterLayer: LocatedValue): boolean => {
      const other = dig(laterLayer.value, ...(listDepth < 0 ? at : at.slice(0, listDepth)));
      return listDepth < 0 ? other === null || asObject(other) !== undefined : other !== undefined;
    };
    return [{ written: located, object, isReplacedBy }];
  }
  return entriesOf(value).flatMap(([key]) => findObjectsInValues(values, [...at, key]));
}

/** A template is not valid YAML, so keys are followed by indentation. Later `values` override earlier ones. */
export function locatorInTemplate(
  object: KubeObject,
  { file, text }: Template,
  values: readonly LocatedValue[],
): LocatedValue['locate'] {
  return (keys, part) => {
    const inValues = values
      .flatMap((layer) => findObjectsInValues(layer))
      .findLast(({ object: { kind, metadata } }) => kind === object.kind && metadata.name === object.metadata.name);
    if (inValues) return inValues.written.locate(keys, part);
    const lines = text.split(/\r?\n/);
    const [best = { at: 0, depth: 0 }] = findDocumentRanges(lines, object)
      .map(([start, end]) => followKeys(lines, start, end, keys))
      .sort((a, b) => b.depth - a.depth);
    const here = { file, line: best.at + 1 };
    const rest = keys.slice(best.depth);
    if (rest.length === 0 && part === 'key') return here;
    const [line = '', next = ''] = lines.slice(best.at);
    // The next line belongs to the field only if this one gives no value.
    const action = /:\s*(?:[|>][-+]?\s*)?$/.test(line) && next.trimStart().startsWith('{{') ? next : line;
    const valuesPath = /\.Values((?:\.\w+)+)/.exec(action)?.[1]?.slice(1).split('.');
    const direct = valuesPath && values.findLast(({ value }) => dig(value, ...valuesPath, ...rest) !== undefined);
    if (valuesPath && direct) return direct.locate([...valuesPath, ...rest]);
    // Inside `with` or `range` the values path is not spelled out, so search the values by key and by value.
    const isFilledIn = rest.length > 0 || action.includes('{{');
    const key = rest.findLast((each) => typeof each === 'string');
    const actionKey = /\{\{-? *(?:toYaml +|quote +)?[$\w.]*\.(\w+)/.exec(action)?.[1];
    const find = (name: Key | undefined): LocatedValue | undefined =>
      findInValues(values, name, dig(object, ...keys), object.metadata.name);
    return (isFilledIn && ((key === undefined && actionKey && find(actionKey)) || find(key))?.locate([])) || here;
  };
}

/** The line ranges of the documents that may be of this kind. */
function findDocumentRanges(lines: readonly string[], object: KubeObject): [number, number][] {
  const starts = [0, ...lines.flatMap((line, index) => (line.startsWith('---') ? index : []))];
  const all = starts.map((start, index): [number, number] => [start, starts[index + 1] ?? lines.length]);
  return narrow(all, [(range) => declaresKind(lines.slice(...range).join('\n'), object)]);
}

/** Follows `keys` as far as the template has them. Returns the line reached and the number of keys followed. */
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

/** Finds `key` in the values, or the text `wanted` if there is no key. Prefers a match under the object's name. */
function findInValues(
  values: readonly LocatedValue[],
  key: Key | undefined,
  wanted: unknown,
  name: string,
): LocatedValue | undefined {
  /** `named` scores a match: the length of the longest enclosing key or item name found in the object's name. */
  const search = (located: LocatedValue, named: number, last?: Key): (LocatedValue & { named: number })[] => {
    const { value } = located;
    if (wanted !== undefined && (key === undefined ? typeof value === 'string' && value === wanted : last === key))
      return [{ ...located, named }];
    const labels = [last, dig(value, 'name')].map((label) =>
      typeof label === 'string' && name.includes(label) ? label.length : 0,
    );
    return entriesOf(value).flatMap(([child]) => search(valueAt(located, child), Math.max(named, ...labels), child));
  };
  const found = values
    .toReversed()
    .flatMap((layer) => search(layer, 0))
    .sort((a, b) => b.named - a.named);
  const isSame = ({ value }: LocatedValue): boolean =>
    sameValue(value, wanted) || (typeof value !== 'object' && `${value as string}` === wanted);
  return found.find(isSame) ?? (found.length === 1 || isFields(wanted) ? found[0] : undefined);
}

/** The ACK objects that a template could render with any values. `helpers` are the texts of named templates. */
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
    // The literal parts of a templated name distinguish this object from the template's others.
    const name = /^metadata:\s*\n +name: *(.*)/m.exec(document)?.[1] ?? '';
    const parts = /\{\{-? *(?:if|with|range)\b/.test(name)
      ? []
      : (name.replace(/\{\{.*?\}\}|#.*/g, ' ').match(/[\w.-]+/g) ?? []);
    const fits = (object: KubeObject): boolean =>
      (kind === undefined || object.kind === kind) && parts.every((part) => object.metadata.name.includes(part));
    return { kind: kind ?? 'ACK object', fits };
  });
}
