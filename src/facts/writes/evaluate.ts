// How the API server prunes and validates an object, whether it is stored or still in a file.
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { pruneAsWritten, violationsOnCreate } from '../../domain/crd/admission.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import type { FieldFacts, Intent, EvaluatedIntent } from '../../model/write-facts.ts';
import type { Sources } from '../sources.ts';
import { findFirstVersions } from './newer-charts.ts';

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

export async function withStatuses(intents: EvaluatedIntent[], sources: Sources): Promise<EvaluatedIntent[]> {
  const faulty = intents.filter(({ dropped, violations }) => dropped.length + violations.length > 0);
  await Promise.all(
    faulty.map(async (intent) => (intent.status = await sources.crdStatuses.get(intent.crd.metadata.name))),
  );
  for (const intent of faulty)
    intent.firstVersions = await findFirstVersions(
      intent,
      (intent.status?.running ?? intent.status?.target)?.chart,
      sources,
    );
  for (const intent of intents) {
    // The controllers are read only for a kind that the atlas has.
    if (intent.stored && findKindKnowledge(intent.crd, []))
      intent.known = findKindKnowledge(intent.crd, (await sources.controllers()).all);
  }
  return intents;
}
