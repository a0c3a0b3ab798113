// The controller appends the zone to a DNS record's name, unless the name ends with a dot.
import { textAt } from '../../../lib/values.ts';
import type { Resource } from '../resource.ts';
import { namingRules } from './naming-rules.ts';

/** The name of a DNS record, if the zone is appended to it and it has enough labels to hold a domain. */
export function findRelativeName({ object, crd }: Resource): string | undefined {
  const name = textAt(object.spec, 'name');
  return name?.includes('.') && !name.endsWith('.') && namingRules(crd).dnsRecord ? name : undefined;
}

/** What comes before the zone in the name: empty for the zone itself, and undefined if the name does not end in it. */
export function stripZone(name: string, zone: string): string | undefined {
  return `.${name}`.toLowerCase().endsWith(`.${zone.toLowerCase()}`)
    ? name.slice(0, Math.max(0, name.length - zone.length - 1))
    : undefined;
}

/** Whether the name ends like a public domain. Endings such as `dev` and `app` are common labels inside a zone too. */
export function looksFullyQualified(name: string): boolean {
  return /\.(?:com|net|org|io|co\.uk)$/i.test(name);
}
