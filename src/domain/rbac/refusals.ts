// Parses the API server's RBAC errors out of any text: raw, quoted within JSON, or wrapped by a terminal.
import { unwrap } from '../../lib/unwrap.ts';
import { withoutAwsErrors } from '../kube/quoted-input.ts';
import { RBAC_KINDS } from './role-set.ts';
import { toRule, type Rule } from './rules.ts';

export interface RbacRefusal {
  user: string;
  groups?: string[];
  /** Not expanded into permissions here, because a forged message could expand to millions of them. */
  rules: Rule[];
  /** The namespace of a plain "forbidden" error. Undefined at the cluster scope. */
  namespace?: string;
  /** The role or binding that the user tried to write, in an escalation error. The message omits its namespace. */
  object?: { kind: string; name: string };
  /** Roles that the user's bindings refer to, but that do not exist. */
  absentRoles: string[];
  /** Only the matched error, because the text around it may contain anything. */
  message: string;
}

// Every repetition is bounded, so that time stays linear in the text.
const RULE = String.raw`\{(?:APIGroups|NonResourceURLs):[^{}]{0,4000}\}`;
const ESCALATION = new RegExp(
  String.raw`(?:\b(\w{4,19})(?:\.rbac\.authorization\.k8s\.io)? "([^"]{1,253})" is forbidden: )?user "([^"]{1,512})" \(groups=\[([^\]]{0,4000})\]\) is attempting to grant RBAC permissions not currently held:((?: ?${RULE}){1,5000})(?:; resolution errors: \[[^\]]{0,4000}\])?`,
  'g',
);
const FORBIDDEN =
  /(?:"([^"]{1,253})" is forbidden: )?User "([^"]{1,512})" cannot (\w{1,40}) resource "([^"]{1,253})" in API group "([^"]{0,253})"(?: in the namespace "([^"]{1,63})"| at the cluster scope)(?:: RBAC: \[?(?:[\w.]{1,60} "[^"]{1,253}" not found(?:, )?){1,50})?/g;

export function parseRbacRefusals(text: string): RbacRefusal[] {
  if (!/attempting|cannot/.test(text)) return [];
  const flat = unwrap(
    withoutAwsErrors(text).replace(/\\{1,16}(["nt])/g, (_, escaped: string) => (escaped === '"' ? '"' : ' ')),
  );
  const escalations = [...flat.matchAll(ESCALATION)].map(
    ([message, plural, name = '', user = '', groups = '', rules = '']): RbacRefusal => {
      const kind = RBAC_KINDS.find((known) => `${known.toLowerCase()}s` === plural) ?? 'ClusterRole';
      return {
        user,
        groups: parseQuoted(groups),
        rules: parseRules(rules),
        object: { kind, name },
        absentRoles: parseAbsentRoles(message),
        message,
      };
    },
  );
  const forbidden = [...flat.matchAll(FORBIDDEN)].map(
    ([message, name, user = '', verb = '', resource = '', group = '', namespace]): RbacRefusal => ({
      user,
      // A create is authorised before the object has a name, so leave the name out of its rule.
      rules: [toRule({ verb, group, resource, name: verb === 'create' && !resource.includes('/') ? undefined : name })],
      namespace,
      absentRoles: parseAbsentRoles(message),
      message,
    }),
  );
  return [...escalations, ...forbidden];
}

function parseQuoted(text: string): string[] {
  return [...text.matchAll(/"([^"]*)"/g)].map(([, item = '']) => item);
}

function parseRules(rules: string): Rule[] {
  return rules.split('}').map((rule) => {
    const list = (key: string): string[] =>
      parseQuoted(new RegExp(String.raw`\b${key}: ?\[([^\]]*)\]`).exec(rule)?.[1] ?? '');
    return {
      apiGroups: list('APIGroups'),
      resources: list('Resources'),
      resourceNames: list('ResourceNames'),
      nonResourceURLs: list('NonResourceURLs'),
      verbs: list('Verbs'),
    };
  });
}

function parseAbsentRoles(message: string): string[] {
  return [...message.matchAll(/role\.rbac\.authorization\.k8s\.io "([^"]{1,253})" not found/g)].map(
    ([, name = '']) => name,
  );
}
