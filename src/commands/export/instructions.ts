// The steps of a move. After each, every resource is retained, and at most one object can change it.
import { findMatchingSelectors, findSelectedRole } from '../../domain/ack/controller/role-selectors.ts';
import { exportId } from '../../domain/ack/export/manifest.ts';
import { READ_ONLY } from '../../domain/ack/lifecycle/annotations.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { annotationOf, type KubeObject } from '../../domain/kube/object.ts';
import { safeFieldManager } from '../../domain/kube/owner.ts';
import { formatSubject, subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import { listOf } from '../../lib/phrases.ts';
import { fieldsAt, isEmpty, textAt } from '../../lib/values.ts';
import type { Call, ShellCommand } from '../../output/command-layout.ts';
import type { ShellCommands } from '../../output/command-lines.ts';
import type { Instruction } from '../../output/text/instructions.ts';
import type { Clusters } from './clusters.ts';
import type { Export, Move } from './manifests.ts';
import { findSecretsAndConfigMaps, describeOwner, findDanglingReferences, nameOf } from './needs.ts';
import type { StepName } from './steps.ts';

export const FILE = 'ack-export.yaml';

/** A namespace's annotations that choose the account, the role and the endpoint for its objects. */
const ACCOUNT_ANNOTATIONS = ['owner-account-id', 'team-id', 'endpoint-url'].map(ackAnnotation);

export function listInstructions(manifests: Export['manifests'], move: Move, clusters: Clusters): Instruction[] {
  const { from, to, toArguments } = clusters;
  const id = exportId([...manifests.values()]);
  const originals = [...manifests.keys()];
  const piped = (step: StepName, call: Call): ShellCommand => [
    [{ ...from.plugin(['export', '--step', step, '--id', id, '-f', FILE, ...toArguments]), close: ' |' }, call],
  ];
  const owners = unique(originals.flatMap(({ object }) => describeOwner(object) ?? []));
  const fieldManager = originals.map(({ object }) => safeFieldManager(object)).find(Boolean);
  const dangling = findDanglingReferences(new Set(originals), move.source.contents.graph);
  const referrers = unique(dangling.map(({ referrer }) => nameOf(referrer)));
  const roleSources = findRoleSources(manifests, move);
  const byHand = (names: string[], text: string): Instruction[] => (names.length > 0 ? [{ text, commands: [] }] : []);
  return [
    {
      text: `Set retain on the originals${owners.length > 0 ? `, and do the same in ${listOf(owners)}` : ''}:`,
      commands: [piped('retain', from.retain(['-f', '-'], fieldManager))],
    },
    ...prepareDestination(manifests, move, clusters),
    ...byHand(roleSources, `See that the copies get the role that the originals get from ${listOf(roleSources, 10)}.`),
    {
      text: 'Create the copies, which are read-only, and wait for them to sync:',
      commands: [piped('adopt', to.kubectl('apply', '-f', '-')), [[to.plugin(['wait', '-f', FILE])]]],
    },
    ...byHand(referrers, `Make ${listOf(referrers, 10)} refer to the copies or to ids, and not to the originals.`),
    {
      text:
        owners.length > 0
          ? `Delete the originals. This leaves those of ${listOf(owners)}, which would create them again; remove them there once it says that is safe:`
          : 'Delete the originals, and never apply their manifests again. Their resources stay in AWS:',
      commands: [piped('delete', from.kubectl('delete', '--timeout=5m', '-f', '-'))],
    },
    {
      text: `Let the copies manage the resources, from their next reconcile. If you keep ${FILE}, then take its read-only annotations out:`,
      commands: [piped('activate', to.kubectl('annotate', '-f', '-', `${READ_ONLY}-`))],
    },
  ];
}

/** What gives the originals their role, and is not seen to do so at the destination. The copies would not sync. */
function findRoleSources(manifests: Export['manifests'], { source, destination }: Move): string[] {
  const selectors = (destination?.contents.graph.resources ?? []).flatMap(({ object }) =>
    object.kind === 'IAMRoleSelector' ? object : [],
  );
  const roleSources = [...manifests].flatMap(([{ object, crd }, manifest]) => {
    const before = source.contents.namespaces.get(object.metadata.namespace ?? '');
    const after = destination?.contents.namespaces.get(manifest.metadata.namespace ?? '');
    const selected = findSelectedRole(object);
    if (selected) {
      const matching =
        destination && findMatchingSelectors(destination.manage({ object: manifest, crd }), after, selectors);
      const isSame = matching?.some(({ spec }) => textAt(spec, 'arn') === selected.role);
      return isSame ? [] : `IAMRoleSelector ${selected.selector}`;
    }
    // A namespace that the steps create gets the annotations, but another cluster may lack the map of roles.
    return ACCOUNT_ANNOTATIONS.filter((key) => {
      const value = annotationOf(before, key);
      return value !== undefined && (after ? annotationOf(after, key) !== value : destination !== source);
    }).map((key) => `${key} on namespace ${object.metadata.namespace}`);
  });
  return unique(roleSources);
}

function prepareDestination(
  manifests: Export['manifests'],
  move: Move,
  { from, to, toArguments }: Clusters,
): Instruction[] {
  const { source, destination } = move;
  const moved = new Map(
    [...manifests].map(([{ object }, { metadata }]) => [object.metadata.namespace, metadata.namespace]),
  );
  const moveNamespace = (namespace: string | undefined): string => moved.get(namespace) ?? namespace ?? '';
  const needed = [...manifests.keys()].flatMap((original) => findSecretsAndConfigMaps(source.manage(original)));
  const data = uniqueBy(needed, subjectKey).filter(({ namespace }) => toArguments.length > 0 || moved.has(namespace));
  const namespaces = unique([...moved.keys(), ...data.map(({ namespace }) => namespace)]).flatMap((name) => {
    const annotations = Object.entries(fieldsAt(source.contents.namespaces.get(name ?? '')?.metadata, 'annotations'));
    const kept = Object.fromEntries(
      annotations.filter(
        ([key]) => moved.has(name) && (ACCOUNT_ANNOTATIONS.includes(key) || key === ackAnnotation('default-region')),
      ),
    );
    const metadata = { name: moveNamespace(name), annotations: isEmpty(kept) ? undefined : kept };
    return destination?.contents.namespaces.has(metadata.name) ? [] : { apiVersion: 'v1', kind: 'Namespace', metadata };
  });
  const copy = (items: [Subject, ...Subject[]]): ShellCommand => {
    const [{ namespace = '' }] = items;
    // Each of these would tie the copy to the original, or to its owner.
    const unset = ['uid', 'resourceVersion', 'labels', 'annotations', 'ownerReferences', 'finalizers'];
    const metadata = { namespace: moveNamespace(namespace), ...Object.fromEntries(unset.map((key) => [key, null])) };
    const names = items.map(({ kind, name }) => `${kind.toLowerCase()}/${name}`);
    const patch = ['--dry-run=client', '-o', 'json', '--type', 'merge', '-p', toJson({ metadata })];
    return [
      [{ ...from.kubectl('patch', ...names, '-n', namespace, ...patch), close: ' |' }, to.kubectl('create', '-f', '-')],
    ];
  };
  return [
    {
      text: `Create the namespace${namespaces.length > 1 ? 's' : ''}${destination ? '' : ', if need be'}:`,
      commands: namespaces.map((namespace) => createNamespace(namespace, to)),
    },
    {
      text: `Copy ${listOf(data.map(formatSubject), Infinity)}. A Secret that is there already must have the same values, since a controller may send them to AWS:`,
      commands: [...groupBy(data, ({ namespace }) => namespace).values()].map(copy),
    },
  ].filter(({ commands }) => commands.length > 0);
}

/** Never `apply`: a new account on a namespace that exists would cut its other objects off from their resources. */
function createNamespace(namespace: KubeObject, to: ShellCommands): ShellCommand {
  const { name, annotations } = namespace.metadata;
  return [
    [annotations ? { ...to.kubectl('create', '-f', '-'), stdin: namespace } : to.kubectl('create', 'namespace', name)],
  ];
}
