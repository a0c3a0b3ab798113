// The AWS calls that a new version makes and the old one did not.
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { isOfUsedService } from '../../aws/grants.ts';
import { createPermissionFinder } from '../../aws/object-permissions.ts';
import { permissionKey, type RequiredPermission } from '../../iam/allows.ts';
import type { PolicySet } from '../../iam/policy.ts';
import { evaluatePolicies, type PolicyEvaluation } from '../../iam/review.ts';
import { kindFacts, type Operation, type Purpose } from '../atlas/kinds.ts';
import { featureSupport } from '../controller/runtime.ts';
import { isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { listNeededActions } from '../permissions/needs.ts';
import type { ObjectInUpgrade, ReleaseSpan } from './upgrade.ts';

export interface NewCall extends Operation {
  kind: string;
  /** The first of read, create, update and delete that makes the call. */
  purpose: Purpose;
}

const PURPOSES: Purpose[] = ['read', 'create', 'update', 'delete'];

/** Read calls come first. Compared per kind, because a role may allow an action on one resource type only. */
export function findNewCalls(service: string, { from, to }: ReleaseSpan, kinds: readonly string[]): NewCall[] {
  const keyOf = ({ kind, name, action = name }: NewCall): string => `${kind} ${action}`;
  const callsIn = (version: string): NewCall[] =>
    PURPOSES.flatMap((purpose) =>
      kinds.flatMap((kind) =>
        (kindFacts(service, version, kind)?.operations[purpose] ?? []).map((call) => ({ ...call, kind, purpose })),
      ),
    );
  const old = new Set(callsIn(from).map(keyOf));
  return uniqueBy(callsIn(to), keyOf).filter((call) => !old.has(keyOf(call)));
}

export interface UnmetCall {
  call: NewCall;
  needs: PolicyEvaluation[];
  /** The objects will make it as they are. Every read of their own service counts, since a denied one breaks them all. */
  isCertain: boolean;
}

/** The new calls that the policies are not known to allow on the objects' ARNs, which a role may be limited to. */
export function findUnmetCalls(
  service: string,
  span: ReleaseSpan,
  objects: readonly ObjectInUpgrade[],
  policies: PolicySet,
  roleArn?: string,
): UnmetCall[] {
  const byKind = groupBy(objects, ({ now }) => now.object.kind);
  return findNewCalls(service, span, [...byKind.keys()]).flatMap((call) => {
    const { name, action = name, kind, purpose } = call;
    const isCalledFor = ({ next }: ObjectInUpgrade): boolean =>
      purpose === 'read' || !(isMarkedReadOnly(next.object) && featureSupport('read-only', next) === 'works');
    const all = (byKind.get(kind) ?? [])
      .filter(isCalledFor)
      .flatMap(({ now }) => createPermissionFinder(now, { service, version: span.to, roleArn })({ action, purpose }));
    // Without the role, the account is not known, so a pattern for an unknown ARN would be too wide to suggest.
    const known = all.filter(({ basis, resource }) => roleArn || basis === 'object' || resource === '*');
    const unknown: RequiredPermission = { action, resource: `<ARNs that each ${kind} uses>`, basis: 'unknown' };
    const needs = uniqueBy(known.length > 0 || all.length === 0 ? known : [unknown], permissionKey)
      .map((need) => evaluatePolicies(policies, need))
      .filter(({ verdict }) => verdict !== 'allowed');
    if (needs.length === 0) return [];
    const ofKind = listNeededActions(
      service,
      span.to,
      new Map([[kind, (byKind.get(kind) ?? []).map(({ next }) => next)]]),
    );
    const isCertain =
      ofKind.some((need) => need.action === action && need.when !== 'optional') ||
      (purpose === 'read' && (!call.action || isOfUsedService(action, ofKind)));
    return { call, needs, isCertain };
  });
}
