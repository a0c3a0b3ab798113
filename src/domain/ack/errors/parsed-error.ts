// Everything that can be read from an error's text alone, whichever object or log it came from.
import { once, remember } from '../../../lib/collections.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { parseRbacRefusals, type RbacRefusal } from '../../rbac/refusals.ts';
import { beforeQuotedValue, MAX_ERROR_LENGTH, parseAwsError, type AwsError } from './aws-error.ts';
import { isAwsRefusal } from './credentials.ts';
import { matches, readErrorData, says, type Patterns } from './patterns.ts';
import { parseUndeclaredFields, type UndeclaredField } from './schema-error.ts';
import { parseSettingFault, parseUnservedKind, type GroupKind, type SettingFault } from './start-failure.ts';
import { parseDecodeFailure, type DecodeFailure } from './undecodable.ts';

export type ErrorKind =
  | 'aws-refusal'
  | 'rbac'
  | 'encryption-quota'
  | 'already-exists'
  | 'reference'
  | 'adoption'
  | 'region-drift'
  | 'account-drift'
  | 'missing-crd'
  | 'misconfigured'
  | 'undecodable'
  | 'undeclared-field'
  | 'panic'
  | 'wait'
  | 'unknown';

export interface ParsedError extends AwsError {
  /** Judged by the text alone. `ClassifiedError.kind` also takes the object and the source into account. */
  kind: ErrorKind;
  /** The host of a request that got no answer from AWS. */
  host?: string;
  /** AWS itself says that some resource does not exist. */
  saysNotFound: boolean;
  /** Looser than `saysNotFound`: the text suggests that some resource is missing, or cannot be used yet. */
  saysNotReady: boolean;
  /** The error calls something invalid, which is also how some services report a missing resource. */
  saysInvalid: boolean;
  /** The error is about a state, a quota, the caller or the network, and not about what was sent. */
  isAboutCircumstances: boolean;
  /** The error's code or words say that it is about the values in a request. */
  rejectsValues: boolean;
  /** The fault lies with a resource that a value refers to, which may yet appear or be fixed. */
  blamesOtherResource: boolean;
  /** A controller logs this while it exits, whatever made it fail. */
  isShutdownError: boolean;
  rbacRefusals: RbacRefusal[];
  settingFault?: SettingFault;
  decodeFailure?: DecodeFailure;
  undeclaredFields: UndeclaredField[];
  /** An ACK kind whose CRD the API server does not serve. */
  unservedKind?: GroupKind;
}

/** Many objects report the same text. Bounded, because the `wait` command keeps seeing new request ids. */
const cache = new Map<string, ParsedError>();
const MAX_CACHED = 20_000;

/** `context` is the same error from another condition, which may give the operation if `text` does not. */
export function parseError(text: string, context?: string): ParsedError {
  if (cache.size >= MAX_CACHED) cache.clear();
  const parsed = remember(cache, text, () => parse(text));
  const operation = context && !parsed.operation ? parseError(context).operation : undefined;
  return operation ? (Object.create(parsed, { operation: { value: operation } }) as ParsedError) : parsed;
}

const HOST = /(?:(?:Get|Post|Put|Head|Delete|Patch) \\?"?https?:\/\/|\blookup )([\w.-]{1,253})/;

function parse(text: string): ParsedError {
  const aws = parseAwsError(text);
  const { awsCode, awsMessage } = aws;
  const parsed: ParsedError = withLazyFields(aws, {
    kind: (): ErrorKind => (parsed.rbacRefusals.length > 0 ? 'rbac' : classify(text, aws)),
    host: () => (awsCode ? undefined : HOST.exec(text)?.[1]),
    saysNotFound: () =>
      awsCode !== undefined && (says('not-found-code', awsCode) || says('not-found', beforeQuotedValue(awsMessage))),
    saysNotReady: () => {
      const flat = unwrap(text.slice(0, MAX_ERROR_LENGTH));
      return says('cannot-use', flat) || says('not-found', flat) || says('not-ready', flat);
    },
    saysInvalid: () => says('called-invalid', awsMessage),
    isAboutCircumstances: () =>
      /\bstatus ?code: 5\d\d\b/i.test(text) ||
      says('not-the-value', awsMessage.replace(/'[^' ]*'/g, '')) ||
      (awsCode ? says('non-value-code', awsCode) : says('transport', awsMessage)),
    rejectsValues: (): boolean =>
      !parsed.isAboutCircumstances && (awsCode ? says('value-code', awsCode) : says('controller-objects', awsMessage)),
    blamesOtherResource: (): boolean =>
      parsed.saysNotFound || says('cannot-use', awsMessage) || says('no-access', awsMessage),
    isShutdownError: () => says('shutdown', text),
    rbacRefusals: () => parseRbacRefusals(text),
    settingFault: () => parseSettingFault(text),
    decodeFailure: () => parseDecodeFailure(text),
    undeclaredFields: () => parseUndeclaredFields(text),
    unservedKind: () => parseUnservedKind(text),
  });
  return parsed;
}

/** Adds fields that are each computed when first read. */
function withLazyFields<Base, Lazy>(base: Base, fields: { [Key in keyof Lazy]: () => Lazy[Key] }): Base & Lazy {
  const getters = Object.entries<() => unknown>(fields).map(([key, compute]) => [key, { get: once(compute) }]);
  return Object.defineProperties(base, Object.fromEntries(getters) as PropertyDescriptorMap) as Base & Lazy;
}

function classify(text: string, aws: AwsError): ErrorKind {
  if (isAwsRefusal(text) && !says('passed-role-denied', aws.awsMessage)) return 'aws-refusal';
  const flat = unwrap(text);
  const listed = readErrorData<{ kind: ErrorKind; match: Patterns }[]>('kinds').find(({ match }) =>
    matches(match, flat),
  );
  if (listed) return listed.kind;
  if (saysNameExists(aws)) return 'already-exists';
  return says('wait', flat) || (!says('from-aws', flat) && says('controller-wait', flat)) ? 'wait' : 'unknown';
}

/** Whether AWS refuses to create a resource because one with that name already exists. */
function saysNameExists({ awsCode, operation = '', awsMessage }: AwsError): boolean {
  if (!awsCode || says('not-adoptable-code', awsCode) || says('part-exists', awsMessage)) return false;
  if (/^(?:Update|Modify|Add|Authorize|Attach|Associate|Tag|Delete)/.test(operation)) return false;
  return says('exists-code', awsCode) || says('exists', beforeQuotedValue(awsMessage));
}
