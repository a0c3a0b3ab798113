// Traces errors that give a parameter's path in a fixed format: AWS's request validation errors, and the Go SDKs'.
import { likelySpelling } from '../../../lib/spelling.ts';
import { dig } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { goNamesToPath } from '../errors/go-names.ts';
import { says } from '../errors/patterns.ts';
import type { Resource } from '../resource.ts';
import { expandFieldPath, isGiven, listSpecFields, nameKey, type Field } from './fields.ts';
import { toTracedField, type Trace } from './trace.ts';

type Constraint = Pick<Trace, 'rule' | 'allowed' | 'bound' | 'of' | 'pattern'>;

interface Violation {
  parameter: string;
  names: string[];
  /** The zero-based index in each list along the parameter's path. */
  indexes: number[];
  sent?: string;
  constraint: Constraint;
}

const SERVICE_FORM =
  /Value (?:'(.{0,1000}?)' |(null) |\S{1,200} )?at '([^' ]{1,300})' failed to satisfy constraint:? ?(.*?)(?=; Value |$)/g;
const SDK_FORM = /(missing required field|minimum field (size|value) of (-?\d+)), \w+Input\.([\w.[\]]{1,300})/g;
const MAX_VIOLATIONS = 10;

function parseViolations(awsMessage: string): Violation[] {
  const fromService = [...awsMessage.matchAll(SERVICE_FORM)].map(([, sent, , parameter = '', constraint = '']) => {
    const parts = parameter.split(/[./]/).filter((part) => part !== 'member' && part !== '');
    const indexBase = parameter.startsWith('/') ? 0 : 1;
    return {
      parameter,
      names: parts.filter((part) => !/^\d+$/.test(part)),
      indexes: parts.filter((part) => /^\d+$/.test(part)).map((part) => Number(part) - indexBase),
      sent,
      constraint: parseConstraint(constraint),
    };
  });
  const fromSdk = [...awsMessage.matchAll(SDK_FORM)].map(([, , of, bound, place = '']): Violation => {
    const parameter = place.replace(/\.$/, '');
    return {
      parameter,
      names: parameter.replace(/\[\w*\]/g, '').split('.'),
      indexes: [...parameter.matchAll(/\[(\d+)\]/g)].map(([, index]) => Number(index)),
      constraint: of ? { rule: 'min', bound: Number(bound), of: of as 'size' | 'value' } : { rule: 'missing' },
    };
  });
  return [...fromService, ...fromSdk].slice(0, MAX_VIOLATIONS);
}

function parseConstraint(text: string): Constraint {
  const allowed = /enum value set: \[([^\]]*)\]/.exec(text)?.[1]?.split(/, ?/);
  if (allowed) return { rule: 'enum', allowed };
  // For list items and map keys, AWS lists every constraint, so the broken one is unknown.
  if (text.includes('must satisfy constraint')) return { rule: 'refused' };
  const [, of, side, bound] = /have (length|value) (less|greater) than or equal to (-?[\d.]*\d)/.exec(text) ?? [];
  if (of) return { rule: side === 'less' ? 'max' : 'min', bound: Number(bound), of: of as 'length' | 'value' };
  const pattern = /regular expression pattern: (.+)/.exec(text)?.[1];
  return pattern ? { rule: 'pattern', pattern } : { rule: text.includes('must not be null') ? 'missing' : 'refused' };
}

/** Undefined if the error has none of these formats. Without the object, the path is guessed from the parameter. */
export function traceNamedParameters(awsMessage: string, resource: Resource | undefined): Trace[] | undefined {
  const violations = parseViolations(awsMessage);
  if (violations.length === 0) return undefined;
  return violations.flatMap((violation): Trace | [] => {
    const { parameter, names, sent, constraint } = violation;
    const trace = resource
      ? traceViolation(violation, resource)
      : {
          ...constraint,
          ...toTracedField(goNamesToPath(['Spec', ...names], undefined), sent),
          match: 'likely' as const,
        };
    if (!trace) return [];
    const likely = typeof trace.value === 'string' ? likelySpelling(trace.value, trace.allowed ?? []) : undefined;
    return { ...trace, parameter, likely };
  });
}

function traceViolation(violation: Violation, resource: Resource): Trace | undefined {
  const { object } = resource;
  const { sent, constraint, indexes } = violation;
  const fields = findFieldsByName(violation.names, listSpecFields(resource));
  if (fields.length === 0) return undefined;
  const places = fields.flatMap(({ path }) => expandFieldPath(path, object));
  const indexed = places.filter(({ keys }) =>
    keys.filter((key) => typeof key === 'number').every((key, depth) => key === (indexes[depth] ?? key)),
  );
  const candidates = [...indexed, ...places].map((path) => ({ path, value: dig(object, ...path.keys) }));
  const [first = { path: fields[0]?.path ?? Path.root, value: undefined }] = candidates;

  if (constraint.rule === 'missing') {
    const unset = candidates.find(({ path }) => !isGiven(path, object));
    const rule = unset || candidates.length === 0 ? 'missing' : 'not-sent';
    return { rule, ...toTracedField((unset ?? first).path, (unset ?? first).value), match: 'certain' };
  }
  const set = candidates.filter(({ value }) => value !== undefined);
  const sentField = set.find(
    ({ value }) => sent === undefined || typeof value === 'object' || `${value as string}` === sent,
  );
  if (sentField) {
    const of = constraint.of && typeof sentField.value === 'object' ? 'size' : constraint.of;
    return { ...constraint, of, ...toTracedField(sentField.path, sentField.value), match: 'certain' };
  }
  // The controller changed the value, or the spec was edited since, so there is nothing to correct in the spec.
  if (set.length > 0) return undefined;
  if (isGiven(first.path, object)) return { rule: 'refused', path: first.path, match: 'certain' };
  return { ...constraint, rule: 'not-in-spec', path: first.path, match: 'certain' };
}

/** An update often nests a parameter differently from the create, so names are compared from the end. */
function findFieldsByName(names: readonly string[], fields: readonly Field[]): Field[] {
  const wanted = names.map(nameKey).toReversed();
  const score = (namePath: readonly string[]): number => {
    const differsAt = wanted.findIndex((name, index) => namePath.at(-1 - index) !== name);
    const shared = differsAt < 0 ? wanted.length : differsAt;
    if (shared === wanted.length && shared === namePath.length) return Infinity;
    return shared === 1 && says('generic-word', names.at(-1) ?? '') ? 0 : shared;
  };
  const scores = fields.map(({ namePaths }) => Math.max(...namePaths.map(score)));
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return best > 0 ? fields.filter((_, index) => scores[index] === best) : [];
}
