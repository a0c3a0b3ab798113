// Locates a CRD in the atlas of ACK's releases by content. A name and version prove nothing, since a fork has them too.
import { remember } from '../../../lib/collections.ts';
import { compareVersions } from '../../../lib/versions.ts';
import type { CrdCopy } from '../../crd/age.ts';
import { behaveAlike, compareCrds } from '../../crd/compare.ts';
import { controllerGenVersion, type Crd } from '../../crd/crd.ts';
import { SHARED_GROUP, isAckGroup, serviceOfChartName, serviceOfGroup } from '../names.ts';
import { findCrdRevision, listCrdRevisions, countSchemaNodes, type CrdRevision } from './crds.ts';
import { isNewerThanAtlas, newestRelease, findAtlasRelease } from './releases.ts';
import { readTable } from './table.ts';

const areIdentical = (a: Crd, b: Crd): boolean => a === b || compareCrds(a, b).length === 0;

/** Each revision of a shared CRD, oldest first, taken from the chart that first shipped it. */
function sharedRevisions(name: string): CrdRevision[] {
  return readTable('index', 'shared-crds').flatMap(([crd, service = '', version = '']) =>
    crd === name ? (findCrdRevision(service, name, version) ?? []) : [],
  );
}

/** Every released revision of the CRD. For a shared CRD (services.k8s.aws), also the copies that `service` ships. */
export function listRevisions({ metadata: { name }, spec: { group } }: Crd, service: string): readonly CrdRevision[] {
  if (group === SHARED_GROUP) return [...sharedRevisions(name), ...listCrdRevisions(service, name)];
  const ofGroup = listCrdRevisions(serviceOfGroup(group) ?? '', name);
  // Fall back to `service`, because early releases of opensearchservice used a different group name.
  return ofGroup.length > 0 || !isAckGroup(group) ? ofGroup : listCrdRevisions(service, name);
}

const matchCache = new WeakMap<Crd, Map<string, CrdRevision[]>>();

/** The revisions that best match the CRD, oldest first. There are several if ACK has reverted a change. */
export function findMatchingRevisions(crd: Crd, service: string): CrdRevision[] {
  return remember(
    remember(matchCache, crd, () => new Map()),
    service,
    () => {
      const history = listRevisions(crd, service);
      const generator = controllerGenVersion(crd);
      // A CRD from a newer controller-gen than any known release used is from an unknown release, whatever its fields.
      if (history.every((revision) => compareVersions(generator, revision.generator) > 0)) return [];
      const size = countSchemaNodes(crd);
      const sameGenerator = history.filter((revision) => revision.generator === generator);
      const likeliest = sameGenerator.filter((revision) => revision.size === size);
      for (const isMatch of [areIdentical, behaveAlike]) {
        for (const candidates of [likeliest, sameGenerator, history]) {
          const found = candidates.filter((revision) => isMatch(crd, revision.crd()));
          if (found.length > 0) return found;
        }
      }
      return [];
    },
  );
}

/** Whether the copy is identical to the CRD that ACK released in that chart version. */
export function isAsReleased({ chart, crd }: CrdCopy): boolean {
  const service = serviceOfChartName(chart.name) ?? '';
  const release = findAtlasRelease(service, chart.version);
  const revision = release && findCrdRevision(service, crd.metadata.name, release.version);
  return revision !== undefined && areIdentical(crd, revision.crd());
}

/** Whether the copy's chart version is newer than the atlas, and its controller-gen version agrees with that. */
export function isAfterAtlas({ chart, crd }: CrdCopy): boolean {
  const service = serviceOfChartName(chart.name) ?? '';
  const newest = listRevisions(crd, service).at(-1);
  return (
    newest !== undefined &&
    isNewerThanAtlas(service, chart.version) &&
    compareVersions(controllerGenVersion(crd), newest.generator) >= 0
  );
}

/** Where a CRD may be in history: its service's versions or, for a shared CRD, revision indexes written as `N.0.0`. */
type Positions = string[];

/** Later than any release in the atlas. */
const AFTER_ATLAS = '999999.0.0';

function locateCrd(crd: Crd, service: string): Positions {
  if (crd.spec.group === SHARED_GROUP) {
    const revisions = sharedRevisions(crd.metadata.name);
    return revisions.flatMap((revision, index) => (behaveAlike(crd, revision.crd()) ? `${index}.0.0` : []));
  }
  return findMatchingRevisions(crd, service).flatMap(({ first, last }) => [first.version, last.version]);
}

function locateCopy(copy: CrdCopy): Positions {
  const { chart, crd } = copy;
  if (crd.spec.group !== SHARED_GROUP && isAsReleased(copy)) return [chart.version];
  const positions = locateCrd(crd, serviceOfChartName(chart.name) ?? '');
  return positions.length === 0 && isAfterAtlas(copy) ? [AFTER_ATLAS] : positions;
}

/** Undefined if either list is empty. Zero unless every position in one list is before every position in the other. */
function comparePositions(a: Positions, b: Positions): number | undefined {
  const signs = new Set(a.flatMap((one) => b.map((other) => compareVersions(one, other))));
  return signs.size > 1 ? 0 : [...signs][0];
}

/** Whether the atlas can place this copy in ACK's history. False for a fork's copy. */
export function isInAckHistory(copy: CrdCopy): boolean {
  return locateCopy(copy).length > 0;
}

/** Negative if `crd` is older than `copy`, zero if the order is ambiguous, undefined if either is not in the atlas. */
export function compareInHistory(crd: Crd, copy: CrdCopy, service: string): number | undefined {
  const order = comparePositions(locateCrd(crd, service), locateCopy(copy));
  if (order !== -1 || crd.spec.group !== SHARED_GROUP || !isAsReleased(copy)) return order;
  // A later chart may revert to an older revision of a shared CRD, which makes the order ambiguous.
  const isLater = (revision: CrdRevision): boolean =>
    revision.service === service && compareVersions(revision.first.version, copy.chart.version) > 0;
  return findMatchingRevisions(crd, service).some(isLater) ? 0 : order;
}

export function compareReleasedCopies(a: CrdCopy, b: CrdCopy): number {
  return behaveAlike(a.crd, b.crd) ? 0 : (comparePositions(locateCopy(a), locateCopy(b)) ?? 0);
}

export function isInNewestRelease({ service, last }: CrdRevision): boolean {
  return last === newestRelease(service);
}
