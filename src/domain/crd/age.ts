// Which of two copies of a CRD is the newer. A CRD carries no version of its own, so this weighs the evidence.
import { sortBy, uniqueBy } from '../../lib/collections.ts';
import { sameValue } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import { affectsBehaviour, isGain, type Change } from './change.ts';
import { behaveAlike, compareCrds } from './compare.ts';
import { controllerGenVersion, type Crd } from './crd.ts';

/** The part of a chart that is needed to tell how old its copy of a CRD is. */
export interface CrdSource {
  name: string;
  version: string;
  wholeCrd(name: string): Crd | undefined;
}

/** A CRD as one chart ships it. */
export interface CrdCopy<Source extends CrdSource = CrdSource> {
  crd: Crd;
  chart: Source;
}

export interface Age {
  state: 'stale' | 'ahead' | 'diverged';
  /** The evidence: a chart that the CRD matches, its controller-gen version, its fields, or the user's naming of the chart. */
  basis?: 'chart-version' | 'generator' | 'fields' | 'named';
}

/** What the atlas of ACK's releases says about the installed CRD. */
export interface HistoryEvidence {
  /** Negative when it was released before the target, and positive when after. */
  order?: number;
  /** It may be from after the target, although nothing proves that. */
  mayBeNewer?: boolean;
}

export interface AgeEvidence {
  history: HistoryEvidence;
  installed: Crd;
  target: CrdCopy;
  changes: readonly Change[];
  /** The chart that the installed CRD came from. */
  origin?: CrdCopy;
  /** The copies of the charts that are installed now. */
  current: readonly CrdCopy[];
  /** The user chose the target, and it is not known to be older than what runs. */
  named: boolean;
  /** Someone has written the installed CRD since the target's version began to run, so it may well be the newer. */
  replacedSince: boolean;
}

export function compareAge(evidence: AgeEvidence): Age {
  const { history, installed, target, changes, origin, current, named, replacedSince } = evidence;
  // Where a later release ships the same CRD as an earlier revision did, a write since may have put in the later.
  const trustsOrigin = origin && !(history.mayBeNewer && replacedSince);
  const proofs: [Age['basis'], number][] = [
    ['chart-version', history.order ?? 0],
    ['chart-version', trustsOrigin ? orderByOrigin(origin, target, current) : 0],
    ['generator', orderByGenerator(installed, target.crd)],
  ];
  const byFields = orderByFields(changes);
  // A guess may say that the installed CRD is the older only where a wrong guess would take no field from it.
  // A later write casts no doubt if it only brought another chart's copy, as installing with Helm 4 does.
  const mayGuessOlder =
    (!replacedSince || origin !== undefined) &&
    !history.mayBeNewer &&
    !changes.some(({ change }) => ['removed', 'retyped', 'version-removed'].includes(change));
  const guesses: [Age['basis'], number][] = [
    ['named', named && mayGuessOlder ? -1 : 0],
    // Against a chart that the user chose, fields that only the installed CRD has may be ones that the chart dropped.
    ['fields', (byFields < 0 ? mayGuessOlder : !named) ? byFields : 0],
  ];
  const [basis, order = 0] = [...proofs, ...guesses].find(([, candidate]) => candidate !== 0) ?? [];
  return { state: order === 0 ? 'diverged' : order < 0 ? 'stale' : 'ahead', basis };
}

function orderByOrigin(origin: CrdCopy, target: CrdCopy, current: readonly CrdCopy[]): number {
  if (origin.chart.name === target.chart.name) return compareVersions(origin.chart.version, target.chart.version);
  // Versions of different charts cannot be compared. But if the installed version of the origin's chart ships the same
  // CRD as the target, that version can be compared in place of the target's.
  const successor = current.find(({ chart, crd }) => chart.name === origin.chart.name && behaveAlike(crd, target.crd));
  return compareVersions(origin.chart.version, successor?.chart.version);
}

function orderByGenerator(a: Crd, b: Crd): number {
  return compareVersions(controllerGenVersion(a), controllerGenVersion(b));
}

function orderByFields(changes: readonly Change[]): number {
  const has = (...kinds: string[]): boolean => changes.some(({ change }) => kinds.includes(change));
  if (has('retyped')) return 0;
  return Number(has('removed', 'version-removed')) - Number(has('added', 'version-added'));
}

/** A guess, good enough to steer a search: CRDs gain more fields than they lose. */
export function likelyOrder(a: Crd, b: Crd): number {
  const growth = ({ change }: Change): number =>
    Number(change === 'added' || change === 'becomes-immutable') -
    Number(change === 'removed' || change === 'rule-removed');
  return orderByGenerator(a, b) || -compareCrds(a, b).reduce((sum, change) => sum + growth(change), 0);
}

/** The copies that no other is newer than, one for each behaviour. More than one means that the charts disagree. */
export function newestCopies<T extends CrdCopy>(
  copies: readonly T[],
  orderByHistory: (a: CrdCopy, b: CrdCopy) => number,
): T[] {
  const orderOfCopies = (a: CrdCopy, b: CrdCopy): number =>
    (a.chart.name === b.chart.name ? compareVersions(a.chart.version, b.chart.version) : 0) ||
    orderByHistory(a, b) ||
    orderByGenerator(a.crd, b.crd) ||
    orderByFields(compareCrds(a.crd, b.crd));
  let newest: T[] = [];
  for (const copy of sortBy(copies, ({ chart }) => chart.name)) {
    if (newest.some((kept) => orderOfCopies(kept, copy) > 0)) continue;
    newest = newest.filter((kept) => orderOfCopies(kept, copy) === 0);
    if (!newest.some((kept) => behaveAlike(kept.crd, copy.crd))) newest.push(copy);
  }
  return newest;
}

/**
 * The chart copy that best matches the installed CRD. Pass `candidates` oldest revision first: Helm creates a CRD only
 * at the first install, so the earliest match is the likeliest.
 */
export function findSourceChart<T extends CrdCopy>(
  installed: Crd,
  candidates: readonly T[],
  changes: readonly Change[],
): T | undefined {
  const alike = candidates.filter(({ crd }) => {
    const differences = compareCrds(installed, crd);
    return changes.some(affectsBehaviour) ? !differences.some(affectsBehaviour) : differences.length === 0;
  });
  const sameGenerator = uniqueBy(alike, ({ crd }) => crd).filter(({ crd }) => orderByGenerator(installed, crd) === 0);
  if (sameGenerator.length < 2) return sameGenerator[0] ?? alike[0];
  return (
    sameGenerator.find(({ chart }) =>
      sameValue(chart.wholeCrd(installed.metadata.name)?.spec.versions, installed.spec.versions),
    ) ?? sameGenerator[0]
  );
}

/**
 * Whether the verdict may be wrong in a way that matters. A copy that only gains fields loses nothing whichever is the
 * older; any other difference needs the chart that the installed CRD came from.
 */
export function needsBetterEvidence({ state, basis }: Age, changes: readonly Change[]): boolean {
  const guessed = basis === undefined || basis === 'fields' || basis === 'named';
  return guessed && changes.some((change) => affectsBehaviour(change) && (state !== 'stale' || !isGain(change)));
}
