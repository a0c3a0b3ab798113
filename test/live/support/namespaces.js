// Deleting a namespace deletes its objects only where Kubernetes' namespace controller runs.
import { spawnDaemon } from '../../support/daemon.js';
import { tools } from '../../support/tools.js';

/** It serves no port, and runs no other controller, since those would overwrite the pods that tests write. */
export function startNamespaceController({ kubeconfig }) {
  const flags = ['--controllers=namespace', '--leader-elect=false', '--secure-port=0'];
  return spawnDaemon(tools.kubeControllerManager, [`--kubeconfig=${kubeconfig}`, ...flags]);
}
