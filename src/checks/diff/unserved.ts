import { versionOf } from '../../cluster/object.ts';
import type { FieldFacts } from '../../facts/field-facts.ts';
import { finding, subjectOf, type Finding } from '../../report/finding.ts';
import { schemaOf } from '../../schema/crd.ts';
import { likelySpelling } from '../../schema/spelling.ts';
import { prerequisiteOf } from '../crds/describe.ts';
import { keyOfIntent } from './restore.ts';

export function unservedKinds({ unserved }: FieldFacts): Finding[] {
  return unserved.map(({ object, location, crd, status, knownKinds }) => {
    const origin = { source: 'file', ...location } as const;
    const details = {
      ...origin,
      apiVersion: object.apiVersion,
      servedVersions: crd?.spec.versions.filter(({ served }) => served).map(({ name }) => name) ?? [],
      didYouMean: crd || status ? undefined : likelySpelling(object.kind, knownKinds),
      prerequisite: status && schemaOf(status.target.crd, versionOf(object)) ? prerequisiteOf(status) : undefined,
    };
    return finding('kind-not-served', 'error', subjectOf(object), details, { key: keyOfIntent({ origin }) });
  });
}
