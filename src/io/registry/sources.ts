import { ACK_REGISTRY } from '../../domain/ack/crds/charts.ts';
import { remember } from '../../lib/collections.ts';
import type { Trace } from '../net/http.ts';
import type { CheckedAddress } from './address.ts';
import { HttpRepositorySource } from './http-source.ts';
import type { Timing } from './host.ts';
import { OciSource } from './oci-source.ts';
import { RegistryClient } from './registry-client.ts';
import { Transport } from './transport.ts';

/** A place that serves charts: an OCI registry or an HTTP Helm repository. */
export interface ChartSource {
  /** Every version or tag that the source lists for the chart, in any order. */
  versions(name: string): Promise<string[]>;
  /** The verified archive, or undefined when there is no such chart or version. */
  archive(name: string, version: string): Promise<Buffer | undefined>;
}

export interface NetworkOptions {
  plainHttp: boolean;
  trace?: Trace;
  /** Overrides the default timeouts. `helperMs` is how long a credential helper may take. */
  timing?: Partial<Timing & { helperMs: number }>;
}

/** Returns a function that gives the source for an address. Sources share connections, tokens and rate limits. */
export function createSources({ plainHttp, timing, trace }: NetworkOptions): (address: CheckedAddress) => ChartSource {
  const transport = new Transport(timing, trace);
  const registries = new Map<string, RegistryClient>();
  const repositories = new Map<string, HttpRepositorySource>();
  return (address) => {
    if (address.url.protocol !== 'oci:')
      return remember(repositories, address.repository, () => new HttpRepositorySource(address, transport, plainHttp));
    const { host, hostname, pathname } = new URL(address.repository);
    // Never use plain HTTP for ECR Public: --plain-http is meant for a mirror or a --chart in the same run.
    const scheme = plainHttp && hostname !== new URL(ACK_REGISTRY).hostname ? 'http' : 'https';
    const client = remember(registries, host, () => new RegistryClient(scheme, host, transport, timing?.helperMs));
    return new OciSource(client, pathname);
  };
}
