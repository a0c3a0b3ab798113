// Which release in the atlas of ACK's releases an installed CRD came from, and what that says about its age.
import { compareVersions } from '../../../lib/versions.ts';
import type { CrdCopy, HistoryEvidence } from '../../crd/age.ts';
import type { Change } from '../../crd/change.ts';
import { behaveAlike, compareCrds } from '../../crd/compare.ts';
import { controllerGenVersion, schemaWritesOf, type Crd } from '../../crd/crd.ts';
import type { CrdRevision } from './crds.ts';
import {
  findMatchingRevisions,
  listRevisions,
  isAfterAtlas,
  isInNewestRelease,
  isInAckHistory,
  compareInHistory,
} from './crd-age.ts';
import { newestRelease, type AtlasRelease } from './releases.ts';

/** An installed CRD that matches no release in the atlas. */
export interface Unreleased {
  /** `edited` if the CRD cannot be from a release newer than the atlas. */
  cause: 'edited' | 'edited-or-newer';
  nearest: CrdRevision;
  /** The diff from the nearest release's copy to the installed CRD. */
  changes: Change[];
  newestKnown: AtlasRelease;
}

export interface Provenance extends HistoryEvidence {
  /** The releases that ship the installed CRD. */
  released?: CrdRevision;
  unreleased?: Unreleased;
}

/** Excludes `kubectl replace`, which is also used to install a newer release's CRD. */
const IN_PLACE_EDITORS = /^kubectl-(?:patch|edit)$/;

export function findProvenance(installed: Crd, target: CrdCopy, service: string): Provenance {
  const released = findMatchingRevisions(installed, service).at(-1);
  if (released) {
    const order = compareInHistory(installed, target, service);
    return { released, order, mayBeNewer: order === 0 && !behaveAlike(installed, target.crd) };
  }
  // If the target chart is a fork, a CRD that ACK never released is probably the fork's, so do not call it edited.
  const unreleased = isInAckHistory(target) ? nearestRelease(installed, service) : undefined;
  if (!unreleased) return {};
  const { nearest, cause } = unreleased;
  const followsAtlas = cause === 'edited-or-newer' && isInNewestRelease(nearest) && !isAfterAtlas(target);
  return { unreleased, mayBeNewer: followsAtlas || (compareInHistory(nearest.crd(), target, service) ?? 0) > 0 };
}

function nearestRelease(installed: Crd, service: string): Unreleased | undefined {
  const history = listRevisions(installed, service);
  const candidates = history.map((nearest) => ({ nearest, changes: compareCrds(nearest.crd(), installed) }));
  // Fewest changes wins. Ties go to the same controller-gen version, and then to the later release.
  const distance = ({ nearest, changes }: (typeof candidates)[number]): number =>
    changes.length + (nearest.generator === controllerGenVersion(installed) ? 0 : 0.5);
  const [best] = candidates.reverse().sort((a, b) => distance(a) - distance(b));
  const newestKnown = best && newestRelease(best.nearest.service);
  if (!best || !newestKnown) return undefined;
  const writes = schemaWritesOf(installed);
  const edited =
    writes.some(({ manager }) => IN_PLACE_EDITORS.test(manager)) ||
    compareVersions(controllerGenVersion(installed), history.at(-1)?.generator) < 0 ||
    (writes.length > 0 && writes.every(({ time }) => time !== undefined && time < Date.parse(newestKnown.date)));
  return { ...best, cause: edited ? 'edited' : 'edited-or-newer', newestKnown };
}

/** The changes to `target` that would undo a local edit of the installed CRD. */
export function findUndoneEdits({ unreleased }: Provenance, target: CrdCopy, changes: readonly Change[]): Change[] {
  // If the chart is newer than the atlas, changes from the releases in between would look like edits.
  if (!unreleased || (unreleased.cause !== 'edited' && isAfterAtlas(target))) return [];
  const changeKey = ({ version, path, keyword }: Change): string => `${version} ${String(path)} ${keyword}`;
  const edited = new Set(unreleased.changes.map(changeKey));
  return changes.filter((change) => edited.has(changeKey(change)));
}
