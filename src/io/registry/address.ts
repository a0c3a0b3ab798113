// Addresses and versions can come from cluster data, so they are checked before they reach a URL or a file path.
import type { ChartAddress } from '../../domain/helm/address.ts';
import { UserError } from '../../lib/errors.ts';

export interface CheckedAddress {
  /** The URL as it was given, which may contain a password. */
  url: URL;
  /** Normalised, with no password or trailing slash, so it is safe to print and to use as a key. */
  repository: string;
  name: string;
}

const NAME = /^[a-z\d][\w.-]{0,127}$/i;
const VERSION = /^[a-z\d][\w.+-]{0,127}$/i;
const OCI_REPOSITORY = /^oci:\/\/(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:\/[a-z\d][\w.-]*)*\/*$/i;

export function checkAddress({ repository, name }: ChartAddress): CheckedAddress {
  if (!NAME.test(name)) throw new UserError(`${JSON.stringify(name)} is not a chart name`);
  const wellFormed = OCI_REPOSITORY.test(repository) || /^https?:\/\//.test(repository);
  if (!wellFormed || !URL.canParse(repository.replace(/^oci:/i, 'https:'))) {
    const shown = JSON.stringify(repository.replace(/^(\w+:\/\/)?.*@/s, '$1'));
    throw new UserError(`${shown} is not a chart repository: expected oci://HOST/PREFIX or an http(s) URL`);
  }
  const url = new URL(repository);
  return { url, repository: `${url.protocol}//${url.host.toLowerCase()}${url.pathname.replace(/\/+$/, '')}`, name };
}

/** The version as given, then with the `v` added or removed: ACK's charts dropped the prefix in May 2023. */
export function versionSpellings(version: string): string[] {
  if (!VERSION.test(version)) throw new UserError(`${JSON.stringify(version)} is not a chart version`);
  if (/^v\d/.test(version)) return [version, version.slice(1)];
  return /^\d/.test(version) ? [version, `v${version}`] : [version];
}
