// A service that calls another for the controller passes a denial on under its own code, such as ValidationException.
// Errors with such codes also quote the request, so the denial counts only where the spec's author cannot have written it.
import { canonical } from '../../../lib/values.ts';
import { mayBeDenial, parseDenials } from '../../iam/denial.ts';
import { tidy } from '../../iam/pasted-text.ts';
import type { Resource } from '../resource.ts';
import { parseAwsError } from './aws-error.ts';

const START =
  /(?:\b(?:User|Role|Principal):? )?arn:[\w-]{1,20}:(?:iam|sts)::\S{1,700} is not authorized to perform|\b(?:You are|(?:User|[Cc]aller) is) not authorized to perform/;
/** AWS's own sentence and nothing else. An error that quotes a value has words of its own around it. */
const WHOLE =
  /^User: \S+ is not authorized to perform: [\w:-]+(?: on resource: \S+)?(?: because no [\w -]{1,60} allows the [\w:-]+ action| with an explicit deny(?: in an? [\w -]{1,40} policy)?)?\.?(?: \(Service: [^()]{1,300}\))?$/;

/** The text from the denial on. Without the object there is no telling what it holds, so only a bare denial counts. */
export function findWrappedDenial(text: string, resource: Resource | undefined): string | undefined {
  if (!mayBeDenial(text)) return undefined;
  const { awsCode, awsMessage } = parseAwsError(text);
  const at = awsMessage.search(START);
  if (!awsCode || at < 0) return undefined;
  const isTrusted = resource
    ? !isInsideQuotation(awsMessage.slice(0, at)) && !containsDenialText(resource)
    : WHOLE.test(awsMessage.trim());
  const sentence = tidy(awsMessage.slice(at));
  const [denial] = isTrusted ? parseDenials(sentence) : [];
  // Who may assume a role in the spec is a matter for that role's trust policy, which an error rule explains.
  return denial?.action && !/^sts:/i.test(denial.action) ? sentence : undefined;
}

function isInsideQuotation(before: string): boolean {
  const marks = before.replace(/(?<=\w)'(?=[st]\b)/g, '');
  return /\b[Vv]alue ['(]/.test(before) || ["'", '"', '`'].some((mark) => marks.split(mark).length % 2 === 0);
}

const DENIAL_TEXT = /notauthorizedtoperform|attemptingtograntRBAC/i;
const FORBIDDEN_TEXT = /cannot\w{1,40}resource\\*"/i;

/** Whether the object's author put the text of a denial in it. An error that echoes that text is not a real denial. */
export function containsDenialText({ object: { spec, metadata } }: Resource): boolean {
  const text = canonical([spec, metadata.annotations]).replace(/\\+[nrt]|\s/g, '');
  // The words may be spread over the items of a list, which AWS joins when it quotes them.
  return FORBIDDEN_TEXT.test(text) || DENIAL_TEXT.test(text.replace(/[^a-z]/gi, ''));
}
