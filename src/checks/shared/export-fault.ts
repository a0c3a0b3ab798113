// Why a FieldExport is not written, whether it is in a cluster or in a repository.
import { schemaAt, type Schema } from '../../domain/crd/crd.ts';
import { Path } from '../../domain/crd/path.ts';
import { findUndeclared } from '../../domain/crd/suggest-field.ts';
import type { Subject } from '../../domain/kube/subject.ts';

type Cause =
  | 'unseen'
  | 'no-kind'
  | 'no-source'
  | 'source-unsynced'
  | 'no-target'
  | 'path-not-in-crd'
  | 'not-one-value'
  | 'no-value'
  | 'not-retried'
  | 'stale';

export interface ExportFault {
  cause: Cause;
  didYouMean?: Path;
  /** The field on the path that has no fields of its own. */
  ends?: { path: Path; type: string };
  /** In a repository: the source or the target that was probably meant. */
  similar?: Subject;
}

export function checkPath(path: Path, schema: Schema): ExportFault | undefined {
  const undeclared = path.keys[0] === 'metadata' ? undefined : findUndeclared(schema, path);
  if (!undeclared) return undefined;
  const { parent } = undeclared.at;
  const { type = 'object' } = schemaAt(schema, parent) ?? {};
  if (type === 'object') return { cause: 'path-not-in-crd', didYouMean: undeclared.didYouMean };
  const asItem = Path.of(...parent.segments, 0, ...path.segments.slice(parent.segments.length));
  const didYouMean = type !== 'array' ? parent : findUndeclared(schema, asItem) ? undefined : asItem;
  return { cause: 'path-not-in-crd', didYouMean, ends: { path: parent, type } };
}
