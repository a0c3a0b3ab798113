// The checks of fields, on each object of a repository. Each field at fault is a finding, with its own line.
import { Path } from '../../domain/crd/path.ts';
import type { Violation } from '../../domain/crd/validate.ts';
import { isExpression } from '../../domain/repository/manifests.ts';
import { dig } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import type { Finding } from '../../model/finding.ts';
import type { ResolvedManifest, Repository } from '../../model/repository-facts.ts';
import type { FieldFacts, JudgedIntent } from '../../model/write-facts.ts';
import { droppedFields } from '../fields/field-dropped.ts';
import { unservedKinds } from '../fields/kind-not-served.ts';
import { refusedObjects } from '../fields/object-refused.ts';
import { placed, restsOnUnknown } from './place.ts';

/** More faults than this in one object are not all listed. */
const MOST_FAULTS = 25;

export const manifestFields = defineCheck({
  topic: 'repository',
  needs: ['repository'],
  emits: [droppedFields, refusedObjects, unservedKinds].flatMap(({ emits }) => [...emits]),
  run: ({ repository }) => repository?.resolved.flatMap((resolved) => findingsOf(resolved, repository)) ?? [],
});

function findingsOf(resolved: ResolvedManifest, repository: Repository): Finding[] {
  const { served, unserved, controllerVersion, manifest } = resolved;
  const facts = (some: Partial<FieldFacts>): { writes: FieldFacts } => ({
    writes: { intents: [], unserved: [], intact: 0, passedOver: 0, chart: controllerVersion.chart, ...some },
  });
  if (unserved) {
    if (isExpression(manifest.object.kind) || isExpression(manifest.object.apiVersion)) return [];
    const path = Path.of(unserved.crd || unserved.intendedApiVersion ? 'apiVersion' : 'kind');
    return unservedKinds
      .run(facts({ unserved: [unserved] }))
      .map((finding) => placed(unlessLater(finding, resolved), resolved, repository, path));
  }
  if (!served) return [];
  const { intent } = served;
  const only = (some: Partial<JudgedIntent>): { writes: FieldFacts } =>
    facts({ intents: [{ ...intent, dropped: [], violations: [], ...some }] });
  // A map where a list belongs is wrong whatever it holds, and is the reason why none of its keys is known.
  const misshapen = intent.violations.filter(
    ({ path, keyword }) => keyword === 'type' && typeof dig(manifest.object, ...path.keys) === 'object',
  );
  const asWritten = (violation: Violation): Violation => ({
    ...violation,
    value: dig(manifest.object, ...violation.path.keys),
  });
  const dropped = intent.dropped.filter(
    ({ path }) =>
      !isExpression(path.field) &&
      !path.field?.startsWith('$') &&
      !misshapen.some((violation) => violation.path.keys.every((key, depth) => key === path.keys[depth])),
  );
  const violations = intent.violations.filter(
    (violation) =>
      (misshapen.includes(violation) || !restsOnUnknown(resolved, violation.path)) &&
      !(violation.keyword === 'required' && manifest.bundle.mayBePatch),
  );
  return [
    ...dropped
      .slice(0, MOST_FAULTS)
      .flatMap((field) =>
        droppedFields
          .run(only({ dropped: [field] }))
          .map((finding) => placed(unlessLater(finding, resolved), resolved, repository, field.path, 'key')),
      ),
    ...violations
      .slice(0, MOST_FAULTS)
      .flatMap((violation) =>
        refusedObjects
          .run(only({ violations: [misshapen.includes(violation) ? asWritten(violation) : violation] }))
          .map((finding) => placed(finding, resolved, repository, violation.path)),
      ),
  ];
}

/** A version after the atlas's may have a name that no known one has, unless that is a slip for a known name. */
function unlessLater(finding: Finding, { controllerVersion }: ResolvedManifest): Finding {
  const { details } = finding;
  const isSlip = ['didYouMean', 'intendedApiVersion', 'shipped'].some(
    (key) => dig(details, key) ?? dig(details, 'fields', 0, key),
  );
  return controllerVersion.newerThanAtlas && !isSlip ? { ...finding, severity: 'warning' } : finding;
}
