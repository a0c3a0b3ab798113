// A snapshot replaces sensitive values with placeholders (masks), which can change a diagnosis. The snapshot records
// which findings its masks add or hide, so that a later run drops the added ones and lists the hidden ones as gaps.
import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import { isAckGroup } from '../domain/ack/names.ts';
import { qualifiedName, type KubeObject } from '../domain/kube/object.ts';
import type { FindingRef, Masking } from '../domain/kube/reader.ts';
import { formatSubject, subjectKey, subjectOf, type Subject } from '../domain/kube/subject.ts';
import { containsMask } from '../domain/secrets/values.ts';
import { unique, uniqueBy } from '../lib/collections.ts';
import { UserError } from '../lib/errors.ts';
import { listOf } from '../lib/phrases.ts';
import type { Entry } from '../model/entry.ts';
import { createGap, type Gap } from '../model/gap.ts';
import type { Report } from '../model/report.ts';
import type { Request } from '../model/request.ts';

function findingKey({ code, severity, subject }: FindingRef): string {
  return `${code} ${severity} ${subjectKey(subject)}`;
}

/** Compares the diagnosis of a cluster with that of its snapshot. */
export function compareWithReplay(live: Report, replayed: Report, maskSubject: (subject: Subject) => Subject): Masking {
  const toRef = ({ code, severity, subject }: Entry): FindingRef => ({ code, severity, subject });
  const masked = (entry: Entry): FindingRef => ({ ...toRef(entry), subject: maskSubject(entry.subject) });
  const maskedKey = (entry: Entry): string => findingKey(masked(entry));
  const listVerdicts = (entry: Entry): string[] =>
    ['', ...entry.fix.flatMap(({ action }) => action?.type ?? [])].map((action) => `${maskedKey(entry)} ${action}`);
  const verdicts = new Set(live.entries.flatMap(listVerdicts));
  const spurious = replayed.entries.filter((entry) => listVerdicts(entry).some((verdict) => !verdicts.has(verdict)));
  const reproduced = new Set(replayed.entries.map(maskedKey));
  for (const entry of spurious) reproduced.delete(maskedKey(entry));
  const hidden = live.entries.filter((entry) => !reproduced.has(maskedKey(entry)));
  const listGapCodes = ({ notChecked }: Report): string[] =>
    unique(notChecked.flatMap(({ code, affectsResult }) => (affectsResult ? code : [])));
  const lostGaps = listGapCodes(live).filter((code) => !listGapCodes(replayed).includes(code));
  return {
    hidden: uniqueBy(hidden, maskedKey).map(masked),
    spurious: uniqueBy(spurious, maskedKey).map(toRef),
    ...(lostGaps.length > 0 && { lostGaps }),
  };
}

/** Returns a predicate for the findings that only the masks cause. */
export function createSpuriousTest({ cluster }: Request): (finding: FindingRef) => boolean {
  const keys = new Set(cluster?.reader.masking?.spurious.map(findingKey));
  return (finding) => keys.size > 0 && keys.has(findingKey(finding));
}

/** Each finding that the masks hid becomes a gap, unless this run found it anyway, as a newer plugin version may. */
export function findMaskingGaps(
  request: Request,
  examined: readonly KubeObject[],
  found: readonly FindingRef[],
  crds: readonly CrdStatus[],
): Gap[] {
  const { cluster, topics, scope, ignore = [] } = request;
  const masking = cluster?.reader.masking;
  if (!masking) return [];
  const nonAckCrds = crds.filter(({ target }) => !isAckGroup(target.crd.spec.group));
  const isFromChartFlag = ({ target }: CrdStatus): boolean => !target.controller;
  if (masking.allCharts ? nonAckCrds.some(isFromChartFlag) : scope.otherProjects === 'all' || nonAckCrds.length > 0)
    throw new UserError(
      "a snapshot holds other projects' CRDs only if it was taken with --all-charts, and they cannot be compared with --chart",
    );
  const [subjects, keys] = [new Set(examined.map(subjectOf).map(subjectKey)), new Set(found.map(findingKey))];
  // An object in another namespace may affect a selected one, and its masked name can hide that, so include it.
  const isAskedAbout = (subject: Subject): boolean =>
    !isAckGroup(subject.group ?? '') ||
    subjects.has(subjectKey(subject)) ||
    (topics.includes('resources') && scope.objects?.words.length === 0 && containsMask(qualifiedName(subject)));
  const gaps = masking.hidden
    .filter((finding) => !keys.has(findingKey(finding)) && !ignore.includes(finding.code))
    .filter(({ subject }) => isAskedAbout(subject))
    .map(({ code, severity, subject }) => {
      const reason = `the snapshot's masks hide what the cluster showed: ${code} (${severity})`;
      return createGap('masked', formatSubject(subject), reason, severity !== 'info');
    });
  const addGap = (what: string, reason: string, affectsResult = true): unknown =>
    gaps.push(createGap('masked', what, reason, affectsResult));
  for (const code of masking.lostGaps ?? [])
    addGap('something that the snapshot left out', `the cluster itself could not be checked in full: ${code}`);
  for (const { target, upgrade } of crds)
    if (upgrade?.maskedFields.length)
      addGap(
        `whether ${target.crd.metadata.name} is safe to apply`,
        `the snapshot has masked the values of ${listOf(unique(upgrade.maskedFields.map(String)))}`,
      );
  // When the snapshot was taken, the masks' effect was tested only against the versions that were running.
  if (scope.upgrade)
    addGap("how another version treats the snapshot's masked values", 'that needs the cluster itself', false);
  return gaps;
}
