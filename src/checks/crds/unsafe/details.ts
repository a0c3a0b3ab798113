import type { Patch, SchemaField } from '../../../domain/crd/patch.ts';
import type { AffectedValue, Obstacle } from '../../../domain/crd/upgrade.ts';
import type { ObjectName } from '../../../domain/kube/subject.ts';
import type { ChartOfCrd } from '../chart-details.ts';

export interface CrdUpgradeUnsafeDetails extends ChartOfCrd {
  /** In the review of an upgrade: the tool that applies the CRD, and would undo a `kubectl apply`. */
  appliedBy?: string;
  objects: AffectedValue[];
  obstacles: Obstacle[];
  /** Patches that move values to their likely new names, once the CRD is applied. */
  rewrites: { namespace?: string; name: string; patch: Patch; needsField?: SchemaField }[];
  /** The Deployments that run an older version, and would take a vanished value for a wish to remove it in AWS. */
  stopFirst?: (ObjectName & { generation?: number })[];
  /** The installed chart has the CRD as a template and the new one does not, so `helm upgrade` deletes it. */
  deletedByHelm?: true;
  /** Part of the backup's file name. It varies by cluster and as objects change, so an old backup is never reused. */
  backupId: string;
}
