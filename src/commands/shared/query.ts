// The parts of a question that every command takes from its flags in the same way.
import type { Report } from '../../model/report.ts';
import type { Request, ResourceSelection } from '../../model/request.ts';
import { asksForARegistry, chartReferencesOf } from './charts.ts';
import type { Question } from '../command.ts';
import type { Connection } from './connect.ts';
import type { Flags } from './flags.ts';

export function questionOf(
  flags: Flags,
  connection: Connection | undefined,
  parts: Pick<Request, 'topics' | 'scope'> & Partial<Request>,
): Question {
  const { to, registry, repo } = flags;
  const given = chartReferencesOf(flags);
  // A run on local files stays local, unless its flags already point to a registry.
  const maySearch =
    (connection !== undefined && (!flags.from || Boolean(connection.replay?.maySearch))) || asksForARegistry(flags);
  // A narrowed snapshot masks the names of other namespaces.
  const hasAllNamespaces = !connection?.replay?.scope.namespace && !connection?.replay?.scope.labelSelector;
  const request = {
    cluster: connection?.cluster,
    charts: { given, to, registry, repo, maySearch },
    ignore: flags.ignore,
    ...parts,
    scope: { ...parts.scope, requiredNamespace: hasAllNamespaces ? requiredNamespaceOf(flags, parts) : undefined },
  };
  const { context, kubeconfigs, replay, files } = connection ?? {};
  return { request, context, kubeconfigs, replay, files };
}

/** -n, unless -A overrides it. */
export function givenNamespace({ allNamespaces, namespace }: Flags): string | undefined {
  return allNamespaces ? undefined : namespace;
}

/** -n, unless it says where something is to be installed, which may create the namespace too. */
function requiredNamespaceOf(flags: Flags, { scope }: Pick<Request, 'scope'>): string | undefined {
  const namespace = givenNamespace(flags);
  const isAboutAnInstall = scope.access?.controllers === 'none';
  const isInFiles = scope.manifests?.manifests.some(
    ({ object }) => object.kind === 'Namespace' && object.metadata.name === namespace,
  );
  return isAboutAnInstall || isInFiles ? undefined : namespace;
}

/** Objects in the current namespace, as kubectl would choose it. */
export function resourceSelection(
  flags: Flags,
  connection: Connection,
  words: string[] = flags.words,
): ResourceSelection {
  // A named object that a snapshot's selector left out is unknown, and not absent.
  const namesObjects = words.length > 1 || words.some((word) => word.includes('/'));
  return {
    words,
    namespace: flags.allNamespaces ? undefined : (flags.namespace ?? connection.namespace),
    labelSelector: flags.selector ?? (namesObjects ? undefined : connection.replay?.scope.labelSelector),
  };
}

export function noteIfEmpty({ checked, notChecked }: Report, { scope }: Request): string[] {
  const namespace = scope.objects?.namespace;
  const isEmpty = checked.objects === 0 && !notChecked.some(({ affectsResult }) => affectsResult);
  return isEmpty && namespace ? [`no such objects are in namespace ${namespace}; try -n or -A`] : [];
}
