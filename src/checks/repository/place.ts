// Gives a finding about an object of a repository its line, and the release that it holds for.
import {
  deletionEffect,
  namespacePolicyKey,
  ownDeletionPolicy,
  type DeletionEffect,
} from '../../domain/ack/lifecycle/protection.ts';
import type { Path } from '../../domain/crd/path.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { containsExpression, isExpression } from '../../domain/repository/manifests.ts';
import { deployerChain } from '../../domain/repository/deployers.ts';
import { dig } from '../../lib/values.ts';
import type { AppliesTo, Finding } from '../../model/finding.ts';
import type { ResolvedManifest, Repository } from '../../model/repository-facts.ts';

/** With `part`, the field's name is at fault, and not its value. */
export function placed(
  finding: Finding,
  resolved: ResolvedManifest,
  { displayLocation }: Repository,
  path: Path,
  part?: 'key',
): Finding {
  const { manifest, controllerVersion, pins } = resolved;
  const location = displayLocation(manifest.locate(path.keys, part));
  const base = {
    controller: controllerVersion.service,
    version: controllerVersion.newerThanAtlas ?? controllerVersion.chart.version,
    via: manifest.bundle.type === 'file' ? undefined : displayLocation({ file: manifest.bundle.path, line: 1 }).file,
  };
  const pinning = controllerVersion.isOverridden ? [] : pins.filter(({ version }) => version !== undefined);
  const appliesTo: AppliesTo[] =
    pinning.length > 0 ? pinning.map((pin) => ({ ...base, pinnedAt: displayLocation(pin.locateVersion()) })) : [base];
  // The findings about fields repeat their place in their details.
  const details =
    dig(finding.details, 'source') === 'file' ? { ...(finding.details as object), ...location } : finding.details;
  return {
    ...finding,
    details,
    location,
    appliesTo,
    field: String(path),
    place: `${location.file}:${location.line}`,
    declaredBy: manifest.object,
  };
}

/** Lets the finding be approved by name. The approval holds for this object in this place, and for this `change` of it. */
export function approvable(
  finding: Finding,
  { manifest: { object, bundle } }: ResolvedManifest,
  change: unknown,
): Finding {
  const where = bundle.deployer ? ` of ${bundle.deployer.name}` : bundle.type === 'file' ? '' : ` of ${bundle.id}`;
  const name = `${object.kind} ${qualifiedName(object.metadata)}${where}`;
  const above = deployerChain(bundle.deployer).map(({ declaration }) => declaration.bundle.id);
  const content = [object.apiVersion, bundle.id, above, change];
  return { ...finding, proposals: [{ code: finding.code, object: name, content }] };
}

/** The object's deletion policy, or else its namespace's, where that is an expression. */
export function findPolicyExpression({
  served,
  namespaces,
  manifest: { object },
}: ResolvedManifest): string | undefined {
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  const policy = ownDeletionPolicy(object) ?? (served && annotationOf(namespace, namespacePolicyKey(served.resource)));
  return isExpression(policy) ? policy : undefined;
}

/** ACK keeps the resource for any policy but `delete`, and an expression may turn into just that. */
export function getDeletionEffect(resolved: ResolvedManifest): DeletionEffect | undefined {
  const effect = resolved.served && deletionEffect(resolved.served.resource, resolved.namespaces);
  return effect === 'retains' && findPolicyExpression(resolved) ? undefined : effect;
}

/** Whether an expression stands at the path, inside it, or for a part of the object above it. */
export function restsOnUnknown({ manifest: { object } }: ResolvedManifest, { keys }: Path): boolean {
  return (
    containsExpression(dig(object, ...keys)) ||
    keys.some((key, depth) => isExpression(key) || isExpression(dig(object, ...keys.slice(0, depth))))
  );
}
