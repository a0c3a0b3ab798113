// The roles and bindings that an account will install: from files, or from a chart that the user's Helm renders.
import type { ChartAddress } from '../../domain/helm/address.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { toManifests, type Manifest } from '../../domain/kube/manifests.ts';
import type { Identity } from '../../domain/rbac/identity.ts';
import { originOfRole } from '../../domain/rbac/origin.ts';
import { isRbacObject, withStoredNamespace } from '../../domain/rbac/role-set.ts';
import { helmTemplate } from '../../io/exec/helm-template.ts';
import { loadLocalChart } from '../../io/files/local-chart.ts';
import { parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { DEFAULT_RELEASE_NAME, type PlannedObject, type PlannedRoles } from '../../model/access-facts.ts';
import type { InstallRequest } from '../../model/request.ts';
import type { Sources } from '../sources.ts';
import { reviewWrites } from './role-writes.ts';

interface Package {
  chart: Chart;
  path: string;
}

export async function gatherPlannedRoles(
  { inventory, catalog, signal }: Sources,
  account: Identity,
  request: InstallRequest,
): Promise<PlannedRoles | undefined> {
  const { manifests: files, chart: named, to, namespace } = request;
  const pull = async (address: ChartAddress, wanted: string): Promise<Package> => {
    const version = await catalog.store.resolve(address, wanted);
    return {
      chart: await catalog.store.pull(address, version),
      path: await catalog.store.archivePath(address, version),
    };
  };
  const remote = named?.remote ? catalog.locate(named.reference) : undefined;
  const loadNamed = async (): Promise<Package | undefined> => {
    if (!remote) return named && { chart: await loadLocalChart(named.reference), path: named.reference };
    // With --to, a reference without a version only locates the chart, so `latest` is not pulled.
    return to && remote.version === 'latest' ? undefined : pull(remote.address, remote.version);
  };

  const base = await loadNamed();
  const name = base?.chart.name ?? files?.manifests.find(({ template }) => template)?.template?.split('/')[0];
  const address = remote?.address ?? (name && catalog.hasSource ? catalog.chartAddress(name) : undefined);
  if (to && !remote && !name) throw new UserError('--to needs to know which chart to pull: give --chart');
  if (to && !address)
    throw new UserError('--to needs to know where the chart is: give --chart oci://..., or --repo or --registry');
  const next = to && address ? await pull(address, to) : undefined;
  const other = next && (await render(next, request, signal));
  // Review the -f files if given, or else --chart, or else the --to version.
  const planned = files?.manifests ?? (base ? await render(base, request, signal) : other);
  if (!planned) return undefined;

  // With -f, the chart is used only to find the values that disable sub-charts.
  const roles = selectRoles(planned, namespace, (base ?? next)?.chart, files !== undefined);
  const [writes, otherWrites] = await Promise.all([
    reviewWrites(roles, account, inventory),
    reviewWrites(selectRoles(other ?? [], namespace, next?.chart, false), account, inventory),
  ]);
  return {
    user: account.user,
    writes,
    skipped: planned.length - roles.length,
    other: next && { version: next.chart.version, writes: otherWrites },
  };
}

async function render(
  { chart, path }: Package,
  { namespace, values = [], set = [], releaseName = DEFAULT_RELEASE_NAME }: InstallRequest,
  signal: AbortSignal,
): Promise<Manifest[]> {
  const flags = [
    `--namespace=${namespace}`,
    ...values.map((file) => `--values=${file}`),
    ...set.map((value) => `--set=${value}`),
  ];
  const rendered = await helmTemplate([...flags, '--', releaseName, path], `${chart.name} ${chart.version}`, signal);
  return toManifests(parseDocuments(rendered, `the rendered ${chart.name}`));
}

function selectRoles(
  manifests: Manifest[],
  namespace: string,
  chart: Chart | undefined,
  fromFiles: boolean,
): PlannedObject[] {
  return manifests
    .filter(({ object }) => isRbacObject(object))
    .map(({ object, template, location }) => ({
      object: withStoredNamespace(object, namespace),
      origin: {
        ...originOfRole(object, template, chart),
        ...(fromFiles && { chartVersion: undefined, file: `${location.file}:${location.line}` }),
      },
    }));
}
