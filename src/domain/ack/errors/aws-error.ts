// Takes an AWS error apart, in the framing of either Go SDK or of the CLI.
import { unwrap } from '../../../lib/unwrap.ts';

export interface AwsError {
  /** Such as `InvalidGroup.Duplicate`. Absent where no answer came from AWS. */
  code?: string;
  /** Such as `CreateTable`. Version 1 of the SDK does not name it. */
  operation?: string;
  /** What follows the code, without the request id. With no code, the whole text. */
  words: string;
}

const LONGEST = 4000;
const CODE = String.raw`([A-Z][A-Za-z\d.]{2,80})`;
const FRAMINGS = [
  String.raw`api error ${CODE}(?:: ?|$)`,
  String.raw`(?:Request|Host)ID: [^\s,]{0,200}, (?!HostID)${CODE}: ?`,
  String.raw`An error occurred \(${CODE}\)[^:]{0,200}: `,
  String.raw`(?:^|[\s"])(?!Error:|RequestError:)${CODE}: (?=.* status code: \d)`,
  String.raw`(?:^|[\s"])(?!RequestError:|ComparisonError:)([A-Z][A-Za-z\d.]{1,80}(?:Exception|Fault|Error|Exceeded|NotFound|Exists|InUse|Violation|Conflict|NotEmpty|Failure|\.[A-Z]\w{2,40})|(?:Invalid|Malformed|NoSuch|Missing|Unsupported|Insufficient|Duplicate|TooMany|Throttling)[A-Za-z\d.]{0,80}):(?: |$)`,
  String.raw`(?:^|StatusCode: \d{3}, )(?!RequestError:|ComparisonError:|RequestID:)([A-Z][A-Za-z\d]{0,40}[a-z][A-Z][A-Za-z\d]{1,60}): `,
].map((source) => new RegExp(source));
const OPERATION = /operation error [\w -]{1,60}: (\w{1,128})|when calling the (\w{1,128}) operation/g;

/** `context` is the same error in other words, which may still name the operation. */
export function awsErrorIn(text: string, context = ''): AwsError {
  const flat = unwrap(text.slice(0, LONGEST));
  const operation = operationOf(flat) ?? operationOf(context.slice(0, LONGEST));
  for (const framing of FRAMINGS) {
    const match = framing.exec(flat);
    if (!match) continue;
    const words = flat.slice(match.index + match[0].length).replace(/ ?status code: \d.*/, '');
    return { code: match[1], operation, words };
  }
  return { operation, words: flat };
}

/** The innermost operation is the one that failed. */
function operationOf(text: string): string | undefined {
  const last = [...text.matchAll(OPERATION)].at(-1);
  return last?.[1] ?? last?.[2];
}

/** AWS does not escape a value that it quotes, so all that follows one may be the words of whoever wrote it. */
export function beforeQuotedValue(words: string): string {
  return words.replace(/\b[Vv]alue ['(].*/, '');
}

const EXISTS_CODE =
  /AlreadyExist|AlreadyOwnedByYou|NameExists|ResourceExists|\.Duplicate$|^Duplicate\w{1,40}Name|^DuplicateResource|NameInUse|AlreadyInUse/;
const EXISTS_WORDS =
  /\balready exists?\b|\bexists already\b|\bname\b.{0,120}\b(?:already (?:in use|taken|used)|is taken)/i;
/** A rule, a route or a tag of the resource, or a name that another account holds. Adopting mends neither. */
const NOT_ADOPTABLE =
  /^(?:InvalidPermission\.|Route|NetworkAclEntry|Authorization|DuplicateTag|(?:Bucket|CNAME)AlreadyExists)/;
const PART_WORDS = /\b(?:statement id|permission|index|tag|grant)\b[^.]{0,120}\balready exists/i;

/** Whether AWS refuses to create a resource because one of that name is there. */
export function saysExists({ code, operation, words }: AwsError): boolean {
  if (!code || NOT_ADOPTABLE.test(code) || PART_WORDS.test(words)) return false;
  if (/^(?:Update|Modify|Add|Authorize|Attach|Associate|Tag|Delete)/.test(operation ?? '')) return false;
  return EXISTS_CODE.test(code) || EXISTS_WORDS.test(beforeQuotedValue(words));
}

const NOT_FOUND_CODE = /NotFound|^NoSuch|NonExistent|DoesNotExist|Nonexistent/;
const NOT_FOUND_WORDS =
  /\b(?:does not|doesn't|do not) exist\b|\b(?:not|cannot be|could not be|can't be) found\b|\b(?:could not|cannot|unable to) find\b/i;

export function saysNotFound({ code, words }: AwsError): boolean {
  return code !== undefined && (NOT_FOUND_CODE.test(code) || NOT_FOUND_WORDS.test(beforeQuotedValue(words)));
}
