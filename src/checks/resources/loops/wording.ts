// The summary and the fixes for each pattern of update loop.
import type { KnownFault } from '../../../domain/ack/faults/known-faults.ts';
import type { LoopDetails } from '../../../domain/ack/loops/find-loops.ts';
import { isEquivalentPattern, type LoopPattern } from '../../../domain/ack/loops/loop-patterns.ts';
import type { KeyField } from '../../../domain/ack/loops/rules.ts';
import { mayApply } from '../../../domain/crd/apply.ts';
import type { Path } from '../../../domain/crd/path.ts';
import { formatForStep } from '../../../domain/secrets/step-value.ts';
import type { MessageContext } from '../../../model/code.ts';
import type { Finding } from '../../../model/finding.ts';
import { formatSourceOf, objectRef, type Fix } from '../../../model/fix.ts';
import { prerequisiteFix, type CrdPrerequisite } from '../../shared/apply-crd.ts';
import type { Quote } from '../../shared/quote.ts';
import { untilUpgraded } from '../../shared/upgrade-controller.ts';

export interface UpdateLoopDetails extends LoopDetails, Partial<Quote> {
  /** The object's resource type, in the form that kubectl accepts. */
  resource?: string;
  /** The URL of the bug report, if a known fault causes the loop. */
  faultSource?: string;
  fault?: Pick<KnownFault, 'fixedIn' | 'workaround'>;
  keyField?: KeyField;
  /** For a KMS key field: whether its `...Ref` alternative can be used, or what must be upgraded first. */
  keyReference?: 'available' | 'needs-crd' | 'needs-chart' | 'unknown';
  prerequisite?: CrdPrerequisite;
}

/**
 * `setTo` completes "set PATH ..." if AWS's value cannot be printed, and `caveat` follows that sentence.
 * `step` is used if copying AWS's value is not the fix.
 */
type Wording = { fault: string } & ({ setTo: string; caveat?: string } | { step: (path: string) => string });

const AS_AWS_SPELLS = "to AWS's spelling";
const CONTROLLER_AT_FAULT = 'The spec is right: only an upgrade to a fixed controller ends the loop.';

const PATTERNS: Record<LoopPattern, Wording> = {
  'alias-and-arn': { fault: 'is an alias or id, and AWS returns the ARN', setTo: 'to the ARN that AWS returns' },
  'arn-and-name': { fault: 'is an ARN, and AWS returns the name or id', setTo: 'to the name or id that AWS returns' },
  'letter-case': { fault: "differs from AWS's value only in letter case", setTo: AS_AWS_SPELLS },
  'white-space': { fault: "differs from AWS's value only in white space", setTo: AS_AWS_SPELLS },
  'trailing-mark': { fault: "differs from AWS's value only in a trailing dot, slash or :*", setTo: AS_AWS_SPELLS },
  prefix: { fault: "differs from AWS's value only in a prefix", setTo: AS_AWS_SPELLS },
  separators: { fault: "differs from AWS's value only in how its words are joined", setTo: AS_AWS_SPELLS },
  synonym: { fault: "is another name for AWS's value", setTo: AS_AWS_SPELLS },
  'number-format': {
    fault: "is the same number or flag as AWS's, written differently",
    setTo: AS_AWS_SPELLS,
    caveat: "If the field's type does not allow that, only a fixed controller ends the loop.",
  },
  encoding: {
    fault: "is the same text as AWS's, escaped differently",
    step: (path) => `Do not copy the escaped text into ${path}: AWS may refuse it. ${CONTROLLER_AT_FAULT}`,
  },
  'equal-json': {
    fault: "is the same JSON as AWS's, written differently",
    setTo: 'to the JSON exactly as AWS returns it',
  },
  order: { fault: "has the same items as AWS's, in another order", setTo: "to AWS's order" },
  identical: {
    fault: "is logged as different from AWS's value, though the two read the same",
    step: (path) => `Leave ${path} as it is. ${CONTROLLER_AT_FAULT}`,
  },
  'empty-against-unset': {
    fault: 'is empty on one side and absent on the other',
    setTo: 'as AWS has it: left out if AWS has null, and otherwise empty',
  },
  'reference-compared': {
    fault: 'is a reference, which the controller looks for in what AWS returns',
    step: (path) => `Replace ${path} with the plain id field beside it.`,
  },
  'added-tags': {
    fault: 'lacks tags that AWS or a controller adds',
    step: (path) => `Add these tags to ${path}, except those that start with aws:, which nobody may set.`,
  },
  'version-ahead': {
    fault: 'is behind the version in AWS',
    setTo: "to AWS's version",
  },
  'unset-against-default': {
    fault: 'is unset, and AWS returns a value for it',
    setTo: "to AWS's value",
    caveat: 'Any other value changes the resource.',
  },
  'only-in-aws': {
    fault: 'lacks items that AWS has',
    step: (path) =>
      `If these items should stay, add them to ${path}. Otherwise find what puts them back in AWS; CloudTrail names it.`,
  },
  'not-in-aws': {
    fault: 'is set, and AWS does not return it',
    step: (path) =>
      `Look in AWS for what ${path} asks for. If it is there, the controller fails to read it; if not, it fails to send it, or something removes it. Do not drop a setting that you need.`,
  },
  'back-and-forth': {
    fault: 'goes back and forth between two values',
    step: (path) =>
      `Unless you mean that, find what rewrites ${path}: \`kubectl get --show-managed-fields\` names its last writer. If that is the controller, upgrade it, and then set the value again.`,
  },
  unexplained: {
    fault: "never comes to equal AWS's value",
    setTo: "to AWS's value",
  },
};

const OUTCOMES: Record<NonNullable<UpdateLoopDetails['effect']>, string> = {
  'nothing-to-change': 'so the controller sends an update in which AWS finds nothing to change',
  downgrade: 'so the controller asks for a downgrade, which AWS refuses',
  refused: 'so the controller sends an update, which AWS refuses',
  'too-often': 'so the controller repeats an update until AWS refuses it',
  busy: 'so the controller updates it for ever, which keeps the resource busy',
};

export function loopSummary({ path, pattern, effect, keyField, message }: UpdateLoopDetails): string {
  const start = `${String(path)} ${PATTERNS[pattern].fault}`;
  const forEver = 'so the controller updates it for ever';
  if (!keyField?.quota) return `${start}, ${effect ? OUTCOMES[effect] : forEver}.`;
  return `${start}, ${forEver}, and ${message && !effect ? 'has used up' : 'soon uses up'} ${keyField.quota}.`;
}

export function loopFixes({ subject, details, causedBy }: Finding<UpdateLoopDetails>, context: MessageContext): Fix[] {
  if (details.keyField) return keyFixes(details.keyField, details, context);
  const { pattern, patch, resource, secret, effect, alsoAt, firstGeneration, actual } = details;
  const path = alsoAt ? `each ${toAnyIndex(details.path)} that differs` : String(details.path);
  const wording = PATTERNS[pattern];
  // A cause has its own fix, so add one only if it just copies AWS's spelling or version and cannot conflict.
  if (causedBy.length > 0 && !('setTo' in wording && (isEquivalentPattern(pattern) || pattern === 'version-ahead')))
    return [];
  if (secret) {
    const text = `Do not copy AWS's value into ${path}: it may be a secret, which AWS hides or masks. See in CloudTrail whether something else changes it.`;
    return [{ stage: 'objects', text }];
  }
  if ('step' in wording) return [{ stage: 'objects', text: wording.step(path) }];

  const fault = causedBy.length > 0 ? details.fault : undefined;
  // Other items of the list may have other values.
  const value = alsoAt ? undefined : formatForStep(details.path, actual);
  const where = `in ${formatSourceOf(subject.kind)}`;
  const edit = value ? `${path} to ${value} ${where}` : `${path} ${where} ${wording.setTo}`;
  const word = (text: string): string => (fault?.fixedIn ? untilUpgraded(text) : text);
  const replacesFallback = isOnlyAbout(details.path, fault?.workaround);
  const advice = (...sentences: string[]): Fix[] => [
    { stage: 'objects', text: word(sentences.join(' ')), replacesFallback, reconciles: true, sourceOf: subject.kind },
  ];
  const plain =
    pattern === 'unexplained'
      ? `The two values may differ in meaning: see in CloudTrail whether the update fails or is undone. Only if AWS's value is the one you want, set ${edit}.`
      : `Set ${edit}.${wording.caveat ? ` ${wording.caveat}` : ''}`;
  if (effect === 'downgrade')
    return advice(plain, 'An older version takes a new resource, or a restore from a backup.');
  if (pattern === 'version-ahead' && !patch)
    return advice(`If AWS upgraded by itself, set ${edit}.`, 'If you lowered it, find out why AWS has not gone back.');
  if (effect === 'refused' && details.path.keys.some((key) => typeof key === 'number'))
    return advice(plain, 'Then check in AWS that each item is there: a failed update may have removed one.');
  if (firstGeneration !== undefined) return advice(plain, 'A live edit alone may be overwritten.');
  if (!patch || !resource) return advice(plain);
  return [
    {
      stage: 'objects',
      text: `${word(plain)} Patch the live object too, which changes nothing in AWS:`,
      step: `end-loop ${word(plain)}`,
      action: { type: 'patch', target: objectRef(resource, subject), patch },
      inSource: word(plain),
      sourceOf: subject.kind,
      // The patch copies AWS's current value, so it does not count as an edit.
      edits: [],
    },
  ];
}

const toAnyIndex = (path: Path): string => String(path).replace(/\[\d+\]/g, '[]');

/** Whether a workaround is one sentence about this field alone, and so has no caution that would be lost. */
function isOnlyAbout(path: Path, workaround = ''): boolean {
  const named = workaround.match(/spec(?:\.\w+|\[\])+/g);
  return !workaround.includes('. ') && named?.length === 1 && named[0] === toAnyIndex(path);
}

function keyFixes(
  { kind, path, reference, referenceSince }: KeyField,
  { keyReference, prerequisite, message }: UpdateLoopDetails,
  context: MessageContext,
): Fix[] {
  const alternative =
    keyReference === 'available' || (prerequisite && mayApply(prerequisite))
      ? `Or${prerequisite ? ', once the CRD is upgraded,' : ''} replace it with ${reference}, which names a Key of ACK's KMS controller.`
      : keyReference === 'needs-crd'
        ? `${reference} would do too, but the CRD must be upgraded first.`
        : keyReference === 'needs-chart'
          ? `${reference} would do too, but only after you upgrade the chart and its CRDs to ${referenceSince} or later.`
          : `${reference} would do too, if the chart and its CRDs are ${referenceSince} or later.`;
  const fixes = prerequisite ? [prerequisiteFix(prerequisite, context)] : [];
  const setArn = `Set ${String(path)} to the key's ARN in ${formatSourceOf(kind)}; \`aws kms describe-key --key-id ALIAS\` prints it.`;
  fixes.push({
    stage: 'objects',
    text: `${setArn} ${alternative}`,
    sourceOf: kind,
    ifExternal: keyReference === 'available' ? undefined : setArn,
  });
  if (message)
    fixes.push({
      stage: 'retry',
      text: 'Until the time that the quota error gives, AWS refuses any real change of key.',
    });
  return fixes;
}
