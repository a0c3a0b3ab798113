// Parses an IAM policy document, bare or wrapped in the AWS CLI's output.
import { unescape } from 'node:querystring';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { toJson, tryParseJson } from '../../lib/json.ts';
import { limits } from '../../lib/limits.ts';
import { dig, isFields, textAt, textsAt, type Fields } from '../../lib/values.ts';

type Patterns = string | string[];

export interface Statement {
  Sid?: string;
  Effect: 'Allow' | 'Deny';
  Action?: Patterns;
  NotAction?: Patterns;
  Resource?: Patterns;
  NotResource?: Patterns;
  Condition?: Fields;
}

export interface PolicyFile {
  file: string;
  statements: Statement[];
  /** Whether `${...}` is a policy variable. Before version 2012-10-17 it is plain text. */
  hasVariables: boolean;
  /** The role that the policy belongs to, if the file is `get-role-policy` output. */
  role?: string;
  /** For a policy that was read from IAM. A `shared` one is a customer's managed policy that others have too. */
  type?: 'inline' | 'managed' | 'shared' | 'aws';
}

export interface PolicySet {
  policies: readonly PolicyFile[];
  /** A boundary and a session policy allow nothing by themselves, and each must allow a request too. */
  limits?: readonly PolicyFile[];
}

/** A policy's element is one string or a list of them. */
export function toPatternList(element: unknown): string[] {
  return typeof element === 'string' ? [element] : textsAt(element);
}

export const statementsOf = (policy: unknown): unknown[] => [dig(policy, 'Statement')].flat();

export function parsePolicy(text: string, file: string): PolicyFile {
  const documents = parseDocuments(text, file);
  if (documents.length > 1) throw new UserError(`${file}: it holds ${documents.length} documents; pass one IAM policy`);
  const root = documents[0]?.value;
  const document = decodeDocument(
    dig(root, 'PolicyVersion', 'Document') ?? dig(root, 'PolicyDocument') ?? dig(root, 'Document') ?? root,
  );
  const raw = dig(document, 'Statement');
  if (!Array.isArray(raw) && !isFields(raw)) {
    throw new UserError(
      `${file}: not an IAM policy: it has no Statement; pass a policy document, or the output of \`aws iam get-policy-version\` or \`get-role-policy\``,
    );
  }
  if (toJson(raw).length > limits.policyBytes)
    throw new UserError(`${file}: refused: its statements take more than ${limits.policyBytes / 1024} KiB`);
  const statements = (Array.isArray(raw) ? raw : [raw]).map((statement: unknown, index) => {
    const fault = validateStatement(statement);
    if (fault) throw new UserError(`${file}: statement ${index + 1} ${fault}`);
    return statement as Statement;
  });
  const hasVariables = textAt(document, 'Version') === '2012-10-17';
  return { file, statements, hasVariables, role: textAt(root, 'RoleName') };
}

/** IAM's API returns the document URL-encoded, and some tools keep it as a string. */
function decodeDocument(document: unknown): unknown {
  return typeof document === 'string' ? (tryParseJson(document) ?? tryParseJson(unescape(document))) : document;
}

function validateStatement(statement: unknown): string | undefined {
  if (!isFields(statement)) return 'is not an object';
  if ('Principal' in statement || 'NotPrincipal' in statement) {
    return "has a Principal, so this is a trust or resource policy; pass one of the role's permission policies";
  }
  if (statement.Effect !== 'Allow' && statement.Effect !== 'Deny') return 'needs an Effect of "Allow" or "Deny"';
  if ('Sid' in statement && typeof statement.Sid !== 'string') return 'has a Sid that is not a string';
  if ('Condition' in statement && !isFields(statement.Condition)) return 'has a Condition that is not an object';
  for (const key of ['Action', 'Resource']) {
    const [present, ...others] = [key, `Not${key}`].filter((name) => name in statement);
    if (!present || others.length > 0) return `needs exactly one of ${key} and Not${key}`;
    if (![statement[present]].flat().every((pattern) => typeof pattern === 'string')) {
      return `needs a string or a list of strings as its ${present}`;
    }
  }
  return undefined;
}
