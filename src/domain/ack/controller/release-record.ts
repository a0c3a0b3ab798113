// Whether a Helm release record still describes the controller that runs.
import { compareVersions } from '../../../lib/versions.ts';
import type { Release } from '../../helm/release.ts';
import { isApply, specWritesOf } from '../../kube/managed-fields.ts';
import type { Workload } from './workloads.ts';

export function deploysNothing({ content }: Release): boolean {
  return !/kind["']?: *["']?(?:Deployment|StatefulSet|DaemonSet)\b/.test(content?.manifest ?? '');
}

/** While Helm installs or uninstalls a release, its Deployment may rightly be absent. */
export function shouldBeRunning({ status }: Release): boolean {
  return status !== 'pending-install' && status !== 'uninstalling';
}

/**
 * Whether another tool has deployed a different chart version since Helm did. Helm's annotations stay on the Deployment
 * in that case, so this compares versions and field managers instead.
 */
export function wasRedeployedElsewhere(
  workload: Workload,
  release: Release,
  recordedVersion: string | undefined,
): boolean {
  const order = compareVersions(workload.chartVersion, recordedVersion);
  if (order === 0) return false;
  if (order > 0 || release.status === 'deployed') return true;
  // A failed or pending upgrade also leaves the Deployment older than the record, so look for another tool's apply.
  return specWritesOf(workload.deployment).some(
    (write) =>
      isApply(write) && !write.manager.startsWith('helm') && (write.time ?? 0) > Number(release.content?.deployedAt),
  );
}
