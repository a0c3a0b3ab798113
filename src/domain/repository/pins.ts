// The version and settings of a controller, as a repository pins them.
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import validRange from 'semver/ranges/valid.js';
import { dig, textAt } from '../../lib/values.ts';
import { isVersion } from '../../lib/versions.ts';
import {
  UMBRELLA,
  findVersionAfterAtlas,
  listAtlasReleases,
  newestRelease,
  umbrellaMembers,
} from '../ack/atlas/releases.ts';
import { serviceOfChartName } from '../ack/names.ts';
import type { KubeObject } from '../kube/object.ts';
import type { Tool } from '../kube/owner.ts';
import type { Install } from './installs.ts';
import { isExpression, type Bundle, type SourceLocation } from './manifests.ts';

export interface Pin {
  service: string;
  /** Absent where it is a branch, a digest or an expression. */
  version?: string;
  locateVersion: () => SourceLocation;
  bundle: Bundle;
  environments: string[][];
  tool?: Tool;
  upgradesCrds?: boolean;
  namespace?: string;
  /** The chart's values. They are never printed. */
  values?: unknown;
  /** Some of the values are kept outside the repository. */
  valuesIncomplete?: boolean;
  /** Where the repository holds the controller's own Deployment. */
  deployment?: KubeObject;
  /** The object that pins it. */
  object?: KubeObject;
}

/** The service, or ACK's umbrella chart, that a chart's name or a repository's address stands for. */
export function parseAckChartName(chart: string | undefined): string | undefined {
  const last = chart?.replace(/(?:\.git)?\/*$/, '').replace(/.*\//, '') ?? '';
  if (last === UMBRELLA) return UMBRELLA;
  const service =
    serviceOfChartName(last) ??
    (chart?.includes('aws-controllers-k8s/') ? /^(.+)-controller$/.exec(last)?.[1] : undefined);
  return service && (listAtlasReleases(service).length > 0 || chart?.includes('aws-controllers-k8s/'))
    ? service
    : undefined;
}

/** A range means the newest known release in it. */
export function resolveVersion(service: string, wanted: string | undefined): string | undefined {
  if (wanted === undefined || isExpression(wanted)) return undefined;
  if (isVersion(wanted)) return wanted.replace(/^v/, '');
  const known = listAtlasReleases(service)
    .map(({ version }) => version)
    .concat(findVersionAfterAtlas(service) ?? []);
  return validRange(wanted) ? (maxSatisfying(known, wanted) ?? undefined) : undefined;
}

type PinSite = Pick<Pin, 'bundle' | 'environments' | 'values' | 'valuesIncomplete'>;

export function installToPins(install: Install, place: PinSite): Pin[] {
  const named = parseAckChartName(install.chart);
  if (!named) return [];
  const { tool, upgradesCrds, namespace, locateVersion, object } = install;
  const version = resolveVersion(named, install.version);
  const pin = { ...place, tool, upgradesCrds, namespace, locateVersion, object };
  if (named !== UMBRELLA) return [withImageTag({ ...pin, service: named, version })];
  const members = version === undefined ? undefined : umbrellaMembers(version);
  // For an unknown version, the newest release says which members there are, and nothing says what their versions are.
  return (members ?? umbrellaMembers(newestRelease(UMBRELLA)?.version ?? '') ?? []).flatMap((member) => {
    const service = serviceOfChartName(member.name);
    if (!service) return [];
    const values = dig(place.values, service);
    const enabled = dig(values, 'enabled');
    if (!(enabled === true || isExpression(enabled) || (enabled === undefined && place.valuesIncomplete))) return [];
    return withImageTag({ ...pin, service, version: resolveVersion(service, members && member.version), values });
  });
}

/** The image decides how the controller behaves. */
function withImageTag(pin: Pin): Pin {
  const tag = /^v?(\d+\.\d+\.\d+)(?![.\d])/.exec(textAt(pin.values, 'image', 'tag') ?? '')?.[1];
  return tag ? { ...pin, version: tag } : pin;
}

const KUSTOMIZE_BASE =
  /aws-controllers-k8s\/([a-z\d]+)-controller(?:\.git)?\/+config\/[^?]*(?:\?.*\b(?:ref|version)=([^&]+))?/;

/** A controller's own Kustomize base, which a kustomization names by its address. */
export function remoteBaseToInstall(address: string, locateVersion: () => SourceLocation): Install | undefined {
  const [, service, version] = KUSTOMIZE_BASE.exec(address) ?? [];
  if (!service) return undefined;
  const source = { chart: `aws-controllers-k8s/${service}-chart`, version, locateVersion };
  return { tool: 'Kustomize', name: service, ...source, values: ['unknown'], upgradesCrds: true, tokens: [] };
}
