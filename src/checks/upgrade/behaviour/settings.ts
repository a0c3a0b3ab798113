// Finds the Helm values and flags that the new chart treats differently. Reports their keys, never their values.
import { findAtlasRelease } from '../../../domain/ack/atlas/releases.ts';
import { listFeatureGates } from '../../../domain/ack/atlas/settings.ts';
import { isScaledToZero } from '../../../domain/ack/controller/controller-state.ts';
import { envFromConfigMaps } from '../../../domain/ack/controller/workloads.ts';
import { serviceOfGroup } from '../../../domain/ack/names.ts';
import type { Upgrade } from '../../../domain/ack/upgrade/upgrade.ts';
import {
  IMAGE_TAG,
  KINDS,
  changedKeys,
  pinnedTagKind,
  subchartName,
  userValueKeys,
} from '../../../domain/ack/upgrade/values.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Severity } from '../../../model/finding.ts';
import { IGNORE_ADVICE, type UpgradeText } from '../shared.ts';
import type { BehaviourChange, SettingChange, UpgradeChangesBehaviourDetails } from './details.ts';

export function settingChanges(upgrade: Upgrade): BehaviourChange[] {
  const { service, to, span, now, next, handEdits, unsetVariables, drift, chart } = upgrade;
  const { workload, installer, mismatchedChartVersion } = now.controller;
  const keys = userValueKeys(next.controller);
  const { dropped = [], newlyRead = [] } = span && keys ? changedKeys(service, span, keys) : {};
  // The effect of a boolean on each object is simulated. Any other value could change anything, so it is an error.
  const unreviewed = newlyRead.filter((key) => keys?.get(key) === undefined);

  const release = findAtlasRelease(service, to);
  const { gates, isWhole } = listFeatureGates(service, to);
  const unknownGates = [...(next.settings?.gates.keys() ?? [])]
    .filter((name) => isWhole && gates.size > 0 && !gates.has(name))
    .map((name) => `featureGates.${name}`);
  const subchart = subchartName(next.controller);
  const idle = (drift?.idleKeys ?? []).filter(
    (key) => (!subchart || key.startsWith(`${subchart}.`)) && !dropped.includes(key),
  );

  const pinned = keys ? pinnedTagKind(next.controller) === 'plain' : mismatchedChartVersion !== undefined;
  const repository = workload?.image.replace(/(?::[^/@]*)?(?:@.*)?$/, '');
  const isMirrored =
    release?.image && repository && !repository.startsWith('public.ecr.aws/') && installer.tool !== 'OLM';

  const listed = next.settings?.kinds.map((kind) => kind.toLowerCase()) ?? [];
  const unlisted = upgrade.crds
    .filter(({ installed, name }) => !installed && serviceOfGroup(chart.crd(name)?.spec.group ?? ''))
    .map(({ target }) => target.crd.spec.names.kind)
    .filter((kind) => listed.length > 0 && !listed.includes(kind.toLowerCase()));
  const isStopped = workload && isScaledToZero(workload.deployment);
  const rules: [SettingChange, Severity, settings: string[], names?: string[]][] = [
    ['gate-unknown', 'error', unknownGates],
    ['hand-edit-undone', 'error', handEdits],
    ['variable-unset', 'error', unsetVariables, envFromConfigMaps(workload?.container).slice(0, 1)],
    ['failed-values-dropped', 'warning', next.controller.release === now.controller.release ? [] : ['values']],
    ['tag-pinned', 'warning', pinned ? [IMAGE_TAG] : []],
    ['value-dropped', 'warning', dropped],
    ['value-wakes', 'error', unreviewed],
    ['value-wakes', 'warning', unique([...newlyRead, ...idle]).filter((key) => !unreviewed.includes(key))],
    ['starts-stopped-controller', 'warning', isStopped ? ['deployment.replicas'] : []],
    ['image-mirrored', 'info', isMirrored ? ['image.repository'] : [], [`${repository}:${to}`]],
    ['kinds-pinned', 'info', unlisted.length > 0 && keys?.has(KINDS) ? [KINDS] : [], unlisted],
  ];
  return rules.flatMap(([change, severity, settings, names]) =>
    settings.map((setting) => ({ change, severity, setting, names })),
  );
}

export function settingChangeTexts(details: UpgradeChangesBehaviourDetails): Record<SettingChange, UpgradeText> {
  const { controller, to, setting, names = [] } = details;
  const values = `the values of ${controller}`;
  return {
    'gate-unknown': {
      summary: `${to} does not have the gate ${setting}, and exits at a gate that it does not know.`,
      todo: 'remove a gate',
      advice: `Remove ${setting} from ${values}, and roll that out first.`,
    },
    'hand-edit-undone': {
      summary: `${setting} was changed in the Deployment outside Helm, and the upgrade would undo that.`,
      todo: 'keep a hand edit',
      advice: `If the change to ${setting} is still wanted, put it into ${values} and roll that out first. Otherwise ${IGNORE_ADVICE}`,
    },
    'variable-unset': {
      summary: `A flag of ${to} reads ${setting}, which neither OLM's bundle nor anything else sets. The controller would exit, or misread the flag.`,
      todo: `set ${setting}`,
      advice: `Add ${setting} to the ConfigMap ${names[0] ?? `ack-${controller}-user-config`}, with the value that config/controller/deployment.yaml has in the source of ${controller}-controller v${to}.`,
    },
    'failed-values-dropped': {
      summary: 'The last run of Helm failed, and the upgrade drops the values that it changed.',
      todo: 'review values',
      advice: `Compare the two revisions of ${values} with helm get values --revision, and pass what is still wanted to the upgrade.`,
    },
    'tag-pinned': {
      summary: `The values pin ${setting}, so the new chart alone would go on running the old image.`,
      todo: `unpin ${setting}`,
      advice: `Remove ${setting} from the source of ${values}, in the same change as the version. A printed helm upgrade moves it to ${to} for you.`,
    },
    'value-dropped': {
      summary: `The values set ${setting}, which the chart ${to} no longer reads.`,
      todo: 'review values',
      advice: `Remove ${setting} from ${values}, and look in the new chart for what replaces it.`,
    },
    'value-wakes': {
      summary: `The values set ${setting}, which is ignored today, and which the chart ${to} reads.`,
      todo: 'review values',
      advice: `Remove ${setting} from ${values}, with the chart that runs. If it is wanted, set it again after the upgrade.`,
    },
    'starts-stopped-controller': {
      summary: 'It is scaled to zero. Unless its values say so too, the upgrade starts it, and it acts on AWS.',
      todo: 'check why it is stopped',
      advice: `If ${controller} is to stay stopped, set ${setting} to 0 in its values first. If they have 0 and it is to start, add --set ${setting}=1 to the upgrade.`,
    },
    'image-mirrored': {
      summary: `Its image is not from ECR Public, so ${listOf(names)} must exist before the upgrade.`,
      advice: `Make sure that ${listOf(names)} exists.`,
    },
    'kinds-pinned': {
      summary: `The values list the kinds in ${setting}, so ${to} will not reconcile its new ${listOf(names)}.`,
    },
  };
}
