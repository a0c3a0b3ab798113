import { existsInAws } from '../../domain/ack/identity/aws-identity.ts';
import { findRelativeName, looksFullyQualified, stripZone } from '../../domain/ack/identity/record-names.ts';
import { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';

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
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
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
  fixes: ({ details: { path, name, zone, relativeName, existsInAws: exists } }) => {
    if (!zone) return [];
    const corrected = relativeName
      ? `${String(path)} set to ${relativeName}`
      : `no ${String(path)}, which means the zone's apex`;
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
  run: ({ resources, zones }) =>
    resources.flatMap((resource) => {
      const { object } = resource;
      const name = findRelativeName(resource);
      if (!name || object.metadata.deletionTimestamp) return [];
      const zone = zones.get(object)?.replace(/\.$/, '');
      const relativeName = zone && stripZone(name, zone);
      if (zone ? relativeName === undefined : !looksFullyQualified(name)) return [];
      const details = { path: Path.of('spec', 'name'), name, zone, relativeName, existsInAws: existsInAws(object) };
      return zoneRepeated.finding(zone ? 'warning' : 'info', subjectOf(object), details);
    }),
});
