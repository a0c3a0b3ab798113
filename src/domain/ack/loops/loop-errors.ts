// Whether an object's error is caused by an update loop: a difference that the controller keeps trying to remove.
import { isEquivalentPattern, classifyDifference, type Leaf } from './loop-patterns.ts';
import { MAX_ERROR_LENGTH } from '../errors/aws-error.ts';
import { says } from '../errors/patterns.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import { Path } from '../../crd/path.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { isFields } from '../../../lib/values.ts';

// `downgrade`: AWS will not go back to the spec's version. `refused`: the error names the field or its value.
// `too-often`: the repeats have run into a quota, throttling or a conflict.
/** What the error says about the repeated update. */
export type LoopEffect = 'nothing-to-change' | 'downgrade' | 'refused' | 'too-often';

const FROM_AND_TO = /\bfrom (?:version )?['"]?(v?\d[\w.-]{0,60}?)['"]? to (?:version )?['"]?(v?\d[\w.-]{0,60}\w|\d)/i;
/** Errors that are faults in their own right, such as a missing permission, and so are never blamed on a loop. */
const UNRELATED_KINDS = new Set(['aws-refusal', 'rbac', 'reference', 'wait', 'panic', 'encryption-quota']);

interface UpdateHistory {
  /** AWS accepted this same update more than once, so it does not reject the change itself. */
  acceptedBefore: boolean;
  /** The log shows that the user reverted the spec to an earlier value. */
  rolledBack: boolean;
  /** Another field has what may be a real change, which the error may be about. */
  hasOtherChange: boolean;
}

export function findLoopEffect(
  leaf: Leaf,
  error: ClassifiedError,
  { acceptedBefore, rolledBack, hasOtherChange }: UpdateHistory,
): LoopEffect | undefined {
  if (UNRELATED_KINDS.has(error.kind)) return undefined;
  const text = unwrap(error.text.slice(0, MAX_ERROR_LENGTH));
  const isSame = isEquivalentPattern(leaf.pattern);
  if (leaf.pattern === 'version-ahead' && refusesDowngrade(text, leaf)) return rolledBack ? undefined : 'downgrade';
  if (says('nothing-to-change', text) && !hasOtherChange) return 'nothing-to-change';
  if (leaf.pattern === 'unset-against-default' && !rolledBack && mentionsField(text, leaf.path.field)) return 'refused';
  if (isSame && (mentionsField(text, leaf.path.field) || quotesValue(text, leaf))) return 'refused';
  return (isSame || acceptedBefore) && !hasOtherChange && says('too-often', text) ? 'too-often' : undefined;
}

function refusesDowngrade(text: string, { desired }: Leaf): boolean {
  return /downgrad|(?:lower|older|earlier) (?:\w+ )?version/i.test(text) || FROM_AND_TO.exec(text)?.[2] === desired;
}

/** Ignores a field name of one short word, such as `name`, which appears in too many errors to mean anything. */
function mentionsField(text: string, field = ''): boolean {
  const fold = (words: string): string => words.toLowerCase().replace(/[\s_-]/g, '');
  return (/[A-Z]/.test(field) || field.length > 7) && fold(text).includes(fold(field).replace(/s$/, ''));
}

function quotesValue(text: string, { desired, actual, identifiers = [] }: Leaf): boolean {
  const words = new Set(text.replace(/status ?code: \d+/gi, '').split(/[\s,'"()[\]]+|[.:](?=\s|$)/));
  return [desired, actual, ...identifiers].some(
    (value) =>
      (typeof value === 'string' || typeof value === 'number') && `${value}`.length > 2 && words.has(`${value}`),
  );
}

/** AWS's refusal to go from one version to another quotes both versions, so no log is needed. */
export function findRefusedDowngrade({ text, resource }: ClassifiedError): Leaf | undefined {
  const [, actual, desired] = FROM_AND_TO.exec(text.slice(0, MAX_ERROR_LENGTH)) ?? [];
  const spec = resource?.object.spec;
  if (!desired || !isFields(spec)) return undefined;
  return Object.keys(spec)
    .filter((key) => spec[key] === desired)
    .map((key) => ({ path: Path.of('spec', key), desired, actual }))
    .map((leaf) => ({ ...leaf, pattern: classifyDifference(leaf) }))
    .find(({ pattern }) => pattern === 'version-ahead');
}
