// Decides which of two copies of a CRD is newer. A CRD has no release number, so this weighs indirect evidence.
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

/** A CRD as shipped by one chart. */
export interface CrdCopy<Source extends CrdSource = CrdSource> {
  crd: Crd;
  chart: Source;
}

export interface Age {
  state: 'stale' | 'ahead' | 'diverged';
  /** What decided `state`: a matching chart, the controller-gen version, the fields, or the user's choice of chart. */
  basis?: 'chart-version' | 'generator' | 'fields' | 'named';
}

/** What the atlas (the plugin's built-in data on ACK's releases) says about the installed CRD. */
export interface HistoryEvidence {
  /** Negative if the installed CRD was released before the target, and positive if after. */
  order?: number;
  /** The installed CRD may be from a later release than the target, although nothing proves it. */
  mayBeNewer?: boolean;
}

export interface AgeEvidence {
  history: HistoryEvidence;
  installed: Crd;
  target: CrdCopy;
  changes: readonly Change[];
  /** The chart that the installed CRD came from. */
  origin?: CrdCopy;
  /** The copies shipped by the charts that are installed now. */
  current: readonly CrdCopy[];
  /** The user chose the target chart, and it is not known to be older than the running chart. */
  named: boolean;
  /** The installed CRD was modified after the target's version began to run, so it may well be newer. */
  replacedSince: boolean;
}

export function compareAge(evidence: AgeEvidence): Age {
  const { history, installed, target, changes, origin, current, named, replacedSince } = evidence;
  // If a later release ships the same CRD as the origin, a recent write may have installed that later release's copy.
  const trustsOrigin = origin && !(history.mayBeNewer && replacedSince);
  const proofs: [Age['basis'], number][] = [
    ['chart-version', history.order ?? 0],
    ['chart-version', trustsOrigin ? orderByOrigin(origin, target, current) : 0],
    ['generator', orderByGenerator(installed, target.crd)],
  ];
  const byFields = orderByFields(changes);
  // A guess may call the installed CRD older only if being wrong would remove no field from it.
  // A later write raises no doubt if it only installed another chart's copy, as a Helm 4 install does.
  const mayGuessOlder =
    (!replacedSince || origin !== undefined) &&
    !history.mayBeNewer &&
    !changes.some(({ change }) => ['removed', 'retyped', 'version-removed'].includes(change));
  const guesses: [Age['basis'], number][] = [
    ['named', named && mayGuessOlder ? -1 : 0],
    // If the user chose the chart, extra installed fields do not show a newer CRD: the chart may have dropped them.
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

/** Guesses the order from the fact that CRDs gain more fields than they lose. Good enough to steer a search. */
export function likelyOrder(a: Crd, b: Crd): number {
  const growth = ({ change }: Change): number =>
    Number(change === 'added' || change === 'becomes-immutable') -
    Number(change === 'removed' || change === 'rule-removed');
  return orderByGenerator(a, b) || -compareCrds(a, b).reduce((sum, change) => sum + growth(change), 0);
}

/** The newest copies, without those that behave alike. More than one result means that the charts disagree. */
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

// Whether the age is only a guess, and a wrong guess could do harm. Adding fields is harmless whichever copy is older.
// Any other difference calls for finding the chart that the installed CRD came from.
export function needsBetterEvidence({ state, basis }: Age, changes: readonly Change[]): boolean {
  const guessed = basis === undefined || basis === 'fields' || basis === 'named';
  return guessed && changes.some((change) => affectsBehaviour(change) && (state !== 'stale' || !isGain(change)));
}
