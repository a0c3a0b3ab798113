import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Manual } from './code.ts';
import type { Entry } from './entry.ts';
import { SEVERITIES, type Finding, type Severity } from './finding.ts';
import type { Step } from './fix.ts';
import type { Gap } from './gap.ts';
import type { ControllerRow, DeployState, ObjectRow } from './deploy.ts';
import type { Topic } from './topic.ts';

/** How many of each thing a run examined. */
export interface Checked {
  controllers?: number;
  crds?: number;
  objects?: number;
  accounts?: number;
  /** Roles and bindings that are about to be installed. */
  roles?: number;
  messages?: number;
  logLines?: number;
  /** Documents of other kinds in the files. */
  passedOver?: number;
  /** Findings that an annotation on their object has left out. */
  silenced?: number;
}

/** A controller in the review of an upgrade. */
export interface UpgradeRow {
  context?: string;
  controller: string;
  namespace?: string;
  release?: string;
  from?: string;
  to: string;
  /** Where `latest` was asked for: a version after `to` that is known to exist, and was not reviewed. */
  later?: string;
  /** Absent where the atlas lacks one of the versions. */
  behind?: { releases: number; months: number };
  /** `unchecked`: nothing was found in the way, but not all could be reviewed. */
  state: 'ready' | 'blocked' | 'unchecked' | 'unfinished' | 'done' | 'newer';
  /** What to do first, in a few words. */
  first?: string;
  /** What the cluster shows to be still undone, of all that must come before the controller is replaced. */
  waitsFor: string[];
}

export interface Report {
  topics?: readonly Topic[];
  /** Causes come before their symptoms. */
  entries: Entry[];
  notChecked: Gap[];
  plan: Step[];
  /** What keeps the faults from coming back. */
  prevention: Step[];
  checked: Checked;
  /** How many findings the request had left out. */
  ignored: number;
  /** Every CRD that was judged, where CRDs were asked about. */
  crds?: CrdStatus[];
  /** Where an upgrade was asked about. */
  upgrades?: UpgradeRow[];
  /** Where the request asks for them: each examined object, with those that its references lead to. */
  objects?: ObjectRow[];
  controllers?: ControllerRow[];
  /** For `wait`, by the key of each object's subject. Never printed. */
  deploy?: ReadonlyMap<string, DeployState>;
  /** For `wait`. */
  outcome?: 'ready' | 'failed' | 'waiting';
  /** Where several clusters were examined: all of them, reached or not. */
  contexts?: string[];
  /** For a repository: its top folder, and what each code in the report means. */
  repository?: { root: string; manuals: Record<string, Manual> };
  /** Never printed. An error may repeat a secret from one of these objects, so masking reads them. */
  examined?: KubeObject[];
}

export function exitCodeFor(
  findings: readonly Finding[],
  notChecked: readonly Gap[],
  failOn: Severity | 'never',
): 0 | 1 | 2 {
  const fails = ({ severity, inBase }: Finding): boolean =>
    !inBase && failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
  if (findings.some(fails)) return 1;
  return notChecked.some(({ affectsResult }) => affectsResult) ? 2 : 0;
}
