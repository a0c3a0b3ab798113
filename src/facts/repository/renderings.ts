// Decides which charts of a repository are rendered, and with whose values.
import { basename, join, posix, relative, sep } from 'node:path';
import type { LimitFunction } from 'p-limit';
import { inNamespace, type Deployer, type Unit, type Unread } from '../../domain/repository/declared.ts';
import { withUnmodelled } from '../../domain/repository/deployers.ts';
import { wordsOf } from '../../domain/repository/environments.ts';
import { withCommonMetadata } from '../../domain/repository/flux.ts';
import { ackChartNamed } from '../../domain/repository/pins.ts';
import { isWithin } from '../../io/repository/tree.ts';
import { UserError } from '../../lib/errors.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { globTest } from '../../lib/glob.ts';
import { textAt } from '../../lib/values.ts';
import { dependenciesOf, foldersOf, membersOf, readChart, render, type LocalChart } from './charts.ts';
import {
  environmentsOf,
  localFolderOf,
  unreadSettingsOf,
  unreadValuesOf,
  valuesOf,
  type Values,
} from './deployments.ts';
import { DEPLOYS, HOLDER, HOLDS_ACK } from './files.ts';
import { isKustomizationFile, kustomizationsIn } from './kustomizations.ts';
import { postRendered } from './overlays.ts';
import { globOf, type Found, type Placed, type Reading } from './reading.ts';

/** The files of values that a chart has beside its defaults, which a pipeline passes with -f. */
const OTHER_VALUES = /^(?:values[-._][^/]+|[^/]+[-._]values|(?:ci|values|envs?|environments)\/.+)\.ya?ml$/;
const IS_NO_OBJECT = /^(?![^]*(?:^|\n)(?:apiVersion|kind):)/;

interface Wanted {
  chart: LocalChart;
  placed?: Placed;
  /** Where nothing installs it: a file of values. */
  valuesFile?: string;
}

export class Renderings {
  /** By folder. */
  readonly charts = new Map<string, LocalChart>();
  private readonly reading: Reading;
  private readonly limit: LimitFunction;
  private readonly done = new Set<Placed>();
  /** Those that can be installed by themselves, and have not been rendered yet. */
  private readonly unused: Set<LocalChart>;
  /** Those whose other files of values have not been looked at yet. */
  private readonly unvaried: Set<LocalChart>;
  /** Those of which an install gives all the values. */
  private readonly fullyKnown = new Set<LocalChart>();

  constructor(folders: readonly string[], reading: Reading, limit: LimitFunction) {
    this.reading = reading;
    this.limit = limit;
    const { files } = reading;
    for (const folder of folders)
      reading.attempt(files.unit('chart', folder), () => this.charts.set(folder, readChart(folder, files)));
    const all = [...this.charts.values()];
    const subcharts = new Set(all.flatMap((chart) => foldersOf(chart).slice(1)));
    this.unused = new Set(
      all.filter(({ folder, written }) => !subcharts.has(folder) && textAt(written.value, 'type') !== 'library'),
    );
    this.unvaried = new Set(this.unused);
  }

  /** The chart of this repository that the install renders. */
  chartOf(placed: Placed): LocalChart | undefined {
    const { files } = this.reading;
    const { deployer, usesPlugin, tool, path, chart: address = '' } = placed.install;
    // A chart that is installed from a registry may be published from here.
    const isPublished = (path === undefined || tool === 'helmfile') && !ackChartNamed(address) && !placed.isDependency;
    const published = isPublished ? files.chartNamed(address.replace(/.*\//, '')) : undefined;
    const chart = this.charts.get(localFolderOf(placed, files) ?? published ?? '');
    const prefersFolder =
      deployer?.tool === 'Flux' ||
      usesPlugin ||
      (chart && deployer?.tool === 'Argo CD' && kustomizationsIn(chart.folder).length > 0);
    return prefersFolder ? undefined : chart;
  }

  /** Renders the charts of the installs that are new since the last call, and says whether there were any. */
  renderInstalled(): Promise<boolean> {
    const { installs, files } = this.reading;
    if (files.compares)
      installs.push(...installs.flatMap((placed) => (this.done.has(placed) ? [] : this.withValuesFilled(placed))));
    const wanted = installs.flatMap((placed) => {
      const chart = this.done.has(placed) ? undefined : this.chartOf(placed);
      this.done.add(placed);
      return chart && !this.descendsFrom(placed, chart) ? { chart, placed } : [];
    });
    return this.renderAll(wanted);
  }

  /** A file of values whose path only a cluster can fill in stands for every file that fits it, each for a cluster of its own. */
  private withValuesFilled(placed: Placed): Placed[] {
    const [{ install }, { tree, listing }, chart] = [placed, this.reading.files, this.chartOf(placed)];
    const { deployer, values, words } = install;
    if (!chart || deployer?.tool !== 'Argo CD' || placed.isDependency) return [];
    return values.flatMap((source, index) => {
      if (source === 'unknown' || 'value' in source) return [];
      const glob = globOf(source.from === 'chart' ? posix.join(tree.nameOf(chart.folder), source.file) : source.file);
      const fitting = glob === undefined ? [] : listing.files().filter(globTest(glob));
      return fitting
        .filter(
          (file) =>
            isManifestName(file) && !(basename(file) === 'values.yaml' && this.charts.has(join(tree.root, file, '..'))),
        )
        .map((file) => ({
          ...placed,
          install: {
            ...install,
            values: values.map((each, at) => (at === index ? { file, from: 'root' as const } : each)),
            words: [...words, ...wordsOf(file)],
            deployer: { ...deployer, name: `${deployer.name} for ${file}` },
          },
        }));
    });
  }

  /** Renders with their own values the charts that nothing can be expected to install, and says whether there were any. */
  renderUnused(): Promise<boolean> {
    const { tree } = this.reading.files;
    const textsOf = (chart: LocalChart, pattern: RegExp): string[] =>
      membersOf(chart).flatMap((file) => tree.textIf(file, pattern) ?? []);
    // A chart of Applications goes before the charts that those may install.
    const deploying = [...this.unused].filter((chart) => textsOf(chart, DEPLOYS).length > 0);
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
  private withOtherValues(): Wanted[] {
    const { files, valuesFiles } = this.reading;
    const charts = [...this.unvaried];
    this.unvaried.clear();
    const beside = charts.flatMap((chart) =>
      files.tree.files
        .filter((file) => isWithin(file, chart.folder) && !valuesFiles.has(file))
        .filter((file) => OTHER_VALUES.test(relative(chart.folder, file).replaceAll(sep, '/')))
        .map((valuesFile) => ({ chart, valuesFile })),
    );
    return [...beside, ...(files.compares ? this.withValuesElsewhere(charts, beside) : [])];
  }

  /** A pipeline may pass a file from anywhere. It is known by its keys, and by the chart's name in its path. */
  private withValuesElsewhere(charts: readonly LocalChart[], beside: readonly Wanted[]): Wanted[] {
    const { files, valuesFiles, installs } = this.reading;
    const { tree } = files;
    const keysIn = (chart: LocalChart, pattern: RegExp): string[] => [
      ...chart.members.flatMap((file) => tree.textIf(file, pattern)?.match(/(?<=\.Values\.)\w+/g) ?? []),
      ...chart.subcharts.flatMap((each) => (keysIn(each, pattern).length > 0 ? each.aliases : [])),
    ];
    // The values decide of ACK objects through what deploys or holds them, too.
    const matters = new RegExp(
      [
        ...[HOLDS_ACK, DEPLOYS, HOLDER].map(({ source }) => source),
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
    for (const placed of installs) if (!this.chartOf(placed)) valuesOf(placed, undefined, this.reading);
    const all = [...this.charts.values()];
    const taken = new Set([...valuesFiles, ...all.flatMap(membersOf), ...beside.map(({ valuesFile }) => valuesFile)]);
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
  private descendsFrom({ unit }: Placed, chart: LocalChart): boolean {
    const parent = this.reading.renderedFor.get(unit);
    return (
      (unit.type === 'chart' && unit.path === chart.folder) ||
      (parent !== undefined && this.descendsFrom(parent, chart))
    );
  }

  private async renderAll(wanted: Wanted[]): Promise<boolean> {
    for (const { chart } of wanted) this.unused.delete(chart);
    for (const found of await this.limit.map(wanted, (each) => this.renderChart(each))) this.reading.add(found);
    return wanted.length > 0;
  }

  private async renderChart({ chart: whole, placed, valuesFile }: Wanted): Promise<Found> {
    const { reading } = this;
    const { files } = reading;
    const install = placed?.install;
    const chart = install?.omitsDefaults ? { ...whole, defaults: undefined, omitsDefaults: true } : whole;
    const values = placed ? valuesOf(placed, chart.folder, reading) : this.valuesIn(valuesFile);
    const { layers, sources, incomplete } = values;
    if (placed && !incomplete) this.fullyKnown.add(whole);
    const own = files.unit('chart', chart.folder, [
      ...sources,
      ...membersOf(chart),
      ...files.selectedWithin(foldersOf(chart)),
    ]);
    const named = valuesFile && files.tree.nameOf(valuesFile);
    const unit: Unit = placed
      ? {
          ...own,
          id: `${own.id} as ${placed.install.name} in ${placed.unit.id}`,
          selected: own.selected || placed.unit.selected,
          environments: environmentsOf(placed),
          deployer: this.deployerOf(placed, chart, values),
        }
      : { ...own, ...(named && { id: `${own.id} with ${named}`, environments: [wordsOf(named)] }) };
    if (placed) reading.renderedFor.set(unit, placed);
    const dependencies = reading.attempt(unit, () => dependenciesOf(chart, layers, install, files)) ?? [];
    for (const dependency of dependencies) {
      const values = [...(incomplete ? ['unknown' as const] : []), ...dependency.values];
      reading.installs.push({ install: { ...dependency, values }, unit, folder: chart.folder, isDependency: true });
    }
    const found = await render({ chart, unit, install, layers }, files);
    if (incomplete && found.declared.length > 0) {
      const reason = `it was rendered without those values of ${install?.name} that are not in the repository`;
      found.unread.push({ unit, file: chart.folder, reason, holdsAck: false });
    }
    try {
      for (const renderer of install?.postRenderers ?? [])
        found.declared = await postRendered(found.declared, renderer, files);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const reason = `the post-renderer of ${install?.name} failed: ${error.message}`;
      const holdsAck = found.declared.some(({ object }) => object.apiVersion.includes('services.k8s.aws'));
      return { declared: [], unread: [{ unit, file: chart.folder, reason, holdsAck }] };
    }
    const declared = found.declared.map((each) =>
      inNamespace(
        withCommonMetadata(
          { ...each, unmodelled: { ...each.unmodelled, ...placed?.unmodelled } },
          install?.commonMetadata,
        ),
        install?.namespace,
      ),
    );
    return { ...found, declared };
  }

  private valuesIn(file: string | undefined): Values {
    const { reading } = this;
    if (file === undefined) return { layers: [], sources: [], incomplete: false, missing: [] };
    reading.valuesFiles.add(file);
    const layers = reading.attempt(reading.files.unit('file', file), () => reading.files.documents(file)) ?? [];
    return { layers, sources: [file], incomplete: false, missing: [] };
  }

  /** The chart of a kustomization is deployed by whatever deploys that. */
  private deployerOf(placed: Placed, chart: LocalChart, { missing }: Values): Deployer | undefined {
    const { files } = this.reading;
    const { deployer, valuesElsewhere = [], version } = placed.install;
    if (!deployer) return placed.unit.deployer;
    // Flux also uninstalls a release whose chart has another name.
    return withUnmodelled(
      {
        ...deployer,
        release: deployer.release && `${deployer.release} ${chart.name}`,
        chartVersion: localFolderOf(placed, files) ? undefined : version,
      },
      {
        ...unreadSettingsOf(placed, chart.folder, membersOf(chart), files),
        'values that are not read': [...missing, ...unreadValuesOf(valuesElsewhere, files)],
      },
    );
  }
}

/** A template that one install of its chart leaves out has been checked if another renders it. */
export function withoutTemplatesInUse({ unread, declared }: Found): Unread[] {
  const renderings = groupBy(
    unique([...declared, ...unread].map(({ unit }) => unit)).filter(({ type }) => type === 'chart'),
    ({ path }) => path,
  );
  const keyOf = ({ unit, file, reason }: Unread): string => [unit.path, file, reason].join('\n');
  const idle = groupBy(unread, keyOf);
  return unread.filter(
    (each) => !each.isSwitchedOff || idle.get(keyOf(each))?.length === renderings.get(each.unit.path)?.length,
  );
}
