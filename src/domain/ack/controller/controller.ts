import type { ChartAddress } from '../../helm/address.ts';
import type { Chart } from '../../helm/chart.ts';
import type { Release } from '../../helm/release.ts';
import type { ValueKeys } from '../../helm/values.ts';
import type { ReadFailure } from '../../kube/reader.ts';
import { serviceAccount, type Identity } from '../../rbac/identity.ts';
import type { Installer } from './installer.ts';
import { serviceAccountName, type Workload } from './workloads.ts';

/** One install of a chart that ships CRDs. */
export interface Controller {
  /** `dynamodb` for an ACK controller; the chart's name for any other. */
  service: string;
  namespace?: string;
  /** The version whose CRDs are needed: the image's, or that of an upgrade which failed or is pending. */
  version?: string;
  runningVersion?: string;
  /** The chart's version, where the image has another. */
  mismatchedChartVersion?: string;
  /** For a sub-chart, this is the umbrella's release. */
  release?: Release;
  /** Whether the release record holds the chart. */
  recorded: boolean;
  workload?: Workload;
  /** The Deployment that its release recorded, where that has gone from the cluster. */
  lostWorkload?: Workload;
  /** A release of ACK's CRDs that deploys no controller. Its CRDs are compared, but it acts on nothing. */
  crdsOnly?: boolean;
  /** A record that Helm left behind when another tool took over. It shows only where the CRDs may have come from. */
  formerRelease?: Release;
  installer: Installer;
  /** The keys of its values, where they are known without a release. */
  valueKeys?: ValueKeys;
  /** Where to pull other versions of its chart from. */
  address?: ChartAddress;
  /** The chart of the version that runs. Absent, with a gap recorded, when it cannot be fetched. */
  chart(): Promise<Chart | undefined>;
}

export interface Controllers {
  all: Controller[];
  /** The read error, if `all` may be incomplete. */
  failure?: ReadFailure;
}

export function matchesController(name: string, { service, release, workload }: Controller): boolean {
  return name === service || name === release?.name || name === workload?.instance;
}

export function controllerIdentity({ workload, namespace = 'default' }: Controller): Identity | undefined {
  return workload && serviceAccount(namespace, serviceAccountName(workload.deployment));
}
