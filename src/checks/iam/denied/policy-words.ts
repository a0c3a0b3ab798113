// The wording for the comparison of denials with the --policy file.
import type { PolicyEdit } from '../../../domain/iam/edit.ts';
import type { Judgement, Remark, StatementRemark } from '../../../domain/iam/review.ts';
import { unique } from '../../../lib/collections.ts';
import { toJson } from '../../../lib/json.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Fix } from '../../../model/fix.ts';
import type { Line } from '../../../model/message.ts';
import type { PolicyReview } from './details.ts';

const MOST_JUDGEMENTS = 4;

const SKIPPED: Record<NonNullable<PolicyReview['skipped']>, string> = {
  'other-role': "it seems to be another role's policy",
  'several-roles': 'it could belong to more than one of the denied roles; ask about one object',
  'other-policy-type': "the cause is not in the caller's own permission policies",
  'no-action': 'there is no action to look for',
  'no-arn': 'there is no ARN to look for',
};

const VERDICTS: Record<Judgement['verdict'], string> = {
  allowed: 'allows',
  denied: 'denies',
  open: 'may or may not allow',
  'not-allowed': 'does not allow',
};

const REMARKS: Record<Remark, string> = {
  allows: 'matches',
  denies: 'is a Deny that matches',
  'allows-on-condition': 'allows it only under a Condition',
  'denies-on-condition': 'denies it under a Condition',
  'allows-by-variable': 'allows it or not by the value of a policy variable',
  'denies-by-variable': 'denies it or not by the value of a policy variable',
  'lacks-action': 'covers the resource, but lacks the action',
  'lacks-resource': 'has the action, but only for other resources',
  'lacks-both': 'is for the same service, but has neither the action nor the resource',
  'resource-case': 'has the action, but its resource differs in letter case, which counts in an ARN',
  'excludes-action': 'leaves the action out with NotAction',
  'excludes-resource': 'leaves the resource out with NotResource',
};

function statementName({ index, sid }: { index: number; sid?: string }): string {
  return sid ? `${index + 1} (${sid})` : String(index + 1);
}

function remarkSentence(statement: StatementRemark): string {
  const keys = statement.conditionKeys?.length ? ` on ${listOf(statement.conditionKeys)}` : '';
  return `Statement ${statementName(statement)} ${REMARKS[statement.remark]}${keys}.`;
}

function judgementLine({ verdict, action, resource, basis, statements }: Judgement, file: string): string {
  const some = basis === 'any-name' && verdict !== 'not-allowed' ? 'at least some of ' : '';
  return [
    `${file} ${VERDICTS[verdict]} ${action} on ${some}${resource}.`,
    ...(statements.length > 0 ? statements.map(remarkSentence) : ['No statement comes near.']),
  ].join(' ');
}

export function reviewLines({ file, skipped, judgements, leftOut }: PolicyReview): Line[] {
  if (skipped) return [`${file} was not compared: ${SKIPPED[skipped]}.`];
  const blanked = judgements.some(({ resource }) => /<(?:account|region)>/.test(resource));
  return [
    { items: judgements.map((judgement) => judgementLine(judgement, file)), most: MOST_JUDGEMENTS },
    ...(blanked ? ["An account or region that the message does not show was taken to be the policy's."] : []),
    ...(leftOut ? [`${leftOut} more were not compared with ${file}; -o json lists every denial.`] : []),
  ];
}

function editText(edit: PolicyEdit, file: string): string {
  if (edit.isNew)
    return `add this statement to ${file}, as extending one that is there could grant more than is needed`;
  const additions = [
    ...(edit.addActions.length > 0 ? [`${listOf(edit.addActions)} to the Action`] : []),
    ...(edit.addResources.length > 0 ? [`${listOf(edit.addResources)} to the Resource`] : []),
  ];
  const reach = edit.alsoReaches.length > 0 ? `. That also allows it on ${listOf(edit.alsoReaches, Infinity)}` : '';
  return `add ${additions.join(' and ')} of statement ${statementName(edit)} in ${file}${reach}`;
}

/** `opening` leads into each edit, and `caveat` follows it. */
export function editFixes({ file, edits }: PolicyReview, opening: string, caveat: string): Fix[] {
  return edits.map((edit) => ({
    stage: 'aws',
    text: `${opening} ${editText(edit, file)}.${caveat} Then update the policy in IAM. The statement${edit.isNew ? '' : ', edited'}:`,
    snippet: toJson(edit.statement, 2),
  }));
}

function namesWith({ judgements }: PolicyReview, wanted: (remark: Remark) => boolean): string {
  const remarks = judgements.flatMap(({ statements }) => statements).filter(({ remark }) => wanted(remark));
  return listOf(unique(remarks.map(statementName)));
}

export function denyFixes(review: PolicyReview): Fix[] {
  const certain = namesWith(review, (remark) => remark === 'denies');
  const possible = namesWith(review, (remark) => remark.startsWith('denies-'));
  const ask = 'No Allow overrides a Deny. It may be deliberate, so ask its owner before you narrow it.';
  const texts = [
    certain && `See the Deny in statement ${certain} of ${review.file}. ${ask}`,
    possible && `Check whether the Deny in statement ${possible} of ${review.file} applies to this request. ${ask}`,
  ];
  return texts.filter(Boolean).map((text) => ({ stage: 'aws', text }));
}

/** For what the policy allows already, outright or on a condition. */
export function alreadyAllowedFixes(review: PolicyReview, who: string, typeIsKnown: boolean): Fix[] {
  const { file, judgements } = review;
  const conditional = namesWith(review, (remark) => remark.startsWith('allows-'));
  const allowed = judgements.some(
    ({ basis, statements }) => (basis === 'denied' || basis === 'derived') && statements[0]?.remark === 'allows',
  );
  const elsewhere = typeIsKnown ? '' : ' Otherwise another kind of policy refuses.';
  const texts = [
    conditional &&
      `Check that the request meets the Condition or variable of statement ${conditional} in ${file}; the error does not show its values. Prefer changing the request, such as its tags, to loosening the policy.`,
    allowed
      ? `For what ${file} already allows, check that IAM has this text as the policy's default version, and that the policy is attached to ${who}. If so, the error may be older than the change, which takes a moment to spread.${elsewhere}`
      : '',
  ];
  return texts.filter(Boolean).map((text) => ({ stage: 'aws', text }));
}
