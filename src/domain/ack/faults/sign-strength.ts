// Decides how well a matching sign tells its fault from an ordinary mistake or an ordinary wait.
import { parseError, type ErrorKind } from '../errors/parsed-error.ts';
import type { Sign, SignStrength, SignState } from './known-faults.ts';

/** Errors that a wrong name, a missing permission or a bad reference gives on any version. */
const ORDINARY_KINDS: ErrorKind[] = [
  'already-exists',
  'aws-refusal',
  'rbac',
  'reference',
  'adoption',
  'region-drift',
  'account-drift',
];

/** AWS says that a resource is busy, taken or over a limit, which does not show whose fault that is. */
const ORDINARY_CODE =
  /State(?:Fault|Exception)?$|InUse|Conflict|Duplicate|Exists|DependencyViolation|Throttl|Exceeded|Capacity/;

/** States that no mistake in a spec brings about. */
const TELLING_STATES: SignState[] = ['late-initialising', 'waiting-for-itself'];

/** The strength of a sign by what it tests, unless its entry says otherwise. `error` is the text that it matched. */
export function rateSign(sign: Sign, error?: string): SignStrength {
  const { object: states = [], fields = {} } = sign;
  if (sign.strength) return sign.strength;
  if (sign.panic ?? sign.loop ?? sign.delta ?? sign.earlier ?? sign.log) return 'likely';
  if (states.some((state) => TELLING_STATES.includes(state))) return 'likely';
  const tests = Object.entries(fields);
  if (error === undefined)
    // Any mistake leaves an object unsynced, so the controller must have written a status that gives the fault away.
    return states.includes('synced') || tests.some(([path]) => path.startsWith('status.')) ? 'likely' : 'hint';
  // That a field is set says little, as most objects set it. A particular value is a second, independent sign.
  const testsValue = tests.some(([, test]) => typeof test === 'object');
  return testsValue || states.includes('created-twice') || !isOrdinaryError(error) ? 'likely' : 'hint';
}

function isOrdinaryError(text: string): boolean {
  const { kind, awsCode = '', saysNotFound } = parseError(text);
  return ORDINARY_KINDS.includes(kind) || saysNotFound || ORDINARY_CODE.test(awsCode);
}
