// Predicts how the API server prunes and validates an object, and finds the chart version that keeps a dropped field.
import { findMatchingRevisions, isAsReleased } from '../../domain/ack/atlas/crd-age.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { pruneAsWritten, violationsOnCreate } from '../../domain/crd/admission.ts';
import { keepsField, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { misspeltField } from '../../domain/crd/suggest-field.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { versionOf, type KubeObject } from '../../domain/kube/object.ts';
import type { EvaluatedIntent, FieldFacts, Intent } from '../../model/write-facts.ts';
import type { Sources } from '../sources.ts';

export const NO_WRITES: FieldFacts = { intents: [], unserved: [], intact: 0, skipped: 0 };

export function evaluateIntent(intent: Intent): EvaluatedIntent {
  const { crd, written, stored, origin } = intent;
  const pruned = pruneAsWritten(written, crd, stored);
  return {
    ...intent,
    ...pruned,
    violations: origin.source === 'file' ? violationsOnCreate(pruned.kept as KubeObject, crd) : [],
  };
}

export async function addCrdStatuses(intents: EvaluatedIntent[], sources: Sources): Promise<EvaluatedIntent[]> {
  const faulty = intents.filter(({ dropped, violations }) => dropped.length + violations.length > 0);
  await Promise.all(
    faulty.map(async (intent) => (intent.status = await sources.crdStatuses.get(intent.crd.metadata.name))),
  );
  for (const intent of faulty) {
    const { running, target } = intent.status ?? {};
    intent.firstVersions = await findFirstVersions(intent, (running ?? target)?.chart, sources);
  }
  for (const intent of intents) {
    // Probe with no controllers first, so that they are fetched only for a kind that the bundled atlas knows.
    if (intent.stored && findKindKnowledge(intent.crd, []))
      intent.known = findKindKnowledge(intent.crd, (await sources.controllers()).all);
  }
  return intents;
}

/**
 * Maps each dropped field that `chart` lacks to the first later version that has it. The registry is searched only for
 * versions that the atlas does not cover, and not for fields that look like typos.
 */
export async function findFirstVersions(
  { crd, written, status, dropped }: EvaluatedIntent,
  chart: Chart | undefined,
  { search, catalog }: Sources,
): Promise<Map<Path, string>> {
  const service = serviceOfGroup(crd.spec.group);
  const address =
    (status?.running ?? status?.target)?.controller?.address ??
    (service ? catalog.serviceChartAddress(service) : undefined);
  const apiVersion = versionOf(written);
  const copy = chart?.crd(crd.metadata.name);
  const schema = schemaOf(copy ?? crd, apiVersion);
  const requested = status?.running && status.target;
  // A fork's later versions may lack ACK's fields, so the atlas is used only for an unmodified CRD.
  const isUpstream =
    service && (chart && copy ? isAsReleased({ chart, crd: copy }) : findMatchingRevisions(crd, service).length > 0);
  const oldVersion = chart?.version ?? (isUpstream ? findMatchingRevisions(crd, service)[0]?.first.version : undefined);
  const versions = new Map<Path, string>();
  for (const { path } of dropped) {
    if (keepsField(schema, path)) continue;
    const query = { crd: crd.metadata.name, apiVersion, path, after: oldVersion };
    const isInRequested = requested && keepsField(schemaOf(requested.crd, apiVersion), path);
    const isSpec = path.segments[0] === 'spec';
    const searchRegistry = async (): Promise<string | undefined> => {
      if (!address || (!isInRequested && (!isSpec || misspeltField(path, written, schema)))) return undefined;
      return search?.firstWithField(address, {
        ...query,
        after: isUpstream ? newestRelease(service)?.version : oldVersion,
      });
    };
    const version =
      (isUpstream && (isSpec || isInRequested) ? firstReleaseWithField(service, query) : undefined) ??
      (await searchRegistry()) ??
      (isInRequested ? requested.chart.version : undefined);
    if (version) versions.set(path, version);
  }
  return versions;
}
