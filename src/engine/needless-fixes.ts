// Drops the fixes that another fix for the same object makes needless.
import { toCertainRetry } from '../checks/shared/restart.ts';
import type { Resource } from '../domain/ack/resource.ts';
import { subjectKey, type Subject } from '../domain/kube/subject.ts';
import { groupBy, indexBy, unique } from '../lib/collections.ts';
import { reachableFrom } from '../lib/graph.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import { affectedSubjects } from '../model/finding.ts';
import { STAGES, type Fix, type Stage } from '../model/fix.ts';
import { protectsPendingDeletion } from './fix-rules.ts';

type Reconciles = NonNullable<Fix['reconciles']>;

const REPAIR_STAGES: Stage[] = ['access', 'aws', 'objects'];
const NOT_A_REPAIR: Stage[] = ['inspect', 'protect', 'backup', 'verify', 'lasting'];

/** Drops `unlessRetained` advice for each object that a fix of `all`, shown or not, gives the retain policy. */
export function dropAdviceIfRetained(entries: readonly Entry[], all: readonly Entry[]): Entry[] {
  const retained = new Set(
    all.flatMap(({ subject, fix }) => (fix.some(protectsPendingDeletion) ? subjectKey(subject) : [])),
  );
  return entries.map((entry) =>
    mapFixes(entry, (fix) => (fix.unlessRetained && retained.has(subjectKey(entry.subject)) ? [] : fix)),
  );
}

/** Drops a `fallback`, such as a workaround, if another finding has a fix for the object: the two may conflict. */
export function dropReplacedFallbacks(entries: Entry[]): Entry[] {
  if (!entries.some(({ fix }) => fix.some(({ fallback }) => fallback))) return entries;
  const repairs = indexBy(
    entries.filter(({ fix }) => fix.some(({ stage, fallback }) => REPAIR_STAGES.includes(stage) && !fallback)),
    (entry) => affectedSubjects(entry).map(subjectKey),
  );
  return entries.map((current) => {
    // Keep a cause's workaround unless its symptom has a patch, or says the same more exactly.
    const replaces = (entry: Entry): boolean =>
      entry !== current &&
      (!entry.causedBy.includes(current.id) ||
        entry.fix.some(({ action, replacesFallback }) => action?.type === 'patch' || replacesFallback));
    const isReplaced = repairs.get(subjectKey(current.subject))?.some(replaces);
    return isReplaced ? { ...current, fix: current.fix.filter(({ fallback }) => !fallback) } : current;
  });
}

/**
 * ACK reconciles a Terminal object again only if its spec changes or its controller restarts. Drops the restart if the
 * object's fix does one of those, and words it as certain if the fix does neither.
 */
export function withNeededRetries(entries: Entry[], resourceAt: (subject: Subject) => Resource | undefined): Entry[] {
  const terminal = entries.filter(({ fix }) => fix.some(({ retriesTerminal }) => retriesTerminal));
  if (terminal.length === 0) return entries;
  const byId = new Map(dropReplacedFallbacks(entries).map((entry) => [entry.id, entry]));
  const changed = new Map<Entry, Fix[]>();
  for (const [key, own] of groupBy(terminal, ({ subject }) => subjectKey(subject))) {
    const ownIds = own.map(({ id }) => id);
    const ids = reachableFrom(ownIds, (id) => byId.get(id)?.causedBy ?? []);
    const reconciles = endsInReconcile(
      [...ids].flatMap((id) => byId.get(id) ?? []),
      key,
    );
    if (reconciles === 'perhaps') continue;
    const isBeingDeleted = Boolean(resourceAt(own[0].subject)?.object.metadata.deletionTimestamp);
    const fit = (fix: Fix): Fix[] =>
      !fix.retriesTerminal ? [fix] : reconciles ? [] : [toCertainRetry(fix, isBeingDeleted)];
    for (const entry of own) changed.set(entry, entry.fix.flatMap(fit));
  }
  return entries.map((entry) => ({ ...entry, fix: changed.get(entry) ?? entry.fix }));
}

/** Only the last stage counts: a reconcile before it would fail again. */
function endsInReconcile(entries: readonly Entry[], objectKey: string): Reconciles {
  const repairs = entries.flatMap((entry) => {
    const isAboutObject = affectedSubjects(entry).some((subject) => subjectKey(subject) === objectKey);
    const upgrades = entry.fix.some(({ upgrade }) => upgrade);
    return entry.fix
      .filter(({ retriesTerminal, fallback }) => !retriesTerminal && !(fallback && upgrades))
      .filter(({ stage, upgrade }) => upgrade ?? !NOT_A_REPAIR.includes(stage))
      .map((fix) => ({ rank: STAGES.indexOf(fix.stage), reconciles: isAboutObject && causesReconcile(fix) }));
  });
  const last = Math.max(...repairs.map(({ rank }) => rank));
  const [only, other] = unique(repairs.filter(({ rank }) => rank === last).map(({ reconciles }) => reconciles));
  return only !== undefined && other === undefined ? only : 'perhaps';
}

function causesReconcile({ reconciles, upgrade, edits, needs, action, snippet, stage }: Fix): Reconciles {
  if (reconciles !== undefined) return reconciles;
  if (upgrade || edits || needs === 'restart') return true;
  if (action) return ['patch', 'start', 'restart', 'upgrade-release'].includes(action.type);
  // A snippet is an annotation, a policy or another object.
  if (snippet !== undefined || needs === 'access') return false;
  return stage === 'objects' || stage === 'controller' ? 'perhaps' : stage === 'chart';
}
