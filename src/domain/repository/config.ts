// What a team tells `check` in .ack-doctor.yaml. docs/config.schema.json describes the file.
import ignore from 'ignore';
import { groupBy, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { UserError } from '../../lib/errors.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { canonical, dig, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { atlasServices, findAtlasRelease, isNewerThanAtlas, newestRelease } from '../ack/atlas/releases.ts';
import type { Approval, Approvals } from './approvals.ts';
import { mergeValues } from './installs.ts';
import { itemsAt, valueAt, type LocatedValue, type SourceLocation } from './manifests.ts';
import { resolveVersion } from './pins.ts';

export const CONFIG_FILE = '.ack-doctor.yaml';

/** One set of values for a chart. */
export interface ChartValues {
  /** The chart's folder, relative to the root. As parsed, it may be a glob. */
  chart: string;
  /** Tells the set from the chart's other sets in a bundle's id, without showing a value. Empty for an empty set. */
  id: string;
  /** In Helm's order. Relative to the root as parsed, and absolute in `RepoFiles.config`. */
  files: string[];
  /** The inline values, which win over the files. They are never printed. */
  values?: LocatedValue;
  location: SourceLocation;
}

export interface ConfiguredPin {
  service: string;
  version: string;
  /** Patterns for `matchPaths`. Undefined if the pin applies everywhere. */
  paths?: string[];
  location: SourceLocation;
}

export interface AcceptedGap {
  code: string;
  what: string;
  reason: string;
  location: SourceLocation;
}

export interface Config {
  charts: ChartValues[];
  pins: ConfiguredPin[];
  exclude: { pattern: string; location: SourceLocation }[];
  accepted: AcceptedGap[];
  approved: Approval[];
  /** The top-level keys that the file has. */
  keys: string[];
}

/** An entry to add to the list under `key`. */
export interface ConfigEntry {
  /** As the user would type it. */
  file: string;
  existingKeys: readonly string[];
  key: 'charts' | 'pins' | 'accepted' | 'approved';
  entry: Fields;
}

export const NO_CONFIG: Config = { charts: [], pins: [], exclude: [], accepted: [], approved: [], keys: [] };

/** A test for paths relative to the root. The patterns are those of .gitignore, in which a folder ends with `/`. */
export function matchPaths(patterns: readonly string[]): (name: string, isFolder?: boolean) => boolean {
  // git matches nothing with `./apps`, which can only mean `/apps`.
  const anchored = patterns.map((pattern) => pattern.replace(/^(!?)\.(?:\/?$|(?=\/))/, '$1').replace(/^!?$/, '$&*'));
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(anchored);
  return (name, isFolder) => rules.ignores(name === '.' ? '*' : isFolder ? `${name}/` : name);
}

/** `file` must be valid by the schema. Throws a UserError. */
export function toConfig(file: LocatedValue): Config {
  const text = ({ value }: LocatedValue, ...keys: string[]): string => textAt(value, ...keys) ?? '';
  return {
    charts: itemsAt(file, 'charts').map(toChartValues),
    pins: itemsAt(file, 'pins').flatMap(toPins),
    exclude: itemsAt(file, 'exclude').map((item) => ({ pattern: text(item), location: item.locate([]) })),
    accepted: itemsAt(file, 'accepted').map((item) => ({
      code: text(item, 'gap'),
      what: text(item, 'what'),
      reason: text(item, 'reason').trim(),
      location: item.locate([]),
    })),
    approved: itemsAt(file, 'approved').map((item) => ({
      code: text(item, 'code'),
      // The name may have been copied from a wrapped line of the report, so collapse whitespace.
      object: text(item, 'object').replace(/\s+/g, ' '),
      change: text(item, 'change'),
      approvedAt: item.locate([]),
    })),
    keys: Object.keys(file.value ?? {}),
  };
}

const normalize = (path: string): string => path.replaceAll('\\', '/').replace(/^(?:\.?\/)+|\/+$/g, '') || '.';

function toChartValues(item: LocatedValue): ChartValues {
  const files = textsAt(item.value, 'valuesFiles').map(normalize);
  const values = Object.keys(dig(item.value, 'values') ?? {}).length > 0 ? valueAt(item, 'values') : undefined;
  const id = [...files, ...(values ? [`values ${sha256(canonical(values.value)).slice(0, 6)}`] : [])].join(' and ');
  return { chart: normalize(textAt(item.value, 'path') ?? ''), id, files, values, location: item.locate([]) };
}

function toPins(item: LocatedValue): ConfiguredPin[] {
  const paths = textsAt(item.value, 'paths');
  return Object.keys(dig(item.value, 'versions') ?? {}).map((service) => {
    const location = item.locate(['versions', service]);
    const wanted = textAt(item.value, 'versions', service) ?? '';
    const version = parseControllerVersion(service, wanted, `${location.file}:${location.line}`);
    return { service, version, paths: paths.length > 0 ? paths : undefined, location };
  });
}

/** The release that the user means by a version, a range or `latest`. Throws a UserError that starts with `where`. */
export function parseControllerVersion(service: string, wanted: string, where: string): string {
  const likely = newestRelease(service) ? undefined : likelySpelling(service, atlasServices());
  if (likely) throw new UserError(`${where}: there is no such service. Did you mean ${likely}?`);
  const version = resolveVersion(service, wanted === 'latest' ? '*' : wanted);
  const isKnown =
    version && (findAtlasRelease(service, version) ?? (!newestRelease(service) || isNewerThanAtlas(service, version)));
  if (!isKnown) throw new UserError(`${where}: ${service} has no such release`);
  return version;
}

/** The line that starts a list. Empty if the file ends with that list, so that new entries can simply follow. */
function formatListStart(key: string, existingKeys: readonly string[], hint = ''): string {
  if (existingKeys.at(-1) === key) return '';
  const comment = existingKeys.includes(key) ? 'add these to the list that the file has' : hint;
  return `${key}:${comment && ` # ${comment}`}\n`;
}

const HINTS = {
  charts: 'put real values for $(...), or they stay unknown',
  pins: 'put the versions that you run',
  accepted: 'if it may go unchecked; say why',
  approved: '',
};

/** The lines to add to the file, with each key once, and one entry for each chart and for all pins. */
export function formatConfigEntries(entries: readonly ConfigEntry[]): string {
  const existingKeys = entries[0]?.existingKeys ?? [];
  const isLast = (key: string): number => Number(existingKeys.at(-1) === key);
  return [...groupBy(entries, ({ key }) => key)]
    .sort(([a], [b]) => isLast(b) - isLast(a))
    .map(([key, group]) => {
      const alike = groupBy(group, ({ entry }) => (key === 'charts' || key === 'pins' ? entry.path : entry));
      const lines = [...alike.values()].map((each) => `  - ${toYaml(mergeValues(each.map(({ entry }) => entry)), 0)}`);
      return formatListStart(key, existingKeys, HINTS[key]) + unique(lines).join('');
    })
    .join('');
}

const quoted = (text: string): string => (/^\w[\w ./-]*$/.test(text) ? text : JSON.stringify(text));

/** In block style, which fits beside a finding. */
export function formatApprovals(wanted: readonly Approval[], { existingKeys }: Approvals): string {
  const items = wanted.map(
    ({ code, object, change }) => `  - code: ${code}\n    object: ${quoted(object)}\n    change: ${change}\n`,
  );
  return formatListStart('approved', existingKeys) + items.join('');
}
