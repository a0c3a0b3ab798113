// Reports spec fields that the CRD stores but the running controller, being older than the CRD, does not know.
import { findCrdRevision } from '../../domain/ack/atlas/crds.ts';
import { isInNewestRelease } from '../../domain/ack/atlas/crd-age.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { findAtlasRelease } from '../../domain/ack/atlas/releases.ts';
import { isControllerWrite } from '../../domain/ack/crds/write-record.ts';
import { hasNoStatus } from '../../domain/ack/lifecycle/conditions.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { prune } from '../../domain/crd/prune.ts';
import { ownsWithin, specWritesOf, type Write } from '../../domain/kube/managed-fields.ts';
import { versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { remember, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { isEmpty } from '../../lib/values.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';

export interface FieldIgnoredDetails {
  paths: Path[];
  controller: string;
  version: string;
  /** The first release that knows all of the fields. */
  knownSince: string;
}

export const fieldIgnored: Code<FieldIgnoredDetails, 'field-ignored'> = defineCode({
  code: 'field-ignored',
  // The grace covers a deploy that upgrades the controller along with its objects.
  traits: { wait: 'fail-after-grace', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'The controller is too old for a field',
    severity: 'error; warning if the value is `false`, or managedFields do not show who set it',
    meaning:
      "The CRD is newer than the controller. AWS never gets the field's value, though the object may say synced.",
    whatToDo: 'Upgrade the controller, which then applies the value.',
  },
  scope: ({ paths }) => ({ fields: paths }),
  short: () => 'field too new for the controller',
  describe: ({ details: { paths, controller, version, knownSince } }) => ({
    summary: `${controller} ${version} does not know ${listOf(paths.map(String))}, which the CRD has from ${knownSince} on, so it sends AWS no such value.`,
  }),
  fixes: ({ details: { controller: service, knownSince: version } }) => [
    upgradeController({ service, version, cautions: ['It then applies the ignored fields in AWS.'] }),
  ],
});

export const ignoredFields = defineCheck({
  topic: 'resources',
  needs: ['resources'],
  emits: [fieldIgnored],
  run: ({ resources }) => {
    const releases = new Map<string, string | undefined>();
    return resources.flatMap((resource) => findIgnoredFields(resource, releases));
  },
});

/** `releases` caches the first release with each field, since many objects set the same ones. */
function findIgnoredFields(
  { object, crd, owner }: ManagedResource,
  releases: Map<string, string | undefined>,
): Finding[] {
  // A manifest that has no status may never have been stored, so the CRD may have dropped the field instead.
  if (!owner || object.metadata.deletionTimestamp || hasNoStatus(object)) return [];
  const { service, runningVersion } = owner.controller;
  const [version, name, apiVersion] = [
    findAtlasRelease(service, runningVersion)?.version,
    crd.metadata.name,
    versionOf(object),
  ];
  const revision = version === undefined ? undefined : findCrdRevision(service, name, version);
  const known = revision && !isInNewestRelease(revision) && schemaOf(revision.crd(), apiVersion);
  if (!known || version === undefined) return [];
  const fields = prune({ spec: object.spec }, known).dropped.flatMap(({ path, value }) => {
    const isDefault = schemaAt(schemaOf(crd, apiVersion), path)?.default !== undefined;
    if (isEmpty(value) || isDefault) return [];
    const writers = findWriters(object, path);
    // Before a rollback, a newer controller may have copied AWS's own value into the spec. Nobody waits for that one.
    if (writers.length > 0 && writers.every(isControllerWrite)) return [];
    const since = remember(releases, `${name} ${version} ${String(path.forAnyItem)}`, () =>
      firstReleaseWithField(service, { crd: name, apiVersion, path, after: version }),
    );
    return since === undefined ? [] : { path, since, isWanted: writers.length > 0 && value !== false };
  });
  const [knownSince] = fields.map(({ since }) => since).sort((a, b) => compareVersions(b, a));
  if (knownSince === undefined) return [];
  const paths = uniqueBy(fields, ({ path }) => String(path.forAnyItem)).map(({ path }) => path);
  // To turn off a feature that the controller does not know usually changes nothing.
  const severity = fields.some(({ isWanted }) => isWanted) ? 'error' : 'warning';
  return [fieldIgnored.finding(severity, subjectOf(object), { paths, controller: service, version, knownSince })];
}

function findWriters(object: KubeObject, { keys }: Path): Write[] {
  const firstIndex = keys.findIndex((key) => typeof key === 'number');
  const fields = keys.slice(1, firstIndex < 0 ? undefined : firstIndex).map(String);
  return specWritesOf(object).filter((write) => ownsWithin(write, ...fields));
}
