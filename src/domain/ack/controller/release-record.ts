// Whether what a Helm release's record says about a controller is still true.
import { compareVersions } from '../../../lib/versions.ts';
import type { Release } from '../../helm/release.ts';
import { specWritesOf } from '../../kube/managed-fields.ts';
import type { Workload } from './workloads.ts';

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
