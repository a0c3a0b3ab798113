// The grammar of IAM's policy language, for each sort of policy.
import { likelySpelling } from '../../lib/spelling.ts';
import { dig, isFields, type Fields } from '../../lib/values.ts';
import type { Key } from '../crd/path.ts';
import { actionPrefix } from './actions.ts';
import { isAccountId, parseArn } from './arn.ts';
import { isUnknown, type DocumentFault } from './json-text.ts';
import { respellServicePrincipal } from './trust.ts';

/** `managed` is an identity policy of its own. `bucket` is a resource policy that S3 holds to the whole grammar. */
export type PolicySort = 'identity' | 'managed' | 'trust' | 'bucket' | 'resource';

const IDENTITY = { required: ['Action', 'Resource'], forbidden: ['Principal', 'NotPrincipal'] };
const ELEMENTS: Record<PolicySort, { required: string[]; forbidden: string[] }> = {
  identity: IDENTITY,
  managed: IDENTITY,
  trust: { required: ['Action', 'Principal'], forbidden: ['Resource', 'NotResource', 'NotPrincipal'] },
  bucket: { required: ['Action', 'Principal', 'Resource'], forbidden: [] },
  resource: { required: ['Action', 'Principal'], forbidden: [] },
};

const NEGATABLE = ['Action', 'Resource', 'Principal'];
const STATEMENT_KEYS = ['Sid', 'Effect', 'Condition', ...NEGATABLE.flatMap((key) => [key, `Not${key}`])];
const COMPARISONS = ['Equals', 'NotEquals', 'LessThan', 'LessThanEquals', 'GreaterThan', 'GreaterThanEquals'];
const OPERATORS = [
  ...['Equals', 'Like'].flatMap((test) => [`String${test}`, `StringNot${test}`, `Arn${test}`, `ArnNot${test}`]),
  ...COMPARISONS.flatMap((test) => [`Numeric${test}`, `Date${test}`]),
  ...'StringEqualsIgnoreCase StringNotEqualsIgnoreCase Bool BinaryEquals IpAddress NotIpAddress Null'.split(' '),
]
  .flatMap((operator) => (operator === 'Null' ? operator : [operator, `${operator}IfExists`]))
  .flatMap((operator) => [operator, `ForAllValues:${operator}`, `ForAnyValue:${operator}`]);

/** An element that is one value or a list of them: each value, with its place. */
export function itemsOf(parent: unknown, at: Key[], key: string): [Key[], unknown][] {
  const value = dig(parent, key);
  if (Array.isArray(value)) return value.map((item, index) => [[...at, key, index], item]);
  return value === undefined ? [] : [[[...at, key], value]];
}

/** With `isLiteral`, an empty string or a word in capitals is not taken for a value that is yet to be filled in. */
export function findGrammarFaults(policy: unknown, sort: PolicySort, isLiteral: boolean): DocumentFault[] {
  const grammar = new Grammar(sort, isLiteral);
  grammar.checkPolicy(policy);
  return grammar.faults;
}

class Grammar {
  readonly faults: DocumentFault[] = [];
  /** Some services store a resource policy whose statement is incomplete, and then ignore the statement. */
  private readonly strictness: DocumentFault['severity'];
  private readonly sids = new Set<string>();

  constructor(
    private readonly sort: PolicySort,
    private readonly isLiteral: boolean,
  ) {
    this.strictness = sort === 'resource' ? 'warning' : 'error';
  }

  checkPolicy(policy: unknown): void {
    if (!this.isObject(policy, [])) return;
    const present = this.checkKeys(policy, [], ['Version', 'Id', 'Statement']);
    const { Version } = policy;
    const versions = this.sort === 'managed' ? ['2012-10-17'] : ['2012-10-17', '2008-10-17'];
    if (Version !== undefined && !this.isOpen(Version) && !versions.includes(Version as string))
      this.add('error', ['Version'], 'which AWS does not take here', 'Write "2012-10-17".', Version);
    if (this.sort === 'managed' && !present('Version'))
      this.add('warning', [], 'has no Version, which a managed policy needs', 'Add "Version": "2012-10-17".');
    const statements = itemsOf(policy, [], 'Statement');
    if (statements.length === 0 && ('Statement' in policy || !present('Statement')))
      this.add(this.strictness, [], 'has no statement', 'Add one under "Statement", or leave the policy out.');
    for (const [at, statement] of statements) if (this.isObject(statement, at)) this.checkStatement(statement, at);
  }

  private checkStatement(statement: Fields, at: Key[]): void {
    const { required, forbidden } = ELEMENTS[this.sort];
    const present = this.checkKeys(statement, at, STATEMENT_KEYS);
    const { Effect, Condition } = statement;
    if (Effect !== undefined && Effect !== 'Allow' && Effect !== 'Deny' && !this.isOpen(Effect))
      this.add('error', [...at, 'Effect'], 'which AWS does not take', 'Write exactly "Allow" or "Deny".', Effect);
    for (const key of ['Effect', ...required])
      if (!present(key) && !present(`Not${key}`)) this.add(this.strictness, at, `has no ${key}`, `Add "${key}".`);
    for (const key of forbidden.filter((each) => each in statement)) {
      const name = this.sort === 'trust' ? 'a trust policy' : 'an identity policy';
      this.add('error', [...at, key], `is not allowed in ${name}`, `Remove "${key}".`);
    }
    for (const key of NEGATABLE.filter((each) => each in statement && `Not${each}` in statement))
      this.add('error', at, `has both ${key} and Not${key}`, 'Keep one of them.');
    for (const not of ['', 'Not']) {
      for (const [place, action] of this.listTexts(statement, at, `${not}Action`)) this.checkAction(action, place);
      for (const [place, arn] of this.listTexts(statement, at, `${not}Resource`)) this.checkResource(arn, place);
      this.checkPrincipal(statement[`${not}Principal`], [...at, `${not}Principal`]);
    }
    this.checkSid(statement.Sid, [...at, 'Sid']);
    if (Condition !== undefined) this.checkCondition(Condition, [...at, 'Condition']);
  }

  /** Other services than IAM allow any text, and most allow it twice. */
  private checkSid(sid: unknown, at: Key[]): void {
    if (typeof sid !== 'string' || !sid || isUnknown(sid) || this.sort === 'bucket' || this.sort === 'resource') return;
    const severity = this.sort === 'trust' ? 'warning' : 'error';
    if (/[^a-z\d]/i.test(sid) && !this.isOpen(sid))
      this.add(severity, at, 'and IAM allows only letters and digits', 'Remove the other characters.', sid);
    else if (this.sids.has(sid)) this.add(severity, at, "as is an earlier statement's", 'Make each Sid unique.', sid);
    this.sids.add(sid);
  }

  private checkAction(action: string, at: Key[]): void {
    if (action === '*') return;
    if (!/^[^:]+:[^:]+$/.test(action))
      this.add(this.strictness, at, 'which is not SERVICE:ACTION', 'Write one action, such as "s3:GetObject".', action);
    else if (this.sort === 'trust' && actionPrefix(action) !== 'sts')
      this.add('error', at, 'and a trust policy takes only sts actions', 'Move it to a permissions policy.', action);
  }

  /** Some services take short forms in their own policies, such as execute-api:/*. */
  private checkResource(resource: string, at: Key[]): void {
    if (resource === '*' || this.sort === 'resource') return;
    const arn = parseArn(resource);
    if (!resource.startsWith('arn:')) this.add('error', at, 'which is not an ARN', 'Write the whole ARN.', resource);
    // IAM fills in the missing parts of a short ARN with wildcards.
    else if (!arn && !resource.endsWith('*'))
      this.add('warning', at, 'which lacks a part', 'Write arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE.', resource);
    else if (arn && !/^aws(?:-[a-z-]+)?$|[*?$]/.test(arn.partition) && !this.isOpen(arn.partition))
      this.add('error', at, 'whose partition does not exist', 'Start it with "arn:aws:".', resource);
    else if (arn?.service === 'iam' && /^[a-z]+-/.test(arn.region))
      this.add('error', at, "and IAM's ARNs have no region", 'Leave the region empty.', resource);
  }

  private checkPrincipal(principal: unknown, at: Key[]): void {
    if (principal === undefined || this.isOpen(principal) || (principal === '*' && this.sort !== 'trust')) return;
    if (!isFields(principal)) {
      // IAM would take { "AWS": "*" } for "*", and every account could then assume the role.
      const fix = 'Name the account or the service, in an object with the key "AWS", "Service" or "Federated".';
      return this.add(this.strictness, at, 'which has no type', fix, principal);
    }
    this.checkKeys(principal, at, ['AWS', 'Service', 'Federated', 'CanonicalUser']);
    for (const [place, name] of this.listTexts(principal, at, 'AWS')) {
      const problem = this.describeAwsPrincipal(name);
      if (problem) this.add(this.strictness, place, ...problem, name);
    }
    for (const [place, name] of this.listTexts(principal, at, 'Service')) {
      const respelled = respellServicePrincipal(name);
      const isHostName = /^[\w-]+(?:\.[\w-]+)+$/.test(name);
      const fix = respelled ? `Write "${respelled}".` : 'Write one service, such as "ec2.amazonaws.com".';
      if (respelled || !isHostName)
        this.add(isHostName ? 'warning' : this.strictness, place, 'which is no service principal', fix, name);
    }
    for (const [place, name] of itemsOf(principal, at, 'Federated'))
      if (typeof name === 'string' && name.includes('https://'))
        this.add('warning', place, "has https://, which is no part of a provider's ARN", 'Remove "https://".');
  }

  private describeAwsPrincipal(name: string): [problem: string, fix: string] | undefined {
    // A deleted role or user shows as its unique id.
    if (/^(?:\*|\d{12}|A[A-Z\d]{15,})$/.test(name)) return undefined;
    if (name.endsWith('.amazonaws.com')) return ['which is a service', 'Put it under "Service".'];
    const arn = parseArn(name);
    if (/:(?:oidc|saml)-provider\//.test(name)) return ['which is a provider', 'Put it under "Federated".'];
    if (name.includes('*'))
      return ['and a principal takes no wildcard', 'Name the account, and add a condition on aws:PrincipalArn.'];
    if (!arn || !/^(?:root$|(?:role|user|assumed-role|federated-user)\/)/.test(arn.resource))
      return ['which is no principal', 'Write an account id, or the ARN of a root, role or user.'];
    const mayBeFilledIn = !this.isLiteral && !/^\d+$/.test(arn.account);
    if (!isAccountId(arn.account) && arn.account !== 'cloudfront' && !mayBeFilledIn)
      return ['whose account is not 12 digits', "Write the account's id."];
    return undefined;
  }

  private checkCondition(condition: unknown, at: Key[]): void {
    if (!this.isObject(condition, at)) return;
    for (const [operator, tests] of Object.entries(condition)) {
      const place = [...at, operator];
      if (isUnknown(operator)) continue;
      if (!OPERATORS.includes(operator)) {
        const respelled = likelySpelling(operator, OPERATORS);
        const mayPass = respelled?.toLowerCase() === operator.toLowerCase() || operator.endsWith('NullIfExists');
        const fix = respelled ? `Write "${respelled}".` : 'Write an operator, such as "StringEquals".';
        this.add(mayPass ? 'warning' : 'error', place, 'is not a condition operator', fix);
      } else if (this.isObject(tests, place)) {
        for (const [key, value] of Object.entries(tests)) {
          if ([value].flat().some((each) => typeof each === 'object' && each !== null))
            this.add('error', place, 'has an object as a value', 'Give each key a string or a list of strings.');
          if (key.startsWith('https://'))
            this.add('warning', place, 'has a key with https://, which no request has', 'Remove "https://".');
        }
      }
    }
  }

  /** Reports unknown keys. Returns a test for a key, which counts a misspelt one so that it is reported only once. */
  private checkKeys(object: Fields, at: Key[], known: string[]): (key: string) => boolean {
    const meant = Object.keys(object).map((key) => {
      if (known.includes(key) || isUnknown(key)) return key;
      const respelled = likelySpelling(key, known);
      const fix = respelled
        ? `Write "${respelled}".`
        : `Move it to where it belongs: only ${known.join(', ')} go here.`;
      this.add('error', [...at, key], 'is not an element of a policy', fix);
      return respelled;
    });
    return (key) => meant.includes(key) || meant.some(isUnknown);
  }

  /** The known strings of an element that must be a string or a list of them. */
  private listTexts(parent: Fields, at: Key[], key: string): [Key[], string][] {
    const items = itemsOf(parent, at, key);
    if (key in parent && items.length === 0 && this.isLiteral)
      this.add(this.strictness, [...at, key], 'is an empty list', 'Add an item, or remove the statement.');
    return items.flatMap(([place, item]): [Key[], string][] => {
      if (this.isOpen(item)) return [];
      if (typeof item === 'string') return [[place, item]];
      // AWS takes an account id as a number too.
      if (key !== 'AWS' || typeof item !== 'number')
        this.add('error', place, 'is not a string', 'Write a string, or one flat list of strings.');
      return [];
    });
  }

  private isObject(value: unknown, at: Key[]): value is Fields {
    if (!isFields(value) && !this.isOpen(value)) this.add('error', at, 'is not a JSON object', 'Write it as { ... }.');
    return isFields(value);
  }

  /** Whether the value is yet to be filled in. A template gives null or nothing for a value that it lacks. */
  private isOpen(value: unknown): boolean {
    if (this.isLiteral) return false;
    return (
      value === null || isUnknown(value) || (typeof value === 'string' && /^$|^[A-Z\d]+_[A-Z\d_]+(?:$|\/)/.test(value))
    );
  }

  private add(severity: DocumentFault['severity'], at: Key[], problem: string, fix: string, value?: unknown): void {
    this.faults.push({ severity, at, value, problem, fix });
  }
}
