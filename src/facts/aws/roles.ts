// Finds the IAM roles that the controllers use, and reads them.
import { unescape } from 'node:querystring';
import type { ControllerState } from '../../domain/ack/controller/controller-state.ts';
import { ROLE_MAPS, systemNamespaceOf } from '../../domain/ack/controller/controller.ts';
import { findSelectedRole, ROLE_SELECTORS } from '../../domain/ack/controller/role-selectors.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { whyNamespaceIgnored } from '../../domain/ack/controller/settings.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import { ackAnnotation, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { isRoleArn, type RoleInUse } from '../../domain/aws/role.ts';
import { parseArn, parsePrincipal } from '../../domain/iam/arn.ts';
import { parseDenials, withoutUserInput } from '../../domain/iam/denial.ts';
import { isAssumeAction } from '../../domain/iam/trust.ts';
import { annotationOf, type KubeObject } from '../../domain/kube/object.ts';
import { CONFIG_MAPS, tryRead } from '../../domain/kube/reader.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { tryParseJson } from '../../lib/json.ts';
import { textAt } from '../../lib/values.ts';
import { findRoleSelectors } from '../resources/roles.ts';
import type { Sources } from '../sources.ts';
import { findOwnRole } from './own-role.ts';
import type { AwsSession } from './session.ts';

type AssumedRole = Pick<RoleInUse, 'arn' | 'source' | 'namedIn'>;

/** Empty without --aws or working credentials. An object or a controller whose role is not found makes a gap. */
export async function findRolesInUse(
  states: readonly ControllerState[],
  resources: readonly ManagedResource[],
  sources: Sources,
  errors: readonly ClassifiedError[] = [],
): Promise<RoleInUse[]> {
  const { aws, inventory } = sources;
  if (!aws || !(await aws.caller())) return [];
  const resolveRole = await createRoleResolver(resources, sources);
  const ofServices = resources.filter(({ crd }) => serviceOfGroup(crd.spec.group));
  const byOwner = groupBy(ofServices, ({ owner }) => owner);
  const unowned = byOwner.get(undefined)?.filter(({ candidates }) => candidates.length === 0) ?? [];

  const findRoles = async (service: string, own: readonly ManagedResource[], state?: ControllerState) => {
    // AWS's migration guide has users scale their own controller to zero once the Capability runs.
    const arn = (!state || state.outage?.state === 'scaled-to-zero') && (await sources.capability())?.roleArn;
    const found: RoleInUse | string = arn
      ? { arn, source: 'capability', service, resources: [] }
      : state
        ? await findOwnRole(state.controller, aws, sources)
        : 'no controller or EKS Capability was found for it';
    const addGap = (reason: string): void => inventory.gaps.add('role-unknown', `the IAM role for ${service}`, reason);
    if (typeof found === 'string') addGap(found);
    const base = typeof found === 'string' ? undefined : found;
    const controller = arn ? undefined : state?.controller;
    const assumed = new Map<string, RoleInUse>();
    for (const resource of own) {
      const target = await resolveRole(arn ? { ...resource, owner: undefined } : resource, base);
      if (typeof target === 'string') addGap(target);
      else if (!target) base?.resources.push(resource);
      else {
        const create = (): RoleInUse => ({ ...target, service, controller, resources: [], assumedBy: base });
        remember(assumed, `${target.arn} ${target.namedIn?.name}`, create).resources.push(resource);
      }
    }
    return [base?.assumedBy ?? [], base ?? [], ...assumed.values()].flat();
  };
  const found = await Promise.all([
    ...states.map((state) => findRoles(state.controller.service, byOwner.get(state) ?? [], state)),
    ...[...groupBy(unowned, ({ crd }) => serviceOfGroup(crd.spec.group) ?? '')].map((group) => findRoles(...group)),
  ]);
  const roles = withDeniedRoles(found.flat(), errors);
  await Promise.all(roles.map(async (role) => (role.found = await readRole(role.arn, aws))));
  return roles;
}

/**
 * Resolves the role that a controller assumes for an object, as the runtime's Reconcile does: by a selector, then the
 * team map, then the account map. The result is undefined for the controller's own role, or a reason if it is not known.
 */
async function createRoleResolver(resources: readonly ManagedResource[], { inventory }: Sources) {
  const names = unique(resources.flatMap(({ object }) => object.metadata.namespace ?? []));
  const namespaces = names.length > 0 ? await inventory.namespaces(names) : new Map<string, KubeObject>();
  const facts = { resources: async () => [...resources], namespaces: async () => namespaces };
  const selectors = await findRoleSelectors(facts, inventory);
  const areSelectorsUnread = once(async () => {
    const [crd] = (await inventory.definitions.types((name) => name === ROLE_SELECTORS)) ?? [];
    return crd !== undefined && !(await inventory.objectsIfReadable(crd));
  });
  const maps = new Map<string, ReturnType<typeof tryRead<KubeObject[]>>>();

  return async (resource: ManagedResource, base: RoleInUse | undefined): Promise<AssumedRole | string | undefined> => {
    const { object, owner } = resource;
    if (featureSupport('role-selectors', resource) !== 'ignored') {
      const [selector, another] = selectors.get(object) ?? [];
      if (another) return 'several IAMRoleSelectors match an object';
      const isUnread = await areSelectorsUnread();
      const recorded = isUnread || !inventory.reader.isComplete ? findSelectedRole(object) : undefined;
      const [arn, name] = selector
        ? [textAt(selector.spec, 'arn'), selector.metadata.name]
        : [recorded?.role, recorded?.selector];
      if (arn && name) return { arn, source: 'selector', namedIn: { kind: 'IAMRoleSelector', name } };
      if (isUnread) return `that needs "list" on ${ROLE_SELECTORS}`;
    }
    const { namespace = '' } = object.metadata;
    if (!owner || owner.settings?.carm === false) return undefined;
    const isIgnored = owner.settings && whyNamespaceIgnored(namespace, owner.settings);
    const annotation = (key: 'team-id' | 'owner-account-id'): string | undefined =>
      isIgnored ? undefined : annotationOf(namespaces.get(namespace), ackAnnotation(key)) || undefined;
    const team = featureSupport('team-roles', resource) === 'ignored' ? undefined : annotation('team-id');
    const account = textAt(object.status, 'ackResourceMetadata', 'ownerAccountID');
    const ownAccount = base && isRoleArn(base.arn) ? parseArn(base.arn)?.account : account;
    const key = team ?? annotation('owner-account-id') ?? (account === ownAccount ? undefined : account);
    if (!key) return undefined;

    const { service } = owner.controller;
    const source = team ? 'team-map' : 'account-map';
    const query = { namespace: systemNamespaceOf(owner.controller), name: ROLE_MAPS[source] };
    const { value: [map] = [], failure } = await remember(maps, `${query.namespace} ${source}`, () =>
      tryRead(inventory.reader.list(CONFIG_MAPS, { ...query, asList: true }, (one) => one)),
    );
    const forService = owner.settings?.gates.get('ServiceLevelCARM') && textAt(map, 'data', `${service}.${key}`);
    const arn = forService || textAt(map, 'data', key);
    if (arn) return { arn, source, namedIn: { kind: 'ConfigMap', ...query } };
    return failure?.message ?? `no entry for ${key} was found in ConfigMap ${query.name}`;
  };
}

/** Adds the roles that only denials name. A node's role is left out, since it must not be widened. */
function withDeniedRoles(roles: RoleInUse[], errors: readonly ClassifiedError[]): RoleInUse[] {
  const keyOf = (arn: string): string => `${parsePrincipal(arn)?.account} ${parsePrincipal(arn)?.name}`;
  const known = new Map(roles.map((role) => [keyOf(role.arn), role]));
  const placed = new Set(roles.flatMap(({ resources }) => resources));
  const added: RoleInUse[] = [];
  for (const { kind, text, context = '', resource, controller } of errors) {
    if (kind !== 'aws-refusal') continue;
    const service = controller?.service ?? serviceOfGroup(resource?.crd.spec.group ?? '') ?? '';
    const add = (arn: string): RoleInUse =>
      remember(known, keyOf(arn), () => {
        const role: RoleInUse = { arn, source: 'denial', service, controller, resources: [] };
        added.push(role);
        return role;
      });
    for (const denial of parseDenials(withoutUserInput(`${text}\n${context}`))) {
      const { kind: type, name, account, instance } = parsePrincipal(denial.principal) ?? {};
      const arn = `arn:${parseArn(denial.principal)?.partition}:iam::${account}:role/${name}`;
      const caller = type === 'IAMRole' && !instance && isRoleArn(arn) ? add(arn) : undefined;
      if (isAssumeAction(denial.action)) {
        if (!denial.resource || !isRoleArn(denial.resource)) continue;
        const target = add(denial.resource);
        target.assumedBy ??= caller;
        const by = type === 'IAMUser' ? denial.principal : caller?.arn;
        if (by)
          target.denied = { caller: by, actions: unique([target.denied?.actions ?? [], denial.action ?? []].flat()) };
      } else if (caller && resource && !placed.has(resource)) {
        placed.add(resource);
        caller.resources.push(resource);
      }
    }
  }
  return [...roles, ...added];
}

export async function readRole(arn: string, aws: AwsSession): Promise<RoleInUse['found']> {
  const { name, account } = parsePrincipal(arn) ?? {};
  if (!name || !account || !isRoleArn(arn)) return 'absent';
  const what = `IAM role ${name}`;
  if (!(await aws.isInAccount(account, what))) return undefined;
  const answer = await aws.get(what, 'iam:GetRole', { RoleName: name });
  if (typeof answer !== 'object') return answer;
  const { Arn = arn, RoleName = name, AssumeRolePolicyDocument = '', PermissionsBoundary } = answer.Role ?? {};
  return {
    arn: Arn,
    name: RoleName,
    trustPolicy: tryParseJson(unescape(AssumeRolePolicyDocument)),
    boundaryArn: PermissionsBoundary?.PermissionsBoundaryArn,
  };
}
