// Which known faults (catalogued bugs in ACK's controllers) an object has, or would run into.
import { remember } from '../../../lib/collections.ts';
import type { KubeObject } from '../../kube/object.ts';
import { listFaults, hasFault, readOwnFaults, type KnownFault, type SignState, type Sign } from './known-faults.ts';
import { atlasServices, isNewerThanAtlas, findAtlasRelease } from '../atlas/releases.ts';
import { matchSigns, type FaultMatch, type Observation } from './signs.ts';

export interface RunningController {
  service?: string;
  runningVersion?: string;
  /** AWS runs the controller and keeps it up to date, as with an EKS Capability. */
  upToDate?: boolean;
}

/** The faults that the controller has or, if its version is unknown, may have. */
function possibleFaults(
  { service, runningVersion, upToDate }: RunningController,
  read = listFaults,
): readonly KnownFault[] {
  // Skip the shared (runtime) faults if the service is unknown, because their versions depend on the service.
  if (!service) return atlasServices().flatMap(readOwnFaults);
  const all = read(service);
  if (runningVersion && findAtlasRelease(service, runningVersion))
    return all.filter((fault) => hasFault(runningVersion, fault));
  const isNewest = upToDate === true || (runningVersion !== undefined && isNewerThanAtlas(service, runningVersion));
  return isNewest ? all.filter(({ fixedIn, fixedAfterAtlas }) => !fixedIn && !fixedAfterAtlas) : all;
}

const affectsKind = ({ kinds }: KnownFault, kind: string | undefined): boolean =>
  !kind || !kinds || kinds.includes(kind);

const candidateCache = new Map<string, KnownFault[]>();

function candidateFaults(controller: RunningController, kind: string | undefined): KnownFault[] {
  const { service, runningVersion, upToDate } = controller;
  return remember(candidateCache, `${service} ${runningVersion} ${upToDate} ${kind}`, () =>
    possibleFaults(controller).filter((fault) => affectsKind(fault, kind)),
  );
}

/** The controller's faults that match what was observed, best first. */
export function findFaults(controller: RunningController, seen: Observation): FaultMatch[] {
  return matchSigns(candidateFaults(controller, seen.kind), seen);
}

const predictableCache = new Map<string, KnownFault[]>();

/**
 * The faults that a manifest would run into once it is applied. Only its spec and annotations are tested. Only
 * kind-specific faults can be predicted, so the shared runtime faults, which are slow to load, are skipped.
 */
export function predictFaults(controller: RunningController, object: KubeObject): FaultMatch[] {
  const { service, runningVersion, upToDate } = controller;
  const faults = remember(predictableCache, `${service} ${runningVersion} ${upToDate} ${object.kind}`, () =>
    possibleFaults(controller, readOwnFaults)
      .filter(({ kinds }) => kinds?.includes(object.kind))
      .map((fault) => ({ ...fault, signs: fault.signs.filter((sign) => isPredictable(sign, fault)).map(specPart) })),
  );
  return matchSigns(faults, { object });
}

/** The states that a new object passes through by itself. */
const EARLY_STATES: SignState[] = ['synced', 'unsynced', 'late-initialising', 'adopting'];

/** Many controllers log a harmless difference for a field left to AWS's default, so `unset` alone predicts nothing. */
function isPredictable(
  { fields = {}, loop, object = [], error, panic, delta, log }: Sign,
  { harm }: KnownFault,
): boolean {
  const tests = Object.entries(fields);
  const testsOnlySpec = tests.length > 0 && tests.every(([path]) => path.startsWith('spec.'));
  if (!testsOnlySpec || error || panic || delta || log || !object.every((state) => EARLY_STATES.includes(state)))
    return false;
  return (
    object.includes('late-initialising') ||
    ((loop !== undefined || harm === 'deletes') && tests.some(([, test]) => test !== 'unset'))
  );
}

function specPart({ fields, strength, object = [] }: Sign): Sign {
  return {
    fields,
    strength: strength ?? (object.includes('late-initialising') ? 'proven' : undefined),
    object: object.filter((state) => state === 'adopting'),
  };
}

/** Whether the object has the field values that one of the fault's signs needs, even if no symptom shows yet. */
export function canAffect(fault: KnownFault, object: KubeObject): boolean {
  // Next to an error, a status test mostly just says that the resource exists, so require a spec test there.
  const signs = fault.signs.flatMap(({ fields = {}, error }) =>
    Object.entries(fields).some(([path, test]) => test !== 'unset' && (!error || path.startsWith('spec.')))
      ? { fields }
      : [],
  );
  return affectsKind(fault, object.kind) && matchSigns([{ ...fault, signs }], { object }).length > 0;
}
