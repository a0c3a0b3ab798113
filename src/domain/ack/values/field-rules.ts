// Checks a spec against rules that go beyond the limits of one value. data/rules/README.md documents the templates.
import { readDataTable, readDataYaml } from '#data';
import { remember } from '../../../lib/collections.ts';
import { fillTemplate, joinWithOr } from '../../../lib/phrases.ts';
import { matchesRe2 } from '../../../lib/re2.ts';
import { lettersAndDigits } from '../../../lib/spelling.ts';
import { dig, entriesOf, fieldsAt, isFields, toText } from '../../../lib/values.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import { Path } from '../../crd/path.ts';
import type { FieldValue } from '../../crd/prune.ts';
import { findViolation } from '../atlas/aws-rules.ts';
import { awsParameters, type Limits } from '../atlas/parameters.ts';
import { findPairedField } from '../references/reference-fields.ts';
import { toTracedField, type Trace, type TracedField } from './trace.ts';

interface Format {
  pattern?: string;
  not?: string;
  minutes?: number;
  demand?: string;
  remedy?: string;
}

export interface FieldRule extends Limits, Format {
  source: string;
  each?: string | string[];
  when?: Record<string, boolean | string | unknown[]>;
  requires?: string[];
  forbids?: string[];
  atMostOne?: string[];
  field?: string | string[];
  equals?: unknown;
  oneOf?: unknown[];
  format?: string;
  isNumber?: true;
  keys?: true;
  atMost?: string;
  apartFrom?: string;
  among?: string[];
  unique?: true;
}

interface RuleGroup {
  kinds: string[];
  source: string;
  rules: Omit<FieldRule, 'source'>[];
}

const rulesByKind = new Map<string, FieldRule[]>();

/** Our own rules come first, since they have the better remedies. */
export function listFieldRules(service: string, kind: string): readonly FieldRule[] {
  return remember(rulesByKind, `${service} ${kind}`, () =>
    [
      ...(readDataYaml<RuleGroup[]>(`rules/${service}.yaml`) ?? []).flatMap(({ kinds, source, rules }) =>
        kinds.includes(kind) ? rules.map((rule) => ({ source, ...rule })) : [],
      ),
      ...readDataTable(`rules/cfn-lint/${service}.tsv`).flatMap(([of, rule = '']) =>
        of === kind ? { source: "CloudFormation's schema", ...(JSON.parse(rule) as object) } : [],
      ),
      ...(awsParameters(service, kind) ?? []).flatMap(({ path, limits }) =>
        limits?.required
          ? { source: "AWS's API model", each: String(path.parent).replace('spec.', ''), requires: [path.field ?? ''] }
          : [],
      ),
    ].map((rule: FieldRule) => ({
      ...(rule.format && readDataYaml<Record<string, Format>>('rules/shared/formats.yaml')?.[rule.format]),
      ...rule,
    })),
  );
}

/** Stands for a value that may be anything, or absent. */
const UNKNOWN = Symbol('unknown');
/** What people write for a value that is filled in later. Upper case alone says nothing, since enums have it. */
const PLACEHOLDER = /<.*>|%\w+%|__\w+__|[A-Z]{2}_[A-Z]{2}|^[A-Z]{4,}$|(?:xxx|XXX)|placeholder|replace|change.?me/;
/** Helm reads a number in a values file as a float, and prints a large one with an exponent. */
const QUOTE_NUMBER = "If it comes from Helm's values, quote the number there.";
const ARN_WITH_EXPONENT = /arn:[\w-]+:[\w-]+:[\w*-]*:\d(?:\.\d+)?e\+\d+:/;

/** Reads fields by their paths from one place in a spec. */
class Scope {
  constructor(
    private readonly path: Path,
    private readonly value: unknown,
    private readonly isUnknown: (text: string) => boolean,
  ) {}

  /** An empty string is most often a chart's empty default. */
  private resolve(value: unknown): unknown {
    return value === null || value === '' || (typeof value === 'string' && this.isUnknown(value)) ? UNKNOWN : value;
  }

  /** One field, which may be unset. A reference stands in for the field that it fills. */
  get(name: string): FieldValue {
    let [path, value] = [this.path, this.value];
    for (const key of name.split('.')) {
      const siblings = Object.keys(fieldsAt(value));
      const given = siblings.includes(key) ? key : findPairedField(path.child(key), siblings);
      // A misspelt field and a value of the wrong type have findings of their own.
      const isUnclear = isFields(value)
        ? siblings.some((sibling) => lettersAndDigits(sibling) === lettersAndDigits(key))
        : value !== undefined;
      value = given ? this.resolve(dig(value, given)) : isUnclear ? UNKNOWN : undefined;
      path = path.child(given ?? key);
    }
    return { path, value };
  }

  /** Every value that the path matches, and an unknown one for each list or structure that cannot be read. */
  list(name: string): FieldValue[] {
    let fields: FieldValue[] = [{ path: this.path, value: this.value }];
    for (const segment of parseFieldPath(name).segments)
      fields = fields.flatMap(({ path, value }) =>
        typeof value === 'object' && Array.isArray(value) === (typeof segment === 'symbol')
          ? valuesAt(value, Path.of(segment)).map(([{ keys }, child]) => ({
              path: Path.of(...path.segments, ...keys),
              value: this.resolve(child),
            }))
          : { path, value: UNKNOWN },
      );
    return fields;
  }
}

/** Zero, false and an empty list all leave a setting off. */
function isOn({ value }: FieldValue): boolean {
  if (typeof value === 'object') return entriesOf(value).length > 0;
  return value !== UNKNOWN && Boolean(value) && value !== 'false';
}

const isScalar = ({ value }: FieldValue): boolean => ['string', 'number', 'boolean'].includes(typeof value);
/** Several services ignore case, and some take numbers and booleans as strings. */
const isAmong = (value: unknown, values: readonly unknown[]): boolean =>
  values.some((other) => toText(other).toLowerCase() === toText(value).toLowerCase());

function holds(condition: boolean | string | unknown[], field: FieldValue): boolean {
  if (typeof condition === 'boolean') return field.value !== UNKNOWN && isOn(field) === condition;
  if (!isScalar(field)) return false;
  return Array.isArray(condition) ? isAmong(field.value, condition) : matchesRe2(toText(field.value), condition);
}

const toField = ({ path, value }: FieldValue): TracedField => toTracedField(path, value);
type Breach = Omit<Trace, 'match'>;

function unmet(field: FieldValue, demand: string, remedy: string, compared?: FieldValue): Breach {
  return { rule: 'unmet', ...toField(field), demand, remedy, ...(compared && { others: [toField(compared)] }) };
}

function checkPresence({ requires = [], forbids = [], atMostOne = [] }: FieldRule, scope: Scope): Breach[] {
  const get = (name: string): FieldValue => scope.get(name);
  const [required, [kept, rival]] = [requires.map(get), atMostOne.map(get).filter(isOn)];
  const breaches = forbids
    .map(get)
    .filter(isOn)
    .map((field) => unmet(field, 'be left out', `Remove ${String(field.path)}.`));
  if (kept && rival) breaches.push({ rule: 'combination', ...toField(rival), others: [toField(kept)] });
  const [first, ...others] = required;
  if (first && required.every(({ value }) => value === undefined))
    breaches.push({ rule: 'missing', path: first.path, ...(others.length > 0 && { others: others.map(toField) }) });
  return breaches;
}

function checkValue(rule: FieldRule, field: FieldValue, scope: Scope): Breach | undefined {
  const { oneOf, pattern, not, minutes, demand, isNumber, min, max } = rule;
  const [{ value }, path] = [field, String(field.path)];
  const change = (wanted: string): Breach => unmet(field, wanted, `Change ${path} to ${wanted.replace(/^be /, '')}.`);
  if (isNumber && typeof value === 'string' && !/^-?\d+$/.test(value) && !PLACEHOLDER.test(value))
    return unmet(
      field,
      'be a whole number',
      `Write ${path} in digits only.${/e\+/.test(value) ? ` ${QUOTE_NUMBER}` : ''}`,
    );
  const allowed = rule.enum && !isAmong(value, rule.enum) ? rule.enum : undefined;
  const violation = findViolation(isNumber ? Number(value) : value, { enum: allowed, min, max });
  if (violation) return { ...violation, ...toField(field) };
  if (!isScalar(field)) return undefined;
  if (oneOf && value !== 0 && !isAmong(value, oneOf)) return change(demand ?? `be ${joinWithOr(oneOf)}`);
  const text = toText(value);
  const isMalformed = (pattern !== undefined && !matchesRe2(text, pattern)) || (not && matchesRe2(text, not));
  if (isMalformed && (rule.keys || !PLACEHOLDER.test(text)))
    return demand ? change(demand) : { rule: 'pattern', pattern, ...toField(field) };
  if (minutes && (parseWindow(text)?.minutes ?? minutes) < minutes)
    return unmet(field, `last at least ${minutes} minutes`, `Make ${path} longer.`);
  const other = rule.atMost ?? rule.apartFrom;
  const compared = other === undefined ? undefined : scope.get(other);
  if (!compared || !isScalar(compared)) return undefined;
  const otherPath = String(compared.path);
  if (rule.atMost && Number(value) > Number(compared.value))
    return unmet(field, 'be at most', `Lower ${path}, or raise ${otherPath}.`, compared);
  return rule.apartFrom && windowsOverlap(text, toText(compared.value))
    ? unmet(field, 'have no time in common with', `Move ${path} or ${otherPath}.`, compared)
    : undefined;
}

function checkField(rule: FieldRule, name: string, scope: Scope): Breach[] {
  if (rule.equals !== undefined) {
    const [field, wanted] = [scope.get(name), toText(rule.equals)];
    const isMet = field.value === UNKNOWN || isAmong(field.value ?? '', [wanted]);
    return isMet ? [] : [unmet(field, `be ${wanted}`, `Set ${String(field.path)} to ${wanted}.`)];
  }
  const fields = scope.list(name).filter(({ value }) => value !== UNKNOWN);
  if (rule.keys)
    return fields.flatMap(({ path, value }) =>
      entriesOf(value).flatMap(([key]) => {
        const breach = checkValue(rule, { path: path.child(key), value: key }, scope);
        return breach ? { ...breach, value: undefined } : [];
      }),
    );
  if (rule.unique) {
    const seen = new Set<unknown>();
    return fields.flatMap((field) =>
      seen.size === seen.add(field.value).size
        ? unmet(field, 'be unique', `Change or remove ${String(field.path)}.`)
        : [],
    );
  }
  if (!rule.among) return fields.flatMap((field) => checkValue(rule, field, scope) ?? []);
  const values = new Set(rule.among.flatMap((list) => scope.list(list)).map(({ value }) => value));
  return fields.flatMap((field) =>
    values.has(UNKNOWN) || values.has(field.value) ? [] : unmet(field, rule.demand ?? '', ''),
  );
}

/** Any string may hold an ARN, as a policy does. The value is left out, since it may be a whole document. */
export function findMangledArns(value: unknown, path = Path.of('spec')): Trace[] {
  if (typeof value !== 'string')
    return entriesOf(value).flatMap(([key, child]) => findMangledArns(child, path.child(key)));
  if (!ARN_WITH_EXPONENT.test(value)) return [];
  const remedy = `Write the account id in ${String(path)} in full. ${QUOTE_NUMBER}`;
  const breach = unmet({ path, value: undefined }, 'have an account id of 12 digits, not one with an exponent', remedy);
  return [{ ...breach, documentedIn: 'the IAM reference for ARNs', match: 'likely', basis: 'limit' }];
}

/** `isUnknown` tells the strings that stand for other values. No rule is broken by, or because of, one of those. */
export function findBrokenFieldRules(
  spec: unknown,
  rules: readonly FieldRule[],
  isUnknown: (text: string) => boolean,
): Trace[] {
  const whole = new Scope(Path.of('spec'), spec, isUnknown);
  return rules.flatMap((rule) =>
    [rule.each ?? '']
      .flat()
      .flatMap((each) => whole.list(each))
      .flatMap(({ path, value }) => {
        if (!isFields(value)) return [];
        const scope = new Scope(path, value, isUnknown);
        const conditions = Object.entries(rule.when ?? {});
        if (!conditions.every(([name, condition]) => holds(condition, scope.get(name)))) return [];
        const given = conditions.flatMap(([name, condition]) => (condition === false ? [] : toField(scope.get(name))));
        const names = [rule.field ?? []].flat();
        return [...checkPresence(rule, scope), ...names.flatMap((name) => checkField(rule, name, scope))].map(
          (breach): Trace => ({
            ...breach,
            ...(given.length > 0 && { given }),
            remedy: rule.remedy ? fillTemplate(rule.remedy, { field: String(breach.path) }) : breach.remedy,
            documentedIn: rule.source,
            match: 'likely',
            basis: 'limit',
          }),
        );
      }),
  );
}

const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const DAY = 24 * 60;

/** A daily (03:00-04:00) or weekly (sun:23:00-mon:01:30) window. `start` counts minutes from midnight. */
function parseWindow(text: string): { start: number; minutes: number } | undefined {
  const [start, end] = text.split('-').map((time) => {
    const [, day, hours, minutes] = /^(?:([a-z]{3}):)?(\d\d?):(\d\d)$/.exec(time.toLowerCase()) ?? [];
    return (day ? DAYS.indexOf(day) : 0) * DAY + Number(hours) * 60 + Number(minutes);
  });
  const period = /^\d/.test(text) ? DAY : DAY * DAYS.length;
  const minutes = (Number(end) - Number(start) + period) % period;
  return start === undefined || Number.isNaN(minutes) ? undefined : { start: start % DAY, minutes };
}

/** One of the two must be daily, so that the day of the other does not matter. */
function windowsOverlap(first: string, second: string): boolean {
  const [a, b] = [parseWindow(first), parseWindow(second)];
  if (!a || !b) return false;
  return (b.start - a.start + DAY) % DAY < a.minutes || (a.start - b.start + DAY) % DAY < b.minutes;
}
