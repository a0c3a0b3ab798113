// The ways in which a new version can behave differently, as upgrade-changes-behaviour reports them.
import type { Path } from '../../../domain/crd/path.ts';
import type { Subject } from '../../../domain/kube/subject.ts';
import type { Entry } from '../../../model/entry.ts';
import type { Severity } from '../../../model/finding.ts';
import type { UpgradeDetails } from '../shared.ts';

/** `-wakes`: something that the running version ignores starts to take effect. */
export type ObjectChange =
  | 'read-only-wakes'
  | 'adoption-wakes'
  | 'retain-wakes'
  | 'protection-ends'
  | 'deletion-resumes'
  | 'values-not-restored'
  | 'team-role-wakes'
  | 'reference-namespace-wakes'
  | 'cross-namespace-discouraged'
  | 'cross-namespace-refused'
  | 'becomes-immutable'
  | 'starts-being-compared'
  | 'starts-being-managed'
  | 'gains-fields';

export type SettingChange =
  | 'value-dropped'
  | 'value-wakes'
  | 'gate-unknown'
  | 'tag-pinned'
  | 'image-mirrored'
  | 'kinds-pinned'
  | 'hand-edit-undone'
  | 'variable-unset'
  | 'failed-values-dropped'
  | 'starts-stopped-controller';

export interface UpgradeChangesBehaviourDetails extends UpgradeDetails {
  /** `new-finding`: with the new version, another check would report the objects. */
  change: ObjectChange | SettingChange | 'new-finding';
  objects?: Subject[];
  /** A key of the chart's values, a field of the Deployment or a variable. Never its value. */
  setting?: string;
  paths?: Path[];
  /** What a known fault says of those fields. */
  knownHarm?: string;
  /** The CRD that has those fields comes only with the new controller, so no spec can hold them before. */
  crdComesWithController?: true;
  /** Kinds, or an image. */
  names?: string[];
  /** For `new-finding`: its code and its details. */
  finding?: { code: string; details: unknown };
  /** For `new-finding`: all of it, with its message and its fixes. */
  predicted?: Entry;
}

export type BehaviourChange = Omit<UpgradeChangesBehaviourDetails, keyof UpgradeDetails> & { severity: Severity };
