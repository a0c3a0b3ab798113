import { remember, unique } from '../../lib/collections.ts';
import { dig, listAt, textAt, textsAt } from '../../lib/values.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import { hasMatchLabels } from '../kube/selector.ts';
import type { Subject } from '../kube/subject.ts';
import { appliesTo, type Identity } from './identity.ts';
import { RBAC_GROUP, rulesAt, type Rule } from './rules.ts';

export const RBAC_KINDS = ['ClusterRole', 'ClusterRoleBinding', 'Role', 'RoleBinding'];

export function isRbacObject(object: KubeObject): boolean {
  return groupOf(object) === RBAC_GROUP && RBAC_KINDS.includes(object.kind);
}

export function isBinding({ kind }: { kind: string }): boolean {
  return kind.endsWith('Binding');
}

/** Sets the namespace as the API server would. Charts often put one on cluster-scoped objects and omit it on others. */
export function withStoredNamespace(object: KubeObject, defaultNamespace: string): KubeObject {
  const namespace = object.kind.startsWith('Cluster') ? undefined : (object.metadata.namespace ?? defaultNamespace);
  return { ...object, metadata: { ...object.metadata, namespace } };
}

export function boundRole(binding: KubeObject): Subject {
  const kind = textAt(binding, 'roleRef', 'kind') ?? 'ClusterRole';
  const namespace = kind === 'Role' ? binding.metadata.namespace : undefined;
  return { kind, group: RBAC_GROUP, ...(namespace && { namespace }), name: textAt(binding, 'roleRef', 'name') ?? '' };
}

const roleKey = ({ kind, namespace, name }: Subject): string => `${kind} ${namespace ?? ''} ${name}`;

/** Roles and bindings, and the rules that they give to each user. */
export class RoleSet {
  readonly objects: readonly KubeObject[];
  private readonly byName: Map<string, KubeObject>;
  private readonly aggregates: boolean;
  private readonly bindingsByUser = new Map<string, KubeObject[]>();
  private readonly membersByRole = new Map<KubeObject, Set<KubeObject>>();
  private readonly selectedByRole = new Map<KubeObject, KubeObject[]>();
  private readonly overwritten = new Map<KubeObject, boolean>();
  private readonly rulesByRoles = new Map<string, Rule[]>();
  private readonly rulesByScope = new Map<string, Rule[]>();

  /** Set `aggregates` for roles from files. In a cluster, a controller has already filled in aggregated rules. */
  constructor(objects: readonly KubeObject[], aggregates: boolean) {
    this.byName = new Map(objects.map((object) => [roleKey({ kind: object.kind, ...object.metadata }), object]));
    this.objects = [...this.byName.values()];
    this.aggregates = aggregates;
  }

  find(subject: Subject): KubeObject | undefined {
    return this.byName.get(roleKey(subject));
  }

  /** The rules of these roles. The same roles give the same array, so callers can use it as a cache key. */
  rulesOf(...roles: KubeObject[]): Rule[] {
    return remember(
      this.rulesByRoles,
      JSON.stringify(roles.map(({ kind, metadata }) => roleKey({ kind, ...metadata }))),
      () => {
        const members = new Set<KubeObject>();
        for (const role of roles) for (const member of this.membersOf(role)) members.add(member);
        return [...members]
          .filter((member) => !remember(this.overwritten, member, () => this.isOverwritten(member)))
          .flatMap((member) => rulesAt(member, 'rules'));
      },
    );
  }

  /** The role, and every role that it aggregates at any depth. */
  private membersOf(role: KubeObject): Set<KubeObject> {
    return remember(this.membersByRole, role, () => {
      const members = new Set([role]);
      const covered = new Set<KubeObject>();
      for (const member of this.aggregates ? members : []) {
        if (covered.has(member)) continue;
        const known = member === role ? undefined : this.membersByRole.get(member);
        for (const other of known ?? this.selectedBy(member)) {
          members.add(other);
          if (known) covered.add(other);
        }
      }
      return members;
    });
  }

  private selectedBy(role: KubeObject): KubeObject[] {
    return remember(this.selectedByRole, role, () => {
      const selectors = listAt(role, 'aggregationRule', 'clusterRoleSelectors');
      return (selectors.length > 0 ? this.objects : []).filter(
        ({ kind, metadata }) =>
          kind === 'ClusterRole' && selectors.some((selector) => matchesSelector(selector, metadata.labels)),
      );
    });
  }

  /**
   * Whether aggregation will replace this role's own rules, as Kubernetes does once an aggregated role has any. A role
   * with a resourceVersion was dumped from a cluster, so its rules are already the aggregated ones.
   */
  private isOverwritten(role: KubeObject): boolean {
    return (
      role.metadata.resourceVersion === undefined &&
      [...this.membersOf(role)].some(
        (member) => listAt(member, 'rules').length > 0 && !this.membersOf(member).has(role),
      )
    );
  }

  bindingsOf(identity: Identity): KubeObject[] {
    return remember(this.bindingsByUser, JSON.stringify(identity), () =>
      this.objects.filter((object) => isBinding(object) && appliesTo(object, identity)),
    );
  }

  /** The rules that the identity holds in a namespace, or cluster-wide if `namespace` is undefined. */
  heldBy(identity: Identity, namespace: string | undefined): Rule[] {
    return remember(this.rulesByScope, JSON.stringify([identity, namespace]), () => {
      const roles = this.bindingsOf(identity)
        .filter(({ metadata }) => metadata.namespace === undefined || metadata.namespace === namespace)
        .flatMap((binding) => this.find(boundRole(binding)) ?? []);
      return this.rulesOf(...unique(roles));
    });
  }
}

function matchesSelector(selector: unknown, labels: unknown): boolean {
  return (
    hasMatchLabels(selector, labels) &&
    listAt(selector, 'matchExpressions').every((expression) => {
      const value = dig(labels, textAt(expression, 'key') ?? '');
      const listed = (textsAt(expression, 'values') as unknown[]).includes(value);
      return (
        { In: listed, NotIn: !listed, Exists: value !== undefined, DoesNotExist: value === undefined }[
          textAt(expression, 'operator') ?? ''
        ] === true
      );
    })
  );
}
