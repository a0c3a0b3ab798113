// OLM's bundles give their flags no values: each comes from a ConfigMap that the user keeps.
import { listFlagVariables } from '../../domain/ack/atlas/installs.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { CONFIG_MAPS, SECRETS, unlessUnreadable } from '../../domain/kube/reader.ts';
import { dig, fieldsAt, listAt, textAt } from '../../lib/values.ts';
import type { Inventory } from '../cluster/inventory.ts';

/** The variables that the new version's flags take, and that nothing sets. Undefined where that cannot be read. */
export async function findUnsetVariables(
  { service, span, now }: Pick<Upgrade, 'service' | 'span' | 'now'>,
  { reader }: Inventory,
): Promise<string[] | undefined> {
  const { workload, namespace } = now.controller;
  if (!span) return [];
  const known = new Set([
    // The controller runs, so the old version's are set.
    ...listFlagVariables(service, span.from),
    ...listAt(workload?.container, 'env').map((variable) => textAt(variable, 'name')),
  ]);
  let unset = listFlagVariables(service, span.to).filter((name) => !known.has(name));
  let isAllRead = true;
  for (const source of listAt(workload?.container, 'envFrom')) {
    if (unset.length === 0) break;
    const reference = dig(source, 'configMapRef') ?? dig(source, 'secretRef');
    const query = { namespace, name: textAt(reference, 'name') ?? '-', asList: true as const };
    const found = await unlessUnreadable(
      reader.list(dig(source, 'secretRef') ? SECRETS : CONFIG_MAPS, query, ({ data }) =>
        Object.keys(fieldsAt(data)).map((key) => `${textAt(source, 'prefix') ?? ''}${key}`),
      ),
    );
    isAllRead &&= found !== undefined && (found.length > 0 || reader.isComplete || dig(reference, 'optional') === true);
    unset = unset.filter((name) => !found?.flat().includes(name));
  }
  return isAllRead || unset.length === 0 ? unset : undefined;
}
