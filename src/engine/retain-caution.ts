// A controller from before ACK runtime 0.22 ignores the retain policy, and deletes the AWS resource all the same.
import { featureSupport, firstReleaseWith } from '../domain/ack/controller/runtime.ts';
import { DELETION_POLICY } from '../domain/ack/lifecycle/protection.ts';
import type { ManagedResource } from '../domain/ack/resource.ts';
import { subjectKey, subjectOf } from '../domain/kube/subject.ts';
import { indexBy } from '../lib/collections.ts';
import { addSentence } from '../lib/phrases.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import { affectedSubjects } from '../model/finding.ts';
import type { Fix } from '../model/fix.ts';

/** Goes by the annotation's key, so that the rule also holds for a new check and for the steps in data/. */
const reliesOnRetain = ({ action, text }: Fix): boolean => action?.type === 'retain' || text.includes(DELETION_POLICY);

/** Adds a caution to each step that relies on retain, unless its objects' controllers are proven to obey that. */
export function withRetainCautions(entries: Entry[], resources: readonly ManagedResource[]): Entry[] {
  if (!entries.some(({ fix }) => fix.some(reliesOnRetain))) return entries;
  const index = indexBy(resources, ({ object, crd }) => [subjectKey(subjectOf(object)), crd.metadata.name]);
  return entries.map((entry) => {
    if (!entry.fix.some(reliesOnRetain)) return entry;
    const keys = affectedSubjects(entry).map((subject) =>
      subject.kind === 'CustomResourceDefinition' ? subject.name : subjectKey(subject),
    );
    const caution = findCaution(keys.flatMap((key) => index.get(key) ?? []));
    return mapFixes(entry, (fix) => {
      if (!caution || !reliesOnRetain(fix)) return fix;
      const text = addSentence(fix.text, caution);
      return { ...fix, text, step: fix.step && text, inSource: fix.inSource && `${fix.inSource} ${caution}` } as Fix;
    });
  });
}

function findCaution(resources: readonly ManagedResource[]): string | undefined {
  const supports = resources.map((resource) => featureSupport('deletion-policy', resource));
  const service = resources[supports.indexOf('ignored')]?.owner?.controller.service;
  const version = service && firstReleaseWith('deletion-policy', service)?.version;
  if (version)
    return `This controller ignores retain, which protects nothing until you upgrade it to ${version} or later.`;
  return supports.length > 0 && supports.every((support) => support === 'works')
    ? undefined
    : "Check the controller's version too: before ACK runtime 0.22 (2023), retain protects nothing.";
}
