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
  /** Documents of other kinds in the files. */
  passedOver?: number;
  /** Findings that an annotation on their object has left out. */
  silenced?: number;
}

/** What every run finds. A command adds its own rows. */
export interface Report {
  /** Where several clusters were examined: all of them, reached or not. */
  contexts?: string[];
  /** Causes come before their symptoms. */
  entries: Entry[];
  notChecked: Gap[];
  plan: Step[];
  /** What keeps the faults from coming back. */
  prevention: Step[];
  checked: Checked;
  /** How many findings the request had left out. */
  ignored: number;
  /** Never printed. An error may repeat a secret from one of these objects, so masking reads them. */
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
