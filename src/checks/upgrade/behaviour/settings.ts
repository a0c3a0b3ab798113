// The values and flags that mean something else to the new chart. Keys are named, and values never.
import { releaseOf } from '../../../domain/ack/atlas/releases.ts';
import { gatesOfRelease } from '../../../domain/ack/atlas/settings.ts';
import { isScaledToZero } from '../../../domain/ack/controller/controller-state.ts';
import { serviceOfGroup } from '../../../domain/ack/names.ts';
import type { Upgrade } from '../../../domain/ack/upgrade/upgrade.ts';
import { IMAGE_TAG, changedKeys, pinnedTagOf, subchartOf, valueKeysOf } from '../../../domain/ack/upgrade/values.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import { listAt, textAt } from '../../../lib/values.ts';
import type { Severity } from '../../../model/finding.ts';
import type { ChangeWords, Changed, SettingChange, UpgradeChangesBehaviourDetails } from './details.ts';

export function settingChanges(upgrade: Upgrade): Changed<SettingChange>[] {
  const { service, to, span, now, next, handEdits, unsetVariables, drift, chart } = upgrade;
  const { workload, installer, mismatchedChartVersion } = now.controller;
  const each = (
    change: SettingChange,
    severity: Severity,
    settings: readonly string[],
    names?: string[],
  ): Changed<SettingChange>[] => settings.map((setting) => ({ change, severity, setting, names }));
  const when = (applies: unknown, setting: string): string[] => (applies ? [setting] : []);
  const keys = valueKeysOf(next.controller);
  const { dropped = [], woken = [] } = span && keys ? changedKeys(service, span, keys) : {};
  // The review follows a switch to its effect on each object. Any other value could change anything.
  const unreviewed = woken.filter((key) => keys?.get(key) === undefined);

  const release = releaseOf(service, to);
  const { gates, isWhole } = gatesOfRelease(service, to);
  const unknownGates = [...(next.settings?.gates.keys() ?? [])].filter(
    (name) => isWhole && gates.size > 0 && !gates.has(name),
  );
  const subchart = subchartOf(next.controller);
  const idle = (drift?.idleKeys ?? []).filter(
    (key) => (!subchart || key.startsWith(`${subchart}.`)) && !dropped.includes(key),
  );
  const variablesFrom = listAt(workload?.container, 'envFrom').flatMap(
    (from) => textAt(from, 'configMapRef', 'name') ?? [],
  );

  const pinned = keys ? pinnedTagOf(next.controller) === 'plain' : mismatchedChartVersion !== undefined;
  const repository = workload?.image.replace(/(?::[^/@]*)?(?:@.*)?$/, '');
  const isMirrored =
    release?.image && repository && !repository.startsWith('public.ecr.aws/') && installer.tool !== 'OLM';

  const listed = next.settings?.kinds.map((kind) => kind.toLowerCase()) ?? [];
  const unlisted = upgrade.crds
    .filter(({ installed, name }) => !installed && serviceOfGroup(chart.crd(name)?.spec.group ?? ''))
    .map(({ target }) => target.crd.spec.names.kind)
    .filter((kind) => listed.length > 0 && !listed.includes(kind.toLowerCase()));
  return [
    ...each(
      'gate-unknown',
      'error',
      unknownGates.map((name) => `featureGates.${name}`),
    ),
    ...each('hand-edit-undone', 'error', handEdits),
    ...each('variable-unset', 'error', unsetVariables, variablesFrom.slice(0, 1)),
    ...each('failed-values-dropped', 'warning', when(next.controller.release !== now.controller.release, 'values')),
    ...each('tag-pinned', 'warning', when(pinned, IMAGE_TAG)),
    ...each('value-dropped', 'warning', dropped),
    ...each('value-wakes', 'error', unreviewed),
    ...each(
      'value-wakes',
      'warning',
      unique([...woken, ...idle]).filter((key) => !unreviewed.includes(key)),
    ),
    ...each(
      'starts-stopped-controller',
      'warning',
      when(workload && isScaledToZero(workload.deployment), 'deployment.replicas'),
    ),
    ...each('image-mirrored', 'info', when(isMirrored, 'image.repository'), [`${repository}:${to}`]),
    ...each(
      'kinds-pinned',
      'info',
      when(unlisted.length > 0 && keys?.has('reconcile.resources'), 'reconcile.resources'),
      unlisted,
    ),
  ];
}

export function settingWords(
  change: SettingChange,
  { controller, to, setting, names = [] }: UpgradeChangesBehaviourDetails,
): ChangeWords {
  const values = `the values of ${controller}`;
  return {
    'gate-unknown': {
      says: `${to} does not have the gate ${setting}, and exits at a gate that it does not know.`,
      todo: 'remove a gate',
      advice: `Remove ${setting} from ${values}, and roll that out first.`,
    },
    'hand-edit-undone': {
      says: `${setting} differs in the Deployment from what Helm last deployed, and the upgrade would put back what the release's values say.`,
      todo: 'keep a hand edit',
      advice: `If the change to ${setting} is still wanted, put it into ${values} and roll that out first. Otherwise pass --ignore upgrade-changes-behaviour once nothing else has that code.`,
    },
    'variable-unset': {
      says: `A flag of ${to} takes its value from ${setting}, which OLM's bundle does not set, and nor does anything else. The controller would get the text $(${setting}), and exit or misread it.`,
      todo: `set ${setting}`,
      advice: `Add ${setting} to the ConfigMap ${names[0] ?? `ack-${controller}-user-config`}, with the value that config/controller/deployment.yaml has in the source of ${controller}-controller v${to}.`,
    },
    'failed-values-dropped': {
      says: 'The last run of Helm failed. The upgrade takes the values of the last revision that was deployed, and drops whatever the failed run changed.',
      todo: 'review values',
      advice: `Compare the two revisions of ${values} with helm get values --revision, and pass what is still wanted to the upgrade.`,
    },
    'tag-pinned': {
      says: `The values pin ${setting}, so the new chart alone would go on running the old image.`,
      todo: `unpin ${setting}`,
      advice: `Remove ${setting} from the source of ${values}, in the same change as the version. A printed helm upgrade moves it to ${to} for you.`,
    },
    'value-dropped': {
      says: `The values set ${setting}, which the chart ${to} no longer reads.`,
      todo: 'review values',
      advice: `Remove ${setting} from ${values}, and look in the new chart for what replaces it.`,
    },
    'value-wakes': {
      says: `The values set ${setting}, which is ignored today, and which the chart ${to} reads.`,
      todo: 'review values',
      advice: `Remove ${setting} from ${values}, with the chart that runs. If it is wanted, set it again after the upgrade.`,
    },
    'starts-stopped-controller': {
      says: 'It is scaled to zero. Unless its values say so too, the upgrade starts it, and it acts on AWS.',
      todo: 'check why it is stopped',
      advice: `If ${controller} is to stay stopped, set ${setting} to 0 in its values first. If they have 0 and it is to start, add --set ${setting}=1 to the upgrade.`,
    },
    'image-mirrored': {
      says: `Its image is not from ECR Public, so ${listOf(names)} must exist before the upgrade.`,
      advice: `Make sure that ${listOf(names)} exists.`,
    },
    'kinds-pinned': {
      says: `The values list the kinds in ${setting}, so ${to} will not reconcile its new ${listOf(names)}.`,
    },
  }[change];
}
