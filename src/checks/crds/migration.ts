// The steps for a CRD upgrade that would lose values: back up, stop the controller, apply, and put the values back.
import { isScaledToZero } from '../../domain/ack/controller/controller-state.ts';
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { resourceTypeOf } from '../../domain/crd/crd.ts';
import { patchAdding, schemaFieldAt, type Patch, type SchemaField } from '../../domain/crd/patch.ts';
import type { AffectedValue, Obstacle } from '../../domain/crd/upgrade.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { ObjectName } from '../../domain/kube/subject.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { compareVersions, isVersion } from '../../lib/versions.ts';
import type { MessageContext } from '../../model/code.ts';
import type { CrdFacts } from '../../model/crd-facts.ts';
import type { Finding } from '../../model/finding.ts';
import { formatSourceOf, objectRef, type Action, type Fix } from '../../model/fix.ts';
import { crdFromChart } from '../shared/apply-crd.ts';
import { upgradeChartFix, type ChartDetails } from './chart-details.ts';

type Rewrite = ObjectName & { patch: Patch; needsField?: SchemaField };

export interface CrdUpgradeUnsafeDetails extends ChartDetails {
  /** The tool that manages the CRD and would undo a `kubectl apply`. Set only when reviewing an upgrade. */
  appliedBy?: string;
  objects: AffectedValue[];
  obstacles: Obstacle[];
  /** Patches that move values to their likely new names, once the CRD is applied. */
  rewrites: Rewrite[];
  /** Deployments of an older controller, which would see a field disappear and remove its value from AWS too. */
  stopFirst: (ObjectName & { generation?: number })[];
  /** An older controller may run although its Deployment was not seen, so it must be stopped by hand. */
  stopByHand?: true;
  /** The installed chart has the CRD as a template and the new one does not, so `helm upgrade` deletes it. */
  deletedByHelm?: true;
  /** Part of the backup's file name. It varies by cluster and as objects change, so an old backup is never reused. */
  backupId: string;
}

export function losesValues({ objects }: CrdUpgradeUnsafeDetails): boolean {
  return objects.some(({ effect }) => effect === 'value-lost');
}

export function planRewrites(affectedValues: AffectedValue[], { installed, target }: CrdStatus): Rewrite[] {
  const moves = affectedValues.flatMap(
    ({ namespace, name, path: from, likelyRenamedTo, fromDefault, value, guards }) => {
      const path = fromDefault ? from : likelyRenamedTo;
      // Status fields need no patch: the controller fills them in again.
      return path && path.segments[0] !== 'status'
        ? [{ namespace, name, path, value, guards, renamed: !fromDefault }]
        : [];
    },
  );
  const { version } = resourceTypeOf(installed ?? target.crd);
  return [...groupBy(moves, qualifiedName).values()].map((fields) => {
    const renamed = fields.find((field) => field.renamed);
    const [{ namespace, name }] = fields;
    const guards = fields.flatMap((field) => field.guards ?? []);
    const needsField = renamed && schemaFieldAt(target.crd, version, renamed.path);
    return { namespace, name, patch: patchAdding(fields, guards), needsField };
  });
}

/** A controller must be stopped unless it is known to be stopped already, or to run the new CRD's version. */
export function controllersToStop(
  { current, target, upgrade }: CrdStatus,
  { controllers }: CrdFacts,
): Pick<CrdUpgradeUnsafeDetails, 'stopFirst' | 'stopByHand'> {
  const losesSpec = upgrade?.affectedValues.some(
    ({ effect, path }) => effect === 'value-lost' && path.segments[0] === 'spec',
  );
  if (!losesSpec) return { stopFirst: [] };
  const ofService = unique([...current.flatMap(({ controller }) => controller ?? []), ...controllers]).filter(
    ({ service }) => service === target.service,
  );
  const older = ofService.filter(
    ({ runningVersion }) => !isVersion(runningVersion) || compareVersions(runningVersion, target.chart.version) < 0,
  );
  const stopFirst = older.flatMap(({ workload }) => {
    if (!workload || isScaledToZero(workload.deployment)) return [];
    const { namespace, name, generation } = workload.deployment.metadata;
    return { namespace, name, generation: Number(generation) || undefined };
  });
  const isUnseen =
    ofService.length === 0 ||
    older.some(({ workload, lostWorkload, crdsOnly }) => !workload && !lostWorkload && !crdsOnly);
  return { stopFirst, stopByHand: (isUnseen && serviceOfGroup(target.crd.spec.group) !== undefined) || undefined };
}

export function migrationPlan(
  { subject, details }: Finding<CrdUpgradeUnsafeDetails>,
  { reviewing }: MessageContext,
): Fix[] {
  const { backupId, rewrites, controller, appliedBy, stopFirst, stopByHand } = details;
  const crd = subject.name;
  const file = `./${crd.replace(/\..*/s, '').replace(/[^\w-]/g, '_')}.${backupId}.backup.yaml`;
  const saved = { crd: crdFromChart(crd, details), file, id: backupId };
  const backupAction: Action = { type: 'back-up', ...saved };
  const stops = stopFirst.map(({ generation, ...deployment }): Action => ({
    type: 'stop',
    target: objectRef('deployment', deployment),
    generation,
  }));
  const effect = losesValues(details)
    ? "Removed values vanish, and are gone for good at an object's next write"
    : 'The objects listed above must then be corrected';
  const backupFix: Fix = {
    stage: 'backup',
    step: 'back-up',
    text: 'Back up the objects. An existing backup is not overwritten:',
    action: backupAction,
    scriptable: true,
  };
  if (appliedBy) {
    const text = `Before ${appliedBy} applies ${crd}, set deployment.replicas to 0 in ${formatSourceOf('controller')} and roll that out: no controller may see the objects without their values. Set it back only when the version has changed, and the objects are rewritten or restored from the backup. ${effect}.`;
    return [backupFix, { stage: 'backup', text, sourceOf: 'controller' }];
  }
  const manualStop: Fix = {
    stage: 'backup',
    text: `Stop any older ${controller} controller until its upgrade, or it removes the lost values from AWS too. Its Deployment was not seen.`,
  };
  return [
    backupFix,
    ...(stopByHand ? [manualStop] : []),
    ...stops.map((action): Fix => ({
      stage: 'backup',
      step: 'stop-controller',
      text: 'Stop the old controller, or it removes the lost values from AWS too. The upgrade starts the new one:',
      action,
      after: [backupAction],
    })),
    {
      stage: 'crds',
      step: `force-crd ${crd}`,
      text: `Apply ${crd}, although that is not safe. ${effect}:`,
      action: { type: 'apply-crds', crds: [saved.crd], unsafe: saved },
      after: [backupAction, ...stops],
    },
    ...rewrites.map(({ patch, needsField, ...object }): Fix => ({
      stage: 'objects',
      step: 'rescue-values',
      text: 'Put the values back, under their likely new names if renamed:',
      action: { type: 'patch', target: objectRef(crd, object), patch, purpose: 'rescue', needsField },
    })),
    {
      stage: 'objects',
      text: `Rewrite the source of each ${crd} object for the new schema, and restore from the backup what no patch covers.`,
    },
    // Upgrade the chart last, so that the new controller never sees an object without its values.
    ...(reviewing ? [] : upgradeChartFix(details)).map((fix): Fix => ({ ...fix, stage: 'retry' })),
  ];
}
