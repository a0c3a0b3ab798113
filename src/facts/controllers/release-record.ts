// What a Helm release's record says about controllers, and whether that is still true.
import { asWorkload, type Workload } from '../../domain/ack/controller/workloads.ts';
import type { Release } from '../../domain/helm/release.ts';
import { specWritesOf } from '../../domain/kube/managed-fields.ts';
import { compareVersions } from '../../lib/versions.ts';
import { ReleaseObjects } from '../cluster/release-objects.ts';
import type { Gaps } from '../gaps.ts';

/** The controllers that the release deployed, whether or not they still exist. */
export function recordedWorkloads(release: Release, gaps: Gaps): Workload[] {
  // Parsing is slow, and most releases have nothing to do with ACK.
  if (!/aws-controllers-k8s|ACK_/.test(release.content?.manifest ?? '')) return [];
  const deployments = new ReleaseObjects(['apps'], gaps)
    .all(release)
    .filter(({ object }) => object.kind === 'Deployment')
    .map(({ object }) => ({
      ...object,
      metadata: { ...object.metadata, namespace: object.metadata.namespace ?? release.namespace },
    }));
  return deployments.flatMap((deployment) => asWorkload(deployment) ?? []).filter(({ certain }) => certain);
}

export function deploysNothing({ content }: Release): boolean {
  return !/kind["']?: *["']?(?:Deployment|StatefulSet|DaemonSet)\b/.test(content?.manifest ?? '');
}

/** While Helm installs or uninstalls a release, its Deployment may rightly be absent. */
export function shouldBeRunning({ status }: Release): boolean {
  return status !== 'pending-install' && status !== 'uninstalling';
}

/**
 * Whether another tool has deployed another version of the chart since Helm did. The Deployment keeps Helm's
 * annotations then, so they prove nothing.
 */
export function wasRedeployedElsewhere(
  workload: Workload,
  release: Release,
  recordedVersion: string | undefined,
): boolean {
  const order = compareVersions(workload.chartVersion, recordedVersion);
  if (order === 0) return false;
  if (order > 0 || release.status === 'deployed') return true;
  // An upgrade that failed or is pending also leaves the Deployment behind its record.
  return specWritesOf(workload.deployment).some(
    ({ manager, operation, appliedClientSide, time = 0 }) =>
      (appliedClientSide || operation === 'Apply') &&
      !manager.startsWith('helm') &&
      time > Number(release.content?.deployedAt),
  );
}
