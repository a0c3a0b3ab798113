import { holdsData } from '../atlas/edits.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { dig } from '../../../lib/values.ts';

/** Whether deleting the resource destroyed data. A member of a database cluster, or a replica, has none of its own. */
export function ownsData({ object, crd }: Resource): boolean {
  const isMember = namingRules(crd).dataHeldBy?.some((field) => dig(object.spec, field) !== undefined);
  return !isMember && holdsData(serviceOfGroup(crd.spec.group) ?? '', crd.spec.names.kind) === true;
}
