// Everything that an error's text says by itself, whichever object or log it came from.
import { once, remember } from '../../../lib/collections.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { refusalsIn, type RbacRefusal } from '../../rbac/refusals.ts';
import { awsErrorIn, saysExists, saysNotFound } from './aws-error.ts';
import { isAwsRefusal } from './credentials.ts';
import { PATTERNS, type MessageKind } from './messages.ts';
import { undeclaredFieldsIn, type UndeclaredField } from './schema-error.ts';
import { saysNotThereYet } from './siblings.ts';
import { isAftermath, settingFaultIn, unservedKindIn, type GroupKind, type SettingFault } from './start-failure.ts';
import { decodeFailureIn, type DecodeFailure } from './undecodable.ts';
import { isWait } from './wait-messages.ts';

export interface ParsedError {
  /** Such as `InvalidGroup.Duplicate`. Absent where no answer came from AWS. */
  awsCode: string | undefined;
  /** Such as `CreateTable`. Version 1 of the SDK does not name it. */
  operation: string | undefined;
  /** What follows the code, without the request id. With no code, the whole text. */
  awsMessage: string;
  /** Where a request went that got no answer from AWS. */
  host: string | undefined;
  /** By the text alone. `ClassifiedError.kind` also takes the object and the source into account. */
  kind: MessageKind;
  /** AWS says that some resource does not exist. */
  saysNotFound: boolean;
  /** AWS or the controller says that some resource is missing, or cannot be used yet. */
  saysNotReady: boolean;
  /** A controller logs this while it exits, whatever made it fail. */
  isShutdownError: boolean;
  rbacRefusals: RbacRefusal[];
  settingFault: SettingFault | undefined;
  decodeFailure: DecodeFailure | undefined;
  undeclaredFields: UndeclaredField[];
  /** An ACK kind whose CRD the API server does not serve. */
  unservedKind: GroupKind | undefined;
}

const HOST = /(?:(?:Get|Post|Put|Head|Delete|Patch) \\?"?https?:\/\/|\blookup )([\w.-]{1,253})/;

/** Many objects report the same text. `wait` meets new request ids for as long as it runs, so the cache is bounded. */
const cache = new Map<string, ParsedError>();
const MAX_CACHED = 20_000;

/** `context` is the same error from another condition, which may name the operation where `text` does not. */
export function parseError(text: string, context?: string): ParsedError {
  if (cache.size >= MAX_CACHED) cache.clear();
  const parsed = remember(cache, text, () => parse(text));
  const operation = context && !parsed.operation ? parseError(context).operation : undefined;
  return operation ? (Object.create(parsed, { operation: { value: operation } }) as ParsedError) : parsed;
}

function parse(text: string): ParsedError {
  const aws = once(() => awsErrorIn(text));
  const parsed: ParsedError = lazyFields({
    awsCode: () => aws().code,
    operation: () => aws().operation,
    awsMessage: () => aws().words,
    host: () => (aws().code ? undefined : HOST.exec(text)?.[1]),
    kind: (): MessageKind => {
      if (parsed.rbacRefusals.length > 0) return 'rbac';
      if (isAwsRefusal(text)) return 'aws-refusal';
      const flat = unwrap(text);
      const known = PATTERNS.find(([, pattern]) => pattern.test(flat))?.[0];
      return known ?? (saysExists(aws()) ? 'already-exists' : isWait(flat) ? 'wait' : 'unknown');
    },
    saysNotFound: () => saysNotFound(aws()),
    saysNotReady: () => saysNotThereYet(text),
    isShutdownError: () => isAftermath(text),
    rbacRefusals: () => refusalsIn(text),
    settingFault: () => settingFaultIn(text),
    decodeFailure: () => decodeFailureIn(text),
    undeclaredFields: () => undeclaredFieldsIn(text),
    unservedKind: () => unservedKindIn(text),
  });
  return parsed;
}

/** An object whose fields are each computed when first read. */
function lazyFields<T>(computations: { [Key in keyof T]: () => T[Key] }): T {
  const getters = Object.entries<() => unknown>(computations).map(([key, compute]) => [key, { get: once(compute) }]);
  return Object.defineProperties({}, Object.fromEntries(getters) as PropertyDescriptorMap) as T;
}

export const kindOfMessage = (text: string): MessageKind => parseError(text).kind;
