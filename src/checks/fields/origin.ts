// Where an object was written (a file, a Helm release or kubectl apply), for a finding's id and its evidence.
import type { Path } from '../../domain/crd/path.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import type { MessageContext } from '../../model/code.ts';
import type { FindingOptions } from '../../model/finding.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';

export function intentSubject({ stored, written }: EvaluatedIntent): Subject {
  return subjectOf(stored ?? written);
}

export function fieldPaths(fields: readonly { path: Path }[]): Path[] {
  return fields.map(({ path }) => path);
}

/**
 * A finding in a file takes its id from the paths at fault. The file's name and the document's position can change while
 * the fault stays, so they are not part of the id.
 */
export function fileOptions(origin: Origin, faults: readonly unknown[]): FindingOptions {
  if (origin.source !== 'file') return {};
  const { file, document, line } = origin;
  return {
    key: `file ${unique(faults.map(String)).sort().join()}`,
    place: `${file} ${document}`,
    location: { file, line },
  };
}

/** Nothing in a repository, where every finding is shown under its file and line. */
export function originLines(origin: Origin, { inRepository }: MessageContext): string[] {
  if (inRepository) return [];
  if (origin.source === 'file') return [`Written in ${origin.file}:${origin.line}, document ${origin.document}:`];
  if (origin.source === 'last-applied') return ['Written with kubectl apply, as the last-applied annotation records:'];
  const { namespace, name, revision, status } = origin.release;
  return [
    `Written in Helm release ${namespace}/${name}, revision ${revision}${status === 'deployed' ? '' : ` (${status})`}:`,
  ];
}
