// Helpers for an object's origin: the file, Helm release or `kubectl apply` that says what it should contain.
import type { Path } from '../../domain/crd/path.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import type { MessageContext } from '../../model/code.ts';
import type { FindingOptions } from '../../model/finding.ts';
import { wideOnly, type Line } from '../../model/message.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';

export function intentSubject({ stored, written }: EvaluatedIntent): Subject {
  return subjectOf(stored ?? written);
}

export function fieldPaths(fields: readonly { path: Path }[]): Path[] {
  return fields.map(({ path }) => path);
}

/**
 * Builds a finding's id from the faulty paths. The file name and the document's position are left out, because they
 * can change while the fault remains.
 */
export function findingOptionsForFile(origin: Origin, faults: readonly unknown[]): FindingOptions {
  if (origin.source !== 'file') return {};
  const { file, document, line } = origin;
  return {
    key: `file ${unique(faults.map(String)).sort().join()}`,
    place: `${file} ${document}`,
    location: { file, line },
  };
}

/** Says where the object was authored, with no full stop. */
export function describeOrigin(origin: Origin): string {
  if (origin.source === 'file') return `Written in ${origin.file}:${origin.line}, document ${origin.document}`;
  if (origin.source === 'last-applied') return 'Written with kubectl apply';
  const { namespace, name, revision, status } = origin.release;
  return `Written in Helm release ${namespace}/${name}, revision ${revision}${status === 'deployed' ? '' : ` (${status})`}`;
}

/** For a finding that has the options of `findingOptionsForFile`, whose answer already shows the file and line. */
export function originLines(origin: Origin, { inRepository }: MessageContext, end = ':'): Line[] {
  if (inRepository) return [];
  const line = describeOrigin(origin) + end;
  return [origin.source === 'file' ? wideOnly(line) : line];
}
