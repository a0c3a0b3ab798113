// `export`: the manifests on stdout, and on stderr what was left out and the steps.
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { isFieldExport } from '../../domain/ack/references/object-graph.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { readClusterView } from '../../facts/resources/cluster-view.ts';
import { emptySelectionError, selectAckObjects } from '../../facts/resources/object-graph.ts';
import { findAppliedManifests } from '../../facts/writes/intents.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import { count } from '../../lib/phrases.ts';
import { gapsHiding } from '../../model/gap.ts';
import { renderInstructions } from '../../output/text/instructions.ts';
import type { Io } from '../command.ts';
import { resourceSelection } from '../shared/query.ts';
import { UNKNOWN_CONTEXT } from '../shared/shell-context.ts';
import { NEW_CONTEXT, commandsFor, connectCluster, connectDestination, type ExportFlags } from './clusters.ts';
import { FILE, listInstructions } from './instructions.ts';
import { exportObjects, type Move } from './manifests.ts';
import { nameOf } from './needs.ts';
import { formatManifests, noteReasons } from './print.ts';

export async function runExport(flags: ExportFlags, io: Io): Promise<number> {
  const { toNamespace, showSecrets = false } = flags;
  const from = await connectCluster(flags, io);
  const selection = resourceSelection(flags, from.query.connection);
  const { inventory } = from.sources;
  if (selection.namespace) await inventory.requireNamespace(selection.namespace);
  // The other shared kinds have no AWS resource, and no part in any object's spec.
  const scope = (await selectAckObjects(inventory, selection)).filter(
    (resource) => serviceOfGroup(resource.crd.spec.group) !== undefined || isFieldExport(resource),
  );
  const [unread] = gapsHiding('objects', inventory.gaps.list());
  if (scope.length === 0) throw emptySelectionError(inventory, selection);
  if (unread) throw new UserError(`nothing was exported, as ${unread.what} could not be read: ${unread.reason}`);
  const namespaces = unique(scope.flatMap(({ object }) => object.metadata.namespace ?? []));
  if (toNamespace && namespaces.length > 1)
    throw new UserError('--to-namespace takes the objects of one namespace, since names may clash; give -n');

  const now = from.query.connection.files?.time ?? Date.now();
  const services = unique(scope.flatMap(({ crd }) => serviceOfGroup(crd.spec.group) ?? []));
  const wanted = { services, namespaces: unique([...namespaces, ...(toNamespace ? [toNamespace] : [])]) };
  const to = await connectDestination(flags, io);
  const isToHere = toNamespace !== undefined && !to && toNamespace !== namespaces[0];
  const [source, other, applied] = await Promise.all([
    readClusterView(from.sources, { ...wanted, scope }, now),
    to && readClusterView(to.sources, wanted, Date.now()),
    findAppliedManifests(scope, inventory, selection),
  ]);
  const move: Move = { source, destination: isToHere ? source : other, toNamespace, applied, showSecrets };
  const { manifests, leftOut, unproven } = exportObjects(scope, move);

  if (manifests.size > 0) {
    const warning = `# Incomplete: ${count(leftOut.size, 'object was', 'objects were')} left out.\n`;
    const text = formatManifests([...manifests.values()], flags.output);
    io.print((leftOut.size > 0 && flags.output !== 'json' ? warning : '') + text);
    const placeholders = [
      ...(flags.from && !flags.context ? [UNKNOWN_CONTEXT] : []),
      ...(isToHere || to ? [] : [NEW_CONTEXT]),
    ];
    const replace = placeholders.length > 0 ? `, replace ${placeholders.join(' and ')},` : '';
    const heading = `Exported ${manifests.size} of ${count(scope.length, 'object')}. Save them as ${FILE}${replace} and paste these steps in order. Each checks those before it, and you can stop after any.${leftOut.size > 0 ? ' They do not protect what was left out, so do not delete its namespace.' : ''}`;
    const steps = listInstructions(manifests, move, commandsFor(flags, from, isToHere ? from : to));
    io.explain((terminal) => [...terminal.wrap(heading, ''), ...renderInstructions(steps, terminal)]);
  }
  const named = (reasons: ReadonlyMap<Resource, string>): { name: string; reason: string }[] =>
    [...reasons].map(([resource, reason]) => ({ name: nameOf(resource), reason }));
  noteReasons(named(leftOut), 'left out', io);
  for (const reason of unique(unproven.values())) io.note(reason, 'not checked');
  const isUnlisted = [flags.from ? undefined : source, other].some((view) => view?.contents.complete === false);
  if (isUnlisted)
    io.note('other objects for the same resources. The later steps need "list" in all namespaces.', 'not checked');
  return leftOut.size > 0 ? 1 : unproven.size > 0 || isUnlisted ? 2 : 0;
}
