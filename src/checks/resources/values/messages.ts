// The summary and the fix for each way in which AWS can reject a field.
import { listTracedFields, type Trace, type TracedField } from '../../../domain/ack/values/trace.ts';
import { listOf } from '../../../lib/phrases.ts';
import { sentence, type Sentence } from '../../../model/message.ts';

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

const MAX_CHOICES = 8;

function formatChoices(allowed: readonly string[]): string {
  return allowed.length > MAX_CHOICES
    ? 'one of the values that AWS allows'
    : allowed.join(', ').replace(/, (?!.*, )/, ' or ');
}

function formatLimit({ rule, bound, of }: Trace): string {
  const unit = of === 'length' ? ' character' : of === 'size' ? ' item' : '';
  return `${rule === 'min' ? 'at least' : 'at most'} ${bound}${unit}${unit && bound !== 1 ? 's' : ''}`;
}

/** `who` is the party that rejected the field: AWS or the controller. */
export function describeTrace(trace: Trace, who: string): [summary: Sentence, step: string] {
  const { rule, allowed = [], likely, others = [], current } = trace;
  const [field, path] = [formatField(trace), String(trace.path)];
  const all = listTracedFields(trace);
  const [paths, otherPaths] = [listPaths(all), listPaths(others)];
  const givenOthers = others.length > 0 ? sentence`, given ${formatFields(others)}` : '';
  const orOthers = others.length > 0 ? `, or change ${otherPaths}` : '';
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
        `Change ${path} to ${formatLimit(trace)}.`,
      ];
    case 'pattern':
      return [sentence`${field} does not have the form that AWS demands.`, `Change ${path} to match ${trace.pattern}`];
    case 'refused':
      return [sentence`${who} refuses ${field}${givenOthers}.`, `Change ${path} as the quoted error asks${orOthers}.`];
    case 'empty':
      return [
        sentence`${paths} ${all.length > 1 ? 'are empty strings' : 'is an empty string'}, which AWS takes for a value and refuses.`,
        `Remove ${paths} from the object and its source, or give a value. An older controller may have written the empty string.`,
      ];
    case 'missing':
      return [
        sentence`${who} asks for ${paths}, which the spec does not set.`,
        all.length > 1 ? `Set what the error asks for among ${paths}.` : `Set ${path}.`,
      ];
    case 'not-sent':
      return [
        sentence`The spec gives ${field}, but the controller leaves it out of a request that needs it.`,
        `Leave ${path} as it is: the fault is the controller's. Look for a newer release, or report it with this error.`,
      ];
    case 'not-in-spec':
      return [
        sentence`${who} objects to ${path}, which the spec does not set: the value is a default, or the controller's own.`,
        `Set ${path} yourself${allowed.length > 0 ? `, to ${formatChoices(allowed)}` : ''}; if the resource exists, to what it has in AWS. If the field does not apply to it, look for a newer controller.`,
      ];
    case 'combination':
      return [sentence`${formatFields(all)} may not be set together.`, `Of ${paths}, keep only what you mean to use.`];
    case 'not-applicable':
      return [
        sentence`${who} does not allow ${field} on this resource${givenOthers}.`,
        `Remove ${path}, or give it a value that the quoted error allows${orOthers}.`,
      ];
    case 'parent-setting':
      return [
        sentence`${formatFields(all)} cannot be set on a member of a cluster: the cluster decides that.`,
        `Remove ${paths} from this object. If you need the setting, make it on the cluster.`,
      ];
    case 'only-for-type':
      return [
        sentence`The controller makes a call that AWS ${allowed.length > 0 ? `allows only for ${formatChoices(allowed)}, and not` : 'does not allow'} for ${field}.`,
        `Keep ${path}: another value means another resource. The controller makes the call because the spec differs from AWS, so make the other fields equal to what AWS has, including those that AWS filled in.`,
      ];
    case 'unchangeable':
      return current === undefined
        ? [
            sentence`${who} will not change ${field} on the existing resource${givenOthers}.`,
            `Set ${path} back to what the resource has in AWS, unless the quoted error gives a way to change it.`,
          ]
        : [
            sentence`${field} asks for a change that AWS will not make from ${{ value: current, path: trace.path }}, which it has now.`,
            `Set ${path} to what AWS has now, or to a value that AWS can reach from there in one step.`,
          ];
    case 'unusable':
      return [
        sentence`${field} names something that AWS cannot find or use.`,
        `Check that what ${path} names exists, in this object's account and region, and that the service may use it. Otherwise correct ${path}.`,
      ];
    case 'decided-by':
      return [
        sentence`${path} is ${trace.value === undefined ? 'not set' : { value: trace.value, path: trace.path }}, so ${trace.because ?? ''}.`,
        trace.remedy ?? '',
      ];
  }
}
