// What the checks of a repository have in common.
import {
  findAdoptionSupport,
  keyValuesFromAnnotation,
  keyValuesFromObject,
  missingKeys,
} from '../../domain/ack/identity/adoption.ts';
import {
  deletionEffect,
  namespacePolicyKey,
  ownDeletionPolicy,
  type DeletionEffect,
} from '../../domain/ack/lifecycle/protection.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import type { Path } from '../../domain/crd/path.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { lookUpApproval, type Approvals } from '../../domain/repository/approvals.ts';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { containsExpression, isExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { canonical, type Fields } from '../../lib/values.ts';
import type { Finding } from '../../model/finding.ts';
import { toNamespaceMap, type ResolvedManifest } from '../../model/repository-facts.ts';

/**
 * Lets the finding be approved by name, for this object in this place and for this `change` of it. Once approved it
 * stays in the report as a note, so that a reviewer sees what the approval covers.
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

/** The object's deletion policy, or else its namespace's, where that is an expression. */
export function findPolicyExpression({
  resource,
  namespace,
  manifest: { object },
}: ResolvedManifest): string | undefined {
  const policy = ownDeletionPolicy(object) ?? (resource && annotationOf(namespace, namespacePolicyKey(resource)));
  return isExpression(policy) ? policy : undefined;
}

/** ACK keeps the resource for any policy but `delete`, and an expression may turn into just that. */
export function getDeletionEffect(resolved: ResolvedManifest): DeletionEffect | undefined {
  const effect = resolved.resource && deletionEffect(resolved.resource, toNamespaceMap(resolved.namespace));
  return effect === 'retains' && findPolicyExpression(resolved) ? undefined : effect;
}

/** What names the AWS resource. Nothing where AWS chooses the id, or where an expression or a reference gives a part of it. */
export function getManifestIdentity({ resource, manifest: { object } }: ResolvedManifest): Fields | undefined {
  if (!resource) return undefined;
  const { keys } = findAdoptionSupport(resource);
  const adopts = annotationOf(object, ackAnnotation('adoption-policy')) !== undefined;
  const identity = { ...keyValuesFromObject(object, keys), ...(adopts && keyValuesFromAnnotation(object, keys)) };
  const isWhole = Object.keys(identity).length > 0 && missingKeys(keys, Object.keys(identity)).length === 0;
  return isWhole && !containsExpression(identity) ? identity : undefined;
}

/** Equal for manifests that name one AWS resource, if they are for the same account and region. */
export function toAwsResourceKey(resolved: ResolvedManifest): string | undefined {
  const [{ apiVersion, kind }, identity] = [resolved.manifest.object, getManifestIdentity(resolved)];
  return identity && canonical([apiVersion, kind, identity]);
}

/** The fields of the spec by which the controller finds the AWS resource. */
export function listLookupFields({ resource }: ResolvedManifest): Path[] {
  const keys = resource ? findAdoptionSupport(resource).keys : [];
  return keys.flatMap(({ sets, required }) => (required && sets?.segments[0] === 'spec' ? sets : []));
}
