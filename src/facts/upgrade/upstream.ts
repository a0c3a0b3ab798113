// Renders a release's values with ACK's unmodified (upstream) chart: from a verified copy, the bundled atlas or a pull.
import { atlasFolderOf } from '../../domain/ack/atlas/charts.ts';
import { readChartDefaults, findTemplatesDigest, renderDefaultObjects } from '../../domain/ack/atlas/installs.ts';
import { UMBRELLA, findVersionUpTo, umbrellaMembers } from '../../domain/ack/atlas/releases.ts';
import { ACK_REGISTRY } from '../../domain/ack/crds/charts.ts';
import { serviceOfChartName } from '../../domain/ack/names.ts';
import { buildUpstreamObjects } from '../../domain/ack/upgrade/upstream-objects.ts';
import type { ChartAddress } from '../../domain/helm/address.ts';
import type { ReleaseRef } from '../../domain/helm/release.ts';
import { digestOfTemplates, type Templates } from '../../domain/helm/templates.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { renderRelease, renderTemplates } from '../../io/exec/helm-template.ts';
import { UserError } from '../../lib/errors.ts';
import { dig } from '../../lib/values.ts';
import type { Sources } from '../sources.ts';

export interface UpstreamQuery {
  release: ReleaseRef;
  /** Where `helm upgrade` gets its chart. */
  address: ChartAddress;
  version: string;
  values: unknown;
  /** The templates of a copy of the chart, which may have been edited. */
  templates?: Templates;
  /** The chart version whose default values to use. Defaults to `version`. */
  defaultsFrom?: string;
}

export interface Upstream {
  /** Undefined if there is no way to tell what the chart renders. */
  objects?: KubeObject[];
  /** Set if the atlas replaced rendering: the default objects, the keys that are set, and any it could not apply. */
  fromAtlas?: { defaults: KubeObject[]; keys: string[]; unappliedKeys: string[] };
  /** The atlas lacks the version, so the objects come from a source that may be a fork. */
  isUnverified?: boolean;
  /** Why a chart could not be rendered. */
  failure?: string;
}

/** An ACK chart, standalone or a sub-chart. `own` is its values, which the release has under the key `prefix`. */
interface Member {
  name: string;
  version: string;
  alias: string;
  prefix: string;
  own: unknown;
}

export async function renderUpstream(query: UpstreamQuery, { catalog: { store }, signal }: Sources): Promise<Upstream> {
  const { release, address, version, values, templates, defaultsFrom } = query;
  let failure: string | undefined;
  const attempt = <T>(work: () => Promise<T>): Promise<T | undefined> =>
    work().catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      failure ??= error.message;
      return undefined;
    });
  const members = listMembers(query);
  // A copy's values.yaml may have been edited, so use only its templates, with the defaults from the atlas.
  const fromCopy = async (templatesOf: (name: string) => Templates | undefined): Promise<KubeObject[] | undefined> => {
    const renderings = members.flatMap((member) => {
      const [service, copy] = [serviceOfChartName(member.name) ?? '', templatesOf(member.name)];
      if (!copy || digestOfTemplates(copy) !== findTemplatesDigest(service, member.version)) return [];
      const { appVersion, values: defaults } = readChartDefaults(service, defaultsFrom ?? member.version);
      const metadata = { apiVersion: 'v1', name: member.alias, version: member.version, appVersion };
      return () => renderTemplates({ metadata, templates: copy, defaults }, release, member.own, signal);
    });
    if (renderings.length === 0 || renderings.length < members.length) return undefined;
    return attempt(async () => (await Promise.all(renderings.map((render) => render()))).flat());
  };

  let objects = await fromCopy((name) => (name === address.name ? templates : undefined));
  if (objects || defaultsFrom) return { objects };
  const known = fromAtlas(members, release);
  if (known.fromAtlas?.unappliedKeys.length === 0) return known;
  if (known.objects && mayBeFork(address)) {
    const charts = (await attempt(() => store.pull(address, version)))?.withSubcharts();
    objects = await fromCopy((name) => charts?.find((chart) => chart.name === name)?.templates);
    return objects ? { objects } : { ...known, failure };
  }
  objects = await attempt(async () =>
    renderRelease(await store.archivePath(address, version), release, values, signal),
  );
  return objects ? { objects, isUnverified: mayBeFork(address) } : { ...known, failure };
}

export function mayBeFork({ repository }: ChartAddress): boolean {
  return repository !== ACK_REGISTRY;
}

/** The objects of the atlas's newest version at or below the queried one. Pulls and renders nothing. */
export function nearestUpstream(query: UpstreamQuery): Upstream {
  const nearest = (name: string, wanted: string): string => findVersionUpTo(atlasFolderOf(name), wanted) ?? wanted;
  const members = listMembers({ ...query, version: nearest(query.address.name, query.version) });
  return fromAtlas(
    members.map((member) => ({ ...member, version: nearest(member.name, member.version) })),
    query.release,
  );
}

function listMembers({ address: { name }, version, values }: UpstreamQuery): Member[] {
  if (name !== UMBRELLA) return [{ name, version, alias: name, prefix: '', own: values }];
  return (umbrellaMembers(version) ?? []).flatMap((member) => {
    const alias = serviceOfChartName(member.name) ?? '';
    const own = dig(values, alias);
    return dig(own, 'enabled') === true ? { ...member, alias, prefix: `${alias}.`, own } : [];
  });
}

function fromAtlas(members: readonly Member[], release: ReleaseRef): Upstream {
  const parts = members.map((member) => {
    const names = { release: release.name, namespace: release.namespace, chart: member.alias };
    const service = serviceOfChartName(member.name) ?? '';
    const defaults = renderDefaultObjects(service, member.version, names);
    return { ...buildUpstreamObjects(service, member.version, names, member.own), defaults, prefix: member.prefix };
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
