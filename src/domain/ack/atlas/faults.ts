// The controllers' known faults, by release. docs/known-faults.md describes the entries.
import { remember } from '../../../lib/collections.ts';
import { compareVersions } from '../../../lib/versions.ts';
import { RUNTIME } from './releases.ts';
import { readTable } from './table.ts';

export const STATES_OF_FAULTS = [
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
] as const;

export type StateOfFault = (typeof STATES_OF_FAULTS)[number];

export type FieldTest = 'set' | 'unset' | (string | number | boolean)[] | { like: string };

/** One way in which a fault shows. All of its parts must fit. */
export interface Sign {
  error?: string;
  panic?: string;
  loop?: string[];
  delta?: string[];
  object?: StateOfFault[];
  fields?: Record<string, FieldTest>;
  certain?: boolean;
}

interface Entry {
  kinds?: string[];
  says: string;
  workaround?: string;
  /** The fields that name the resource, and that the workaround changes. */
  edits?: string[];
  /** For a shared fault that is not in the runtime itself. */
  repository?: string;
  fixedBy?: string;
  issue?: number;
  /** It lies in the recommended IAM policy, which no upgrade applies. */
  inPolicy?: true;
  harm?: 'deletes' | 'orphans';
  signs: Sign[];
}

export interface KnownFault extends Entry {
  /** SERVICE/NAME, or runtime/NAME for one that the controllers share. */
  id: string;
  service: string;
  /** The service's first release that has the fault. */
  first: string;
  /** Absent while no release has a fix. */
  fixedIn?: string;
}

const ORGANISATION = 'https://github.com/aws-controllers-k8s';

const entries = new Map<string, Map<string | undefined, Entry>>();
const faults = new Map<string, KnownFault[]>();

function entriesIn(folder: string): Map<string | undefined, Entry> {
  return remember(
    entries,
    folder,
    () => new Map(readTable(folder, 'faults').map(([id, entry = '']) => [id, JSON.parse(entry) as Entry])),
  );
}

/** Every fault that some release of the service has. */
export function faultsOf(service: string): readonly KnownFault[] {
  return remember(faults, service, () =>
    readTable(service, 'fault-ranges').flatMap(([name = '', first = '', fixedIn]) => {
      const id = name.includes('/') ? name : `${service}/${name}`;
      const [folder = '', own] = id.split('/');
      const entry = entriesIn(folder).get(own);
      return entry ? { ...entry, id, service, first, fixedIn: fixedIn || undefined } : [];
    }),
  );
}

export function hasFault(version: string, { first, fixedIn }: KnownFault): boolean {
  return compareVersions(version, first) >= 0 && (fixedIn === undefined || compareVersions(version, fixedIn) < 0);
}

export function isShared({ id }: Pick<KnownFault, 'id'>): boolean {
  return id.startsWith(`${RUNTIME}/`);
}

/** The report in ACK's tracker, or else the commit that fixed it. */
export function sourceOf(fault: KnownFault): string {
  const repository = fault.repository ?? (isShared(fault) ? RUNTIME : `${fault.service}-controller`);
  return fault.issue
    ? `${ORGANISATION}/community/issues/${fault.issue}`
    : `${ORGANISATION}/${repository}/commit/${fault.fixedBy}`;
}
