import { holdsData } from '../../../domain/ack/atlas/edits.ts';
import { namingRules } from '../../../domain/ack/identity/naming-rules.ts';
import { serviceOfGroup } from '../../../domain/ack/names.ts';
import type { Resource } from '../../../domain/ack/resource.ts';
import { dig } from '../../../lib/values.ts';

/** Whether deleting the resource destroyed data. A member of a database cluster, or a replica, has none of its own. */
export function ownsData({ object, crd }: Resource): boolean {
  const isMember = namingRules(crd).dataHeldBy?.some((field) => dig(object.spec, field) !== undefined);
  return !isMember && holdsData(serviceOfGroup(crd.spec.group) ?? '', crd.spec.names.kind) === true;
}
