import {
  findAdoptionSupport,
  keyValuesFromAnnotation,
  keyValuesFromObject,
  missingKeys,
} from '../../domain/ack/identity/adoption.ts';
import { adoptionPolicyOf } from '../../domain/ack/lifecycle/annotations.ts';
import {
  deletionEffect,
  namespacePolicyKey,
  ownDeletionPolicy,
  type DeletionEffect,
} from '../../domain/ack/lifecycle/protection.ts';
import type { Path } from '../../domain/crd/path.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { lookUpApproval, type Approvals } from '../../domain/repository/approvals.ts';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { containsExpression, isExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { canonical, type Fields } from '../../lib/values.ts';
import type { Finding } from '../../model/finding.ts';
import { toNamespaceMap, type ResolvedManifest } from '../../model/repository-facts.ts';

/**
 * Makes the finding approvable. An approval covers only this object, where it is deployed, and this `change`. An
 * approved finding is downgraded to info rather than dropped, so that a reviewer sees what was approved.
 */
export function requireApproval(
  finding: Finding,
  { object, bundle }: RepoManifest,
  change: unknown,
  file: Approvals,
): Finding {
  const where = bundle.deployer ? ` of ${bundle.deployer.name}` : bundle.type === 'file' ? '' : ` of ${bundle.id}`;
  const name = `${object.kind} ${qualifiedName(object.metadata)}${where}`;
  const declaredIn = deployerChain(bundle.deployer).map(({ declaration }) => declaration.bundle.id);
  const approval = lookUpApproval(finding.code, name, [object.apiVersion, bundle.id, declaredIn, change], file);
  return { ...finding, approvals: [approval], severity: approval.approvedAt ? 'info' : finding.severity };
}

/** The effective deletion policy (the object's, else its namespace's), if it is an unresolved expression. */
export function findPolicyExpression({
  resource,
  namespace,
  manifest: { object },
}: ResolvedManifest): string | undefined {
  const policy = ownDeletionPolicy(object) ?? (resource && annotationOf(namespace, namespacePolicyKey(resource)));
  return isExpression(policy) ? policy : undefined;
}

/** What deleting the object does in AWS. Undefined if the policy is an expression, which may resolve to `delete`. */
export function getDeletionEffect(resolved: ResolvedManifest): DeletionEffect | undefined {
  const effect = resolved.resource && deletionEffect(resolved.resource, toNamespaceMap(resolved.namespace));
  return effect === 'retains' && findPolicyExpression(resolved) ? undefined : effect;
}

/** The fields that identify the AWS resource. Undefined if AWS, an expression or a reference supplies any of them. */
export function getManifestIdentity({ resource, manifest: { object } }: ResolvedManifest): Fields | undefined {
  if (!resource) return undefined;
  const { keys } = findAdoptionSupport(resource);
  const adopts = adoptionPolicyOf(object) !== undefined;
  const identity = { ...keyValuesFromObject(object, keys), ...(adopts && keyValuesFromAnnotation(object, keys)) };
  const isWhole = Object.keys(identity).length > 0 && missingKeys(keys, Object.keys(identity)).length === 0;
  return isWhole && !containsExpression(identity) ? identity : undefined;
}

/** A key that is equal for manifests of the same AWS resource, assuming the same account and region. */
export function toAwsResourceKey(resolved: ResolvedManifest): string | undefined {
  const [{ apiVersion, kind }, identity] = [resolved.manifest.object, getManifestIdentity(resolved)];
  return identity && canonical([apiVersion, kind, identity]);
}

/** The spec fields that the controller uses to look up the AWS resource. */
export function listLookupFields({ resource }: ResolvedManifest): Path[] {
  const keys = resource ? findAdoptionSupport(resource).keys : [];
  return keys.flatMap(({ sets, required }) => (required && sets?.segments[0] === 'spec' ? sets : []));
}
