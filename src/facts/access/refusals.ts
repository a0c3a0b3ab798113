// Finds the requests that Kubernetes RBAC has refused, and checks whether it would refuse them again.
import { controllerIdentity, type Controller } from '../../domain/ack/controller/controller.ts';
import type { GivenEvidence } from '../../domain/ack/logs/log.ts';
import { isUsedByRuntime, readsOwnReference } from '../../domain/ack/controller/known-needs.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import { releaseRef, type Release } from '../../domain/helm/release.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { identityOf, subjectOfUser, type Identity } from '../../domain/rbac/identity.ts';
import { originOfRole, type RoleOrigin } from '../../domain/rbac/origin.ts';
import { PermissionBudget } from '../../domain/rbac/permission-budget.ts';
import { parseRbacRefusals, type RbacRefusal } from '../../domain/rbac/refusals.ts';
import { RBAC_GROUP, asRules, expandRules, findUngranted, type Permission } from '../../domain/rbac/rules.ts';
import { unique, uniqueBy } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { canonical } from '../../lib/values.ts';
import type { ControllerNeed, PastRefusal, ReportedRefusal } from '../../model/access-facts.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import type { ReleaseIndexEntry } from '../cluster/releases.ts';
import type { Gaps } from '../gaps.ts';
import type { Sources } from '../sources.ts';
import { readControllerNeeds } from './controller-needs.ts';

export async function gatherRefusals(
  { inventory, request }: Sources,
  account: Identity | undefined,
  errors: readonly ClassifiedError[],
  controllers: readonly Controller[],
): Promise<PastRefusal[]> {
  const { cluster, scope, topics, evidence, unreachable } = request;
  const everywhere = scope.access?.refusals === 'all';
  // Read the roles even if no refusal needs them, so that an unreachable cluster is reported.
  if (cluster?.reader.isComplete && scope.access?.controllers === 'none' && !scope.access.install)
    await inventory.access.roles();
  const reported = await refusalsInErrors(errors, inventory);
  const needsReleases = cluster && (everywhere || reported.some(({ refusal }) => refusal.object));
  const namespaces = async (): Promise<string[]> => (account ? [subjectOfUser(account.user).namespace ?? ''] : []);
  // Search every release for a refused role, since an upgrade that was rolled back leaves no failed release.
  const choose = (index: ReleaseIndexEntry[]): ReleaseIndexEntry[] =>
    reported.some(({ refusal }) => refusal.object) ? index : index.filter(({ status }) => status === 'failed');
  const { latest = [], failure } = needsReleases ? await inventory.releases.current(namespaces, choose) : {};
  if (failure) inventory.gaps.add('releases-unread', 'Helm release records', failure, false);
  const manifests = new ReleaseObjects([RBAC_GROUP]);
  const recorded = [
    ...refusalsInReleases(
      everywhere ? latest : controllers.flatMap(({ release }) => release ?? []),
      manifests,
      account,
    ),
    ...(everywhere && account ? await refusalsInPodLogs(account, inventory) : []),
  ];
  const all = [...reported, ...recorded.filter(({ refusal }) => !account || refusal.user === account.user)];
  if (unreachable) inventory.gaps.add('no-cluster', 'whether the requests would still be refused', unreachable, false);
  if (topics.includes('rbac') && evidence?.messages.length && all.length === 0)
    inventory.gaps.add('nothing-found', '--message', 'it holds no RBAC refusal; try `why --message`');
  const distinct = uniqueBy(all, ({ refusal, affected, confirmed }) =>
    canonical([refusal.message, affected, confirmed]),
  );
  return Promise.all(
    withinLimit(distinct, inventory.gaps, evidence).map((each) =>
      recheck(each, cluster && inventory, latest, manifests, scope.access?.roleNamespace),
    ),
  );
}

/**
 * A tenant can influence the text of a condition or a controller's log. So a refusal found there is confirmed only if
 * the controller is known to need the permission.
 */
async function refusalsInErrors(errors: readonly ClassifiedError[], inventory: Inventory): Promise<ReportedRefusal[]> {
  const needs = new Map<Controller, ControllerNeed[]>();
  for (const controller of unique(errors.flatMap((error) => error.controller ?? []))) {
    const identity = controllerIdentity(controller);
    if (identity) needs.set(controller, await readControllerNeeds(controller, identity, inventory));
  }
  return errors.flatMap(({ parsed, source, subject, controller, resource }) => {
    const given = source === 'message' || (source === 'log' && !controller);
    const isOwn = ({ user }: RbacRefusal): boolean => user === (controller && controllerIdentity(controller)?.user);
    return parsed.rbacRefusals
      .filter((refusal) => given || resource !== undefined || isOwn(refusal))
      .map((refusal) => ({
        refusal,
        source,
        affected: controller || resource ? subject : undefined,
        askedFor: source !== 'log' || !controller,
        confirmed:
          given ||
          (controller !== undefined &&
            isOwn(refusal) &&
            isKnownNeed(refusal, controller, needs.get(controller) ?? [], resource?.object)),
      }));
  });
}

function isKnownNeed(
  { rules, namespace, object: role }: RbacRefusal,
  controller: Controller,
  needs: readonly ControllerNeed[],
  object: KubeObject | undefined,
): boolean {
  // No ACK controller writes roles.
  if (role) return false;
  const inScope = needs.filter((need) => need.namespace === undefined || need.namespace === namespace);
  return findUngranted(asRules(inScope.flatMap((need) => need.permissions)), expandRules(rules)).every(
    (permission) =>
      isUsedByRuntime(controller, permission, namespace) ||
      (object !== undefined && readsOwnReference(object, permission, namespace)),
  );
}

/**
 * Anyone who can write a Secret can forge a Helm release's description. So it is trusted only about the account that
 * the user named, and only in that account's namespace, where the writer could act as the account anyway.
 */
function refusalsInReleases(
  releases: readonly Release[],
  manifests: ReleaseObjects,
  account: Identity | undefined,
): ReportedRefusal[] {
  return releases
    .filter(({ status }) => status === 'failed')
    .flatMap((release) =>
      parseRbacRefusals(release.content?.description ?? '').map((refusal) => ({
        refusal,
        source: `Helm release ${qualifiedName(release)}`,
        release,
        askedFor: true,
        confirmed:
          refusal.user === account?.user &&
          subjectOfUser(refusal.user).namespace === release.namespace &&
          (!refusal.object || findInReleases(refusal.object, [release], manifests) !== undefined),
      })),
    );
}

async function refusalsInPodLogs({ user }: Identity, { pods }: Inventory): Promise<ReportedRefusal[]> {
  const { namespace = '', name } = subjectOfUser(user);
  const logs = await pods.logs((await pods.inNamespace(namespace))?.filter(({ account }) => account === name) ?? []);
  const refusals = logs.flatMap(({ entries }) =>
    entries.flatMap((entry) => (entry.type === 'error' ? parseRbacRefusals(entry.text) : [])),
  );
  return refusals
    .filter((refusal) => refusal.user === user)
    .map((refusal) => ({ refusal, source: 'log', askedFor: true, confirmed: false }));
}

/** Too many permissions are an error in the user's input, but only a gap in cluster text, which tenants can write. */
function withinLimit(reports: ReportedRefusal[], gaps: Gaps, evidence: GivenEvidence | undefined): ReportedRefusal[] {
  const budget = new PermissionBudget('missingPermissions');
  const anyGiven = Boolean(evidence?.messages.length || evidence?.logs.length);
  return reports.filter(({ refusal, source, affected, release }) => {
    // A plain "forbidden" error is a single permission, so it needs no budget.
    if (!refusal.object || budget.trySpend(refusal.rules)) return true;
    if (anyGiven && !affected && !release) throw new UserError(budget.refusal);
    gaps.add('permissions-unknown', `a refusal in ${affected ? qualifiedName(affected) : source}`, {
      cause: 'unsupported',
      message: budget.refusal,
    });
    return false;
  });
}

/** Checks whether the refusal would still happen. With no `inventory` (no cluster), that is left unknown. */
async function recheck(
  reported: ReportedRefusal,
  inventory: Inventory | undefined,
  releases: readonly Release[],
  manifests: ReleaseObjects,
  givenNamespace: string | undefined,
): Promise<PastRefusal> {
  const { refusal, release } = reported;
  const permissions = expandRules(refusal.rules);
  const identity = identityOf(refusal.user, refusal.groups);
  const inRelease = refusal.object && findInReleases(refusal.object, release ? [release] : releases, manifests);
  const inNamespace = refusal.object !== undefined && !refusal.object.kind.startsWith('Cluster');
  const known = inRelease?.namespace ?? givenNamespace;
  // The message omits a Role's namespace, so assume the account's namespace if nothing else gives it.
  const namespaceAssumed = inNamespace && known === undefined;
  const namespace = inNamespace ? (known ?? subjectOfUser(refusal.user).namespace ?? 'default') : refusal.namespace;
  const subject = refusal.object && {
    kind: refusal.object.kind,
    group: RBAC_GROUP,
    ...(namespace && { namespace }),
    name: refusal.object.name,
  };
  const stored = subject && !inRelease ? await inventory?.access.find(subject) : undefined;
  const origin =
    inRelease?.origin ?? (typeof stored === 'object' ? originOfRole(stored, undefined, undefined) : undefined);
  const lacking = async (scope: string | undefined): Promise<Permission[] | undefined> =>
    identity.groups && inventory?.access.missing(identity, scope, permissions, false);
  const lacked = await lacking(namespace);
  // If the namespace is a guess, the refusal counts as fixed only when the account has the permissions cluster-wide.
  const proven = !namespaceAssumed || lacked?.length !== 0 || (await lacking(undefined))?.length === 0;
  return {
    ...reported,
    permissions,
    subject,
    namespace,
    namespaceAssumed,
    stillMissing: proven ? lacked : undefined,
    origin,
  };
}

function findInReleases(
  { kind, name }: { kind: string; name: string },
  releases: readonly Release[],
  manifests: ReleaseObjects,
): { namespace: string; origin: RoleOrigin } | undefined {
  for (const release of releases.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'))) {
    if (!release.content?.manifest.includes(name)) continue;
    const found = manifests.all(release).find(({ object }) => object.kind === kind && object.metadata.name === name);
    if (!found) continue;
    return {
      namespace: found.object.metadata.namespace ?? release.namespace,
      origin: { ...originOfRole(found.object, found.template, release.content.chart), release: releaseRef(release) },
    };
  }
  return undefined;
}
