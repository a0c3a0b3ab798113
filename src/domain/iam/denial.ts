// Parses AWS's "not authorized" errors. Each sentence is read within a bounded window, so parsing takes linear time.
import { withoutQuotedInput } from '../kube/quoted-input.ts';
import { tidy, wrappable } from './pasted-text.ts';

export type PolicyType =
  'identity' | 'resource' | 'scp' | 'rcp' | 'boundary' | 'session' | 'vpc-endpoint' | 'trust' | 'unknown';

export interface Denial {
  principal?: string;
  action?: string;
  resource?: string;
  policyType: PolicyType;
  explicit: boolean;
  /** The policy that denies the call, if AWS reports it. */
  policyArn?: string;
  /** AWS gave a reason other than a policy, such as S3's Block Public Access. */
  otherReason?: true;
  /** The details are in an encoded message, as from EC2, that only STS can decode. */
  encoded?: true;
  requestId?: string;
  /** The denial's offset in the text, after `tidy`. */
  at: number;
}

const MAX_PRINCIPAL_LENGTH = 700;
const MAX_SENTENCE_LENGTH = 4000;

const REFUSAL = new RegExp(`${wrappable('not authorized to perform')}\\s?:?\\s?`, 'gi');
const ON_RESOURCE = new RegExp(`\\s${wrappable('on resource')}\\s?:?\\s?|\\son:\\s`);
const UNNAMED_RESOURCE = /\son\s(?:this\sresource|the\sresource\sassociated\swith\sthis\sciphertext)$/;
const REASON = new RegExp(`\\s(?:${wrappable('because')}|${wrappable('with an explicit deny')})`);
const BARE_REFUSAL =
  /\b(?:AccessDenied(?:Exception)?|UnauthorizedOperation|AuthorizationError(?:Exception)?)(?:[:)]|$)|api\serror\sForbidden:|\bForbidden:\sForbidden\sstatus\scode:\s403|Encoded\sauthorization\sfailure\smessage|You\sare\snot\sauthorized\sto\sperform\sthis\soperation/;
const ACTION = /^[a-z][a-z\d-]{0,63}:[a-z][a-z\d]{0,127}/i;
/** One word. A redacted part, as in `<my account>`, may contain a space. */
const WORD = /^(?:<[^<>]{0,40}>|\[[^[\]]{0,40}\]|[^\s"])+/;

/** Policy names as they appear in a denial, in lower case and without spaces or hyphens. */
const POLICY_NAMES: [string, PolicyType][] = [
  ['identitybased', 'identity'],
  ['resourcebased', 'resource'],
  ['servicecontrol', 'scp'],
  ['resourcecontrol', 'rcp'],
  ['permissionsboundary', 'boundary'],
  ['session', 'session'],
  ['vpcendpoint', 'vpc-endpoint'],
  ['roletrust', 'trust'],
];

/** A cheap pre-check that every denial passes, to avoid tidying other errors. */
export function mayBeDenial(text: string): boolean {
  return /uthori|perform|Denied|Forbidden/.test(text);
}

/** The tidied text, without any input that it quotes: a denial quoted inside another error is not a real denial. */
export function withoutUserInput(text: string): string {
  // Strip twice: before `tidy` undoes the escapes, and again after it has joined wrapped words.
  return withoutQuotedInput(tidy(withoutQuotedInput(text)));
}

export function parseDenials(tidied: string): Denial[] {
  const refusals = Array.from(tidied.matchAll(REFUSAL), ({ index, 0: words }) => ({
    at: index,
    end: index + words.length,
  }));
  const denials = refusals.flatMap(({ at, end }, index): Denial[] => {
    const before = tidied.slice(Math.max(refusals[index - 1]?.end ?? 0, at - MAX_PRINCIPAL_LENGTH), at);
    const after = tidied.slice(end, Math.min(refusals[index + 1]?.at ?? Infinity, end + MAX_SENTENCE_LENGTH));
    const sentence = parseSentence(after);
    return sentence
      ? [{ principal: parsePrincipalAtEnd(before), ...sentence, requestId: findRequestId(before, after), at }]
      : [];
  });
  return denials.length > 0 ? denials : parseBareDenial(tidied);
}

/** The innermost operation is the one that failed. */
export function findFailedOperation(tidied: string): string | undefined {
  const last = [...tidied.matchAll(/operation\serror\s([\w\s-]{1,60}):\s(\w{1,128})/g)].at(-1);
  return last && `${last[1]?.replaceAll('\n', ' ')} ${last[2]}`;
}

function parseBareDenial(tidied: string): Denial[] {
  const at = tidied.search(BARE_REFUSAL);
  if (at < 0) return [];
  const before = tidied.slice(Math.max(at - MAX_PRINCIPAL_LENGTH, 0), at);
  const after = tidied.slice(at, at + MAX_SENTENCE_LENGTH);
  const explicitAt = after.search(/\swith\san\sexplicit\sdeny/);
  return [
    {
      principal: /User:\s(arn:\S{1,700})\sis\snot\sauthorized/.exec(after)?.[1],
      ...parseReason(explicitAt < 0 ? '' : after.slice(explicitAt)),
      ...(/Encoded\sauthorization/.test(after) && { encoded: true }),
      requestId: findRequestId(before, after),
      at,
    },
  ];
}

function parsePrincipalAtEnd(before: string): string | undefined {
  const start = before.lastIndexOf('arn:');
  const words = start < 0 ? '' : before.slice(start).trimEnd();
  if (!/\si\s?s$/.test(words)) return undefined;
  const unbroken = words.replace(/\si\s?s$/, '').replace(/[\n"]/g, '');
  return /^arn:[^:]*:(?:iam|sts)::/.test(unbroken) && WORD.exec(unbroken)?.[0] === unbroken ? unbroken : undefined;
}

function parseSentence(text: string): Omit<Denial, 'at'> | undefined {
  const reasonAt = text.search(REASON);
  const clause = reasonAt < 0 ? text : text.slice(0, reasonAt);
  const on = ON_RESOURCE.exec(clause);
  const beforeResource = clause.slice(0, on?.index).replace(UNNAMED_RESOURCE, '');
  // Treat a line break as wrapping inside the action's name only if "on resource" or a reason follows the name.
  const delimited = (on !== null || reasonAt >= 0) && /^[\w:-]+(?:\n[\w:-]+)?$/.test(beforeResource);
  const action = ACTION.exec(delimited ? beforeResource.replace('\n', '') : beforeResource)?.[0];
  if (!action) return undefined;
  if (!delimited) return { action, ...parseReason('') };
  if (!on) return { action, ...parseReason(text.slice(reasonAt)) };
  const rest = clause.slice(on.index + on[0].length);
  const whole = reasonAt < 0 ? undefined : parseWholeResource(rest);
  return { action, resource: whole ?? parseLeadingResource(rest), ...parseReason(whole ? text.slice(reasonAt) : '') };
}

/** The text between "on resource" and the reason. Undefined if that text seems to run into another sentence. */
function parseWholeResource(text: string): string | undefined {
  const name = text.replace(/^["']|["']$/g, '');
  if (/[.,;]\s|"|status\scode/.test(name) || name.split(/\s/).length > 8) return undefined;
  const unbroken = name.replaceAll('\n', '');
  if (!unbroken.startsWith('arn:')) return name.replaceAll('\n', ' ') || undefined;
  // An ARN with both a space and a line break has probably picked up words from the next line, so reject it.
  return unbroken !== name && unbroken.replace(/<[^<>]*>/g, '').includes(' ') ? undefined : unbroken;
}

function parseLeadingResource(text: string): string | undefined {
  const [opening = '', kind] = /^(?:["']|(role|user|group|policy|instance\sprofile)\s)/.exec(text) ?? [];
  const name = WORD.exec(text.slice(opening.length))?.[0].replace(/[.,;')]{1,4}$/, '');
  return name ? (kind ? `${kind} ${name}` : name).replaceAll('\n', ' ') : undefined;
}

function parseReason(text: string): Pick<Denial, 'policyType' | 'explicit' | 'policyArn' | 'otherReason'> {
  const letters = text.slice(0, 200).toLowerCase().replace(/[\s-]/g, '');
  const explicit = letters.startsWith('withanexplicitdeny');
  const named = letters.replace(/^(?:becauseno|withanexplicitdenyin(?:an|a|the))/, '');
  // KMS does not say whether the key is missing or its policy denies the call, so assume the key policy.
  const keyPolicy = letters.startsWith('becausetheresourcedoesnotexist') && letters.includes('resourcebased');
  const policyType = keyPolicy ? 'resource' : POLICY_NAMES.find(([name]) => named.startsWith(name))?.[1];
  const policyArn = explicit ? /^[^.:]{0,120}:\s(arn:[\w:/+=@.-]{0,700}\w)/.exec(text)?.[1] : undefined;
  return {
    policyType: policyType ?? 'unknown',
    explicit,
    ...(policyArn && { policyArn }),
    ...(!policyType && letters.startsWith('because') && { otherReason: true }),
  };
}

/** Version 2 of the Go SDK puts the id before the message, and version 1 after it. */
function findRequestId(before: string, after: string): string | undefined {
  return (
    [...before.matchAll(/RequestID:\s([\w-]{1,100})/g)].at(-1)?.[1] ?? /request\sid:\s([\w-]{1,100})/.exec(after)?.[1]
  );
}
