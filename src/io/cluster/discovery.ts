// What every user may read: the API's list of types, and their schemas.
import type { ServedType } from '../../domain/kube/reader.ts';
import { dig, fieldsAt, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';

type Get = (path: string) => Promise<Fields>;

/** Only the wanted groups are asked for their types, so a broken aggregated API has no effect. */
export async function fetchServedTypes(get: Get, isWanted: (group: string) => boolean): Promise<ServedType[]> {
  const groups = listAt(await get('/apis'), 'groups').filter((group) => isWanted(textAt(group, 'name') ?? ''));
  const types = groups.map(async (entry) => {
    const [group = '', version = ''] = [textAt(entry, 'name'), textAt(entry, 'preferredVersion', 'version')];
    const resources = listAt(
      await get(`/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}`),
      'resources',
    );
    const names = resources.map((resource) => textAt(resource, 'name'));
    return resources.flatMap((resource, index): ServedType[] => {
      const [plural, kind] = [names[index], textAt(resource, 'kind')];
      if (!plural || !kind || plural.includes('/')) return [];
      const [namespaced, shortNames] = [dig(resource, 'namespaced') === true, textsAt(resource, 'shortNames')];
      return [{ group, version, plural, kind, namespaced, shortNames, hasStatus: names.includes(`${plural}/status`) }];
    });
  });
  return (await Promise.all(types)).flat();
}

export async function fetchSchemas(get: Get, group: string, version: string): Promise<Record<string, unknown>> {
  const document = await get(`/openapi/v3/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}`);
  return Object.fromEntries(
    Object.values(fieldsAt(document, 'components', 'schemas')).flatMap((schema) => {
      const type = dig(schema, 'x-kubernetes-group-version-kind', 0);
      return textAt(type, 'group') === group ? [[textAt(type, 'kind') ?? '', schema]] : [];
    }),
  );
}
