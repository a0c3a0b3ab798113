// Lists the differences between two versions of a CRD.
import { remember } from '../../lib/collections.ts';
import { canonical, dig, isFields, listAt, sameValue, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { affectsBehaviour, type Change, type ChangeKind } from './change.ts';
import { compareSchemas } from './compare-schemas.ts';
import { schemaOf, type Crd, type CrdVersion } from './crd.ts';
import { Path } from './path.ts';

/** Cached results, in WeakMaps so that they are garbage-collected with their CRDs. */
const comparisons = new WeakMap<Crd, WeakMap<Crd, Change[]>>();

/** How two CRDs differ in behaviour. Descriptions, order and the server's defaults make no difference. */
export function compareCrds(installed: Crd, wanted: Crd): Change[] {
  if (installed === wanted) return [];
  return remember(
    remember(comparisons, installed, () => new WeakMap()),
    wanted,
    () => changesBetween(installed, wanted),
  );
}

function changesBetween(installed: Crd, wanted: Crd): Change[] {
  const changes = compareSettings('*', listCrdSettings(installed), listCrdSettings(wanted));
  for (const name of new Set([...installed.spec.versions, ...wanted.spec.versions].map((version) => version.name))) {
    const [from, to] = [installed, wanted].map(({ spec }) => spec.versions.find((version) => version.name === name));
    const path = Path.of('versions', name);
    if (!to || (from?.served && !to.served)) changes.push({ version: name, path, change: 'version-removed' });
    else if (!from || (to.served && !from.served)) changes.push({ version: name, path, change: 'version-added' });
    if (!from || !to) continue;
    changes.push(
      ...compareSchemas(name, schemaOf(installed, name) ?? {}, schemaOf(wanted, name) ?? {}),
      ...compareSettings(name, listVersionSettings(from), listVersionSettings(to)),
    );
  }
  return changes;
}

export function behaveAlike(a: Crd, b: Crd): boolean {
  return !compareCrds(a, b).some(affectsBehaviour);
}

/** A CRD's non-schema settings by dotted name, each with the kind of change to report if it differs. */
type Settings = Map<string, { value: unknown; change: ChangeKind }>;

function compareSettings(version: string, from: Settings, to: Settings): Change[] {
  return [...new Map([...from, ...to])].flatMap(([name, { change }]): Change[] => {
    const [before, after] = [from.get(name)?.value, to.get(name)?.value];
    if (sameValue(before, after)) return [];
    const kind = change === 'subresource-changed' && before === undefined ? 'subresource-added' : change;
    return [{ version, path: Path.of(...name.split('.')), change: kind, from: before, to: after }];
  });
}

function toSettings(known: [string, ChangeKind, unknown][], others: Fields): Settings {
  const unknown = Object.entries(others).map(([name, value]): [string, ChangeKind, unknown] => [
    name,
    'unclassified',
    value || undefined,
  ]);
  return new Map([...known, ...unknown].map(([name, change, value]) => [name, { change, value }]));
}

function listCrdSettings({ spec }: Crd): Settings {
  const { scope, names, conversion, versions: _versions, ...others } = spec;
  return toSettings(
    [
      ['scope', 'scope-changed', scope],
      ['names.kind', 'kind-changed', names.kind],
      ['names.listKind', 'kind-changed', names.listKind ?? `${names.kind}List`],
      ['names.singular', 'names-changed', names.singular ?? names.kind.toLowerCase()],
      ['names.shortNames', 'names-changed', textsAt(names, 'shortNames').sort()],
      ['names.categories', 'names-changed', textsAt(names, 'categories').sort()],
      ['conversion', 'conversion-changed', normalizeConversion(conversion)],
    ],
    others,
  );
}

/** Leaves out the CA bundle, which a CA injector fills in after the install. */
function normalizeConversion(conversion: unknown): unknown {
  if (textAt(conversion, 'strategy') !== 'Webhook') return 'None';
  const client = dig(conversion, 'webhook', 'clientConfig');
  const service = dig(client, 'service');
  return {
    url: textAt(client, 'url'),
    service: isFields(service) ? { port: 443, ...service } : undefined,
    reviewVersions: textsAt(conversion, 'webhook', 'conversionReviewVersions'),
  };
}

function listVersionSettings(version: CrdVersion): Settings {
  const { storage, deprecated, subresources, additionalPrinterColumns, selectableFields, ...rest } = version;
  const { name: _name, served: _served, schema: _schema, deprecationWarning: _warning, ...others } = rest;
  const columns = listAt(additionalPrinterColumns).map((column) => ({
    name: textAt(column, 'name'),
    type: textAt(column, 'type'),
    jsonPath: textAt(column, 'jsonPath'),
    priority: dig(column, 'priority') || undefined,
  }));
  return toSettings(
    [
      ['storage', 'storage-changed', Boolean(storage)],
      ['deprecated', 'deprecation-changed', Boolean(deprecated)],
      ['subresources.status', 'subresource-changed', dig(subresources, 'status') ?? undefined],
      ['subresources.scale', 'subresource-changed', dig(subresources, 'scale') ?? undefined],
      ['additionalPrinterColumns', 'printer-columns-changed', columns],
      ['selectableFields', 'selectable-fields-changed', listAt(selectableFields).map(canonical).sort()],
    ],
    others,
  );
}
