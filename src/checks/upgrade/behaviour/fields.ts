// Finds the spec fields of a kind that a new version makes immutable, renames, or starts to compare with AWS.
import { rebuildReleaseCrds } from '../../../domain/ack/atlas/crds.ts';
import { listFaults, type KnownFault } from '../../../domain/ack/faults/known-faults.ts';
import { valuesAt } from '../../../domain/crd/field-path.ts';
import { kindFacts } from '../../../domain/ack/atlas/kinds.ts';
import { isReferenceField } from '../../../domain/ack/references/reference-fields.ts';
import { planCrdSteps } from '../../../domain/ack/upgrade/crd-steps.ts';
import { findNewCalls } from '../../../domain/ack/upgrade/new-calls.ts';
import type { ReviewableUpgrade } from '../../../domain/ack/upgrade/upgrade.ts';
import { compareCrds } from '../../../domain/crd/compare.ts';
import type { Path } from '../../../domain/crd/path.ts';
import { LAST_APPLIED, ownsWithin, specWritesOf } from '../../../domain/kube/managed-fields.ts';
import { annotationOf, type KubeObject } from '../../../domain/kube/object.ts';
import { subjectOf } from '../../../domain/kube/subject.ts';
import { uniqueBy } from '../../../lib/collections.ts';
import { tryParseJson } from '../../../lib/json.ts';
import type { Severity } from '../../../model/finding.ts';
import type { BehaviourChange, ObjectChange } from './details.ts';

const isSet = (object: KubeObject, path: Path): boolean => valuesAt(object, path).length > 0;
const isUnset = (object: KubeObject, path: Path): boolean => !isSet(object, path);

export function fieldChanges(upgrade: ReviewableUpgrade, kind: string, objects: KubeObject[]): BehaviourChange[] {
  const { service, span } = upgrade;
  const [before, after] = [kindFacts(service, span.from, kind), kindFacts(service, span.to, kind)];
  const [oldCrd, newCrd] = [span.from, span.to].map((version) =>
    rebuildReleaseCrds(service, version).find(({ spec }) => spec.names.kind === kind),
  );
  if (!before || !after || !oldCrd || !newCrd) return [];
  const changes = compareCrds(oldCrd, newCrd);
  const pathsThatAre = (wanted: string): Path[] =>
    changes.flatMap(({ change, path }) => (change === wanted ? path : []));
  const report = (change: ObjectChange, severity: Severity, all: Path[], applies: typeof isSet): BehaviourChange => {
    const paths = uniqueBy(all, String).filter((path) => objects.some((object) => applies(object, path)));
    const affected = objects.filter((object) => paths.some((path) => applies(object, path)));
    return { change, severity, paths, objects: affected.map(subjectOf) };
  };

  // The new top-level spec fields that the controller compares with AWS and can update.
  const gained = without(pathsThatAre('added'), [...after.lateInitialized, ...after.neverCompared]).filter(
    ({ segments, field = '' }) =>
      segments.length === 2 && segments[0] === 'spec' && !isReferenceField(field) && after.operations.update.length > 0,
  );
  // A new field with its own update call was probably set by hand in AWS until now, so report it separately.
  const calls = findNewCalls(service, span, [kind]).flatMap(({ name, purpose }) =>
    purpose === 'update' ? name.toLowerCase() : [],
  );
  const managed = gained.filter(
    (path) =>
      findDeletingFault(path, service, kind) ?? calls.some((name) => name.includes(path.field?.toLowerCase() ?? '')),
  );
  const crdComesWithController =
    planCrdSteps(upgrade).bySource.some(({ name }) => name === newCrd.metadata.name) || undefined;
  const managing = { ...report('starts-being-managed', 'info', managed, isUnset), crdComesWithController };
  const harm = managing.paths?.flatMap((path) => findDeletingFault(path, service, kind) ?? [])[0];
  const renames = changes.flatMap(({ path, likelyRenamedTo }) => (likelyRenamedTo ? [{ path, likelyRenamedTo }] : []));
  const isLost = (object: KubeObject, newPath: Path): boolean =>
    isUnset(object, newPath) &&
    renames.some(
      ({ path, likelyRenamedTo }) => likelyRenamedTo === newPath && isUnset(object, path) && wasWritten(object, path),
    );
  const newNames = renames.map(({ likelyRenamedTo }) => likelyRenamedTo);
  const immutable = without([...after.immutable, ...pathsThatAre('becomes-immutable')], before.immutable);
  return [
    report('values-not-restored', 'error', newNames, isLost),
    report('starts-being-compared', 'warning', without(before.neverCompared, after.neverCompared), isSet),
    harm ? { ...managing, severity: 'warning' as const, knownHarm: harm.workaround ?? harm.says } : managing,
    report('gains-fields', 'info', without(gained, managed), isUnset),
    report('becomes-immutable', 'info', immutable, isSet),
  ].filter((change) => change.objects?.length);
}

/** Whether the field was applied. A pruned field remains in last-applied, and in managedFields until the next write. */
function wasWritten(object: KubeObject, path: Path): boolean {
  const [root, ...fields] = path.segments;
  if (root !== 'spec') return false;
  return (
    valuesAt(tryParseJson(annotationOf(object, LAST_APPLIED) ?? ''), path).length > 0 ||
    specWritesOf(object).some((write) => ownsWithin(write, ...fields.map(String)))
  );
}

function without(paths: Path[], others: Path[]): Path[] {
  return paths.filter((path) => !others.some((other) => other.describes(path)));
}

/** Finds a known fault in which a controller deleted something in AWS because of this field. */
function findDeletingFault(path: Path, service: string, kind: string): KnownFault | undefined {
  return listFaults(service).find(
    ({ harm, kinds, signs }) =>
      harm === 'deletes' && kinds?.includes(kind) && signs.some(({ delta }) => delta?.includes(String(path))),
  );
}
