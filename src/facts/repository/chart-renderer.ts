// Decides which charts of a repository are rendered, and with whose values.
import { basename, join, posix } from 'node:path';
import type { LimitFunction } from 'p-limit';
import type { ChartValues } from '../../domain/repository/config.ts';
import { tokenize } from '../../domain/repository/environments.ts';
import type {
  Bundle,
  Deployer,
  RepoManifest,
  ScanResult,
  UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { parseAckChartName } from '../../domain/repository/pins.ts';
import { withInstallMetadata } from '../../domain/repository/post-build.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { globTest } from '../../lib/glob.ts';
import { canonical, textAt } from '../../lib/values.ts';
import { applyPostRenderer } from './build-overlays.ts';
import { flattenChart, listChartFiles, listDependencies, readChart, type LocalChart } from './charts.ts';
import { DEPLOYER_KIND } from './files.ts';
import {
  digestValueSources,
  findLocalFolder,
  installEnvironments,
  readExternalSettings,
  readValues,
  type Values,
} from './install-inputs.ts';
import { findKustomizationFiles } from './kustomization-file.ts';
import { renderChart } from './render-chart.ts';
import { placeholderToGlob, type InstallContext, type Scan } from './scan.ts';
import { findValuesBeside, findValuesElsewhere, type RenderJob } from './values-files.ts';

export class ChartRenderer {
  /** Keyed by the chart's folder. */
  readonly charts = new Map<string, LocalChart>();
  private readonly done = new Set<InstallContext>();
  /** The charts that can be installed by themselves, and have not been rendered yet. */
  private readonly unused: Set<LocalChart>;
  /** The charts that have not yet been rendered with their other values files. */
  private readonly withoutVariants: Set<LocalChart>;
  /** The charts that have an install whose values are all in the repository. */
  private readonly fullyKnown = new Set<LocalChart>();
  /** The configuration's sets of values that have not been rendered yet, by chart. */
  private readonly sets: Map<string, ChartValues[]>;
  /** Each rendering, with the gaps that it left for lack of values. */
  private readonly renderings: (RenderJob & { lacking: UnreadableSource[] })[] = [];

  constructor(
    folders: readonly string[],
    private readonly scan: Scan,
    private readonly limit: LimitFunction,
  ) {
    const { files } = scan;
    this.sets = groupBy(files.config.charts, ({ chart }) => chart);
    for (const folder of folders)
      scan.attempt(files.bundle('chart', folder), () => this.charts.set(folder, readChart(folder, files)));
    const all = [...this.charts.values()];
    const subcharts = new Set(
      all.flatMap((chart) => chart.subcharts.flatMap(flattenChart).map(({ folder }) => folder)),
    );
    this.unused = new Set(
      all.filter(({ folder, chartYaml }) => !subcharts.has(folder) && textAt(chartYaml.value, 'type') !== 'library'),
    );
    this.withoutVariants = new Set(this.unused);
  }

  /** The local chart that the install renders, if any. */
  findChart(context: InstallContext): LocalChart | undefined {
    const { files } = this.scan;
    const { deployer, usesPlugin, tool, path, chart: address = '' } = context.install;
    // A chart installed from a registry may be published from this repository, so look for it by name.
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

  /** Renders the charts of the installs that are new since the last call, and returns whether there were any. */
  renderInstalled(): Promise<boolean> {
    const { installs, files } = this.scan;
    if (files.hasBase)
      installs.push(...installs.flatMap((context) => (this.done.has(context) ? [] : this.expandValuesPaths(context))));
    const jobs = installs.flatMap((context) => {
      const chart = this.done.has(context) ? undefined : this.findChart(context);
      this.done.add(context);
      return chart && !this.descendsFrom(context, chart) ? { chart, context } : [];
    });
    return this.renderAll(jobs);
  }

  /** Expands a values path with a placeholder, such as `{{name}}.yaml`, into one install per matching file. */
  private expandValuesPaths(context: InstallContext): InstallContext[] {
    const [{ install }, { tree, listing }, chart] = [context, this.scan.files, this.findChart(context)];
    const { deployer, values, tokens } = install;
    if (!chart || deployer?.tool !== 'Argo CD' || context.isDependency) return [];
    return values.flatMap((source, index) => {
      if (source === 'unknown' || 'value' in source) return [];
      const glob = placeholderToGlob(
        source.from === 'chart' ? posix.join(tree.nameOf(chart.folder), source.file) : source.file,
      );
      const matchingFiles = glob === undefined ? [] : listing.files().filter(globTest(glob));
      return matchingFiles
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

  /** Renders the next charts that nothing installs, and returns whether there were any. */
  renderUnused(): Promise<boolean> {
    const { tree } = this.scan.files;
    const readTexts = (chart: LocalChart, pattern: RegExp): string[] =>
      listChartFiles(chart).flatMap((file) => tree.textIf(file, pattern) ?? []);
    // Render charts of Applications first, because those Applications may install the other charts.
    const deploying = [...this.unused].filter((chart) => readTexts(chart, DEPLOYER_KIND).length > 0);
    const isReferencedBy = (other: LocalChart, name: string): boolean =>
      readTexts(other, /./).some((text) => text.includes(`/${name}`) || text.includes(`path: ${name}`));
    const roots = deploying.filter(
      (chart) => !deploying.some((other) => other !== chart && isReferencedBy(other, basename(chart.folder))),
    );
    const next = [roots, deploying].find((charts) => charts.length > 0) ?? [...this.unused];
    return this.renderAll(
      next.length > 0 ? next.flatMap((chart) => this.takeSets(chart) ?? { chart }) : this.listValuesVariants(),
    );
  }

  private takeSets(chart: LocalChart): RenderJob[] | undefined {
    const name = this.scan.files.tree.nameOf(chart.folder);
    const sets = this.sets.get(name);
    this.sets.delete(name);
    for (const file of sets?.flatMap(({ files }) => files) ?? []) this.scan.valuesFiles.add(file);
    return sets?.map((set) => ({ chart, set }));
  }

  /** One job for each configured set that is left, and for each values file of a chart that no install refers to. */
  private listValuesVariants(): RenderJob[] {
    const { scan } = this;
    const charts = [...this.withoutVariants];
    this.withoutVariants.clear();
    const configured = [...this.charts.values()].flatMap((chart) => this.takeSets(chart) ?? []);
    const beside = findValuesBeside(charts, scan);
    const partlyKnown = scan.files.hasBase ? charts.filter((chart) => !this.fullyKnown.has(chart)) : [];
    const remote = scan.installs.filter((context) => partlyKnown.length > 0 && !this.findChart(context));
    return [
      ...configured,
      ...beside,
      ...findValuesElsewhere(partlyKnown, [...this.charts.values()], remote, beside, scan),
    ];
  }

  /** Detects a cycle: a chart may render the Application that installs it, directly or through other charts. */
  private descendsFrom({ bundle }: InstallContext, chart: LocalChart): boolean {
    const parent = this.scan.renderedFor.get(bundle);
    return (
      (bundle.type === 'chart' && bundle.path === chart.folder) ||
      (parent !== undefined && this.descendsFrom(parent, chart))
    );
  }

  private async renderAll(jobs: RenderJob[]): Promise<boolean> {
    for (const { chart } of jobs) this.unused.delete(chart);
    for (const found of await this.limit.map(jobs, (each) => this.render(each))) this.scan.add(found);
    return jobs.length > 0;
  }

  private async render({ chart: original, context, set }: RenderJob): Promise<ScanResult> {
    const { scan } = this;
    const { files } = scan;
    const install = context?.install;
    const chart = install?.omitsDefaults ? { ...original, defaults: undefined, omitsDefaults: true } : original;
    const values = context ? readValues(context, chart.folder, scan) : this.readSet(set);
    const { layers, sources, incomplete } = values;
    if (context && !incomplete) this.fullyKnown.add(original);
    const selected = files.selectedWithin(flattenChart(chart).map(({ folder }) => folder));
    const chartBundle = files.bundle('chart', chart.folder, [...sources, ...listChartFiles(chart), ...selected]);
    const valuesNames = set?.files.map((file) => files.tree.nameOf(file)) ?? [];
    const bundle: Bundle = context
      ? {
          ...chartBundle,
          id: `${chartBundle.id} as ${context.install.name} in ${context.bundle.id}`,
          selected: chartBundle.selected || context.bundle.selected,
          environments: installEnvironments(context),
          deployer: this.describeDeployer(context, chart, values),
        }
      : {
          ...chartBundle,
          ...(set?.id && {
            id: `${chartBundle.id} with ${set.id}`,
            variant: { of: chartBundle.id, valuesFile: valuesNames[0] ?? chartBundle.id },
            ...(valuesNames.length > 0 && { environments: [tokenize(...valuesNames)] }),
          }),
        };
    if (context) scan.renderedFor.set(bundle, context);
    const dependencies = scan.attempt(bundle, () => listDependencies(chart, layers, install, files)) ?? [];
    for (const dependency of dependencies) {
      const values = [...(incomplete ? ['unknown' as const] : []), ...dependency.values];
      scan.installs.push({ install: { ...dependency, values }, bundle, folder: chart.folder, isDependency: true });
    }
    const found = await renderChart(
      { chart, bundle, install, layers, hasAllValues: context !== undefined && !incomplete },
      files,
    );
    const lacking = found.unread.filter(({ isSwitchedOff }) => !isSwitchedOff);
    this.renderings.push({ chart: original, context, set, lacking });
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
      withInstallMetadata(
        { ...each, unknownSettings: { ...each.unknownSettings, ...context?.unknownSettings } },
        install,
      ),
    );
    return { ...found, manifests };
  }

  private readSet({ files: sources, values }: RenderJob['set'] = { id: '', files: [] }): Values {
    const { scan } = this;
    const layers = sources.flatMap((file) => {
      scan.valuesFiles.add(file);
      return scan.attempt(scan.files.bundle('file', file), () => scan.files.documents(file)) ?? [];
    });
    return { layers: [...layers, ...(values ? [values] : [])], sources, incomplete: false, missing: [] };
  }

  /** The gaps that no other rendering of the same chart fills, and the fragments to check. */
  listGapsAndFragments(): { unread: UnreadableSource[]; fragments: RepoManifest[] } {
    const closed = new Set<UnreadableSource>();
    for (const renderings of groupBy(this.renderings, ({ chart }) => chart).values()) {
      const whole = renderings.filter(({ lacking }) => lacking.every(({ isMinor }) => isMinor));
      const isConfigured = whole.some(({ set }) => set?.location);
      const hasAllValues = whole.some(({ lacking }) => lacking.length === 0);
      // Defaults or a single values file may lack values if another rendering has them. An install's own values may
      // lack some only if the configuration gives a complete set.
      for (const { context, set, lacking } of renderings.filter((each) => !each.set?.location))
        for (const gap of lacking) {
          gap.isMinor ||= context ? isConfigured : whole.length > 0 && (!set || gap.missingValues !== undefined);
          if (gap.isMinor && gap.missingValues && hasAllValues) closed.add(gap);
        }
    }
    const left = withoutTemplatesInUse(this.scan).filter((each) => !closed.has(each));
    const fragments = left.flatMap(({ fragment }) => (fragment?.bundle.selected ? fragment : []));
    return {
      unread: left.filter(({ fragment }) => !fragment),
      fragments: uniqueBy(fragments, (each) => canonical([each.bundle.path, each.locate([]), each.value])),
    };
  }

  /** A chart in a kustomization's `helmCharts` has no deployer, so it inherits the kustomization's. */
  private describeDeployer(context: InstallContext, chart: LocalChart, { missing }: Values): Deployer | undefined {
    const { files } = this.scan;
    const { deployer, valuesElsewhere = [], version } = context.install;
    if (!deployer) return context.bundle.deployer;
    return {
      ...deployer,
      // Flux also uninstalls a Helm release when its chart is renamed, so include the chart's name.
      release: deployer.release && `${deployer.release} ${chart.name}`,
      chartVersion: findLocalFolder(context, files) ? undefined : version,
      unknownSettings: {
        ...deployer.unknownSettings,
        ...readExternalSettings(context, chart.folder, listChartFiles(chart), files),
        'values that are not read': [...missing, ...digestValueSources(valuesElsewhere, files)],
      },
    };
  }
}

/** Drops the entries for objects and branches that another rendering of the chart switches on. */
function withoutTemplatesInUse({ unread, manifests }: ScanResult): UnreadableSource[] {
  const renderings = groupBy(
    unique([...manifests, ...unread].map(({ bundle }) => bundle)).filter(({ type }) => type === 'chart'),
    ({ path }) => path,
  );
  const toKey = ({ bundle, file, reason }: UnreadableSource): string => [bundle.path, file, reason].join('\n');
  const failed = new Set(unread.flatMap((each) => (each.isSwitchedOff || each.missingValues ? [] : each.bundle)));
  for (const { bundle } of manifests) failed.delete(bundle);
  const offEverywhere = [...groupBy(unread, toKey).values()].filter((same) => {
    const off = new Set(same.map(({ bundle }) => bundle));
    return renderings.get(same[0].bundle.path)?.every((bundle) => off.has(bundle) || failed.has(bundle));
  });
  const kept = new Set(offEverywhere.flat());
  return unread.filter((each) => !each.isSwitchedOff || kept.has(each));
}
