import type { ReadFailure, RefusedRead } from '../domain/kube/reader.ts';
import type { ConfigEntry } from '../domain/repository/config.ts';
import type { Cause } from '../lib/errors.ts';

/** What a gap may have hidden from the run. Commands test this instead of listing gap codes. */
export type GapImpact =
  | 'objects' // An object that is not ready may have gone unseen.
  | 'upgrade-blockers' // It is unknown whether an upgrade may go ahead.
  | 'installation' // It is unknown which CRDs and controllers are installed.
  | 'cluster-setup' // Cluster-wide setup, which a team with rights in one namespace cannot read.
  | 'dropped-fields'; // It is unknown which fields the API server pruned from an object.

interface GapTraits {
  meaning: string;
  hides: readonly GapImpact[];
  /** The default cause, used if no read failed. A code without a default must be given a `ReadFailure`. */
  cause?: Cause;
  /** It can make a finding wrong, so its reason is shown beside one. */
  affectsFindings?: true;
}

/** The kinds of gap: things that a run can fail to check. docs/findings.md lists them. */
export const GAP_CODES = {
  'no-cluster': {
    cause: 'unreachable',
    hides: [],
    meaning: 'The cluster could not be reached, so only the given text was read',
  },
  'context-unchecked': {
    hides: [],
    meaning: 'One of several clusters could not be reached, or the command failed on it',
  },
  'needs-administrator': {
    cause: 'forbidden',
    hides: [],
    meaning: 'What lies outside the namespace, which the user may not read: CRDs, controllers and their logs',
  },
  'nothing-found': {
    cause: 'absent',
    hides: ['objects', 'upgrade-blockers'],
    meaning: 'What was asked about was not found, which does not count as healthy',
  },
  'not-in-files': {
    cause: 'absent',
    hides: [],
    meaning: 'The files given with `--from` lack something that the answer needs',
  },
  masked: {
    cause: 'absent',
    hides: [],
    meaning: "A snapshot's mask hides a fault, or replaces a value that would have to be checked",
  },
  'crds-unread': {
    hides: ['objects', 'upgrade-blockers', 'installation', 'cluster-setup'],
    meaning: 'The installed CRDs could not be listed',
  },
  'objects-unread': { hides: ['objects', 'upgrade-blockers'], meaning: 'The objects of one kind could not be listed' },
  'namespaces-unread': {
    hides: ['cluster-setup'],
    meaning: 'The namespaces, with their region, account and deletion annotations, could not be listed',
  },
  'controllers-unread': {
    hides: ['upgrade-blockers', 'installation', 'cluster-setup'],
    meaning: "The controllers' Deployments could not be listed",
  },
  'accounts-unread': { hides: ['cluster-setup'], meaning: "The controllers' ServiceAccounts could not be read" },
  'no-status': {
    cause: 'absent',
    hides: [],
    meaning:
      'Nothing shows whether an object is in sync: its status has no such condition, or it was named and has no status',
  },
  'logs-unread': { hides: ['cluster-setup'], meaning: 'Pods or their logs could not be read' },
  'related-unread': {
    cause: 'absent',
    hides: [],
    meaning: "A Secret that a spec names, a FieldExport's source or target, or a reference's target could not be read",
  },
  'releases-unread': {
    hides: ['cluster-setup'],
    meaning: "Helm's release records could not be listed, or one is corrupt",
  },
  'chart-unavailable': {
    cause: 'absent',
    hides: ['upgrade-blockers'],
    meaning: "A controller's chart could not be fetched, or does not ship what was asked about",
  },
  'chart-from-atlas': {
    cause: 'unsupported',
    hides: [],
    meaning: 'A chart could not be fetched, so its CRDs were compared from the atlas; applying them needs the network',
  },
  'upgrade-unreviewed': {
    cause: 'unsupported',
    hides: [],
    meaning:
      "The atlas lacks an upgrade's version or runtime, or the release's values, objects or role could not be checked",
  },
  'chart-unrendered': { cause: 'unsupported', hides: [], meaning: 'A chart has CRDs that only rendering would show' },
  'not-rendered': {
    cause: 'failed',
    hides: [],
    meaning: 'A file, an overlay or a chart of a repository could not be read, built or rendered',
  },
  'change-unjudged': {
    cause: 'unsupported',
    hides: [],
    meaning:
      'With `--base`: a setting or a file that affects ACK objects has changed, and what that does to them is not known',
  },
  'config-unused': {
    cause: 'absent',
    hides: [],
    meaning: "An entry of `check`'s configuration matches nothing",
  },
  'base-assumed': {
    affectsFindings: true,
    cause: 'absent',
    hides: [],
    meaning: 'git has no common ancestor with --base, so that revision itself was compared',
  },
  'version-assumed': {
    cause: 'absent',
    hides: [],
    meaning: "A repository pins no known version of a controller, so the facts of the atlas's last one were used",
  },
  'atlas-outdated': {
    affectsFindings: true,
    cause: 'unsupported',
    hides: [],
    meaning:
      'A controller with a problem is newer than the atlas, or `status` calls a version the newest by an atlas over 90 days old',
  },
  'versions-unsearched': { cause: 'unsupported', hides: [], meaning: "A chart's other versions could not be searched" },
  'writes-unrecorded': { cause: 'absent', hides: [], meaning: 'Nothing records what was written for some objects' },
  'too-many-faults': {
    cause: 'unsupported',
    hides: [],
    meaning: 'The files have so many faults that only the first few of some objects are listed',
  },
  'deletion-unknown': {
    cause: 'absent',
    hides: [],
    meaning: 'For `tree`: what a deletion would do to some AWS resources, or what else it would delete',
  },
  'aws-unread': {
    cause: 'absent',
    hides: ['upgrade-blockers'],
    meaning: 'With `--aws`: the credentials did not work, or a read was refused or timed out',
  },
  'aws-other-account': {
    cause: 'forbidden',
    hides: ['upgrade-blockers'],
    meaning: 'With `--aws`: a role or a resource is in another account than your credentials',
  },
  'role-unknown': {
    cause: 'absent',
    hides: ['upgrade-blockers'],
    meaning: "With `--aws`: a controller's IAM role was not found, or it cannot be told whether the role trusts it",
  },
  'iam-unknown': {
    cause: 'unsupported',
    hides: ['upgrade-blockers'],
    meaning:
      'With `--aws`: whether a role may make a call depends on a Condition, a variable or an ARN that is not known',
  },
  'orphans-unknown': {
    cause: 'absent',
    hides: [],
    meaning: 'With `--aws`: it cannot be told whether some AWS resources have lost their objects',
  },
  'not-ack': { cause: 'unsupported', hides: ['objects'], meaning: "A type that was named is not one of ACK's" },
  'permissions-unknown': {
    hides: ['cluster-setup'],
    meaning: 'Roles, bindings, or what an account holds or needs could not be found out',
  },
} as const satisfies Record<string, GapTraits>;

export type GapCode = keyof typeof GAP_CODES;

/** The failed read behind a gap. A code that has a default `cause` also accepts a plain message. */
export type GapReason<Code extends GapCode> =
  ReadFailure | ((typeof GAP_CODES)[Code] extends { cause: Cause } ? string : never);

/** A gap is something that a run could not check, such as a forbidden log. `what` and `reason` should fit one line. */
export interface Gap {
  code: GapCode;
  cause: Cause;
  hides: readonly GapImpact[];
  refused: RefusedRead[];
  what: string;
  reason: string;
  /** False if the answer was found another way, or was not asked for. Such a gap does not change the exit code. */
  affectsResult: boolean;
  /** For `needs-administrator`: the plugin's arguments for an administrator to run. */
  adminArgs?: string[];
  /** For `check`: what to add to its configuration to close the gap. */
  closedBy?: ConfigEntry;
  /** The kubeconfig context, if several clusters are examined. */
  context?: string;
}

export function createGap<Code extends GapCode>(
  code: Code,
  what: string,
  why: GapReason<Code>,
  affectsResult = true,
): Gap {
  const { hides, cause = 'failed' }: GapTraits = GAP_CODES[code];
  const failure: ReadFailure = typeof why === 'string' ? { cause, message: why } : why;
  return {
    code,
    cause: failure.cause,
    hides,
    refused: failure.refused ?? [],
    what,
    reason: failure.message,
    affectsResult,
  };
}

export function affectsFindings({ code }: Gap): boolean {
  const traits: GapTraits = GAP_CODES[code];
  return traits.affectsFindings ?? false;
}

export function gapsHiding(hidden: GapImpact, gaps: readonly Gap[]): Gap[] {
  return gaps.filter(({ hides, affectsResult }) => affectsResult && hides.includes(hidden));
}
