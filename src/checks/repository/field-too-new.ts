import { listCrdRevisions } from '../../domain/ack/atlas/crds.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { atlasDate, findAtlasRelease } from '../../domain/ack/atlas/releases.ts';
import { keepsField, schemaOf, type Crd, type Schema } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { prune } from '../../domain/crd/prune.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { crdSubject, subjectOf } from '../../domain/kube/subject.ts';
import { CONFIG_FILE } from '../../domain/repository/config.ts';
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { count, formatMonth } from '../../lib/phrases.ts';
import { defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { placeAtField } from '../../model/placement.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';

/** Counted back from the atlas's date and not from today, so that a verdict does not change overnight. */
const RECENT_DAYS = 180;

export interface FieldTooNewDetails {
  controller: string;
  path: Path;
  /** The first chart version that has the field, and the day of its release. */
  needsChartVersion: string;
  released: string;
  /** How many objects set the field. The finding is at the first. */
  objects: number;
}

export const fieldTooNew: Code<FieldTooNewDetails, 'field-too-new'> = defineCode({
  code: 'field-too-new',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'A field may be too new for the controller',
    severity: 'warning',
    meaning: `The repository does not say which version runs, and the field was added in the last ${RECENT_DAYS} days that the [atlas](atlas.md) covers.`,
    whatToDo: `State the version in \`${CONFIG_FILE}\`, or with \`--controller\`.`,
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'a field may be too new',
  describe: ({ details: { controller, path, needsChartVersion, released, objects } }) => ({
    summary: `${String(path)} needs ${controller} ${needsChartVersion} (${formatMonth(released)}) or later, and no pin says which version runs. An older CRD would drop it.`,
    evidence: objects > 1 ? [`It is set in ${count(objects - 1, 'other object')} too.`] : [],
  }),
  fixes: ({ details: { controller } }) => [
    {
      stage: 'chart',
      text: `Pass --controller ${controller}=VERSION, or state it in ${CONFIG_FILE}:`,
      snippet: `pins:\n  - versions: {${controller}: VERSION}`,
    },
  ],
});

export const recentFields = defineRepositoryCheck([fieldTooNew], (repository) => {
  const olderCrds = new Map<Crd, Crd | undefined>();
  const uses = repository.resolved.filter(isVersionAssumed).flatMap((resolved) => {
    const { resource, controllerVersion } = resolved;
    if (!resource) return [];
    const { crd, object } = resource;
    const older = remember(olderCrds, crd, () => findOlderCrd(controllerVersion.service, crd));
    const [before, now] = [older, crd].map((each): Schema | undefined => each && schemaOf(each, versionOf(object)));
    return (before ? prune(object, before).dropped : [])
      .filter(({ path, value }) => path.keys[0] === 'spec' && value !== null && keepsField(now, path))
      .map(({ path }) => ({ resolved, crd: crd.metadata.name, path }));
  });
  return [...groupBy(uses, ({ crd, path }) => `${crd} ${String(path.forAnyItem)}`)].flatMap(([key, group]) => {
    const [{ resolved, crd, path }] = group;
    const [{ object }, { service }] = [resolved.manifest, resolved.controllerVersion];
    const first = firstReleaseWithField(service, { crd, apiVersion: versionOf(object), path });
    const release = findAtlasRelease(service, first);
    if (!release) return [];
    const objects = unique(group.map((use) => use.resolved.manifest)).length;
    const details = {
      controller: service,
      path,
      needsChartVersion: release.version,
      released: release.date,
      objects,
    };
    return {
      ...fieldTooNew.finding('warning', subjectOf(object), details, { key, identity: crdSubject(crd) }),
      ...placeAtField(repository, resolved, path, 'key'),
    };
  });
});

function isVersionAssumed({ controllerVersion, pins }: ResolvedManifest): boolean {
  return !controllerVersion.isOverridden && (pins.length === 0 || pins.some(({ version }) => version === undefined));
}

const lastOldDay = once(() =>
  new Date(Date.parse(atlasDate()) - RECENT_DAYS * 24 * 3600 * 1000).toISOString().slice(0, 10),
);

/** The CRD before the recent releases, if they changed it. For a recent kind, its first: a missing kind fails loudly. */
function findOlderCrd(service: string, crd: Crd): Crd | undefined {
  const revisions = listCrdRevisions(service, crd.metadata.name);
  const older = revisions.findLast(({ first }) => first.date <= lastOldDay()) ?? revisions[0];
  return older === revisions.at(-1) ? undefined : older?.crd();
}
