// The IAM roles that specs hand to AWS, for which the controller needs iam:PassRole.
import { entriesOf, textAt } from '../../../lib/values.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { Path } from '../../crd/path.ts';
import { listRoleFields } from '../../iam/trust.ts';
import type { KubeObject } from '../../kube/object.ts';
import { findReferences } from '../references/reference-targets.ts';
import type { RoleFinder } from '../references/role-uses.ts';
import { passesTest, readRules, type KindInUse } from './rules.ts';

export interface PassedRole {
  object: KubeObject;
  path: Path;
  /** Empty if the role cannot be told from the objects. */
  arns: string[];
  /** The value of iam:PassedToService, where that is certain. */
  passedTo?: string;
  /** The field is known to pass a role, and does not just look like it. */
  isCertain: boolean;
}

/** IAM's own characters, which leave out wildcards, policy variables and the placeholders of templates. */
export const ROLE_ARN = /^arn:[a-z-]+:iam::\d{12}:role\/[\w+=,.@/-]+$/;
const ROLE_NAME = /^[\w+=,.@-]+$/;

/** A role can be passed only within its account, so the wildcard for the account allows no more. */
const inAnyAccount = (path: string): string => `arn:*:iam::*:role${path}`;

function arnsOfRole(role: KubeObject | undefined): string[] {
  const [name = '', path = '/'] = [textAt(role?.spec, 'name'), textAt(role?.spec, 'path')];
  if (ROLE_NAME.test(name) && /^\/(?:[\w+=,.@/-]+\/)?$/.test(path)) return [inAnyAccount(path + name)];
  return [textAt(role?.status, 'ackResourceMetadata', 'arn') ?? ''].filter((arn) => ROLE_ARN.test(arn));
}

function listTexts(value: unknown, path: Path): [Path, string][] {
  if (typeof value === 'string') return value ? [[path, value]] : [];
  return entriesOf(value).flatMap(([key, child]) => listTexts(child, path.child(key)));
}

export function listPassedRoles({ service, kind, facts, objects }: KindInUse, findRole?: RoleFinder): PassedRole[] {
  const rules = readRules().roles;
  const fieldsIn = (list: string[]): string[] =>
    list.flatMap((entry) => (entry.startsWith(`${service} ${kind} `) ? entry.split(' ').slice(2) : []));
  const uses = new Map(listRoleFields(service, kind));
  const byName = fieldsIn(rules.byName).map((field) => `spec.${field}`);
  const roleField = new RegExp(rules.fields, 'i');
  const describe = (field: Path): Pick<PassedRole, 'passedTo' | 'isCertain'> | undefined => {
    const by = uses.get(String(field))?.by;
    if (by) return { isCertain: true, ...(rules.passedTo.includes(by) && { passedTo: `${by}.amazonaws.com` }) };
    if (byName.includes(String(field))) return { isCertain: true };
    const name = field.field ?? '';
    return roleField.test(name) && !rules.notPassed.includes(name) ? { isCertain: false } : undefined;
  };

  return objects.flatMap((object) => [
    ...listTexts(object.spec, Path.of('spec')).flatMap(([path, text]) => {
      const use = describe(path.forAnyItem);
      if (!use) return [];
      if (ROLE_ARN.test(text)) return { ...use, object, path, arns: [text] };
      if (byName.includes(String(path)) && ROLE_NAME.test(text))
        return { ...use, object, path, arns: [inAnyAccount(`/${text}`), inAnyAccount(`/*/${text}`)] };
      // API Gateway takes arn:aws:iam::*:user/* for the caller's own credentials.
      const mayBeRole = (use.isCertain || /RoleARN$/i.test(path.field ?? '')) && !text.endsWith(':user/*');
      return mayBeRole ? { ...use, object, path, arns: [] } : [];
    }),
    ...findReferences(object.spec).flatMap((reference) => {
      const target = facts.references.find(({ path }) => path.describes(reference.fieldPath))?.target;
      const use = target?.service === 'iam' && target.kind === 'Role' && describe(target.twin);
      return use ? { ...use, object, path: reference.path, arns: arnsOfRole(findRole?.(object, reference)) } : [];
    }),
    ...fieldsIn(rules.indirect).flatMap((field) => {
      const path = parseFieldPath(`spec.${field}`);
      return passesTest(object, field, facts) ? { object, path, arns: [], isCertain: false } : [];
    }),
  ]);
}
