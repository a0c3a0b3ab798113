// The known bugs in ACK's controllers, from data/faults. docs/known-faults.md describes the entries.
import { readDataYaml } from '#data';
import { remember } from '../../../lib/collections.ts';
import { compareVersions } from '../../../lib/versions.ts';
import { RUNTIME, listAtlasReleases } from '../atlas/releases.ts';

export const SIGN_STATES = [
  'synced',
  'unsynced',
  'terminal',
  'deleting',
  'late-initialising',
  'no-status',
  'adopting',
  'read-only',
  'unowned',
  'edited',
  'created-twice',
  'waiting-for-itself',
] as const;

export type SignState = (typeof SIGN_STATES)[number];

/** Strongest first. These are among the arbiter's strengths, which this layer may not import. */
export const SIGN_STRENGTHS = ['proven', 'likely', 'hint'] as const;

export type SignStrength = (typeof SIGN_STRENGTHS)[number];

export type FieldTest = 'set' | 'unset' | (string | number | boolean)[] | { like: string };

/** One symptom of a fault, such as an error pattern plus field values. All of its parts must match. */
export interface Sign {
  error?: string;
  /** An error anywhere in the object's history, although a later one may have replaced it. */
  earlier?: string;
  /** An info line of the controller's last reconcile of the object. */
  log?: string;
  panic?: string;
  loop?: string[];
  delta?: string[];
  object?: SignState[];
  fields?: Record<string, FieldTest>;
  /** Overrides the rule in sign-strength.ts. */
  strength?: SignStrength;
}

interface FaultEntry {
  id: string;
  kinds?: string[];
  says: string;
  workaround?: string;
  /** What the workaround does to the controller, and what is left of it if that runs outside the cluster. */
  needs?: 'restart' | 'log' | 'version' | 'settings' | 'access';
  ifExternal?: string;
  /** The fields that identify the AWS resource, and that the workaround changes. */
  edits?: string[];
  /** Set for a shared fault that is in the code generator, and not in the runtime. */
  repository?: 'code-generator';
  brokenIn?: string;
  /** Undefined while no release has a fix. */
  fixedIn?: string;
  fixedBy?: string;
  issue?: number;
  /** The fault is in the recommended IAM policy, which an upgrade does not apply. */
  inPolicy?: true;
  /** The controller compares a document as text, so white space alone makes it differ. */
  comparesAsText?: true;
  harm?: 'deletes' | 'orphans';
  signs: Sign[];
}

/** A fault in one service. The id is SERVICE/NAME or runtime/NAME. The versions are always the service's. */
export interface KnownFault extends FaultEntry {
  service: string;
  /** The runtime or the code generator has a fix, which no release of the service in the atlas was built with. */
  fixedAfterAtlas?: boolean;
}

const ORGANISATION = 'https://github.com/aws-controllers-k8s';

function readFaultFile(name: string): FaultEntry[] {
  const entries = readDataYaml<FaultEntry[]>(`faults/${name}.yaml`) ?? [];
  return entries.map((entry) => ({ ...entry, id: `${name}/${entry.id}` }));
}

const comparisons = new Map<string, boolean>();

/** Cached, because the same few versions are compared for every service, and semver is slow. */
function isAtLeast(version: string, wanted: string): boolean {
  return remember(comparisons, `${version} ${wanted}`, () => compareVersions(version, wanted) >= 0);
}

/** Converts runtime or code-generator versions to the service's. Empty if none of its releases has the fault. */
function toServiceVersions(fault: FaultEntry, service: string): KnownFault[] {
  const firstBuiltWith = (version: string): string | undefined =>
    listAtlasReleases(service).find(({ runtime, generator }) => {
      const used = fault.repository ? generator : runtime;
      return used !== undefined && isAtLeast(used, version);
    })?.version;
  const brokenIn = fault.brokenIn ? firstBuiltWith(fault.brokenIn) : listAtlasReleases(service)[0]?.version;
  const fixedIn = fault.fixedIn && firstBuiltWith(fault.fixedIn);
  const translated = { ...fault, service, brokenIn, fixedIn, fixedAfterAtlas: Boolean(fault.fixedIn) && !fixedIn };
  return brokenIn && hasFault(brokenIn, translated) ? [translated] : [];
}

const faultsByService = new Map<string, KnownFault[]>();

/** The faults in the service's own code, without those shared through the runtime or the code generator. */
export function readOwnFaults(service: string): KnownFault[] {
  return readFaultFile(service).map((fault) => ({ ...fault, service }));
}

/** Every fault that some release of the service has. */
export function listFaults(service: string): readonly KnownFault[] {
  return remember(faultsByService, service, () => {
    if (service === RUNTIME) return [];
    const shared = readFaultFile(RUNTIME).flatMap((fault) => toServiceVersions(fault, service));
    return [...readOwnFaults(service), ...shared];
  });
}

export function hasFault(version: string, { brokenIn, fixedIn }: FaultEntry): boolean {
  return compareVersions(version, brokenIn) >= 0 && (fixedIn === undefined || compareVersions(version, fixedIn) < 0);
}

export function isSharedFault({ id }: Pick<KnownFault, 'id'>): boolean {
  return id.startsWith(`${RUNTIME}/`);
}

/** Shortens a fault's source URL as GitHub does, to `aws-controllers-k8s/community#2394` for example. */
export function citeFaultSource(url: string): string {
  return new URL(url).pathname.slice(1).replace('/issues/', '#').replace('/commit/', '@');
}

/** The URL of the report in ACK's tracker, or else of the commit that fixed the fault. */
export function faultSourceUrl(fault: KnownFault): string {
  const repository = fault.repository ?? (isSharedFault(fault) ? RUNTIME : `${fault.service}-controller`);
  return fault.issue
    ? `${ORGANISATION}/community/issues/${fault.issue}`
    : `${ORGANISATION}/${repository}/commit/${fault.fixedBy}`;
}
