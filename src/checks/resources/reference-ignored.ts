import { kindFacts } from '../../domain/ack/atlas/kinds.ts';
import { listAtlasReleases } from '../../domain/ack/atlas/releases.ts';
import { valuesAt } from '../../domain/crd/field-path.ts';
import { findKindKnowledge, type KindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { findPairedField } from '../../domain/ack/references/reference-fields.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { dig, isEmpty } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { untilUpgraded, upgradeController } from '../shared/upgrade-controller.ts';

export interface ReferenceIgnoredDetails {
  path: Path;
  /** The controller's service and version. */
  controller: string;
  service: string;
  idField?: Path;
  /** The first later release that resolves the reference. */
  resolvedIn?: string;
}

export const referenceIgnored: Code<ReferenceIgnoredDetails, 'reference-ignored'> = defineCode({
  code: 'reference-ignored',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The controller ignores a reference',
    severity: 'warning',
    meaning: 'The CRD accepts this `...Ref` field, but this version never resolves it, and reports no error.',
    whatToDo: 'Set the plain field beside it, or upgrade.',
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'reference ignored',
  describe: ({ details: { path, controller } }) => ({
    summary: `${controller} never resolves ${String(path)}, so AWS gets no value for it.`,
  }),
  fixes: ({ details: { path, service, idField, resolvedIn } }) => {
    const text = `Replace ${String(path)} with ${idField?.field ?? 'the plain field beside it'}, set to the AWS id. The controller then sends that to AWS.`;
    if (!resolvedIn) return [{ stage: 'objects', text }];
    return [
      upgradeController({ service, version: resolvedIn }),
      { stage: 'objects', text: untilUpgraded(text), ifExternal: text },
    ];
  },
});

export const ignoredReferences = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources'],
  emits: [referenceIgnored],
  run: ({ resources }) => resources.flatMap(findIgnoredReferences),
});

function findIgnoredReferences({ object, crd, owner }: ManagedResource): Finding[] {
  const known = owner && !object.metadata.deletionTimestamp && findKindKnowledge(crd, [owner.controller]);
  if (!known || !known.exact) return [];
  const ignored = known.references.filter(({ target }) => !target);
  return ignored.flatMap(({ path: field }) => {
    const declared = schemaAt(schemaOf(crd), field.parent)?.properties;
    const idName = findPairedField(field, Object.keys(declared ?? {}));
    return valuesAt(object, field).flatMap(([path, value]) => {
      const idField = idName === undefined ? undefined : path.parent.child(idName);
      // If the id field is set too, AWS gets its value, so the ignored reference is harmless.
      if (isEmpty(value) || (idField && dig(object, ...idField.keys) !== undefined)) return [];
      const controller = `${known.service} ${known.version}`;
      const details = {
        path,
        controller,
        service: known.service,
        idField,
        resolvedIn: findFirstResolvingRelease(field, object.kind, known),
      };
      return referenceIgnored.finding('warning', subjectOf(object), details, { key: String(path) });
    });
  });
}

function findFirstResolvingRelease(
  field: Path,
  kind: string,
  { service, version: running }: KindKnowledge,
): string | undefined {
  return listAtlasReleases(service).find(
    ({ version }) =>
      compareVersions(version, running) > 0 &&
      kindFacts(service, version, kind)?.references.some(({ path, target }) => target && path.describes(field)),
  )?.version;
}
