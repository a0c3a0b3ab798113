import { compareVersions } from '../../../lib/versions.ts';
import { keepsField, schemaOf } from '../../crd/crd.ts';
import type { Path } from '../../crd/path.ts';
import { listCrdRevisions } from './crds.ts';
import { isInNewestRelease } from './crd-age.ts';

export interface FieldQuery {
  crd: string;
  apiVersion: string;
  path: Path;
  /** A version that is known to lack the field. */
  after?: string;
}

/** The earliest release such that it and every later release in the atlas have the field. */
export function firstReleaseWithField(
  service: string,
  { crd, apiVersion, path, after }: FieldQuery,
): string | undefined {
  const revisions = listCrdRevisions(service, crd);
  const newest = revisions.at(-1);
  if (!newest || !isInNewestRelease(newest)) return undefined;
  const lastWithout = revisions.findLastIndex((revision) => !keepsField(schemaOf(revision.crd(), apiVersion), path));
  const first = revisions[lastWithout + 1]?.first.version;
  return after === undefined || compareVersions(first, after) > 0 ? first : undefined;
}
