// The summary and the fixes for each pattern of update loop.
import type { LoopDetails } from '../../../domain/ack/loops/find-loops.ts';
import { isEquivalentPattern, type LoopPattern } from '../../../domain/ack/loops/loop-patterns.ts';
import type { KeyField } from '../../../domain/ack/loops/rules.ts';
import { mayApply } from '../../../domain/crd/apply.ts';
import type { MessageContext } from '../../../model/code.ts';
import type { Finding } from '../../../model/finding.ts';
import { objectRef, type Fix } from '../../../model/fix.ts';
import { prerequisiteFix, type CrdPrerequisite } from '../../shared/apply-crd.ts';
import type { Quote } from '../../shared/quote.ts';

export interface UpdateLoopDetails extends LoopDetails, Partial<Quote> {
  /** The object's resource type, in the form that kubectl accepts. */
  resource?: string;
  /** The URL of the bug report, if a known fault causes the loop. */
  faultSource?: string;
  keyField?: KeyField;
  /** For a KMS key field: whether its `...Ref` alternative can be used, or what must be upgraded first. */
  keyReference?: 'available' | 'needs-crd' | 'needs-chart' | 'unknown';
  prerequisite?: CrdPrerequisite;
}

/** `setTo` completes "set PATH ...". `step` is a whole sentence, used if copying AWS's value is not the fix. */
type Wording = { fault: string } & ({ setTo: string } | { step: (path: string) => string });

const AS_AWS_SPELLS = "to AWS's spelling";
const ONLY_AN_UPGRADE = 'The spec is right: look for a newer controller that compares it correctly.';

const PATTERNS: Record<LoopPattern, Wording> = {
  'alias-and-arn': { fault: 'is an alias or id, and AWS returns the ARN', setTo: 'to the ARN' },
  'arn-and-name': { fault: 'is an ARN, and AWS returns the name or id', setTo: 'to the name or id that AWS returns' },
  'letter-case': { fault: "differs from AWS's value only in letter case", setTo: AS_AWS_SPELLS },
  'white-space': { fault: "differs from AWS's value only in white space", setTo: AS_AWS_SPELLS },
  'trailing-mark': { fault: "differs from AWS's value only in a trailing dot, slash or :*", setTo: AS_AWS_SPELLS },
  prefix: { fault: "differs from AWS's value only in a prefix", setTo: AS_AWS_SPELLS },
  separators: { fault: "differs from AWS's value only in how its words are joined", setTo: AS_AWS_SPELLS },
  synonym: { fault: "is another name for AWS's value", setTo: AS_AWS_SPELLS },
  'number-format': {
    fault: "is the same number or flag as AWS's, written differently",
    setTo: "to AWS's spelling, if the field's type allows that; otherwise look for a newer controller",
  },
  encoding: {
    fault: "is the same text as AWS's, escaped differently",
    step: (path) => `Do not copy the escaped text into ${path}: AWS may refuse it. ${ONLY_AN_UPGRADE}`,
  },
  'equal-json': {
    fault: "is the same JSON as AWS's, written differently",
    setTo: 'to the JSON exactly as AWS returns it',
  },
  order: { fault: "has the same items as AWS's, in another order", setTo: "in AWS's order" },
  identical: {
    fault: "is logged as different from AWS's value, though the two read the same",
    step: (path) => `Leave ${path} as it is. ${ONLY_AN_UPGRADE}`,
  },
  'empty-against-unset': {
    fault: 'is empty on one side and absent on the other',
    setTo: 'as AWS has it: left out if AWS has null, and otherwise empty',
  },
  'reference-compared': {
    fault: 'is a reference, which the controller looks for in what AWS returns',
    step: (path) => `Replace ${path} with the plain id field beside it, or look for a newer controller.`,
  },
  'added-tags': {
    fault: 'lacks tags that AWS or a controller adds',
    step: (path) =>
      `Look for a newer controller that ignores these tags. Until then add them to ${path}, except those that start with aws:, which nobody may set.`,
  },
  'version-ahead': {
    fault: 'is behind the version in AWS',
    setTo: "to AWS's version, and consider turning automatic upgrades off",
  },
  'unset-against-default': {
    fault: 'is unset, and AWS returns a value for it',
    setTo: "to AWS's value, if you mean to keep that",
  },
  'only-in-aws': {
    fault: 'lacks items that AWS has',
    step: (path) =>
      `If these items should stay, add them to ${path}. Otherwise find what puts them back in AWS; CloudTrail names it.`,
  },
  'not-in-aws': {
    fault: 'is set, and AWS does not return it',
    step: (path) =>
      `Look in AWS for what ${path} asks for. If it is there, the controller fails to read it back; if not, it fails to send it, or something removes it. Look for a newer controller, and do not drop a setting that you need.`,
  },
  'back-and-forth': {
    fault: 'goes back and forth between two values',
    step: (path) =>
      `Unless you mean that, find what rewrites ${path}: \`kubectl get --show-managed-fields\` names its last writer. If that is the controller, it writes AWS's old value back: upgrade it, and then set the value again.`,
  },
  unexplained: {
    fault: "never comes to equal AWS's value",
    setTo:
      "to AWS's value if that is acceptable; otherwise find out what else changes it, or why the update does not take",
  },
};

const OUTCOMES: Record<NonNullable<UpdateLoopDetails['effect']>, string> = {
  'nothing-to-change': 'so the controller sends an update in which AWS finds nothing to change',
  downgrade: 'so the controller asks for a downgrade, which AWS refuses',
  refused: 'so the controller sends an update, which AWS refuses',
  'too-often': 'so the controller repeats an update until AWS refuses it',
  busy: 'so the controller updates it for ever, which keeps it busy',
};

export function loopSummary({ path, pattern, effect, keyField, message }: UpdateLoopDetails): string {
  const start = `${String(path)} ${PATTERNS[pattern].fault}`;
  const forEver = 'so the controller updates it for ever';
  if (!keyField?.quota) return `${start}, ${effect ? OUTCOMES[effect] : forEver}.`;
  return `${start}, ${forEver}, and ${message && !effect ? 'has used up' : 'soon uses up'} ${keyField.quota}.`;
}

export function loopFixes({ subject, details, causedBy }: Finding<UpdateLoopDetails>, context: MessageContext): Fix[] {
  if (details.keyField) return keyFixes(details.keyField, details, context);
  const { pattern, patch, resource, secret, effect, alsoAt, firstGeneration } = details;
  const path = alsoAt ? `each ${String(details.path).replace(/\[\d+\]/g, '[]')} that differs` : String(details.path);
  const advice = (text: string): Fix[] => [{ stage: 'objects', text }];
  const wording = PATTERNS[pattern];
  // A cause has its own fix, so add one only if it just copies AWS's spelling or version and cannot conflict.
  if (causedBy.length > 0 && !('setTo' in wording && (isEquivalentPattern(pattern) || pattern === 'version-ahead')))
    return [];
  if (secret)
    return advice(
      `Do not copy AWS's value into ${path}: it may be a secret, which AWS hides or masks. Find out what else changes it, or whether a newer controller compares it correctly.`,
    );
  if ('step' in wording) return advice(wording.step(path));
  const text = `In the ${subject.kind}'s source, set ${path} ${wording.setTo}.`;
  if (effect === 'downgrade')
    return advice(`${text} If it was lowered on purpose, that takes a new resource or a restore from a backup.`);
  if (pattern === 'version-ahead' && !patch)
    return advice(
      `If ${path} was lowered on purpose, keep it, and find out why AWS has not gone back. If AWS upgraded by itself, set it in the ${subject.kind}'s source ${wording.setTo}.`,
    );
  if (effect === 'refused' && details.path.keys.some((key) => typeof key === 'number'))
    return advice(`${text} Then check in AWS that each item is there: a failed update may have removed one.`);
  if (firstGeneration !== undefined) return advice(`${text} A change to the live object alone may be written over.`);
  if (!patch || !resource) return advice(text);
  return [
    {
      stage: 'objects',
      text: `${text} This does the same to the live object, and changes nothing in AWS:`,
      step: `end-loop ${subject.kind} ${path} ${pattern}`,
      action: { type: 'patch', target: objectRef(resource, subject), patch },
      inSource: text,
      // The patch copies AWS's current value, so it does not count as an edit.
      edits: [],
    },
  ];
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
  const setArn = `In the ${kind}'s source, set ${String(path)} to the key's ARN, which \`aws kms describe-key --key-id ALIAS\` prints.`;
  fixes.push({
    stage: 'objects',
    text: `${setArn} ${alternative}`,
    ifExternal: keyReference === 'available' ? undefined : setArn,
  });
  if (message)
    fixes.push({
      stage: 'retry',
      text: 'Until the time that the quota error gives, AWS refuses any real change of key.',
    });
  return fixes;
}
