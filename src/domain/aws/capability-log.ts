// An EKS Capability writes one log for all of ACK's services.
import { groupBy } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import { loggedObjectKey } from '../ack/logs/log-evidence.ts';
import { findLoggedObject, parseLineFields, parseLog, type Log } from '../ack/logs/log.ts';
import { serviceOfGroup } from '../ack/names.ts';
import type { Resource } from '../ack/resource.ts';
import { subjectOf } from '../kube/subject.ts';

export interface DeliveredLog {
  byService: Map<string, Log>;
  /** Some lines lack what a pod's log has, such as the object's name. AWS filters fields, and so may a delivery. */
  lacksFields: boolean;
}

/**
 * Splits the log by service, since several services have kinds of one name. A line with no `controllerGroup` goes to the
 * only service known to have its object, unless `isMixed`, which means that other programs write to the log too.
 */
export function splitLog(lines: readonly string[], resources: readonly Resource[], isMixed: boolean): DeliveredLog {
  let lacksFields = false;
  const records = lines.flatMap((line) => {
    const { fields } = parseLineFields(line) ?? {};
    const [group, object] = [textAt(fields, 'controllerGroup'), findLoggedObject(line)];
    const service = serviceOfGroup(group ?? '');
    if (!service && (group || isMixed)) return [];
    if (fields && (object || !fields.reconcileID)) return { line, service, key: object && loggedObjectKey(object) };
    lacksFields = true;
    return [];
  });
  const examined = resources.map(({ object, crd }) => ({
    service: serviceOfGroup(crd.spec.group),
    key: loggedObjectKey(subjectOf(object)),
  }));
  const owners = new Map<string | undefined, string | undefined>();
  for (const { key, service } of [...examined, ...records])
    if (key && service) owners.set(key, owners.has(key) && owners.get(key) !== service ? undefined : service);

  const groups = groupBy(records, ({ service, key }) => service ?? owners.get(key));
  const byService = new Map<string, Log>();
  for (const service of new Set(examined.flatMap((each) => each.service ?? []))) {
    const log = parseLog((groups.get(service) ?? []).map(({ line }) => line).join('\n'));
    lacksFields ||= log.entries.some((entry) => entry.type === 'delta' && entry.differences.length === 0);
    // With a start, a missing line would count as evidence. This log lags, is filtered and may be cut.
    if (log.lines > 0) byService.set(service, { ...log, start: undefined });
  }
  return { byService, lacksFields };
}
