// Every reason for which a finding is left out of a report, but for the arbiter's choice among explanations.
import { annotationOf, type KubeObject } from '../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../lib/collections.ts';
import { canonical } from '../lib/values.ts';
import { findingId, type Finding } from '../model/finding.ts';
import type { Request } from '../model/request.ts';
import { traitOf } from './codes.ts';
import { findSpurious } from './snapshot-masks.ts';

const IGNORE_ANNOTATION = 'ack-doctor/ignore';

interface Filtered {
  /** The findings to show, without duplicates. For a cluster, the hidden ones follow: its plan may need their steps. */
  findings: Finding[];
  isShown: (finding: Finding) => boolean;
  /** How many were hidden by --ignore, and by the annotation. */
  ignored: number;
  silenced: number;
}

/** `objects` are those that the run has read, whose annotations count. */
export function filterFindings(all: readonly Finding[], request: Request, objects: readonly KubeObject[]): Filtered {
  const isIgnored = ({ code }: Finding): boolean => request.ignore?.includes(code) ?? false;
  const isSilenced = findSilenced(objects);
  const isSpurious = findSpurious(request);
  const isShown = (finding: Finding): boolean => !isIgnored(finding) && !isSilenced(finding) && !isSpurious(finding);
  const hidden = request.cluster ? all.filter((finding) => !isShown(finding)) : [];
  return {
    findings: [...withDistinctIds(mergeDuplicates(all.filter(isShown))), ...hidden],
    isShown,
    ignored: mergeDuplicates(all.filter(isIgnored)).length,
    silenced: mergeDuplicates(all.filter(isSilenced)).length,
  };
}

/** Whether a finding holds without a cluster. This is asked before its line is looked up, which is slow. */
export function holdsInRepository(finding: Finding, isValueKnown = true): boolean {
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
    const isAnnotated = (each: Subject): boolean => silences(annotated.get(subjectKey(each)), finding);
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

/** One line at fault is one finding, however many overlays and environments it reaches. */
function mergeDuplicates(findings: readonly Finding[]): Finding[] {
  const groups = groupBy(findings, ({ id, code, severity, place, subject, duplicateKey = id }) =>
    [code, severity, place, subject.kind, duplicateKey].join('\0'),
  );
  const merged = [...groups.values()].map((same) => {
    const first = same.find(({ inBase }) => !inBase) ?? same[0];
    const appliesTo = same.flatMap((each) => each.appliesTo ?? []);
    return {
      ...first,
      approvals: first.approvals && same.flatMap(({ approvals = [] }) => approvals),
      appliesTo: first.appliesTo && uniqueBy(appliesTo, canonical),
    };
  });
  // Of two findings with one id and one line only the first is kept, and that must not be an approved one.
  const isApproved = ({ approvals }: Finding): number => Number(approvals?.[0]?.approvedAt !== undefined);
  return merged.sort((a, b) => isApproved(a) - isApproved(b));
}

/**
 * One finding for each id. Two files can hold the same fault on the same object, as overlays do; each is then reported,
 * and the later ones get ids derived from the first's.
 */
export function withDistinctIds(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ id }) => id).values()].flatMap((same) =>
    uniqueBy(same, ({ place }) => place).map((finding, index) =>
      index === 0
        ? finding
        : { ...finding, id: findingId(finding.code, { kind: 'Finding', name: finding.id }, String(index)) },
    ),
  );
}
