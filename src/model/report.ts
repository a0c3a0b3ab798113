import type { KubeObject } from '../domain/kube/object.ts';
import type { Entry } from './entry.ts';
import { SEVERITIES, type Finding, type Severity } from './finding.ts';
import type { Step } from './fix.ts';
import type { Gap } from './gap.ts';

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
  /** Documents in the files that were skipped because they are of other kinds. */
  passedOver?: number;
  /** Findings that an annotation on their object suppressed. */
  silenced?: number;
}

/** The result that every command shares. A command adds its own rows. */
export interface Report {
  /** If several clusters were examined, all their contexts, including unreachable ones. */
  contexts?: string[];
  /** Causes come before their symptoms. */
  entries: Entry[];
  notChecked: Gap[];
  plan: Step[];
  /** Steps that keep the faults from coming back. */
  prevention: Step[];
  checked: Checked;
  /** How many findings --ignore left out. */
  ignored: number;
  /** Never printed. An error may quote a secret from one of these objects, so masking reads them. */
  examined?: KubeObject[];
}

export function computeExitCode(
  findings: readonly Finding[],
  notChecked: readonly Gap[],
  failOn: Severity | 'never',
): 0 | 1 | 2 {
  const fails = ({ severity, inBase }: Finding): boolean =>
    !inBase && failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
  if (findings.some(fails)) return 1;
  return notChecked.some(({ affectsResult }) => affectsResult) ? 2 : 0;
}
