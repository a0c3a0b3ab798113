// The summary and the fix for each way in which AWS can reject a field.
import { parseAwsError } from '../../../domain/ack/errors/aws-error.ts';
import { quotesValue } from '../../../domain/ack/errors/quoted-values.ts';
import { listTracedFields, type Trace, type TracedField } from '../../../domain/ack/values/trace.ts';
import { formatForStep } from '../../../domain/secrets/step-value.ts';
import { joinWithOr, listOf } from '../../../lib/phrases.ts';
import { toText } from '../../../lib/values.ts';
import { sentence, type Sentence } from '../../../model/message.ts';
import { formatApiReference } from '../shared/unknown-error.ts';

interface Refusal extends Trace {
  refusedBy: string;
  message?: string;
  operation?: string;
}

/** Whether a summary can show the value without truncating or escaping it, which would defeat secret redaction. */
export function fitsSummary(value: unknown): boolean {
  return typeof value !== 'string' || /^[^"\\\p{C}]{0,70}$/u.test(value);
}

function formatField({ path, value }: TracedField): Sentence {
  return value === undefined || !fitsSummary(value)
    ? sentence`${String(path)}`
    : sentence`${String(path)} (${{ value, path }})`;
}

export function formatFields(fields: readonly TracedField[]): Sentence {
  return {
    phrases: fields.flatMap((field, index) => [
      index === 0 ? '' : index === fields.length - 1 ? ' and ' : ', ',
      ...formatField(field).phrases,
    ]),
  };
}

const listPaths = (fields: readonly TracedField[]): string =>
  listOf(
    fields.map(({ path }) => path),
    Infinity,
  );

export const MAX_CHOICES = 8;

function formatChoices(allowed: readonly string[]): string {
  return allowed.length > MAX_CHOICES ? `one of the ${allowed.length} values that AWS allows` : joinWithOr(allowed);
}

/** A whole clause such as "must be a multiple of 5", or a list of values. It has no quotes, which may hold a value. */
const REQUIREMENT =
  /\b(?:(?:must|can only|may only) (?!satisfy)|(?:valid|allowed|supported) values(?: are:?|:) )(?:[\w ,()[\]/-]|\.(?=\w)){3,120}(?=$|[.;\n])/i;

/** A step is not masked by path, so a requirement that repeats a field's value is left to the quote. */
function findRequirement(refusal: Refusal): string | undefined {
  const found = REQUIREMENT.exec(parseAwsError(refusal.message ?? '').awsMessage)?.[0].trim();
  const isEchoed = ({ value }: TracedField): boolean => value !== undefined && quotesValue(found ?? '', toText(value));
  return listTracedFields(refusal).some(isEchoed) ? undefined : found;
}

/** The step for a refused value. `orElse` is an alternative, which begins with a comma. */
export function describeCorrection(refusal: Refusal, what: string, orElse = ''): string {
  const { rule, refusedBy, operation, pattern } = refusal;
  if (rule === 'min' || rule === 'max') return `Change ${what} to ${formatLimit(refusal)}.`;
  if (rule === 'pattern') return `Change ${what} to match ${pattern}`;
  const requirement = findRequirement(refusal);
  if (requirement) return `Change ${what} to meet the rule "${requirement}"${orElse}.`;
  const reference = refusedBy === 'AWS' ? formatApiReference(operation) : "ACK's API reference";
  return `Correct ${what}${orElse}. Which values are allowed is not known: see ${reference}.`;
}

function formatLimit({ rule, bound, of }: Trace): string {
  const unit = of === 'length' ? ' character' : of === 'size' ? ' item' : '';
  return `${rule === 'min' ? 'at least' : 'at most'} ${bound}${unit}${unit && bound !== 1 ? 's' : ''}`;
}

function formatOldValue({ path, actual, basis, fills }: Trace): string {
  const value = fills ? undefined : formatForStep(path, actual);
  return value ?? (basis === 'edit' ? 'what it was before the last edit' : 'what the resource has in AWS');
}

export function describeTrace(trace: Refusal): [summary: Sentence, step: string] {
  const [summary, step] = describeRule(trace);
  if (trace.breach) return [summary, describeTrace({ ...trace.breach, refusedBy: trace.refusedBy })[1]];
  return [trace.given ? sentence`With ${formatFields(trace.given)}, ${summary}` : summary, trace.remedy ?? step];
}

function describeRule(trace: Refusal): [summary: Sentence, step: string] {
  const { rule, allowed = [], likely, others = [], basis, refusedBy: who } = trace;
  const [field, path] = [formatField(trace), String(trace.path)];
  const all = listTracedFields(trace);
  const paths = listPaths(all);
  const isChange = basis === 'difference' || basis === 'edit';
  const oldValue = formatOldValue(trace);
  const undo = trace.actual === null ? 'remove it' : `set it back to ${oldValue}`;
  const orUndo = isChange ? `, or ${others.length > 0 ? 'undo the change' : undo}` : '';
  switch (rule) {
    case 'enum':
      return [
        sentence`${field} is not a value that AWS accepts.`,
        `Set ${path} to ${likely ?? formatChoices(allowed)}.`,
      ];
    case 'min':
    case 'max':
      return [
        sentence`${field} is too ${trace.of === 'value' ? (rule === 'min' ? 'low' : 'high') : rule === 'min' ? 'short' : 'long'}: AWS takes ${formatLimit(trace)}.`,
        describeCorrection(trace, path),
      ];
    case 'pattern':
      return [sentence`${field} does not have the form that AWS demands.`, describeCorrection(trace, path)];
    case 'refused':
      return [
        sentence`${who} refuses ${isChange ? 'the change of ' : ''}${formatFields(all)}${others.length > 0 ? ' together' : ''}.`,
        describeCorrection(trace, others.length > 0 ? `one of ${paths}` : path, orUndo),
      ];
    case 'empty':
      return [
        sentence`${paths} ${all.length > 1 ? 'are empty strings' : 'is an empty string'}, which AWS refuses.`,
        `Remove ${paths} from the object and its source, or give a value.`,
      ];
    case 'repeated':
      return [
        sentence`${path} repeats an earlier item of its list, which AWS refuses.`,
        `Remove ${path}, or the item that it repeats.`,
      ];
    case 'missing':
      return [
        sentence`${who} asks for ${trace.documentedIn ? joinWithOr(all.map((each) => each.path)) : paths}, which the spec does not set.`,
        all.length > 1 ? `Set at least one of ${paths}.` : `Set ${path}.`,
      ];
    case 'not-sent':
      return [
        sentence`The spec gives ${field}, but the controller leaves it out of a request that needs it.`,
        `Leave ${path} as it is, and report the error at aws-controllers-k8s/community: only another release of the controller can send it.`,
      ];
    case 'not-in-spec':
      if (isChange)
        return [
          sentence`${who} refuses the update that the controller sends because ${path} is not set.`,
          `Set ${path} to ${oldValue}.`,
        ];
      return [
        sentence`${who} objects to ${path}, which the spec does not set: the value is a default, or the controller's own.`,
        `Set ${path} yourself${allowed.length > 0 ? `, to ${formatChoices(allowed)}` : ''}; if the resource exists, to what it has in AWS. If the field does not apply to it, the fault is the controller's.`,
      ];
    case 'combination':
      return [sentence`${formatFields(all)} may not be set together.`, `Of ${paths}, keep only what you mean to use.`];
    case 'parent-setting':
      return [
        sentence`${formatFields(all)} cannot be set on a member of a cluster: the cluster decides that.`,
        `Remove ${paths} from this object. If you need the setting, make it on the cluster.`,
      ];
    case 'unchangeable':
      return [
        sentence`${who} will not change ${formatFields(all)} on the existing resource.`,
        `${others.length > 0 ? `Undo the change of ${paths}` : trace.actual === null ? `Remove ${path}` : `Set ${path} back to ${oldValue}`}.`,
      ];
    case 'unusable':
      return [
        sentence`${field} names something that AWS cannot find or use.`,
        `Check that what ${path} names exists in this account and region, and that the service may use it. Otherwise correct the field${orUndo}.`,
      ];
    case 'decided-by':
      return [
        sentence`${path} is ${trace.value === undefined ? 'not set' : { value: trace.value, path: trace.path }}, so ${trace.because ?? ''}.`,
        '',
      ];
    case 'unmet': {
      const demand = `${trace.demand ?? ''}${others.length > 0 ? ' ' : ''}`;
      return [sentence`AWS needs ${field} to ${demand}${formatFields(others)}.`, ''];
    }
  }
}
