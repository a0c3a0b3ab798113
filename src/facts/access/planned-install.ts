// The roles and bindings that an account will install: from files, or from a chart that the user's Helm renders.
import type { ChartAddress } from '../../domain/helm/address.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import type { Manifest } from '../../domain/kube/manifests.ts';
import { originOfRole } from '../../domain/rbac/origin.ts';
import { isRbacObject, withStoredNamespace } from '../../domain/rbac/role-set.ts';
import { renderChart } from '../../io/exec/helm-template.ts';
import { loadLocalChart } from '../../io/files/local-chart.ts';
import { UserError } from '../../lib/errors.ts';
import { DEFAULT_RELEASE_NAME, type PlannedObject } from '../../model/access-facts.ts';
import type { InstallRequest } from '../../model/request.ts';
import type { ChartCatalog } from '../charts/catalog.ts';

interface Install {
  objects: PlannedObject[];
  passedOver: number;
  version?: string;
}

/** `other` is the version that --to names. Where nothing else was given, it is the planned install too. */
interface Installs {
  planned?: Install;
  other?: Install;
}

interface Package {
  chart: Chart;
  path: string;
}

export async function readInstalls(
  request: InstallRequest,
  catalog: ChartCatalog,
  signal: AbortSignal,
): Promise<Installs> {
  const {
    manifests: files,
    chart: named,
    to,
    namespace,
    values = [],
    set = [],
    releaseName = DEFAULT_RELEASE_NAME,
  } = request;
  const pull = async (address: ChartAddress, wanted: string): Promise<Package> => {
    const version = await catalog.store.resolve(address, wanted);
    return {
      chart: await catalog.store.pull(address, version),
      path: await catalog.store.archivePath(address, version),
    };
  };
  const render = async ({ chart, path }: Package): Promise<Install> =>
    toInstall(await renderChart(chart, path, { releaseName, namespace, values, set }, signal), request, chart, true);
  const remote = named?.remote ? catalog.locate(named.reference) : undefined;
  const loadNamed = async (): Promise<Package | undefined> => {
    if (!remote) return named && { chart: await loadLocalChart(named.reference), path: named.reference };
    // With --to, a reference without a version only locates the chart, so `latest` is not pulled.
    return to && remote.version === 'latest' ? undefined : pull(remote.address, remote.version);
  };

  const base = await loadNamed();
  const name = base?.chart.name ?? files?.manifests.find(({ template }) => template)?.template?.split('/')[0];
  const address = remote?.address ?? (name && catalog.hasSource ? catalog.chartAddress(name) : undefined);
  if (to && !address)
    throw new UserError('--to needs to know where the chart is: give --chart oci://..., or --repo or --registry');
  const next = to && address ? await pull(address, to) : undefined;
  const other = next && (await render(next));
  // With -f, the files are the install. The chart is used only to find the values that switch sub-charts off.
  if (files) return { planned: toInstall(files.manifests, request, (base ?? next)?.chart, false), other };
  return { planned: base ? await render(base) : other, other };
}

function toInstall(
  manifests: Manifest[],
  { namespace }: InstallRequest,
  chart: Chart | undefined,
  rendered: boolean,
): Install {
  const objects = manifests
    .filter(({ object }) => isRbacObject(object))
    .map(({ object, template, location }): PlannedObject => ({
      object: withStoredNamespace(object, namespace),
      origin: {
        ...originOfRole(object, template, chart),
        ...(!rendered && { chartVersion: undefined, file: `${location.file}:${location.line}` }),
      },
    }));
  return { objects, passedOver: manifests.length - objects.length, version: rendered ? chart?.version : undefined };
}
