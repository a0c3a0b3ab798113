// The known bugs in ACK's controllers, from data/faults. These types are the files' format: see docs/known-faults.md.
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

/** An empty value is `unset`, and a list can name it as `''`, `'{}'` or `'[]'`. `like` is a regular expression. */
export type FieldTest = 'set' | 'unset' | (string | number | boolean)[] | { like: string };

/**
 * One symptom of a fault, such as an error pattern plus field values. All of its parts must match. For the tests, each
 * regular expression has a text that it matches beside it: `example`, `earlierExample` or `logExample`.
 */
export interface Sign {
  /** A regular expression for a condition or a logged error. Letter case is ignored, and white space collapsed. */
  error?: string;
  /** Beside `error`: an error anywhere in the object's history, although a later one may have replaced it. */
  earlier?: string;
  /** An info line of the controller's last reconcile of the object. A snapshot does not keep such lines. */
  log?: string;
  /** A function in a panic's stack. With `kinds`, it or the panic's object must belong to one of them. */
  panic?: string;
  /** The log repeats a difference at, above or below one of these paths. */
  loop?: string[];
  /** Like `loop`, but once is enough. For a field whose every change goes wrong. */
  delta?: string[];
  /** States that must all hold. signs.ts defines them. */
  object?: SignState[];
  /** By path from `spec` or `status`. With `[]`, as in `spec.rules[].action`, any item will do. */
  fields?: Record<string, FieldTest>;
  /** Overrides `rateSign` in signs.ts. */
  strength?: SignStrength;
}

interface FaultEntry {
  /** Unique in its file, and never changed. */
  id: string;
  /** Without it, every kind and the controller itself. Not for runtime.yaml. */
  kinds?: string[];
  /** One sentence: what the controller does wrong, and what the user sees. */
  says: string;
  /** What to do short of upgrading. It must be safe in production, and never an adoption, which needs its own checks. */
  workaround?: string;
  /** What the workaround does to the controller, and what is left of it if that runs outside the cluster. */
  needs?: 'restart' | 'log' | 'version' | 'settings' | 'access';
  ifExternal?: string;
  /** The fields that identify the AWS resource, and that the workaround changes. */
  edits?: string[];
  /** Set for a shared fault that is in the code generator, and not in the runtime. */
  repository?: 'code-generator';
  /** The first release with the fault, if not the kind's first. `brokenBy` may name the commit, for the tests. */
  brokenIn?: string;
  /** Undefined while no release has a fix. */
  fixedIn?: string;
  /** The commit that fixed it. */
  fixedBy?: string;
  /** Its number in aws-controllers-k8s/community. The finding links this or `fixedBy`, so one is required. */
  issue?: number;
  /** The fault is in the recommended IAM policy, which an upgrade does not apply. */
  inPolicy?: true;
  /** The controller compares a document as text, so white space alone makes it differ. */
  comparesAsText?: true;
  /** It can delete an AWS resource or its data, or leave one behind unmanaged. */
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
