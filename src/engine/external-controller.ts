// A step may restart, read, upgrade or configure a controller only if that controller runs in this cluster.
import type { ControllerLocation } from '../domain/ack/controller/reconciliation.ts';
import type { ControllerNeed, Fix, Stage } from '../model/fix.ts';

const NEED_OF_STAGE: Partial<Record<Stage, ControllerNeed>> = {
  access: 'access',
  'shared-crds': 'version',
  crds: 'version',
  chart: 'version',
  upgrade: 'version',
  controller: 'settings',
};

/** Each completes a sentence that begins "Under an EKS Capability,". */
const SUBSTITUTES: Record<ControllerNeed, string> = {
  // The runtime filters its events by generation, which only a change of the spec raises.
  restart:
    'make ACK try again with a harmless change to the spec, such as a new tag. A label or an annotation does not do it.',
  log: 'the log is in CloudWatch Logs once you set up delivery of EKS_CAPABILITY_ACK_LOGS, and `why --logs` reads an export of it.',
  version: "AWS chooses the controller's version and its CRDs. Ask AWS Support for the version that you need.",
  settings: 'AWS runs and configures the controller. If this lasts, take the finding to AWS Support.',
  access:
    "grant rights in the cluster to the access entry of the capability's role. For Secrets, the access policy AmazonEKSSecretReaderPolicy gives reading only.",
};

/** Stages imply a need, so that a new check's step is withheld even if its author never thought of a Capability. */
function findNeed({ needs, ifExternal, action, stage }: Fix): ControllerNeed | undefined {
  if (needs) return needs === 'nothing' ? undefined : needs;
  if (ifExternal !== undefined) return undefined;
  return action?.type === 'restart' ? 'restart' : NEED_OF_STAGE[stage];
}

export function dependsOnLocation(fix: Fix): boolean {
  return fix.ifExternal !== undefined || findNeed(fix) !== undefined;
}

/** Replaces a step that cannot be done where the controller runs with one that can. */
export function forLocation(fix: Fix, location: ControllerLocation): Fix[] {
  if (location === 'in-cluster' || !dependsOnLocation(fix)) return [fix];
  const need = findNeed(fix);
  const { stage, ifExternal, fallback, blocksResume, targets } = fix;
  // The substitute for a restart edits the spec, though no field in particular.
  const edits = fix.edits ?? (need === 'restart' ? [] : undefined);
  const substitute = need && `Under an EKS Capability, ${SUBSTITUTES[need]}`;
  if (location !== 'external') {
    const bothWays = fix.action ? fix : { ...fix, text: `${fix.text} ${substitute}` };
    if (fix.needs === 'access') return [bothWays];
    // The user may be about to install a controller, or may have one that was not seen, so the other steps stand.
    if (need !== 'restart' && need !== 'log') return [fix];
    if (location === 'unknown') return [bothWays];
  }
  // The log can still be had, so a step that says what to look for in it stays.
  const text = [ifExternal ?? (need === 'log' ? fix.text : ''), substitute].filter(Boolean).join(' ');
  return text ? [{ stage, text, edits, fallback, blocksResume, targets }] : [];
}
