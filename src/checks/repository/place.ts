// Gives a finding about an object of a repository its line, and the release that it holds for.
import {
  deletionEffect,
  namespacePolicyKey,
  ownDeletionPolicy,
  type DeletionEffect,
} from '../../domain/ack/lifecycle/protection.ts';
import type { Path } from '../../domain/crd/path.ts';
import { annotationOf, qualifiedName } from '../../domain/kube/object.ts';
import { holdsUnknown, isUnknown } from '../../domain/repository/declared.ts';
import { deployersAbove } from '../../domain/repository/deployers.ts';
import { dig } from '../../lib/values.ts';
import type { AppliesTo, Finding } from '../../model/finding.ts';
import type { Judged, Repository } from '../../model/repository-facts.ts';

/** With `part`, the field's name is at fault, and not its value. */
export function placed(finding: Finding, judged: Judged, { lineAt }: Repository, path: Path, part?: 'key'): Finding {
  const { declared, basis, pins } = judged;
  const location = lineAt(declared.locate(path.keys, part));
  const base = {
    controller: basis.service,
    version: basis.beyond ?? basis.chart.version,
    via: declared.unit.type === 'file' ? undefined : lineAt({ file: declared.unit.path, line: 1 }).file,
  };
  const pinning = basis.isOverridden ? [] : pins.filter(({ version }) => version !== undefined);
  const appliesTo: AppliesTo[] =
    pinning.length > 0 ? pinning.map((pin) => ({ ...base, pinnedAt: lineAt(pin.spot()) })) : [base];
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
    declaredBy: declared.object,
  };
}

/** Lets the finding be approved by name. The approval holds for this object in this place, and for this `change` of it. */
export function approvable(finding: Finding, { declared: { object, unit } }: Judged, change: unknown): Finding {
  const where = unit.deployer ? ` of ${unit.deployer.name}` : unit.type === 'file' ? '' : ` of ${unit.id}`;
  const name = `${object.kind} ${qualifiedName(object.metadata)}${where}`;
  const above = deployersAbove(unit.deployer).map(({ declaration }) => declaration.unit.id);
  const content = [object.apiVersion, unit.id, above, change];
  return { ...finding, proposals: [{ code: finding.code, object: name, content }] };
}

/** The object's deletion policy, or else its namespace's, where that is an expression. */
export function unknownPolicyOf({ served, namespaces, declared: { object } }: Judged): string | undefined {
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  const policy = ownDeletionPolicy(object) ?? (served && annotationOf(namespace, namespacePolicyKey(served.resource)));
  return isUnknown(policy) ? policy : undefined;
}

/** ACK keeps the resource for any policy but `delete`, and an expression may turn into just that. */
export function effectOfDeleting(judged: Judged): DeletionEffect | undefined {
  const effect = judged.served && deletionEffect(judged.served.resource, judged.namespaces);
  return effect === 'retains' && unknownPolicyOf(judged) ? undefined : effect;
}

/** Whether an expression stands at the path, inside it, or for a part of the object above it. */
export function restsOnUnknown({ declared: { object } }: Judged, { keys }: Path): boolean {
  return (
    holdsUnknown(dig(object, ...keys)) ||
    keys.some((key, depth) => isUnknown(key) || isUnknown(dig(object, ...keys.slice(0, depth))))
  );
}
