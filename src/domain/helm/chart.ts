import { once, remember, uniqueBy } from '../../lib/collections.ts';
import { listAt, textAt } from '../../lib/values.ts';
import type { Crd } from '../crd/crd.ts';
import { CrdParser, parseFullCrds, type CrdFile } from './crd-files.ts';
import type { Templates } from './templates.ts';

export interface Dependency {
  name: string;
  alias?: string;
  version?: string;
  repository?: string;
  condition?: string;
}

const DOTTED_NAME = /name["']? *:[\s"'>|-]*(?:&\S+ +)?([a-z\d-]+\.[a-z\d.-]+)/g;

/** A Helm chart, from a release record, a registry, a repository or a path. Its files are parsed lazily. */
export class Chart {
  readonly name: string;
  readonly version: string;
  readonly appVersion?: string;
  readonly dependencies: Dependency[];
  readonly subcharts: Chart[];
  /** For a sub-chart: the top-level chart that contains it. */
  umbrella?: { name: string; version: string };
  /** The index, from 0, of the --chart flag that this chart or its parent came from. */
  chartFlag?: number;
  /** Rebuilt from the atlas of ACK's releases because the chart was unavailable. Its CRDs must never be applied. */
  fromAtlas?: true;
  /** Templates that contain a CRD, and cannot be rendered without the release's values. */
  unrendered: string[] = [];
  /** Set only if the chart was read from files. */
  templates?: Templates;
  private readonly files: () => CrdFile[];
  private readonly parser: CrdParser;

  constructor(metadata: unknown, files: () => CrdFile[], subcharts: Chart[] = [], parser = new CrdParser()) {
    this.parser = parser;
    this.name = textAt(metadata, 'name') ?? '';
    this.version = textAt(metadata, 'version') ?? '';
    this.appVersion = textAt(metadata, 'appVersion');
    this.dependencies = listAt(metadata, 'dependencies').map((dependency) => ({
      name: textAt(dependency, 'name') ?? '',
      alias: textAt(dependency, 'alias'),
      version: textAt(dependency, 'version'),
      repository: textAt(dependency, 'repository'),
      condition: textAt(dependency, 'condition'),
    }));
    this.files = once(files);
    this.subcharts = subcharts;
  }

  /** The CRDs of this chart, not of its sub-charts. */
  readonly crds: () => Crd[] = once(() =>
    uniqueBy(
      this.files().flatMap((file) => this.parser.crdsIn(file)),
      ({ metadata }) => metadata.name,
    ),
  );

  crd(name: string): Crd | undefined {
    return this.find(name)?.crd;
  }

  /** The CRD with its descriptions, which `crd` and `crds` may leave out. This is the copy to apply. */
  wholeCrd(name: string): Crd | undefined {
    const file = this.fromAtlas ? undefined : this.find(name)?.file;
    return file && parseFullCrds(file).find(({ metadata }) => metadata.name === name);
  }

  shipsAsTemplate(name: string): boolean {
    return this.find(name)?.file.templated ?? false;
  }

  /** Whether any CRD file contains this text. Parses nothing, so it is a quick way to rule a chart out. */
  mentions(wanted: string): boolean {
    return this.files().some(({ text }) => text.includes(wanted));
  }

  withSubcharts(): Chart[] {
    return [this, ...this.subcharts.flatMap((subchart) => subchart.withSubcharts())];
  }

  private find(name: string): { crd: Crd; file: CrdFile } | undefined {
    for (const file of this.filesByName().get(name) ?? []) {
      const crd = this.parser.crdsIn(file).find(({ metadata }) => metadata.name === name);
      if (crd) return { crd, file };
    }
    return undefined;
  }

  /** The files that may define each CRD, found without parsing them. */
  private readonly filesByName = once(() => {
    const index = new Map<string, CrdFile[]>();
    for (const file of this.files()) {
      const names = file.crd
        ? [file.crd.metadata.name]
        : [...file.text.matchAll(DOTTED_NAME)].map(([, name = '']) => name);
      for (const name of names) remember(index, name, () => []).push(file);
    }
    return index;
  });
}
