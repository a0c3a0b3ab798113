// What the stock chart makes of a release's values, from the best evidence at hand.
import { chartDefaultsOf, templatesDigestOf } from '../../domain/ack/atlas/installs.ts';
import { UMBRELLA, umbrellaMembers } from '../../domain/ack/atlas/releases.ts';
import { serviceOfChartName } from '../../domain/ack/names.ts';
import { stockObjectsOf } from '../../domain/ack/upgrade/stock-objects.ts';
import type { ChartAddress } from '../../domain/helm/address.ts';
import type { ReleaseRef } from '../../domain/helm/release.ts';
import { digestOfTemplates, type Templates } from '../../domain/helm/templates.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { renderRelease, renderTemplates } from '../../io/exec/helm-template.ts';
import { UserError } from '../../lib/errors.ts';
import { dig } from '../../lib/values.ts';
import type { Sources } from '../sources.ts';

export interface StockQuestion {
  release: ReleaseRef;
  /** Where the Helm line takes its chart from. */
  address: ChartAddress;
  /** The user named that source, so it may hold other charts than ACK's. */
  isNamed: boolean;
  version: string;
  values: unknown;
  /** Those of a copy of the chart, which may have been edited. */
  templates?: Templates;
  /** The version whose default values to take, where that is not the chart's own. */
  defaultsFrom?: string;
}

export interface Stock {
  /** Absent where nothing shows what the chart makes. */
  objects?: KubeObject[];
  /** Where the atlas stood in for the templates: its objects without the values, and the keys of `StockObjects`. */
  fromAtlas?: { defaults: KubeObject[]; keys: string[]; unappliedKeys: string[] };
  /** Why a chart could not be rendered. */
  failure?: string;
}

export async function stockOf(question: StockQuestion, { catalog: { store }, signal }: Sources): Promise<Stock> {
  const { release, address, isNamed, version, values, templates, defaultsFrom } = question;
  const service = serviceOfChartName(address.name) ?? '';
  let failure: string | undefined;
  const attempt = (render: () => Promise<KubeObject[]>): Promise<KubeObject[] | undefined> =>
    render().catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      failure ??= error.message;
      return undefined;
    });
  const pulled = async (): Promise<KubeObject[]> =>
    renderRelease(await store.archivePath(address, version), release, values, signal);

  let objects = isNamed && !defaultsFrom ? await attempt(pulled) : undefined;
  if (!objects && templates && digestOfTemplates(templates) === templatesDigestOf(service, version)) {
    // The copy's own values.yaml may have been edited, so the defaults are the atlas's.
    const { appVersion, values: defaults } = chartDefaultsOf(service, defaultsFrom ?? version);
    const metadata = { apiVersion: 'v1', name: address.name, version, appVersion };
    objects = await attempt(() => renderTemplates({ metadata, templates, defaults }, release, values, signal));
  }
  if (objects || defaultsFrom) return { objects };
  const known = fromAtlas(question);
  if (!isNamed && (!known.objects || known.fromAtlas?.unappliedKeys.length)) objects = await attempt(pulled);
  return objects ? { objects } : { ...known, failure };
}

function fromAtlas({ release, address: { name }, version, values }: StockQuestion): Stock {
  const members =
    name === UMBRELLA
      ? (umbrellaMembers(version) ?? []).flatMap((member) => {
          const alias = serviceOfChartName(member.name) ?? '';
          const own = dig(values, alias);
          return dig(own, 'enabled') === true ? { ...member, alias, prefix: `${alias}.`, own } : [];
        })
      : [{ name, version, alias: name, prefix: '', own: values }];
  const parts = members.map((member) => {
    const names = { release: release.name, namespace: release.namespace, chart: member.alias };
    const made = (given: unknown): ReturnType<typeof stockObjectsOf> =>
      stockObjectsOf(serviceOfChartName(member.name) ?? '', member.version, names, given);
    return { ...made(member.own), defaults: made({}).objects, prefix: member.prefix };
  });
  if (parts.length === 0 || parts.some(({ defaults }) => defaults.length === 0)) return {};
  return {
    objects: parts.flatMap(({ objects }) => objects),
    fromAtlas: {
      defaults: parts.flatMap(({ defaults }) => defaults),
      keys: parts.flatMap(({ keys, prefix }) => keys.map((key) => prefix + key)),
      unappliedKeys: parts.flatMap(({ unappliedKeys, prefix }) => unappliedKeys.map((key) => prefix + key)),
    },
  };
}
