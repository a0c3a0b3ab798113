import type { Controller } from '../domain/ack/controller/controller.ts';
import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { Presence } from '../domain/ack/controller/reconciliation.ts';
import type { Crd } from '../domain/crd/crd.ts';
import type { Chart } from '../domain/helm/chart.ts';

/** The installed CRDs, compared with the charts that ship them. */
export interface CrdFacts {
  statuses: CrdStatus[];
  /** ACK CRDs that their controller's chart no longer ships. */
  orphans: Crd[];
  /** ACK CRDs that no chart ships, and that no controller is seen to act on. */
  unmanaged: Crd[];
  absent: AbsentController[];
  controllers: Controller[];
  /** Installed CRDs that a Helm release has in templates/, but the chart from --chart or --to does not. */
  leavingTemplates: { installed: Crd; controller: Controller; next: Chart }[];
}

/** A service whose CRDs are installed, and that has no controller in the cluster. */
export interface AbsentController {
  /** Undefined for the CRDs that all controllers share. */
  service?: string;
  crds: Crd[];
  presence: Presence;
}
