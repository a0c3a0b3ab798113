// Decides which findings are left out of a report. Only engine/arbiter.ts also drops findings.
import { annotationOf, type KubeObject } from '../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../lib/collections.ts';
import { canonical, withChanges } from '../lib/values.ts';
import { compareSeverity, findingId, type Finding } from '../model/finding.ts';
import type { Request } from '../model/request.ts';
import { traitOf } from './codes.ts';
import { createSpuriousTest } from './snapshot-masks.ts';

const IGNORE_ANNOTATION = 'ack-doctor/ignore';

interface Filtered {
  /** The findings to show, deduplicated. For a cluster, hidden findings follow, since the plan may need their steps. */
  findings: Finding[];
  isShown: (finding: Finding) => boolean;
  /** How many findings --ignore hid. `silenced` counts those that the annotation hid. */
  ignored: number;
  silenced: number;
}

/** `objects` are the objects that the run has read, whose ignore annotations are honoured. */
export function filterFindings(all: readonly Finding[], request: Request, objects: readonly KubeObject[]): Filtered {
  const isIgnored = ({ code }: Finding): boolean => request.ignore?.includes(code) ?? false;
  const isSilenced = findSilenced(objects);
  const isSpurious = createSpuriousTest(request);
  const isShown = (finding: Finding): boolean => !isIgnored(finding) && !isSilenced(finding) && !isSpurious(finding);
  const hidden = request.cluster ? all.filter((finding) => !isShown(finding)) : [];
  return {
    findings: [...withDistinctIds(mergeDuplicates(all.filter(isShown))), ...hidden],
    isShown,
    ignored: mergeDuplicates(all.filter(isIgnored)).length,
    silenced: mergeDuplicates(all.filter(isSilenced)).length,
  };
}

/** Whether a finding is valid without a cluster. Call this before looking up its line, which is slow. */
export function appliesWithoutCluster(finding: Finding, isValueKnown = true): boolean {
  const trait = traitOf(finding, 'check');
  return trait === 'report' || (trait === 'report-if-value-known' && isValueKnown);
}

/** A finding about several objects is silenced only if all of them have the annotation. */
function findSilenced(objects: readonly KubeObject[]): (finding: Finding) => boolean {
  const annotated = new Map(
    objects
      .filter((object) => annotationOf(object, IGNORE_ANNOTATION))
      .map((object) => [subjectKey(subjectOf(object)), object]),
  );
  return (finding) => {
    const { declaredBy, subject, affects } = finding;
    if (declaredBy) return silences(declaredBy, finding);
    if (annotated.size === 0) return false;
    const isAnnotated = (candidate: Subject): boolean => silences(annotated.get(subjectKey(candidate)), finding);
    return affects.length > 1 ? affects.every(isAnnotated) : isAnnotated(subject) || affects.some(isAnnotated);
  };
}

/** The annotation lists `CODE`, or `CODE:PATH` for one field. */
function silences(object: KubeObject | undefined, { code, fields }: Finding): boolean {
  const listed = annotationOf(object, IGNORE_ANNOTATION)?.split(/[\s,]+/) ?? [];
  return (
    listed.includes(code) || (fields.length > 0 && fields.every((path) => listed.includes(`${code}:${String(path)}`)))
  );
}

/** Merges the findings about one faulty line, however many overlays and environments use that line. */
function mergeDuplicates(findings: readonly Finding[]): Finding[] {
  const groups = groupBy(findings, ({ id, code, severity, place, subject, duplicateKey = id }) =>
    [code, severity, place, subject.kind, duplicateKey].join('\0'),
  );
  const merged = [...groups.values()].map((duplicates) => {
    const kept = duplicates.find(({ inBase }) => !inBase) ?? duplicates[0];
    const appliesTo = duplicates.flatMap((duplicate) => duplicate.appliesTo ?? []);
    return withChanges(kept, {
      approvals: kept.approvals && duplicates.flatMap(({ approvals = [] }) => approvals),
      appliesTo: kept.appliesTo && uniqueBy(appliesTo, canonical),
    });
  });
  // Of the findings with one id, the first keeps it, and that should be one that still needs approval.
  const isApproved = ({ approvals }: Finding): number => Number(approvals?.[0]?.approvedAt !== undefined);
  return merged.sort((a, b) => isApproved(a) - isApproved(b));
}

/**
 * Makes ids unique. Two files, such as overlays, can have the same fault on the same object. Both are reported, and
 * each later finding gets an id derived from the first. Of those in one place, the gravest is kept.
 */
export function withDistinctIds(findings: readonly Finding[]): Finding[] {
  const pickGravest = (alike: Finding[]): Finding =>
    alike.reduce((a, b) => ((Number(!b.inBase) - Number(!a.inBase) || compareSeverity(a, b)) > 0 ? b : a));
  return [...groupBy(findings, ({ id }) => id).values()].flatMap((duplicates) =>
    [...groupBy(duplicates, ({ place }) => place).values()]
      .map(pickGravest)
      .map((finding, index) =>
        index === 0
          ? finding
          : { ...finding, id: findingId(finding.code, { kind: 'Finding', name: finding.id }, String(index)) },
      ),
  );
}
