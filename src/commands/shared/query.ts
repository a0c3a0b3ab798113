// Builds the engine's request from the flags that commands share.
import type { UserError } from '../../lib/errors.ts';
import type { Report } from '../../model/report.ts';
import type { ChartChoice, Request, ResourceSelection, Scope } from '../../model/request.ts';
import { asksForARegistry, chartReferences, type ChartFlags, type Connection } from './connect.ts';
import type { Flags } from './flags.ts';
import { namesObjects } from '../../domain/ack/type-names.ts';

/** A request, and where its cluster came from. */
export interface Query {
  request: Request;
  connection?: Connection;
  /** The query to run instead if this one fails with a UserError, such as an unreachable cluster. */
  fallback?: (error: UserError) => Query;
}

export function createQuery(
  flags: Flags,
  connection: Connection | undefined,
  parts: Pick<Request, 'topics' | 'scope'> & Partial<Request>,
): Query {
  const { namespace, labelSelector } = connection?.snapshot?.scope ?? {};
  // A snapshot taken with -n or -l masks other namespaces' names, so it cannot show that a namespace is missing.
  const requiredNamespace = namespace || labelSelector ? undefined : namespaceThatMustExist(flags, parts.scope);
  const request = {
    cluster: connection?.cluster,
    charts: chartChoice(flags, connection),
    ignore: flags.ignore,
    ...parts,
    scope: { ...parts.scope, requiredNamespace },
  };
  return { request, connection };
}

export function chartChoice(flags: ChartFlags, connection?: Connection): ChartChoice {
  const { to, registry, repo } = flags;
  // A run on local files stays local, unless its flags already point to a registry.
  const isWholeCluster = connection !== undefined && (!connection.files || Boolean(connection.snapshot?.isComplete));
  return { given: chartReferences(flags), to, registry, repo, maySearch: isWholeCluster || asksForARegistry(flags) };
}

export function givenNamespace({ allNamespaces, namespace }: Flags): string | undefined {
  return allNamespaces ? undefined : namespace;
}

/** The -n namespace, unless it is the target of an install, which may create it. */
function namespaceThatMustExist(flags: Flags, scope: Scope): string | undefined {
  const namespace = givenNamespace(flags);
  const isAboutAnInstall = scope.access?.controllers === 'none';
  const isInFiles = scope.manifests?.manifests.some(
    ({ object }) => object.kind === 'Namespace' && object.metadata.name === namespace,
  );
  return isAboutAnInstall || isInFiles ? undefined : namespace;
}

/** Selects objects as kubectl would: in the context's namespace, unless -n or -A is given. */
export function resourceSelection(
  flags: Flags,
  connection: Connection,
  words: string[] = flags.words,
): ResourceSelection {
  // A named object does not inherit the snapshot's selector, so one that it left out is unknown instead of missing.
  return {
    words,
    namespace: flags.allNamespaces ? undefined : (flags.namespace ?? connection.namespace),
    labelSelector: flags.selector ?? (namesObjects(words) ? undefined : connection.snapshot?.scope.labelSelector),
  };
}

export function noteIfEmpty({ checked, notChecked }: Report, { scope }: Request): string[] {
  const namespace = scope.objects?.namespace;
  const isEmpty = checked.objects === 0 && !notChecked.some(({ affectsResult }) => affectsResult);
  return isEmpty && namespace ? [`no such objects are in namespace ${namespace}; try -n or -A`] : [];
}
