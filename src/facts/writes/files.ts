// Validates manifests that are about to be applied, against the cluster's CRDs or those of the named charts.
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { groupOfCrdName, isAckGroup } from '../../domain/ack/names.ts';
import { findCrd, isCrd, type Crd } from '../../domain/crd/crd.ts';
import { metadataViolations } from '../../domain/crd/metadata.ts';
import { isPlaceholderCrd } from '../../domain/crd/placeholder.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import type { Manifests } from '../../domain/kube/manifests.ts';
import { groupOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { limits } from '../../lib/limits.ts';
import { textAt } from '../../lib/values.ts';
import type { FieldFacts, EvaluatedIntent } from '../../model/write-facts.ts';
import { isAckCrdName, type CrdFilter } from '../cluster/definitions.ts';
import type { Gaps } from '../gaps.ts';
import type { Sources } from '../sources.ts';
import { NO_WRITES, evaluateIntent, findFirstVersions, addCrdStatuses } from './evaluate.ts';

const FEWEST_FAULTS_LISTED = 3;

export async function gatherFileFields(sources: Sources, files: Manifests): Promise<FieldFacts> {
  const groups = new Set(files.manifests.map(({ object }) => groupOf(object)));
  const isWanted: CrdFilter = (name) => isAckCrdName(name) || groups.has(groupOfCrdName(name));
  const { definitions } = sources.inventory;
  const found = (await definitions.areForbidden())
    ? await definitions.types(isWanted)
    : await definitions.crds(isWanted);
  if (!found) return NO_WRITES;
  const facts = validateFiles(files, [...found.values()], isAckGroup, sources.inventory.gaps);
  for (const { metadata } of unique(facts.intents.map(({ crd }) => crd)).filter(isPlaceholderCrd))
    sources.inventory.gaps.add('crds-unread', `the files' ${metadata.name}`, {
      cause: 'absent',
      message: 'their schema could not be read',
    });
  const unserved = facts.unserved.map(async (entry) => ({
    ...entry,
    status: await statusOfKind(entry.object, sources),
  }));
  return { ...facts, intents: await addCrdStatuses(facts.intents, sources), unserved: await Promise.all(unserved) };
}

export async function gatherFilesAgainstCharts(
  sources: Sources,
  files: Manifests,
  charts: Chart[],
): Promise<FieldFacts> {
  const crds = charts.flatMap((chart) => chart.crds());
  const groups = unique(crds.map(({ spec }) => spec.group));
  const facts = validateFiles(files, crds, (group) => groups.includes(group), sources.inventory.gaps);
  const misspelt = new Set(facts.unserved.map(({ object }) => object));
  const unchecked = files.manifests
    .map(({ object }) => object)
    .filter((object) => isAckGroup(groupOf(object)) && !groups.includes(groupOf(object)) && !misspelt.has(object));
  for (const group of unique(unchecked.map(groupOf))) {
    sources.inventory.gaps.add(
      'chart-unavailable',
      `objects of ${group}`,
      'no chart that was given ships their CRDs; add a --chart for each service',
    );
  }
  for (const intent of facts.intents.filter(({ dropped }) => dropped.length > 0)) {
    const chart = charts.find((each) => each.crds().includes(intent.crd));
    intent.firstVersions = await findFirstVersions(intent, chart, sources);
  }
  return { ...facts, chart: charts.length === 1 ? charts[0] : undefined };
}

function validateFiles(
  { manifests, otherDocuments }: Manifests,
  crds: Crd[],
  expectsGroup: (group: string) => boolean,
  gaps: Gaps,
): FieldFacts {
  const facts: FieldFacts = { intents: [], unserved: [], intact: 0, skipped: otherDocuments };
  const byGroup = groupBy(crds, ({ spec }) => spec.group);
  const groupsInFiles = new Set(manifests.map(({ object }) => isCrd(object) && textAt(object, 'spec', 'group')));
  for (const manifest of manifests) {
    const { object, location, rawMetadata } = manifest;
    const group = groupOf(object);
    const ofGroup = byGroup.get(group) ?? [];
    const crd = ofGroup.find(({ spec }) => spec.names.kind === object.kind);
    if (crd?.spec.versions.some(({ name, served }) => served && name === versionOf(object))) {
      const validated = evaluateIntent({ written: object, origin: { source: 'file', ...location }, crd });
      facts.intents.push({
        ...validated,
        violations: [...metadataViolations(rawMetadata, crd), ...validated.violations],
      });
      continue;
    }
    // A group that some CRD defines is not a typo, however much it looks like one.
    const intended = byGroup.has(group) || groupsInFiles.has(group) ? undefined : intendedApiVersion(object, crds);
    if (crd || intended || expectsGroup(group)) {
      const knownKinds = ofGroup.map(({ spec }) => spec.names.kind);
      facts.unserved.push({ ...manifest, crd, knownKinds, intendedApiVersion: intended });
    } else facts.skipped++;
  }
  return { ...facts, intents: withFaultsCapped(facts.intents, gaps) };
}

/** Caps the total number of faults. Past the limit, each object keeps just enough to still be reported. */
function withFaultsCapped(intents: EvaluatedIntent[], gaps: Gaps): EvaluatedIntent[] {
  let remaining: number = limits.listedFaults;
  const capped = <Fault>(faults: Fault[]): Fault[] => {
    const kept = faults.slice(0, Math.max(remaining, FEWEST_FAULTS_LISTED));
    remaining -= kept.length;
    if (kept.length < faults.length) {
      const reason = `the files have more than ${limits.listedFaults.toLocaleString('en-US')}; fix these, and check again`;
      gaps.add('too-many-faults', 'further faults of the objects above', reason, false);
    }
    return kept;
  };
  return intents.map((intent) => ({
    ...intent,
    dropped: capped(intent.dropped),
    violations: capped(intent.violations),
  }));
}

async function statusOfKind(object: KubeObject, sources: Sources): Promise<CrdStatus | undefined> {
  const running = await Promise.all((await sources.controllers()).all.map((controller) => controller.chart()));
  const shipped = [...(await sources.namedCharts()), ...running].flatMap((chart) => chart?.crds() ?? []);
  const crd = findCrd(shipped, object);
  return crd && sources.crdStatuses.get(crd.metadata.name);
}
