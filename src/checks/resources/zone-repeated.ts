import { existsInAws } from '../../domain/ack/identity/aws-identity.ts';
import { findRelativeName, looksFullyQualified, stripZone } from '../../domain/ack/identity/record-names.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { placeAtField } from '../../model/placement.ts';
import { listRelated } from '../repository/related-objects.ts';

export interface ZoneRepeatedDetails {
  path: Path;
  name: string;
  /** Undefined if no object in reach manages the zone. */
  zone?: string;
  /** The name without the zone. Empty for a record at the zone's apex. */
  relativeName?: string;
  existsInAws: boolean;
}

export const zoneRepeated: Code<ZoneRepeatedDetails, 'zone-repeated'> = defineCode({
  code: 'zone-repeated',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "A DNS record's name has its zone twice",
    severity: "warning; info if the zone's name is not known",
    meaning: "A RecordSet's `spec.name` is relative to its zone, which the controller appends.",
    whatToDo: 'Leave the zone out. For an existing record use a new object: a rename leaves the old record behind.',
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'its name has the zone twice',
  describe: ({ details: { path, name, zone } }) => ({
    summary: zone
      ? `${String(path)} is relative to the zone, so the record is ${name}.${zone}, and not ${name}.`
      : `${String(path)} is ${name}, and the controller appends the zone to it. If the name already ends in its zone, the record has the zone twice.`,
  }),
  fixes: ({ details: { path, name, zone, relativeName, existsInAws: exists } }, { inRepository }) => {
    if (!zone) return [];
    const corrected = relativeName
      ? `${String(path)} set to ${relativeName}`
      : `no ${String(path)}, which means the zone's apex`;
    if (inRepository) {
      const text = `Write the object with ${corrected}. If it was applied already, do that in a copy under another metadata.name, and remove this one: an edit would leave the old record behind.`;
      return [{ stage: 'objects', text }];
    }
    const text = exists
      ? `Add a copy of this object under another metadata.name, with ${corrected}. Then delete this one, which manages only ${name}.${zone}. An edit of the name would leave that record behind.`
      : `Apply the object with ${corrected}.`;
    return [{ stage: 'objects', text }];
  },
});

export const repeatedZones = defineCheck({
  topic: 'resources',
  needs: ['resources', 'zones'],
  emits: [zoneRepeated],
  run: ({ resources, zones }) => resources.flatMap((resource) => checkName(resource, zones.get(resource.object)) ?? []),
});

export const zonesInManifests = defineRepositoryCheck([zoneRepeated], (repository) =>
  repository.resolved.flatMap((resolved) => {
    const { resource, manifest } = resolved;
    if (!resource || !findRelativeName(resource)) return [];
    const zone = listRelated(repository, manifest).find(({ field }) => field.kind.endsWith('Zone'))?.target;
    const finding = checkName(resource, textAt(zone?.object.spec, 'name'));
    return finding ? { ...finding, ...placeAtField(repository, resolved, NAME) } : [];
  }),
);

const NAME = Path.of('spec', 'name');

function checkName(resource: Resource, zoneName: string | undefined): Finding | undefined {
  const { object } = resource;
  const name = findRelativeName(resource);
  if (!name || object.metadata.deletionTimestamp) return undefined;
  const zone = zoneName?.replace(/\.$/, '');
  const relativeName = zone && stripZone(name, zone);
  if (zone ? relativeName === undefined : !looksFullyQualified(name)) return undefined;
  const details = { path: NAME, name, zone, relativeName, existsInAws: existsInAws(object) };
  return zoneRepeated.finding(zone ? 'warning' : 'info', subjectOf(object), details);
}
