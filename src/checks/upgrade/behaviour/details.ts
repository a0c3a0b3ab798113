// The ways in which a new version can behave differently, as upgrade-changes-behaviour reports them.
import type { Path } from '../../../domain/crd/path.ts';
import type { Subject } from '../../../domain/kube/subject.ts';
import type { Entry } from '../../../model/entry.ts';
import type { Severity } from '../../../model/finding.ts';
import type { ObjectRef } from '../../../model/fix.ts';
import type { UpgradeDetails } from '../shared.ts';

/** A `-wakes` suffix means that something which the running version ignores starts to take effect. */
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
  /** The objects whose AWS resources a retain annotation would keep. */
  toRetain?: ObjectRef[];
  /** The name of a Helm value, Deployment field or environment variable. Its value is never included. */
  setting?: string;
  paths?: Path[];
  /** The workaround or description of a known fault that affects `paths`. */
  knownHarm?: string;
  /** The CRD with these fields is installed only with the new controller, so they cannot be set beforehand. */
  crdComesWithController?: true;
  /** Kinds, an image or a ConfigMap, depending on `change`. */
  names?: string[];
  /** For `new-finding`: the predicted finding's code and public details. */
  finding?: { code: string; details: unknown };
  /** For `new-finding`: the whole predicted finding, including its message and fixes. */
  predicted?: Entry;
}

export type BehaviourChange = Omit<UpgradeChangesBehaviourDetails, keyof UpgradeDetails> & { severity: Severity };
