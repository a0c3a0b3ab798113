// Decides which charts of a repository are rendered, and with whose values.
import { basename, join, posix, relative, sep } from 'node:path';
import type { LimitFunction } from 'p-limit';
import {
  withDefaultNamespace,
  type Bundle,
  type Deployer,
  type UnreadSource,
} from '../../domain/repository/manifests.ts';
import { withUnknownSettings } from '../../domain/repository/deployers.ts';
import { tokenize } from '../../domain/repository/environments.ts';
import { withCommonMetadata } from '../../domain/repository/flux.ts';
import { parseAckChartName } from '../../domain/repository/pins.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { UserError } from '../../lib/errors.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { globTest } from '../../lib/glob.ts';
import { textAt } from '../../lib/values.ts';
import { listChartFiles, listChartFolders, listDependencies, readChart, render, type LocalChart } from './charts.ts';
import {
  digestValueSources,
  findLocalFolder,
  installEnvironments,
  readExternalSettings,
  readValues,
  type Values,
} from './install-inputs.ts';
import { ACK_API_VERSION, DEPLOYER_KIND, NAMESPACE_OR_CRD } from './files.ts';
import { findKustomizationFiles, isKustomizationFile } from './kustomizations.ts';
import { applyPostRenderer } from './overlays.ts';
import { placeholderToGlob, type InstallContext, type Scan, type ScanResult } from './scan.ts';

/** The files of values that a chart has beside its defaults, which a pipeline passes with -f. */
const OTHER_VALUES = /^(?:values[-._][^/]+|[^/]+[-._]values|(?:ci|values|envs?|environments)\/.+)\.ya?ml$/;
const IS_NO_OBJECT = /^(?![^]*(?:^|\n)(?:apiVersion|kind):)/;

interface RenderJob {
  chart: LocalChart;
  context?: InstallContext;
  /** Where nothing installs it: a file of values. */
  valuesFile?: string;
}

export class ChartRenderer {
  /** By folder. */
  readonly charts = new Map<string, LocalChart>();
  private readonly scan: Scan;
  private readonly limit: LimitFunction;
  private readonly done = new Set<InstallContext>();
  /** Those that can be installed by themselves, and have not been rendered yet. */
  private readonly unused: Set<LocalChart>;
  /** Those whose other files of values have not been looked at yet. */
  private readonly unvaried: Set<LocalChart>;
  /** Those of which an install gives all the values. */
  private readonly fullyKnown = new Set<LocalChart>();

  constructor(folders: readonly string[], scan: Scan, limit: LimitFunction) {
    this.scan = scan;
    this.limit = limit;
    const { files } = scan;
    for (const folder of folders)
      scan.attempt(files.bundle('chart', folder), () => this.charts.set(folder, readChart(folder, files)));
    const all = [...this.charts.values()];
    const subcharts = new Set(all.flatMap((chart) => listChartFolders(chart).slice(1)));
    this.unused = new Set(
      all.filter(({ folder, written }) => !subcharts.has(folder) && textAt(written.value, 'type') !== 'library'),
    );
    this.unvaried = new Set(this.unused);
  }

  /** The chart of this repository that the install renders. */
  chartOf(context: InstallContext): LocalChart | undefined {
    const { files } = this.scan;
    const { deployer, usesPlugin, tool, path, chart: address = '' } = context.install;
    // A chart that is installed from a registry may be published from here.
    const isPublished =
      (path === undefined || tool === 'helmfile') && !parseAckChartName(address) && !context.isDependency;
    const published = isPublished ? files.findChartByName(address.replace(/.*\//, '')) : undefined;
    const chart = this.charts.get(findLocalFolder(context, files) ?? published ?? '');
    const prefersFolder =
      deployer?.tool === 'Flux' ||
      usesPlugin ||
      (chart && deployer?.tool === 'Argo CD' && findKustomizationFiles(chart.folder).length > 0);
    return prefersFolder ? undefined : chart;
  }

  /** Renders the charts of the installs that are new since the last call, and says whether there were any. */
  renderInstalled(): Promise<boolean> {
    const { installs, files } = this.scan;
    if (files.comparesWithBase)
      installs.push(...installs.flatMap((context) => (this.done.has(context) ? [] : this.withValuesFilled(context))));
    const wanted = installs.flatMap((context) => {
      const chart = this.done.has(context) ? undefined : this.chartOf(context);
      this.done.add(context);
      return chart && !this.descendsFrom(context, chart) ? { chart, context } : [];
    });
    return this.renderAll(wanted);
  }

  /** A file of values whose path only a cluster can fill in stands for every file that fits it, each for a cluster of its own. */
  private withValuesFilled(context: InstallContext): InstallContext[] {
    const [{ install }, { tree, listing }, chart] = [context, this.scan.files, this.chartOf(context)];
    const { deployer, values, tokens } = install;
    if (!chart || deployer?.tool !== 'Argo CD' || context.isDependency) return [];
    return values.flatMap((source, index) => {
      if (source === 'unknown' || 'value' in source) return [];
      const glob = placeholderToGlob(
        source.from === 'chart' ? posix.join(tree.nameOf(chart.folder), source.file) : source.file,
      );
      const fitting = glob === undefined ? [] : listing.files().filter(globTest(glob));
      return fitting
        .filter(
          (file) =>
            isManifestName(file) && !(basename(file) === 'values.yaml' && this.charts.has(join(tree.root, file, '..'))),
        )
        .map((file) => ({
          ...context,
          install: {
            ...install,
            values: values.map((each, at) => (at === index ? { file, from: 'root' as const } : each)),
            tokens: [...tokens, ...tokenize(file)],
            deployer: { ...deployer, name: `${deployer.name} for ${file}` },
          },
        }));
    });
  }

  /** Renders with their own values the charts that nothing can be expected to install, and says whether there were any. */
  renderUnused(): Promise<boolean> {
    const { tree } = this.scan.files;
    const textsOf = (chart: LocalChart, pattern: RegExp): string[] =>
      listChartFiles(chart).flatMap((file) => tree.textIf(file, pattern) ?? []);
    // A chart of Applications goes before the charts that those may install.
    const deploying = [...this.unused].filter((chart) => textsOf(chart, DEPLOYER_KIND).length > 0);
    const roots = deploying.filter(
      (chart) =>
        !deploying.some(
          (other) =>
            other !== chart &&
            textsOf(other, /./).some(
              (text) => text.includes(`/${basename(chart.folder)}`) || text.includes(`path: ${basename(chart.folder)}`),
            ),
        ),
    );
    const next = [roots, deploying].find((charts) => charts.length > 0) ?? [...this.unused];
    return this.renderAll(next.length > 0 ? next.map((chart) => ({ chart })) : this.withOtherValues());
  }

  /** Each chart with each of its files of values that no install names. */
  private withOtherValues(): RenderJob[] {
    const { files, valuesFiles } = this.scan;
    const charts = [...this.unvaried];
    this.unvaried.clear();
    const beside = charts.flatMap((chart) =>
      files.tree.files
        .filter((file) => isWithin(file, chart.folder) && !valuesFiles.has(file))
        .filter((file) => OTHER_VALUES.test(relative(chart.folder, file).replaceAll(sep, '/')))
        .map((valuesFile) => ({ chart, valuesFile })),
    );
    return [...beside, ...(files.comparesWithBase ? this.withValuesElsewhere(charts, beside) : [])];
  }

  /** A pipeline may pass a file from anywhere. It is known by its keys, and by the chart's name in its path. */
  private withValuesElsewhere(charts: readonly LocalChart[], beside: readonly RenderJob[]): RenderJob[] {
    const { files, valuesFiles, installs } = this.scan;
    const { tree } = files;
    const keysIn = (chart: LocalChart, pattern: RegExp): string[] => [
      ...chart.members.flatMap((file) => tree.textIf(file, pattern)?.match(/(?<=\.Values\.)\w+/g) ?? []),
      ...chart.subcharts.flatMap((each) => (keysIn(each, pattern).length > 0 ? each.aliases : [])),
    ];
    // The values decide of ACK objects through what deploys or holds them, too.
    const matters = new RegExp(
      [
        ...[ACK_API_VERSION, DEPLOYER_KIND, NAMESPACE_OR_CRD].map(({ source }) => source),
        ...[...files.groups].map((group) => `${group}/v`),
      ].join('|'),
      'i',
    );
    const open = charts.flatMap((chart) => {
      const deciding = this.fullyKnown.has(chart) ? [] : keysIn(chart, matters);
      if (deciding.length === 0) return [];
      return { chart, deciding, known: new Set([...keysIn(chart, /^/), ...Object.keys(chart.defaults?.value ?? {})]) };
    });
    if (open.length === 0) return [];
    for (const context of installs) if (!this.chartOf(context)) readValues(context, undefined, this.scan);
    const all = [...this.charts.values()];
    const taken = new Set([
      ...valuesFiles,
      ...all.flatMap(listChartFiles),
      ...beside.map(({ valuesFile }) => valuesFile),
    ]);
    return tree.files.flatMap((valuesFile) => {
      const text = /\.ya?ml$/.test(valuesFile) && !taken.has(valuesFile) && tree.textIf(valuesFile, IS_NO_OBJECT);
      const keys = (text && text.match(/^[\w-]+(?=:)/gm)) || [];
      const fitting = open.filter(({ known }) => keys.filter((key) => known.has(key)).length > keys.length / 2);
      if (fitting.length === 0 || isKustomizationFile(valuesFile)) return [];
      const path = `/${tree.nameOf(valuesFile).replace(/[._-]/g, '/')}`;
      const named = all.filter(
        ({ name, folder }) =>
          path.includes(`/${name.replace(/[._-]/g, '/')}/`) || (folder !== tree.root && isWithin(valuesFile, folder)),
      );
      return fitting.flatMap(({ chart, deciding }) => {
        const isLikely = (all.length === 1 && /values/.test(path)) || keys.some((key) => deciding.includes(key));
        return (named.length > 0 ? named.includes(chart) : isLikely) ? { chart, valuesFile } : [];
      });
    });
  }

  /** A chart may render the Application that installs it, by itself or through others. */
  private descendsFrom({ bundle }: InstallContext, chart: LocalChart): boolean {
    const parent = this.scan.renderedFor.get(bundle);
    return (
      (bundle.type === 'chart' && bundle.path === chart.folder) ||
      (parent !== undefined && this.descendsFrom(parent, chart))
    );
  }

  private async renderAll(wanted: RenderJob[]): Promise<boolean> {
    for (const { chart } of wanted) this.unused.delete(chart);
    for (const found of await this.limit.map(wanted, (each) => this.renderChart(each))) this.scan.add(found);
    return wanted.length > 0;
  }

  private async renderChart({ chart: whole, context, valuesFile }: RenderJob): Promise<ScanResult> {
    const { scan } = this;
    const { files } = scan;
    const install = context?.install;
    const chart = install?.omitsDefaults ? { ...whole, defaults: undefined, omitsDefaults: true } : whole;
    const values = context ? readValues(context, chart.folder, scan) : this.valuesIn(valuesFile);
    const { layers, sources, incomplete } = values;
    if (context && !incomplete) this.fullyKnown.add(whole);
    const own = files.bundle('chart', chart.folder, [
      ...sources,
      ...listChartFiles(chart),
      ...files.selectedWithin(listChartFolders(chart)),
    ]);
    const named = valuesFile && files.tree.nameOf(valuesFile);
    const bundle: Bundle = context
      ? {
          ...own,
          id: `${own.id} as ${context.install.name} in ${context.bundle.id}`,
          selected: own.selected || context.bundle.selected,
          environments: installEnvironments(context),
          deployer: this.deployerOf(context, chart, values),
        }
      : { ...own, ...(named && { id: `${own.id} with ${named}`, environments: [tokenize(named)] }) };
    if (context) scan.renderedFor.set(bundle, context);
    const dependencies = scan.attempt(bundle, () => listDependencies(chart, layers, install, files)) ?? [];
    for (const dependency of dependencies) {
      const values = [...(incomplete ? ['unknown' as const] : []), ...dependency.values];
      scan.installs.push({ install: { ...dependency, values }, bundle, folder: chart.folder, isDependency: true });
    }
    const found = await render({ chart, bundle, install, layers }, files);
    if (incomplete && found.manifests.length > 0) {
      const reason = `it was rendered without those values of ${install?.name} that are not in the repository`;
      found.unread.push({ bundle, file: chart.folder, reason, containsAck: false });
    }
    try {
      for (const renderer of install?.postRenderers ?? [])
        found.manifests = await applyPostRenderer(found.manifests, renderer, files);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const reason = `the post-renderer of ${install?.name} failed: ${error.message}`;
      const containsAck = found.manifests.some(({ object }) => object.apiVersion.includes('services.k8s.aws'));
      return { manifests: [], unread: [{ bundle, file: chart.folder, reason, containsAck }] };
    }
    const manifests = found.manifests.map((each) =>
      withDefaultNamespace(
        withCommonMetadata(
          { ...each, unknownSettings: { ...each.unknownSettings, ...context?.unknownSettings } },
          install?.commonMetadata,
        ),
        install?.namespace,
      ),
    );
    return { ...found, manifests };
  }

  private valuesIn(file: string | undefined): Values {
    const { scan } = this;
    if (file === undefined) return { layers: [], sources: [], incomplete: false, missing: [] };
    scan.valuesFiles.add(file);
    const layers = scan.attempt(scan.files.bundle('file', file), () => scan.files.documents(file)) ?? [];
    return { layers, sources: [file], incomplete: false, missing: [] };
  }

  /** The chart of a kustomization is deployed by whatever deploys that. */
  private deployerOf(context: InstallContext, chart: LocalChart, { missing }: Values): Deployer | undefined {
    const { files } = this.scan;
    const { deployer, valuesElsewhere = [], version } = context.install;
    if (!deployer) return context.bundle.deployer;
    // Flux also uninstalls a release whose chart has another name.
    return withUnknownSettings(
      {
        ...deployer,
        release: deployer.release && `${deployer.release} ${chart.name}`,
        chartVersion: findLocalFolder(context, files) ? undefined : version,
      },
      {
        ...readExternalSettings(context, chart.folder, listChartFiles(chart), files),
        'values that are not read': [...missing, ...digestValueSources(valuesElsewhere, files)],
      },
    );
  }
}

/** A template that one install of its chart leaves out has been checked if another renders it. */
export function withoutTemplatesInUse({ unread, manifests }: ScanResult): UnreadSource[] {
  const renderings = groupBy(
    unique([...manifests, ...unread].map(({ bundle }) => bundle)).filter(({ type }) => type === 'chart'),
    ({ path }) => path,
  );
  const keyOf = ({ bundle, file, reason }: UnreadSource): string => [bundle.path, file, reason].join('\n');
  const idle = groupBy(unread, keyOf);
  return unread.filter(
    (each) => !each.isSwitchedOff || idle.get(keyOf(each))?.length === renderings.get(each.bundle.path)?.length,
  );
}
