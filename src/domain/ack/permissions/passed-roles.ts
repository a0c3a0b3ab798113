// The IAM roles that specs hand to AWS, for which the controller needs iam:PassRole.
import { entriesOf, textAt } from '../../../lib/values.ts';
import { schemaAt, schemaOf } from '../../crd/crd.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { Path } from '../../crd/path.ts';
import { listRoleFields } from '../../iam/trust.ts';
import { qualifiedName, type KubeObject } from '../../kube/object.ts';
import { rebuildReleaseCrds } from '../atlas/crds.ts';
import { findReferences } from '../references/reference-targets.ts';
import type { RoleFinder } from '../references/role-uses.ts';
import { passesTest, readRules, specValues, type KindInUse } from './rules.ts';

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

/** The rest of each entry that starts with the service and the kind. */
const entriesFor = (entries: string[], { service, kind }: KindInUse): string[][] =>
  entries.filter((entry) => entry.startsWith(`${service} ${kind} `)).map((entry) => entry.split(' ').slice(2));

/** The key of a map, such as a tag or an environment variable, is the user's own word and passes no role. */
function isMapKey({ service, version, kind }: KindInUse, path: Path): boolean {
  const crd = rebuildReleaseCrds(service, version).find(({ spec }) => spec.names.kind === kind);
  const parent = crd && schemaAt(schemaOf(crd), path.parent);
  return !!parent && !parent.properties;
}

export function listPassedRoles(inUse: KindInUse, findRole?: RoleFinder): PassedRole[] {
  const { service, kind, facts, objects } = inUse;
  const rules = readRules().roles;
  const uses = new Map(listRoleFields(service, kind));
  const byName = entriesFor(rules.byName, inUse).map(([field]) => `spec.${field}`);
  const roleField = new RegExp(rules.fields, 'i');
  const describe = (field: Path): Pick<PassedRole, 'passedTo' | 'isCertain'> | undefined => {
    const by = uses.get(String(field))?.by;
    if (by) return { isCertain: true, ...(rules.passedTo.includes(by) && { passedTo: `${by}.amazonaws.com` }) };
    if (byName.includes(String(field))) return { isCertain: true };
    const name = field.field ?? '';
    const looksLikeRole = roleField.test(name) && !rules.notPassed.includes(name) && !isMapKey(inUse, field);
    return looksLikeRole ? { isCertain: false } : undefined;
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
  ]);
}

/** The fields that pass the role of another resource. If an object in `uses` is that resource, its own roles count. */
export function listIndirectRoles(use: KindInUse, uses: readonly KindInUse[]): PassedRole[] {
  return entriesFor(readRules().roles.indirect, use).flatMap(([field = '', kind, nameField = '']) => {
    const peers = uses.find((each) => each.kind === kind)?.objects ?? [];
    const names = new Set(peers.flatMap((peer) => specValues(peer, nameField)));
    const objectNames = new Set(peers.map(({ metadata }) => qualifiedName(metadata)));
    const isKnown = (object: KubeObject): boolean =>
      // A name may come in an ARN, and with a revision.
      specValues(object, field).some((value) => names.has(String(value).replace(/^.*\/|:\d+$/g, ''))) ||
      findReferences(object.spec).some(
        ({ fieldPath, name = '', namespace = object.metadata.namespace }) =>
          String(fieldPath) === `spec.${field}Ref` && objectNames.has(qualifiedName({ name, namespace })),
      );
    return use.objects
      .filter((object) => passesTest(object, field, use.facts) && !isKnown(object))
      .map((object) => ({ object, path: parseFieldPath(`spec.${field}`), arns: [], isCertain: false }));
  });
}
