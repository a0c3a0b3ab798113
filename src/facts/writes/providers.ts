// The facts for the field checks: what the user wrote for each object, and what its CRD drops or rejects.
import { absentFields } from '../../domain/crd/absent-fields.ts';
import { schemaOf } from '../../domain/crd/crd.ts';
import { isPlaceholderCrd } from '../../domain/crd/placeholder.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { once, unique } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import type { Facts } from '../../model/facts.ts';
import { includesOtherProjects, hasChartOverride, type ResourceSelection } from '../../model/request.ts';
import type { FieldFacts, Intent } from '../../model/write-facts.ts';
import { notFoundError, selectResources, type SelectedResources } from '../cluster/select-resources.ts';
import type { Providers, Sources } from '../sources.ts';
import { gatherFileFields, gatherFilesAgainstCharts } from './files.ts';
import { withHistories } from './history.ts';
import { findAppliedManifests, recoverIntents, type RecoveredIntents } from './intents.ts';
import { NO_WRITES, evaluateIntent, addCrdStatuses } from './evaluate.ts';

export function writeProviders(sources: Sources, facts: Providers<'errors'>): Providers<'writes' | 'applied'> {
  return {
    applied: once(async () => gatherApplied(sources, await facts.errors())),
    writes: once(async () => {
      const { scope, charts, topics } = sources.request;
      // Fetch the charts now, so that an unavailable chart is an error even if no object needs it.
      const named = topics.includes('fields') ? await sources.namedCharts() : [];
      if (!scope.manifests) return scope.objects ? gatherStoredFields(sources, scope.objects) : NO_WRITES;
      return hasChartOverride(charts)
        ? gatherFilesAgainstCharts(sources, scope.manifests, named)
        : gatherFileFields(sources, scope.manifests);
    }),
  };
}

async function gatherApplied({ inventory, request }: Sources, errors: Facts['errors']): Promise<Facts['applied']> {
  const { objects: selection } = request.scope;
  const unexplained = errors.filter(({ kind }) => kind === 'unknown' || kind === 'reference');
  const resources = unique(unexplained.flatMap(({ resource }) => resource ?? []));
  return selection && resources.length > 0 ? findAppliedManifests(resources, inventory, selection) : new Map();
}

async function gatherStoredFields(sources: Sources, selection: ResourceSelection): Promise<FieldFacts> {
  const { inventory, request } = sources;
  const selected = await selectResources(inventory, selection, includesOtherProjects(request));
  const resources = selected.resources.filter(({ crd }) => !isPlaceholderCrd(crd));
  const recovered = await recoverIntents(
    inventory.releases,
    inventory.gaps,
    { ...selected, resources },
    selection,
    mayHaveLostFields,
  );
  const { intents, intact } = recovered;
  const notFound = selected.notFound.find(
    ({ crd, name }) => !intents.some((intent) => intent.crd === crd && intent.written.metadata.name === name),
  );
  if (notFound) throw notFoundError(notFound, selection.namespace);
  if (request.topics.includes('fields')) addUnexaminedGaps(selected, recovered, sources);
  return {
    intents: await addCrdStatuses((await withHistories(intents, sources)).map(evaluateIntent), sources),
    unserved: [],
    intact,
    skipped: 0,
  };
}

function addUnexaminedGaps(
  { types }: SelectedResources,
  { intents, intact, unrecorded }: RecoveredIntents,
  { inventory: { gaps }, request }: Sources,
): void {
  for (const { crd } of types.filter((type) => isPlaceholderCrd(type.crd))) {
    gaps.add(
      'not-in-files',
      `dropped fields of ${crd.metadata.name}`,
      'the files lack the CRD; add `kubectl get crds -o yaml`',
    );
  }
  if (unrecorded === 0) return;
  // This gap affects the exit code only if dropped fields are the sole topic: other topics still examine the objects.
  const isOnlyCheck =
    request.topics.length === 1 && (intents.length + intact === 0 || types.some(({ names }) => names.length > 0));
  gaps.add(
    'writes-unrecorded',
    `dropped fields of ${count(unrecorded, 'object')}`,
    'no record of what was applied; use `diff resource -f`',
    isOnlyCheck,
  );
}

function mayHaveLostFields(intent: Intent): boolean {
  const { crd, written, stored = written } = intent;
  return (
    evaluateIntent(intent).dropped.length > 0 ||
    absentFields(written, stored, schemaOf(crd, versionOf(stored)) ?? {}).length > 0
  );
}
