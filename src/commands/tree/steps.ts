// The command that protects the objects of a tree, and the steps that remove their controller.
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { findEnforcingTool, safeFieldManager } from '../../domain/kube/owner.ts';
import { formatSubject, subjectOf } from '../../domain/kube/subject.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import type { Action, Stage, Step } from '../../model/fix.ts';
import type { ResourceSelection } from '../../model/request.ts';

/** More objects than this are selected by their types, if that selects no others. */
const MAX_NAMED = 10;

function toStep(stage: Stage, text: string, action?: Action): Step {
  return { stage, text, findings: [], subjects: [], tasks: action ? [{ action, after: [] }] : [] };
}

export function protectSteps(atRisk: readonly ManagedResource[], selection: ResourceSelection): Step[] {
  const bySupport = groupBy(atRisk, (resource) => featureSupport('deletion-policy', resource));
  const tooOld = bySupport.get('ignored')?.map(({ object }) => formatSubject(subjectOf(object)));
  const steps = tooOld
    ? [toStep('protect', `Nothing protects ${listOf(tooOld)} before an upgrade: the controller ignores retain.`)]
    : [];
  const resources = [...(bySupport.get('works') ?? []), ...(bySupport.get('unproven') ?? [])];
  if (resources.length === 0) return steps;

  const objects = resources.map(({ object }) => object);
  const tools = unique(objects.flatMap((object) => findEnforcingTool(object) ?? (helmOwnerOf(object) ? 'Helm' : [])));
  const text = [
    `To keep ${tooOld ? 'the others' : 'them all'} in AWS, set retain`,
    tools.length > 0 ? `, here and in what ${listOf(tools)} applies` : '',
    bySupport.has('unproven') ? '. A controller from before 2023 ignores it:' : ':',
  ].join('');
  const fieldManager = objects.map(safeFieldManager).find(Boolean);
  return [
    ...steps,
    toStep('protect', text, { type: 'retain-all', selections: select(resources, selection), fieldManager }),
  ];
}

function select(resources: readonly ManagedResource[], selection: ResourceSelection): string[][] {
  const { words, namespace, labelSelector, release } = selection;
  const namesObjects = words.length > 1 || words.some((word) => word.includes('/'));
  if (resources.length > MAX_NAMED && !namesObjects && release === undefined) {
    const types = unique(resources.map(({ crd }) => crd.metadata.name)).join(',');
    return [
      [types, labelSelector ? `--selector=${labelSelector}` : '--all', ...(namespace ? ['-n', namespace] : ['-A'])],
    ];
  }
  return [...groupBy(resources, ({ object }) => object.metadata.namespace)].map(([own, group]) => [
    ...group.map(({ crd, object }) => `${crd.metadata.name}/${object.metadata.name}`),
    ...(own ? ['-n', own] : []),
  ]);
}

/** No step has a command, since each deletes something. */
export function uninstallSteps(
  service: string,
  objects: number,
  controllers: readonly Controller[],
  crds: readonly Crd[],
): Step[] {
  const releases = controllers.flatMap(({ release }) => (release ? qualifiedName(release) : []));
  // Helm leaves what a chart has in crds/. Other tools, and CRDs among the templates, give no such promise.
  const leavesCrds =
    controllers.length > 0 &&
    controllers.every(({ installer, release }) => installer.tool === 'Helm' && release) &&
    !crds.some((crd) => helmOwnerOf(crd));
  const uninstall = leavesCrds
    ? `Uninstall Helm release ${listOf(releases)}. That leaves the CRDs, and changes nothing in AWS.`
    : 'Remove the controller, but first make sure that its installer will not delete the CRDs with it.';
  return [
    ...(objects > 0
      ? [
          toStep(
            'objects',
            `To remove the ${service} controller, delete or export its ${count(objects, 'object')} while it still runs. Without it their deletion hangs, and goes ahead when a controller returns.`,
          ),
        ]
      : []),
    toStep('controller', uninstall),
    toStep(
      'afterwards',
      `Delete its CRDs last, once no object is left. Keep those of ${SHARED_GROUP} while any other controller runs.`,
    ),
  ];
}
