// An object's row, with its AWS resource and what deleting the object would do to that.
import { findAwsId, readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { findDeletionOutcome, type DeletionOutcome } from '../../domain/ack/lifecycle/deletion.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { maskShapes } from '../../domain/secrets/shapes.ts';
import type { Run } from '../../engine/diagnose.ts';
import { readExportStates } from '../../facts/resources/field-exports.ts';
import { findUnreconciledEdits } from '../../facts/resources/freshness.ts';
import type { Cell } from '../../output/text/table.ts';
import { objectRows, type ObjectRow } from './object-rows.ts';

export interface ResourceRow extends ObjectRow, DeletionOutcome {
  /** The id that AWS assigned, or else the ARN, or else the name. Null if the status shows no resource. */
  awsId: string | null;
  arn?: string;
}

/** In the order of `resources`. */
export async function gatherResourceRows(
  { facts, entries, sources: { inventory } }: Run,
  resources: readonly ManagedResource[],
): Promise<ResourceRow[]> {
  const [now, namespaces] = await Promise.all([facts.now(), facts.namespaces()]);
  const exports = await readExportStates(await facts.exports(), inventory);
  const rows = objectRows(resources, entries, exports, await findUnreconciledEdits(resources, inventory, now));
  return resources.map((resource, index) => {
    const [id, arn] = [findAwsId(resource), readResourceMetadata(resource.object, 'arn')];
    return {
      ...(rows[index] as ObjectRow),
      awsId: id === undefined ? null : maskShapes(id),
      arn: arn && maskShapes(arn),
      ...findDeletionOutcome(resource, namespaces),
    };
  });
}

const COLOURS = { deleted: 'red', kept: 'green', unknown: 'yellow' } as const;

export const AWS_COLUMNS = {
  'AWS ID': ({ awsId }: ResourceRow): Cell => awsId ?? '-',
  'ON DELETE': ({ onDelete, decidedBy }: ResourceRow): Cell =>
    decidedBy === 'no-resource' ? '-' : { text: onDelete, colour: COLOURS[onDelete] },
  'SET BY': ({ decidedBy }: ResourceRow): Cell => (decidedBy === 'no-resource' ? '-' : decidedBy),
};

export const LONG_AWS_COLUMNS = ['AWS ID', 'SET BY'];
