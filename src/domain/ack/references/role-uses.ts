// Which objects hand an IAM role to a service, and whether the role's trust policy lets that service in.
import { remember } from '../../../lib/collections.ts';
import { dig, textAt } from '../../../lib/values.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import { Path } from '../../crd/path.ts';
import { parseJsonText } from '../../iam/json-text.ts';
import { actionsNeededBy, findActionsDeniedTo, listRoleFields, listTrustedPrincipals } from '../../iam/trust.ts';
import { groupOf, type KubeObject } from '../../kube/object.ts';
import { kindFacts } from '../atlas/kinds.ts';
import { newestRelease } from '../atlas/releases.ts';
import { isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { serviceOfGroup } from '../names.ts';
import { isExempt, readDocuments } from '../values/documents.ts';
import { findReferences, type Reference } from './reference-targets.ts';

export const TRUST_POLICY = Path.of('spec', 'assumeRolePolicyDocument');
const TAG_SESSION = 'sts:TagSession';

export interface TrustGap {
  role: KubeObject;
  principal: string;
  missing: string[];
  /** The policy does not name the principal at all. */
  isAbsent: boolean;
  /** `isCertain` is false if the role was matched by its name in an ARN, which may be another account's. */
  use?: { object: KubeObject; path: Path; isCertain: boolean };
}

/** Finds the Role that a field of an object names: by a reference, or by the field's own text. */
export type RoleFinder = (user: KubeObject, named: Reference | string) => KubeObject | undefined;

export const isRole = (object: KubeObject): boolean =>
  object.kind === 'Role' && serviceOfGroup(groupOf(object)) === 'iam';

export function findTrustGaps(objects: readonly KubeObject[], findRole: RoleFinder): TrustGap[] {
  const policies = new Map<KubeObject, unknown>();
  const policyOf = (role: KubeObject): unknown =>
    remember(policies, role, () => parseJsonText(textAt(role, ...TRUST_POLICY.keys) ?? ''));
  const judged = new Map<KubeObject, Set<string>>();
  const check = (role: KubeObject, principal: string, actions: string[], use?: TrustGap['use']): TrustGap[] => {
    // A use knows better than the policy alone what its principal needs.
    if (use) remember(judged, role, () => new Set<string>()).add(principal);
    else if (judged.get(role)?.has(principal)) return [];
    const missing = findActionsDeniedTo(policyOf(role), principal, actions);
    if (missing.length === 0 || !hasSoundPolicy(role)) return [];
    return [{ role, principal, missing, isAbsent: !listTrustedPrincipals(policyOf(role)).includes(principal), use }];
  };

  const byUse = objects.flatMap((object) =>
    listUses(object).flatMap(({ path, named, principal, actions }) => {
      const role = findRole(object, named);
      const isCertain = typeof named !== 'string' || !named.startsWith('arn:');
      return role ? check(role, principal, actions, { object, path, isCertain }) : [];
    }),
  );
  const byPrincipal = objects
    .filter(isRole)
    .flatMap((role) =>
      listTrustedPrincipals(policyOf(role)).flatMap((name) => check(role, name, actionsNeededBy(name))),
    );
  return [...byUse, ...byPrincipal];
}

/** What AWS refuses is reported as that. The grammar is slow, so this is asked only of a Role that has a gap. */
function hasSoundPolicy(role: KubeObject): boolean {
  const document = readDocuments(role).find(({ path }) => TRUST_POLICY.contains(path));
  return document?.faults.every(({ severity }) => severity !== 'error') ?? false;
}

function listUses(
  object: KubeObject,
): { path: Path; named: Reference | string; principal: string; actions: string[] }[] {
  const service = serviceOfGroup(groupOf(object)) ?? '';
  const isOn = (field?: string): boolean => field !== undefined && dig(object, ...parseFieldPath(field).keys) === true;
  return (isMarkedReadOnly(object) ? [] : listRoleFields(service, object.kind)).flatMap(([name, use]) => {
    if (isExempt(object, use)) return [];
    const actions = [...actionsNeededBy(use.by), ...(isOn(use.tagsIf) ? [TAG_SESSION] : [])].filter(
      (action) => action !== TAG_SESSION || !isOn(use.tagsUnless),
    );
    const need = { principal: use.by, actions };
    const references = findReferences(object.spec).filter(({ fieldPath }) =>
      kindFacts(service, newestRelease(service)?.version, object.kind)?.references.some(
        ({ path, target }) => path.describes(fieldPath) && String(target?.twin) === name,
      ),
    );
    return [
      ...references.map((named) => ({ ...need, path: named.path, named })),
      ...valuesAt(object, parseFieldPath(name)).flatMap(([path, named]) =>
        typeof named === 'string' ? { ...need, path, named } : [],
      ),
    ];
  });
}
