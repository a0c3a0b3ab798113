// Works out permissions from roles and bindings or, if those may not be listed, from the access review APIs.
import { withCompactWrites } from '../../domain/kube/managed-fields.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import {
  ReadError,
  builtIn,
  reworded,
  tryRead,
  unlessUnreadable,
  type ClusterReader,
} from '../../domain/kube/reader.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import { readDefaultRoles } from '../../domain/rbac/defaults.ts';
import type { Need } from '../../domain/rbac/grant.ts';
import { subjectOfUser, type Identity } from '../../domain/rbac/identity.ts';
import { RBAC_KINDS, RoleSet, withStoredNamespace } from '../../domain/rbac/role-set.ts';
import {
  RBAC_GROUP,
  keyOfPermission,
  rulesAt,
  findUngranted,
  type Permission,
  type Rule,
} from '../../domain/rbac/rules.ts';
import { once, remember } from '../../lib/collections.ts';
import { dig, type Fields } from '../../lib/values.ts';
import type { Gaps } from '../gaps.ts';

const MAX_ACCESS_REVIEWS = 1000;
/** A rules review needs a namespace. A namespace with no bindings yields just the cluster-wide rules. */
const EMPTY_NAMESPACE = 'ack-doctor-no-such-namespace';

export class Access {
  private readonly ownRules = new Map<string | undefined, Promise<Rule[]>>();
  private readonly reviews = new Map<string, Promise<boolean>>();

  constructor(
    private readonly reader: ClusterReader,
    private readonly gaps: Gaps,
  ) {}

  private readonly listing = once(async (): Promise<RoleSet | ReadError> => {
    const { isComplete } = this.reader;
    const list = (kind: string): Promise<KubeObject[]> =>
      this.reader.list(builtIn(RBAC_GROUP, kind), {}, (object) =>
        withStoredNamespace(withCompactWrites(object), 'default'),
      );
    const { value: lists, failure } = await tryRead(Promise.all(RBAC_KINDS.map(list)));
    if (failure) return failure;
    if (!isComplete && lists.flat().length === 0)
      return new ReadError('--from has no roles or bindings', { cause: 'absent' });
    return new RoleSet([...(isComplete ? [] : readDefaultRoles()), ...lists.flat()], !isComplete);
  });

  /** Returns undefined, and records a gap, if roles and bindings cannot be listed. */
  async roles(): Promise<RoleSet | undefined> {
    const listing = await this.listing();
    if (listing instanceof RoleSet) return listing;
    this.gaps.add('permissions-unknown', 'RBAC roles', listing, false);
    return undefined;
  }

  /** Finds one role or binding. Returns `unknown` if it cannot be read. */
  async find(subject: Subject): Promise<KubeObject | undefined | 'unknown'> {
    const roles = await this.roles();
    if (roles) return roles.find(subject);
    const found = await unlessUnreadable(this.reader.list(builtIn(RBAC_GROUP, subject.kind), subject, (one) => one));
    return found ? found[0] : 'unknown';
  }

  /** The needs that are not met, each with just the permissions that the user lacks. */
  async unmet<N extends Need>(identity: Identity, needs: readonly N[], affectsResult: boolean): Promise<N[]> {
    const unmet = needs.map(async (need) => {
      const permissions = await this.missing(identity, need.namespace, need.permissions, affectsResult);
      return permissions?.length ? [{ ...need, permissions }] : [];
    });
    return (await Promise.all(unmet)).flat();
  }

  /** The permissions in `wanted` that the user lacks. Undefined, with a gap recorded, if that cannot be determined. */
  async missing(
    identity: Identity,
    namespace: string | undefined,
    wanted: readonly Permission[],
    affectsResult = true,
  ): Promise<Permission[] | undefined> {
    const listing = await this.listing();
    if (listing instanceof RoleSet) return findUngranted(listing.heldBy(identity, namespace), wanted);
    try {
      if (listing.cause !== 'forbidden') throw listing;
      if (listing.caller === identity.user) return findUngranted(await this.rulesOfCaller(namespace), wanted);
      const allowed = await this.reviewAll(identity, namespace, wanted);
      return wanted.filter((_, index) => !allowed[index]);
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      const why = error === listing ? listing : reworded(listing, `${listing.message}; or, ${error.message}`);
      this.gaps.add(
        'permissions-unknown',
        `the permissions of ${qualifiedName(subjectOfUser(identity.user))}`,
        why,
        affectsResult,
      );
      return undefined;
    }
  }

  private rulesOfCaller(namespace: string | undefined): Promise<Rule[]> {
    return remember(this.ownRules, namespace, async () => {
      const status = await this.reader.review('SelfSubjectRulesReview', { namespace: namespace ?? EMPTY_NAMESPACE });
      return [...rulesAt(status, 'resourceRules'), ...rulesAt(status, 'nonResourceRules')];
    });
  }

  /** Waits for the first review before sending the rest, so that a forbidden caller is refused only once. */
  private async reviewAll(
    identity: Identity,
    namespace: string | undefined,
    wanted: readonly Permission[],
  ): Promise<boolean[]> {
    await (this.reviews.values().next().value ?? (wanted[0] && this.review(identity, namespace, wanted[0])));
    return Promise.all(wanted.map((permission) => this.review(identity, namespace, permission)));
  }

  private review(identity: Identity, namespace: string | undefined, permission: Permission): Promise<boolean> {
    return remember(this.reviews, `${identity.user} ${namespace} ${keyOfPermission(permission)}`, async () => {
      if (this.reviews.size >= MAX_ACCESS_REVIEWS)
        throw new ReadError(`it takes more than ${MAX_ACCESS_REVIEWS} access reviews; name one --service-account`, {
          cause: 'unsupported',
        });
      const status = await this.reader.review('SubjectAccessReview', {
        ...identity,
        ...toAttributes(permission, namespace),
      });
      return dig(status, 'allowed') === true;
    });
  }
}

function toAttributes(permission: Permission, namespace: string | undefined): Fields {
  if (permission.url !== undefined) return { nonResourceAttributes: { verb: permission.verb, path: permission.url } };
  const { verb, group, name } = permission;
  const [resource, ...subresource] = permission.resource.split('/');
  return { resourceAttributes: { namespace, verb, group, resource, subresource: subresource.join('/'), name } };
}
