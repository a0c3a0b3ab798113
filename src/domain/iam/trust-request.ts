// Evaluates a trust policy for one caller, and says what keeps it out.
import { dig, fieldsAt, isFields, type Fields } from '../../lib/values.ts';
import { parseArn, parsePrincipal } from './arn.ts';
import { evaluateCondition, listConditions, type Condition } from './conditions.ts';
import { allOf, anyOf, coversAction, type Match } from './match.ts';
import { statementsOf, toPatternList } from './policy.ts';

interface Caller {
  type: 'Federated' | 'Service' | 'AWS';
  /** A provider's ARN, a service's name, or the ARN of a role or a user. */
  principal: string;
  /** A session's ARN omits its role's path. */
  mayLackPath?: boolean;
}

export interface TrustRequest extends Caller {
  actions: string[];
  /** The known condition keys. Null if the request lacks the key. */
  keys: Record<string, string | null | undefined>;
  /** The keys that single out this caller. */
  identifying: string[];
}

export interface TrustFault {
  cause: `trust-${'issuer' | 'principal' | 'action' | 'subject' | 'audience' | 'condition' | 'denied'}`;
  /** From 0. */
  statement?: number;
  operator?: string;
  key?: string;
  /** What the request has. Null if it lacks the key. */
  expected: string | null;
  /** What the policy has. */
  found: string[];
}

export type TrustVerdict =
  | { state: 'trusted' }
  | { state: 'unknown'; reason: string }
  /** `allow` admits this caller alone. There is none for a Deny. */
  | { state: 'refused'; faults: TrustFault[]; allow?: Fields };

/** The issuer, without its scheme, of each OIDC provider that the policy names. */
export function listIssuers(policy: unknown): string[] {
  return statementsOf(policy)
    .flatMap((statement) => toPatternList(dig(statement, 'Principal', 'Federated')))
    .flatMap((arn) => arn.split(':oidc-provider/')[1] ?? []);
}

export function matchPrincipal(statement: Fields, { type, principal, mayLackPath }: Caller): Match {
  if ('NotPrincipal' in statement) return 'maybe';
  if ([statement.Principal, ...toPatternList(dig(statement, 'Principal', 'AWS'))].includes('*'))
    return type === 'AWS' || statement.Effect === 'Deny' ? 'yes' : 'maybe';
  const caller = type === 'AWS' ? parsePrincipal(principal) : undefined;
  return anyOf(
    toPatternList(dig(statement, 'Principal', type)).map((name) => {
      if (name === principal) return 'yes';
      if (!caller) return name === '*' || name.toLowerCase() === principal.toLowerCase() ? 'maybe' : 'no';
      const { account = name, resource = 'root' } = parseArn(name) ?? {};
      if (account !== caller.account) return 'no';
      if (resource === 'root') return 'yes';
      if (parsePrincipal(name)?.name.toLowerCase() !== caller.name.toLowerCase()) return 'no';
      return mayLackPath && resource.startsWith('role/') ? 'yes' : 'maybe';
    }),
  );
}

/** Key names ignore case. Another identity provider's key is absent, but a role's session keeps its own token's. */
function valueOf({ type, keys }: TrustRequest, key: string): string | null | undefined {
  const known = Object.entries(keys).find(([name]) => name.toLowerCase() === key.toLowerCase());
  return known ? known[1] : type !== 'AWS' && /^(?!aws:|sts:).*:(?:sub|aud)$/i.test(key) ? null : undefined;
}

function toFault(
  { operator, key, values }: Condition,
  expected: string | null,
  type: TrustRequest['type'],
): TrustFault {
  const isOfToken = type === 'Federated' && /:(?:sub|aud)$/i.test(key);
  const claim = /sub$/i.test(key) ? 'trust-subject' : 'trust-audience';
  const cause = isOfToken ? (expected === null ? 'trust-issuer' : claim) : 'trust-condition';
  return { cause, operator, key, expected, found: values };
}

export function evaluateTrust(policy: unknown, request: TrustRequest): TrustVerdict {
  const { type, principal, actions } = request;
  const listed = statementsOf(policy);
  if (!listed.every(isFields)) return { state: 'unknown', reason: 'its trust policy could not be parsed' };
  const statements = listed.map((statement, index) => {
    const conditions = listConditions(statement.Condition).map((condition) => {
      const value = valueOf(request, condition.key);
      return { ...condition, value: value ?? null, match: evaluateCondition(condition, value) };
    });
    const named = matchPrincipal(statement, request);
    return {
      index,
      statement,
      isDeny: statement.Effect === 'Deny',
      named,
      conditions,
      covered: actions.filter((action) => coversAction(statement, action)),
      match: allOf([named, ...conditions.map(({ match }) => match)]),
    };
  });
  const applying = statements.filter(({ covered, match }) => covered.length > 0 && match !== 'no');
  const deny = applying.find(({ isDeny, match }) => isDeny && match === 'yes');
  if (deny) {
    const fault: TrustFault = {
      cause: 'trust-denied',
      statement: deny.index,
      expected: principal,
      found: deny.covered,
    };
    return { state: 'refused', faults: [fault] };
  }
  const allowOf = (action: string): Match =>
    anyOf(applying.flatMap(({ isDeny, covered, match }) => (!isDeny && covered.includes(action) ? match : [])));
  const missing = actions.filter((action) => allowOf(action) === 'no');
  if (missing.length === 0) {
    const open = applying.find(
      ({ isDeny, match, covered }) => match === 'maybe' && (isDeny || covered.some((each) => allowOf(each) !== 'yes')),
    );
    const on = open?.conditions.find(({ match }) => match === 'maybe')?.key ?? 'its Principal';
    return open ? { state: 'unknown', reason: `statement ${open.index + 1} depends on ${on}` } : { state: 'trusted' };
  }

  // The statement that was most likely meant for this caller: it names the caller, or one of its type, and fails least.
  const allows = statements.filter(({ isDeny }) => !isDeny);
  const failed = ({ conditions }: (typeof allows)[number]) => conditions.filter(({ match }) => match === 'no');
  const distance = (each: (typeof allows)[number]): number =>
    failed(each).length + Number(!each.covered.some((action) => missing.includes(action))) * 1.5;
  // A statement for any principal that only narrows by aws:PrincipalArn, as Terraform's modules write, is for roles.
  const mayBeMeant = (each: (typeof allows)[number]): boolean =>
    each.named !== 'no' &&
    (each.named === 'yes' || !!dig(each.statement, 'Principal', type) || failed(each).length > 0);
  const [nearest] = allows.filter(mayBeMeant).sort((a, b) => distance(a) - distance(b));
  const others = allows.flatMap(({ statement }) =>
    Object.values(fieldsAt(statement, 'Principal')).flatMap(toPatternList),
  );
  const lacking = missing.filter((action) => !nearest?.covered.includes(action));
  const isOtherIssuer = type === 'Federated' && listIssuers(policy).length > 0;
  const faults: TrustFault[] = nearest
    ? [
        ...failed(nearest).map((condition) => toFault(condition, condition.value, type)),
        ...lacking.map((expected): TrustFault => ({
          cause: 'trust-action',
          expected,
          found: toPatternList(nearest.statement.Action),
        })),
      ].map((fault) => ({ ...fault, statement: nearest.index }))
    : [{ cause: isOtherIssuer ? 'trust-issuer' : 'trust-principal', expected: principal, found: others }];

  // A new statement takes nothing from other callers. It keeps the conditions that were not judged, so as not to bypass them.
  const Condition: Record<string, Fields> = {};
  const models = nearest ? [nearest] : allows.filter(({ statement }) => dig(statement, 'Principal', type)).slice(0, 1);
  for (const { operator, key, values, match } of models.flatMap(({ conditions }) => conditions))
    if (match === 'maybe' && (nearest || /^(?:aws|sts):/i.test(key)))
      Condition[operator] = { ...Condition[operator], [key]: values };
  for (const key of request.identifying)
    Condition.StringEquals = { ...Condition.StringEquals, [key]: request.keys[key] ?? '<audience>' };
  const allow = {
    Effect: 'Allow',
    Principal: { [type]: principal },
    Action: actions,
    ...(Object.keys(Condition).length > 0 && { Condition }),
  };
  return { state: 'refused', faults, allow };
}
