// The command that protects the objects of a tree, and the steps that remove their controller.
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { ownDeletionPolicy } from '../../domain/ack/lifecycle/protection.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { findEnforcingTool, safeFieldManager } from '../../domain/kube/owner.ts';
import { formatSubject, subjectOf } from '../../domain/kube/subject.ts';
import { leavesAwsAlone } from '../../facts/resources/uninstall.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import type { Action, Stage, Step } from '../../model/fix.ts';
import type { ResourceSelection } from '../../model/request.ts';
import { namesObjects } from '../../domain/ack/type-names.ts';

/** More objects than this are selected by their types, if that selects no others. */
const MAX_NAMED = 10;

function toStep(stage: Stage, text: string, action?: Action): Step {
  return { stage, text, findings: [], subjects: [], tasks: action ? [{ action, after: [] }] : [] };
}

/** Without `selection`, the command names each object. */
export function protectSteps(atRisk: readonly ManagedResource[], selection?: ResourceSelection): Step[] {
  const bySupport = groupBy(atRisk, (resource) => featureSupport('deletion-policy', resource));
  const tooOld = bySupport.get('ignored')?.map(({ object }) => formatSubject(subjectOf(object)));
  const steps = tooOld
    ? [toStep('protect', `Nothing protects ${listOf(tooOld)} before an upgrade: the controller ignores retain.`)]
    : [];
  const resources = [...(bySupport.get('works') ?? []), ...(bySupport.get('unproven') ?? [])].filter(
    ({ object }) => ownDeletionPolicy(object) !== 'retain',
  );
  if (resources.length === 0) return steps;

  const objects = resources.map(({ object }) => object);
  const tools = unique(objects.flatMap((object) => findEnforcingTool(object) ?? (helmOwnerOf(object) ? 'Helm' : [])));
  const text = [
    `To keep ${tooOld ? 'the others' : 'them'} in AWS, set retain`,
    tools.length > 0 ? `, here and in what ${listOf(tools)} applies` : '',
    bySupport.has('unproven') ? '. A controller from before 2023 ignores it:' : ':',
  ].join('');
  const fieldManager = objects.map(safeFieldManager).find(Boolean);
  return [
    ...steps,
    toStep('protect', text, { type: 'retain-all', selections: select(resources, selection), fieldManager }),
  ];
}

function select(resources: readonly ManagedResource[], selection?: ResourceSelection): string[][] {
  const { words = [], namespace, labelSelector, release } = selection ?? {};
  if (selection && resources.length > MAX_NAMED && !namesObjects(words) && release === undefined) {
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
  { name, isWhole }: { name: string; isWhole: boolean },
  scope: readonly ManagedResource[],
  installed: readonly Controller[],
): Step[] {
  const own = installed.filter(({ service }) => service === name);
  const objects = isWhole ? `its ${count(scope.length, 'object')}` : 'its objects in every namespace';
  const empty = `To remove the ${name} controller, first delete or export ${objects}, while it runs. Without it their deletion hangs.`;
  const isAbsent = isWhole && own.length === 0 && scope.some(({ unserved }) => unserved);
  const crds = `Delete its CRDs last, once no object is left. Keep those of ${SHARED_GROUP} while any other controller runs.`;
  return [
    ...(isWhole && scope.length === 0 ? [] : [toStep('objects', empty)]),
    ...(isAbsent ? [] : [toStep('controller', describeRemoval(own, scope))]),
    toStep('afterwards', crds),
  ];
}

/** Helm leaves what a chart has in crds/. Other tools give no such promise, and an umbrella chart may have anything. */
function describeRemoval(controllers: readonly Controller[], scope: readonly ManagedResource[]): string {
  if (scope.some(({ servedFromOutside }) => servedFromOutside))
    return 'The controller runs outside the cluster. An EKS Capability serves every service, so check them all before you delete it.';
  const releases = controllers.flatMap(({ installer, release }) => (installer.tool === 'Helm' && release) || []);
  if (releases.length === 0 || releases.length < controllers.length)
    return 'Remove the controller, but first make sure that its installer will not delete CRDs or ACK objects with it.';
  const risky = releases.find((release) => !leavesAwsAlone(release));
  return risky
    ? `Helm release ${qualifiedName(risky)} may have more than the controller. Before you uninstall it, see what \`tree --release\` says of it.`
    : `Uninstall Helm release ${listOf(releases.map(qualifiedName))}. That leaves the CRDs, and changes nothing in AWS.`;
}
