import { listAt, textAt } from '../../../lib/values.ts';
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
  /** The version whose CRDs are needed: the image's version, or the target of a failed or pending upgrade. */
  version?: string;
  runningVersion?: string;
  /** The chart's version, if it differs from the image's. */
  mismatchedChartVersion?: string;
  /** The Helm release. For a sub-chart, this is the umbrella chart's release. */
  release?: Release;
  /** Whether the Helm release record contains the chart. */
  recorded: boolean;
  workload?: Workload;
  /** The Deployment in the Helm release record, if it is missing from the cluster. */
  lostWorkload?: Workload;
  /** A Helm release with ACK's CRDs but no controller. Its CRDs are compared, but it reconciles nothing. */
  crdsOnly?: boolean;
  /** A Helm release left behind when another tool took over. Used only to find where the CRDs came from. */
  formerRelease?: Release;
  installer: Installer;
  /** The keys of the chart's values, if they are known without a Helm release. */
  valueKeys?: ValueKeys;
  /** Where to pull other versions of its chart from. */
  address?: ChartAddress;
  /** The chart of the running version. If it cannot be fetched: undefined, and a gap (a skipped check) is reported. */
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

/** The ConfigMaps that map accounts and teams to IAM roles. */
export const ROLE_MAPS = { 'account-map': 'ack-role-account-map', 'team-map': 'ack-role-team-map' };

/** Where the controller looks for the maps. */
export function systemNamespaceOf({ workload, namespace }: Controller): string | undefined {
  const variable = listAt(workload?.container, 'env').find((each) => textAt(each, 'name') === 'ACK_SYSTEM_NAMESPACE');
  return textAt(variable, 'value') ?? namespace;
}
