// Checks a FieldExport's manifest against its source's CRD and the other manifests.
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { parseJqPath, type ExportSpec } from '../../domain/ack/references/field-export.ts';
import { schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import { Path } from '../../domain/crd/path.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import { areAppliedTogether, deploymentOf } from '../../domain/repository/manifest-index.ts';
import { containsExpression, isExpression } from '../../domain/repository/manifests.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { Severity } from '../../model/finding.ts';
import type { Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import { checkPath, type ExportFault } from '../shared/export-fault.ts';
import { indexOf, secretsOf } from './related-objects.ts';

type ManifestFault = ExportFault & { severity: Severity; path: Path };

const FROM = Path.of('spec', 'from');

export function findExportFaults(
  spec: ExportSpec,
  resolved: ResolvedManifest,
  repository: Repository,
): ManifestFault[] {
  const faults = [
    checkAgainstCrd(spec, resolved),
    checkPresence('no-source', spec.source, resolved, repository),
    checkPresence('no-target', spec.target, resolved, repository),
  ].flatMap((fault) => fault ?? []);
  const hasKind = faults[0]?.cause !== 'no-kind';
  return faults.filter(({ cause }) => hasKind || cause !== 'no-source');
}

function checkAgainstCrd(
  { source, query }: ExportSpec,
  { controllerVersion }: ResolvedManifest,
): ManifestFault | undefined {
  const { group = '', kind } = source;
  if (!group || !kind || containsExpression([group, kind])) return undefined;
  const { service, chart, pins, isOverridden, newerThanAtlas } = controllerVersion;
  const wrongKind = { cause: 'no-kind', path: FROM.child('resource').child('group') } as const;
  if (!serviceOfGroup(group)) return { ...wrongKind, severity: 'error' };
  if (serviceOfGroup(group) !== service) return undefined;
  // A release that the atlas lacks may have the kind or the field, but not a near miss of an old one.
  const isPinned = (isOverridden || pins.some(({ version }) => version)) && newerThanAtlas === undefined;
  const crds = chart.crds().filter(({ spec }) => spec.group === group);
  const crd = crds.find(({ spec }) => spec.names.kind === kind);
  if (!crd) {
    const meant = likelySpelling(
      kind,
      crds.map(({ spec }) => spec.names.kind),
    );
    const severity = isPinned || meant ? 'error' : 'warning';
    return {
      ...wrongKind,
      path: FROM.child('resource').child('kind'),
      severity,
      similar: meant ? { ...source, kind: meant } : undefined,
    };
  }
  const schema = schemaOf(crd);
  const at = { path: FROM.child('path'), severity: 'error' } as const;
  // Without the leading dot, jq takes the first word for a function.
  const withDot = /^(?:spec|status|metadata)\./.test(query) ? parseJqPath(`.${query}`) : undefined;
  const path = withDot ?? (query && !isExpression(query) ? parseJqPath(query) : undefined);
  if (!schema || !path) return undefined;
  const fault = checkPath(path, schema) ?? (withDot && { cause: 'path-not-in-crd' as const, didYouMean: withDot });
  if (fault) return { ...fault, ...at, severity: isPinned || fault.didYouMean || fault.ends ? 'error' : 'warning' };
  return /^(?:object|array)$/.test(schemaAt(schema, path)?.type ?? '') ? { cause: 'not-one-value', ...at } : undefined;
}

/** The object may come from another repository. That is less likely if a similar one lies beside the export. */
function checkPresence(
  cause: 'no-source' | 'no-target',
  wanted: Subject,
  { manifest }: ResolvedManifest,
  repository: Repository,
): ManifestFault | undefined {
  const { kind, group = '', namespace, name } = wanted;
  if (!name || containsExpression([kind, group, name])) return undefined;
  const { bundle } = manifest;
  const index = kind === 'Secret' && !group ? secretsOf(repository).made : indexOf(repository, `${kind}.${group}`);
  if (index.findFirst(name, namespace, bundle) || index.hasTemplatedName(bundle)) return undefined;
  const found = index.findSimilar(name, namespace, bundle);
  // Many apps have a ConfigMap or a Secret of one name, so only a near one suggests a mistake.
  const similar = found && deploymentOf(found.manifest) === deploymentOf(manifest) ? found : undefined;
  const isSure = similar && cause === 'no-source' && areAppliedTogether(manifest, similar.manifest);
  return {
    cause,
    path: (cause === 'no-source' ? FROM.child('resource') : Path.of('spec', 'to')).child('name'),
    severity: isSure ? 'error' : similar ? 'warning' : 'info',
    similar: similar && { ...wanted, namespace: similar.namespace, name: similar.name },
  };
}
