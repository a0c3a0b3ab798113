// Finds a CRD in ACK's history by its content. Names and versions alone prove nothing, since a fork has them too.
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

/** Every revision that a CRD could be. A shared CRD is also looked for among the releases of `service`. */
export function listRevisions({ metadata: { name }, spec: { group } }: Crd, service: string): readonly CrdRevision[] {
  if (group === SHARED_GROUP) return [...sharedRevisions(name), ...listCrdRevisions(service, name)];
  const ofGroup = listCrdRevisions(serviceOfGroup(group) ?? '', name);
  // Early releases of opensearchservice had a group of another name.
  return ofGroup.length > 0 || !isAckGroup(group) ? ofGroup : listCrdRevisions(service, name);
}

const matches = new WeakMap<Crd, Map<string, CrdRevision[]>>();

/** The revisions that match it best, oldest first. There are several where ACK has undone a change. */
export function findMatchingRevisions(crd: Crd, service: string): CrdRevision[] {
  return remember(
    remember(matches, crd, () => new Map()),
    service,
    () => {
      const history = listRevisions(crd, service);
      const generator = controllerGenVersion(crd);
      // No known release was written by a later generator, so it comes from an unknown one, whatever its fields.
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

/** Whether this is what the release of that chart and version really ships. */
export function isAsReleased({ chart, crd }: CrdCopy): boolean {
  const service = serviceOfChartName(chart.name) ?? '';
  const release = findAtlasRelease(service, chart.version);
  const revision = release && findCrdRevision(service, crd.metadata.name, release.version);
  return revision !== undefined && areIdentical(crd, revision.crd());
}

/** Whether it claims to be from a release after the atlas's, and nothing in it says otherwise. */
export function isAfterAtlas({ chart, crd }: CrdCopy): boolean {
  const service = serviceOfChartName(chart.name) ?? '';
  const newest = listRevisions(crd, service).at(-1);
  return (
    newest !== undefined &&
    isNewerThanAtlas(service, chart.version) &&
    compareVersions(controllerGenVersion(crd), newest.generator) >= 0
  );
}

/** Where in history a CRD may be from: versions of its service or, for a shared CRD, its revisions' numbers as versions. */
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

/** Undefined if either is unknown. Zero unless every position of one is before every position of the other. */
function comparePositions(a: Positions, b: Positions): number | undefined {
  const signs = new Set(a.flatMap((one) => b.map((other) => compareVersions(one, other))));
  return signs.size > 1 ? 0 : [...signs][0];
}

/** Whether the atlas can tell where this copy belongs in ACK's history. It cannot for a fork's. */
export function isInAckHistory(copy: CrdCopy): boolean {
  return locateCopy(copy).length > 0;
}

/** Negative when the CRD is the older. Zero when history has it on both sides, and undefined when it lacks either. */
export function compareInHistory(crd: Crd, copy: CrdCopy, service: string): number | undefined {
  const order = comparePositions(locateCrd(crd, service), locateCopy(copy));
  if (order !== -1 || crd.spec.group !== SHARED_GROUP || !isAsReleased(copy)) return order;
  // A chart may go back to an older revision of a shared CRD.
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
