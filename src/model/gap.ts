/** What a run can fail to check. docs/output.md lists these. */
export const GAP_CODES = {
  'no-cluster': 'The cluster could not be reached, so only the given text was read',
  'context-unchecked': 'One of several clusters could not be reached, or the question could not be put to it',
  'needs-administrator':
    'What lies outside the namespace, which the user may not read: CRDs, controllers and their logs',
  'nothing-found': 'What was asked about was not found, which must not pass for health',
  'not-in-files': 'The files given with `--from` lack something that the answer needs',
  masked: "A snapshot's mask hides a fault, or stands for a value that would have to be judged",
  'crds-unread': 'The installed CRDs could not be listed',
  'objects-unread': 'The objects of one kind could not be listed',
  'namespaces-unread': 'The namespaces, with their region, account and deletion annotations, could not be listed',
  'controllers-unread': "The controllers' Deployments could not be listed",
  'accounts-unread': "The controllers' ServiceAccounts could not be read",
  'no-status': 'An object that was named has no status, so nothing shows whether it is in sync',
  'logs-unread': 'Pods or their logs could not be read',
  'releases-unread': "Helm's release records could not be listed, or one is corrupt",
  'chart-unavailable': "A controller's chart could not be had, or does not ship what was asked about",
  'chart-from-atlas':
    'A chart could not be had offline, so its CRDs were taken from the atlas, to judge by and not to apply',
  'upgrade-unreviewed':
    "The atlas lacks an upgrade's version or runtime, or the release's values, objects or role could not be checked",
  'chart-unrendered': 'A chart has CRDs that only rendering would show',
  'not-rendered': 'A file, an overlay or a chart of a repository could not be read, built or rendered',
  'change-unjudged':
    'With `--base`: a setting or a file that bears on ACK objects has changed, and what that does to them is not known',
  'base-assumed': 'git has no common ancestor with --base, so that revision itself was compared',
  'version-assumed':
    "A repository pins no known version of a controller, so the facts of the atlas's last one were used",
  'versions-unsearched': "A chart's other versions could not be searched",
  'writes-unrecorded': 'Nothing records what was written for some objects',
  'too-many-faults': 'The files have so many faults that only the first few of some objects are listed',
  'not-ack': "A type that was named is not one of ACK's",
  'permissions-unknown': 'Roles, bindings, or what an account holds or needs could not be found out',
} as const;

/** Something that a run could not check. */
export interface Gap {
  code: keyof typeof GAP_CODES;
  what: string;
  reason: string;
  /** False when the answer was had another way, or was not asked for. Such a gap does not change the exit code. */
  affectsResult: boolean;
  /** For `needs-administrator`: the reads that were refused, and the plugin's arguments for an administrator to run. */
  handOver?: { refused: string[]; words: string[] };
  /** Where several clusters are examined. */
  context?: string;
}
