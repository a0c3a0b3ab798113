// The IAM actions that one release of a controller needs for the kinds in use.
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { own } from '../../../lib/values.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { kindFacts, type Operation, type Purpose } from '../atlas/kinds.ts';
import { awsParameters } from '../atlas/parameters.ts';
import { isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { ackAnnotation } from '../names.ts';
import type { RoleFinder } from '../references/role-uses.ts';
import { listDependentActions } from './dependent-actions.ts';
import { listIndirectRoles, listPassedRoles, type PassedRole } from './passed-roles.ts';
import { passesTest, rulesOf, type ActionNeed, type KindInUse } from './rules.ts';

export interface NeededAction extends ActionNeed {
  kind: string;
  purpose: Purpose;
}

/** The kinds in use, each with its objects, which may be none. */
export type ObjectsByKind = ReadonlyMap<string, readonly { object: KubeObject }[]>;

const PURPOSES: Purpose[] = ['read', 'create', 'update', 'delete'];

/** Kinds that the atlas lacks are left out. */
function listKindsInUse(
  service: string,
  version: string,
  objects: ObjectsByKind,
): (KindInUse & { all: KubeObject[] })[] {
  return [...objects].flatMap(([kind, resources]) => {
    const facts = kindFacts(service, version, kind);
    const all = resources.map(({ object }) => object);
    return facts
      ? { service, version, kind, facts, all, objects: all.filter((object) => !isMarkedReadOnly(object)) }
      : [];
  });
}

/** An action is listed for each purpose. Without `findRole`, a role that a `...Ref` names gets no iam:PassRole. */
export function listNeededActions(
  service: string,
  version: string,
  objects: ObjectsByKind,
  findRole?: RoleFinder,
): NeededAction[] {
  return listKindsInUse(service, version, objects).flatMap((use) => {
    const { kind, all } = use;
    const reads = listCalls({ ...use, objects: all }, 'read');
    if (all.length > 0 && use.objects.length === 0) return reads;
    const passes = listPassedRoles(use, findRole).flatMap(({ arns, passedTo, isCertain }): ActionNeed[] =>
      arns.map((arn) => ({
        action: 'iam:PassRole',
        when: isCertain && arns.length === 1 ? 'in-use' : 'optional',
        reason: 'pass-role',
        resources: [arn],
        ...(passedTo && { context: { 'iam:PassedToService': passedTo } }),
      })),
    );
    const writes: NeededAction[] = [
      ...PURPOSES.slice(1).flatMap((purpose) => listCalls(use, purpose)),
      ...[...listDependentActions(use), ...passes].map((need) => ({ ...need, kind, purpose: 'create' as const })),
    ];
    const needs = writes.map((need) =>
      isSpared(use.objects, need.purpose) ? { ...need, when: 'optional' as const } : need,
    );
    return uniqueBy([...reads, ...needs], (need) => JSON.stringify(need));
  });
}

/** The fields that pass a role which cannot be told from the objects, and so has no iam:PassRole. */
export function listUnknownRoles(
  service: string,
  version: string,
  objects: ObjectsByKind,
  findRole?: RoleFinder,
): PassedRole[] {
  const uses = listKindsInUse(service, version, objects);
  return uses.flatMap((use) => [
    ...listPassedRoles(use, findRole).filter(({ arns }) => arns.length === 0),
    ...listIndirectRoles(use, uses),
  ]);
}

const SPARED_BY: Partial<Record<Purpose, [annotation: string, value: string]>> = {
  create: ['adoption-policy', 'adopt'],
  delete: ['deletion-policy', 'retain'],
};

function isSpared(objects: readonly KubeObject[], purpose: Purpose): boolean {
  const [name, value] = SPARED_BY[purpose] ?? [];
  return !!name && objects.length > 0 && objects.every((object) => annotationOf(object, ackAnnotation(name)) === value);
}

/** The create that carries most fields, and the delete of the same noun. */
function findMainCall({ service, kind, facts }: KindInUse, purpose: Purpose): string | undefined {
  const names = (of: Purpose): string[] => facts.operations[of].map(({ name }) => name);
  if (purpose === 'update') return undefined;
  if (names(purpose).length === 1) return names(purpose)[0];
  const fields = groupBy(awsParameters(service, kind) ?? [], ({ operation }) => operation);
  const weigh = (name: string): number =>
    [`Create${kind}`, `Publish${kind}`].includes(name) ? Infinity : (fields.get(name)?.length ?? 0);
  const [create] = names('create')
    .filter(weigh)
    .sort((a, b) => weigh(b) - weigh(a));
  return purpose === 'create' ? create : create?.replace(/^[A-Z][a-z]+/, 'Delete');
}

function listCalls(use: KindInUse, purpose: Purpose): NeededAction[] {
  const { service, kind, facts, objects } = use;
  const [calls, instead = {}] = [own(rulesOf(service).calls, kind), own(rulesOf(service).instead, kind)];
  const main = findMainCall(use, purpose);
  const isAny = (applies: (object: KubeObject) => boolean): NeededAction['when'] =>
    objects.some(applies) ? 'in-use' : 'optional';
  const passesAny = (tests: string[], object: KubeObject): boolean =>
    tests.some((test) => passesTest(object, test, facts));

  const judge = ({ name }: Operation): NeededAction['when'] => {
    const rule = own(calls, name) ?? own(instead, name);
    if (rule === 'always' || rule === 'optional') return rule;
    if (rule) {
      // A hook that syncs a field is reached from both create and delete, but calls only what moves it the right way.
      const isUndoing = /^(?:Delete|Detach|Remove)/.test(name);
      return purpose === 'read' || isUndoing === (purpose === 'delete')
        ? isAny((object) => passesAny([rule], object))
        : 'optional';
    }
    const alternatives = purpose === 'create' ? Object.values(instead) : [];
    if (name === main && objects.some((object) => passesAny(alternatives, object)))
      return isAny((object) => !passesAny(alternatives, object));
    if (purpose === 'read' || name === main) return 'always';
    // An Update or a Modify carries many fields, and is called only once one differs from AWS's value.
    if (purpose === 'delete' || !/^(?:Put|Set)/.test(name)) return 'optional';
    const fields = (awsParameters(service, kind) ?? []).flatMap(({ path, operation }) =>
      operation === name && path.segments.length === 2 && !facts.lateInitialized.some((late) => late.contains(path))
        ? (path.field ?? [])
        : [],
    );
    return isAny((object) => passesAny(fields, object));
  };
  return facts.operations[purpose].flatMap((call) =>
    call.action ? { action: call.action, kind, purpose, when: judge(call) } : [],
  );
}
