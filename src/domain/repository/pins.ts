// Finds the controller version and settings that an install pins.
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

/** A place where a repository sets a controller's version, such as a HelmRelease of s3-chart 1.0.14. */
export interface Pin {
  service: string;
  /** Undefined if the pin is a branch, a digest or an expression. */
  version?: string;
  locateVersion: () => SourceLocation;
  bundle: Bundle;
  environments: string[][];
  tool?: Tool;
  upgradesCrds?: boolean;
  namespace?: string;
  /** The chart's values. They are never printed. */
  values?: unknown;
  /** True if some of the values are kept outside the repository. */
  valuesIncomplete?: boolean;
  /** Set if the repository contains the controller's Deployment itself. */
  deployment?: KubeObject;
  /** The object that declares the pin. */
  object?: KubeObject;
  /** Why no cluster may run this version, as the end of a sentence about the pin. */
  doubt?: string;
}

/** The ACK service (or the umbrella chart) that a chart name or a repository URL refers to. */
export function parseAckChartName(chart: string | undefined): string | undefined {
  const lastSegment = chart?.replace(/(?:\.git)?\/*$/, '').replace(/.*\//, '') ?? '';
  if (lastSegment === UMBRELLA) return UMBRELLA;
  const service =
    serviceOfChartName(lastSegment) ??
    (chart?.includes('aws-controllers-k8s/') ? /^(.+)-controller$/.exec(lastSegment)?.[1] : undefined);
  return service && (listAtlasReleases(service).length > 0 || chart?.includes('aws-controllers-k8s/'))
    ? service
    : undefined;
}

/** A range resolves to the newest known release that satisfies it. */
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
  const chartService = parseAckChartName(install.chart);
  if (!chartService) return [];
  const { tool, upgradesCrds, namespace, locateVersion, object } = install;
  const version = resolveVersion(chartService, install.version);
  const pin = { ...place, tool, upgradesCrds, namespace, locateVersion, object };
  if (chartService !== UMBRELLA) return [withImageTag({ ...pin, service: chartService, version })];
  const members = version === undefined ? undefined : umbrellaMembers(version);
  // For an unknown umbrella version, use the newest release's members, and leave their versions unknown.
  return (members ?? umbrellaMembers(newestRelease(UMBRELLA)?.version ?? '') ?? []).flatMap((member) => {
    const service = serviceOfChartName(member.name);
    if (!service) return [];
    const values = dig(place.values, service);
    const enabled = dig(values, 'enabled');
    if (!(enabled === true || isExpression(enabled) || (enabled === undefined && place.valuesIncomplete))) return [];
    return withImageTag({ ...pin, service, version: resolveVersion(service, members && member.version), values });
  });
}

/** An `image.tag` value overrides the chart's version, because the image decides how the controller behaves. */
function withImageTag(pin: Pin): Pin {
  const tag = /^v?(\d+\.\d+\.\d+)(?![.\d])/.exec(textAt(pin.values, 'image', 'tag') ?? '')?.[1];
  return tag ? { ...pin, version: tag } : pin;
}

const KUSTOMIZE_BASE =
  /aws-controllers-k8s\/([a-z\d]+)-controller(?:\.git)?\/+config\/[^?]*(?:\?.*\b(?:ref|version)=([^&]+))?/;

/** Recognises the URL of a controller's upstream Kustomize base. */
export function remoteBaseToInstall(address: string, locateVersion: () => SourceLocation): Install | undefined {
  const [, service, version] = KUSTOMIZE_BASE.exec(address) ?? [];
  if (!service) return undefined;
  const source = { chart: `aws-controllers-k8s/${service}-chart`, version, locateVersion };
  return { tool: 'Kustomize', name: service, ...source, values: ['unknown'], upgradesCrds: true, tokens: [] };
}
