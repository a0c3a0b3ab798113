import { readDataYaml } from '#data';
import { dig, isEmpty, own } from '../../../lib/values.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';

interface AdoptionRules {
  never?: string;
  needs?: string;
  keys?: Record<string, string | null>;
  pending?: string;
}

/** data/adoption.yaml documents the rules. */
export function adoptionRules({ crd: { spec } }: Resource): AdoptionRules {
  const table = readDataYaml<Record<string, AdoptionRules>>('adoption.yaml');
  return own(table, `${serviceOfGroup(spec.group)} ${spec.names.kind}`) ?? {};
}

/** Why a copy would not find this object's resource, or would change it once it may. */
export function findKindObstacle(resource: Resource): string | undefined {
  const { never, needs, pending } = adoptionRules(resource);
  const isSet = (field: string): boolean => !isEmpty(dig(resource.object, ...parseFieldPath(field).keys) ?? null);
  if (needs && !isSet(needs)) return `ACK cannot adopt it without ${needs}`;
  if (pending && isSet(pending)) return `the takeover would apply ${pending} now; wait for the maintenance window`;
  return never;
}
