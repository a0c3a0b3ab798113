// Whether an object's error comes from a difference that the controller keeps trying to remove.
import { isSameValue, classifyDifference, type Leaf } from './loop-patterns.ts';
import { MAX_ERROR_LENGTH } from '../errors/aws-error.ts';
import { says } from '../errors/patterns.ts';
import type { ClassifiedError } from '../errors/reported-error.ts';
import { Path } from '../../crd/path.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { isFields } from '../../../lib/values.ts';

/** What the error says of the update. */
export type LoopEffect = 'nothing-to-change' | 'downgrade' | 'refused' | 'too-often';

const FROM_AND_TO = /\bfrom (?:version )?['"]?(v?\d[\w.-]{0,60}?)['"]? to (?:version )?['"]?(v?\d[\w.-]{0,60}\w|\d)/i;
/** A missing permission, say, is a fault of its own, whatever the controller was trying to do. */
const UNRELATED_KINDS = new Set(['aws-refusal', 'rbac', 'reference', 'wait', 'panic', 'encryption-quota']);

interface UpdateHistory {
  /** AWS accepted this very update more than once, so it does not refuse the change itself. */
  acceptedBefore: boolean;
  /** The log shows that the user took the spec back to an earlier value. */
  rolledBack: boolean;
  /** Another field holds what may be a real change, which the error may be about. */
  hasOtherChange: boolean;
}

export function findLoopEffect(
  leaf: Leaf,
  error: ClassifiedError,
  { acceptedBefore, rolledBack, hasOtherChange }: UpdateHistory,
): LoopEffect | undefined {
  if (UNRELATED_KINDS.has(error.kind)) return undefined;
  const text = unwrap(error.text.slice(0, MAX_ERROR_LENGTH));
  const isSame = isSameValue(leaf.pattern);
  if (leaf.pattern === 'version-ahead' && refusesDowngrade(text, leaf)) return rolledBack ? undefined : 'downgrade';
  if (says('nothing-to-change', text) && !hasOtherChange) return 'nothing-to-change';
  if (leaf.pattern === 'unset-against-default' && !rolledBack && namesField(text, leaf.path.field)) return 'refused';
  if (isSame && (namesField(text, leaf.path.field) || namesValue(text, leaf))) return 'refused';
  return (isSame || acceptedBefore) && !hasOtherChange && says('too-often', text) ? 'too-often' : undefined;
}

function refusesDowngrade(text: string, { desired }: Leaf): boolean {
  return /downgrad|(?:lower|older|earlier) (?:\w+ )?version/i.test(text) || FROM_AND_TO.exec(text)?.[2] === desired;
}

/** A field of one short word, such as `name`, is in too many errors to mean anything. */
function namesField(text: string, field = ''): boolean {
  const fold = (words: string): string => words.toLowerCase().replace(/[\s_-]/g, '');
  return (/[A-Z]/.test(field) || field.length > 7) && fold(text).includes(fold(field).replace(/s$/, ''));
}

function namesValue(text: string, { desired, actual, identifiers = [] }: Leaf): boolean {
  const words = new Set(text.replace(/status ?code: \d+/gi, '').split(/[\s,'"()[\]]+|[.:](?=\s|$)/));
  return [desired, actual, ...identifiers].some(
    (value) =>
      (typeof value === 'string' || typeof value === 'number') && `${value}`.length > 2 && words.has(`${value}`),
  );
}

/** AWS's refusal to go from one version to another gives both values, so it needs no log. */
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
