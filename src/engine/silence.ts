// An annotation on an object leaves out the findings that it names, in a cluster as in a repository.
import { annotationOf, type KubeObject } from '../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import type { Finding } from '../model/finding.ts';

export const SILENCE = 'ack-doctor/ignore';

/** `objects` are those that the run has read. A finding about several is silenced only if all of them say so. */
export function silencer(objects: readonly KubeObject[]): (finding: Finding) => boolean {
  const annotated = new Map(
    objects.filter((object) => annotationOf(object, SILENCE)).map((object) => [subjectKey(subjectOf(object)), object]),
  );
  return (finding) => {
    if (finding.declaredBy) return silences(finding.declaredBy, finding);
    if (annotated.size === 0) return false;
    const says = (subject: Subject): boolean => silences(annotated.get(subjectKey(subject)), finding);
    const { subject, affects } = finding;
    return affects.length > 1 ? affects.every(says) : says(subject) || affects.some(says);
  };
}

/** The annotation lists `CODE`, or `CODE:PATH` for one field. */
function silences(object: KubeObject | undefined, { code, fields }: Finding): boolean {
  const listed = annotationOf(object, SILENCE)?.split(/[\s,]+/) ?? [];
  return (
    listed.includes(code) || (fields.length > 0 && fields.every((path) => listed.includes(`${code}:${String(path)}`)))
  );
}
