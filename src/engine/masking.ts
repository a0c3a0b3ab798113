// What a snapshot's masks mean for a diagnosis of it: findings that they alone cause, and those that they hide.
import type { CrdStatus } from '../domain/ack/crd-status.ts';
import { isAckGroup } from '../domain/ack/names.ts';
import { qualifiedName, type KubeObject } from '../domain/kube/object.ts';
import type { FindingRef } from '../domain/kube/reader.ts';
import { subjectKey, subjectOf } from '../domain/kube/subject.ts';
import { unique } from '../lib/collections.ts';
import { listOf } from '../lib/phrases.ts';
import type { Gap } from '../model/gap.ts';
import type { Request } from '../model/request.ts';

export function findingKey({ code, severity, subject }: FindingRef): string {
  return `${code} ${severity} ${subjectKey(subject)}`;
}

export function spuriousIn({ cluster }: Request): (finding: FindingRef) => boolean {
  const keys = new Set(cluster?.reader.masking?.spurious.map(findingKey));
  return (finding) => keys.size > 0 && keys.has(findingKey(finding));
}

/** A later release may find again what was hidden from the one that took the snapshot. */
export function gapsOfMasks(
  request: Request,
  examined: readonly KubeObject[],
  found: readonly FindingRef[],
  crds: readonly CrdStatus[] = [],
): Gap[] {
  const { cluster, topics, ignore = [] } = request;
  const masking = cluster?.reader.masking;
  if (!masking) return [];
  const [subjects, keys] = [new Set(examined.map(subjectOf).map(subjectKey)), new Set(found.map(findingKey))];
  const gaps = masking.hidden
    .filter((finding) => !keys.has(findingKey(finding)) && !ignore.includes(finding.code))
    .filter(({ subject }) => !isAckGroup(subject.group ?? '') || subjects.has(subjectKey(subject)))
    .map(({ code, severity, subject }): Gap => ({
      code: 'masked',
      what: `${subject.kind} ${qualifiedName(subject)}`,
      reason: `the snapshot's masks hide what the cluster showed: ${code} (${severity})`,
      affectsResult: severity !== 'info',
    }));
  for (const { target, upgrade } of crds)
    if (upgrade?.maskedFields.length)
      gaps.push({
        code: 'masked',
        what: `whether ${target.crd.metadata.name} is safe to apply`,
        reason: `the snapshot has masked the values of ${listOf(unique(upgrade.maskedFields.map(String)))}`,
        affectsResult: true,
      });
  // The masks were tried only with the versions that ran.
  if (topics.includes('upgrade'))
    gaps.push({
      code: 'masked',
      what: "what another version makes of the snapshot's masked values",
      reason: 'that needs the cluster itself',
      affectsResult: false,
    });
  return gaps;
}
