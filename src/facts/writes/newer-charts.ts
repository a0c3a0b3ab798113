import { findMatchingRevisions, isAsReleased } from '../../domain/ack/atlas/crd-age.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { newestRelease } from '../../domain/ack/atlas/releases.ts';
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { keepsField, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import type { Pruned } from '../../domain/crd/prune.ts';
import { misspeltField } from '../../domain/crd/suggest-field.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { versionOf } from '../../domain/kube/object.ts';
import type { Intent } from '../../model/write-facts.ts';
import type { Sources } from '../sources.ts';

/**
 * For each dropped field that `chart` lacks and a later version has: the first that does.
 * The registry is asked only about versions after the atlas's, and a field that no likely spelling explains.
 */
export async function findFirstVersions(
  { crd, written, status, dropped }: Intent & Pruned & { status?: CrdStatus },
  chart: Chart | undefined,
  { search, catalog }: Sources,
): Promise<Map<Path, string>> {
  const service = serviceOfGroup(crd.spec.group);
  const address =
    (status?.running ?? status?.target)?.controller?.address ??
    (service ? catalog.serviceChartAddress(service) : undefined);
  const apiVersion = versionOf(written);
  const schema = schemaOf(chart?.crd(crd.metadata.name) ?? crd, apiVersion);
  const named = status?.running && status.target;
  const copy = chart?.crd(crd.metadata.name);
  // A fork's later versions need not have what ACK's do.
  const isAcks =
    service && (chart && copy ? isAsReleased({ chart, crd: copy }) : findMatchingRevisions(crd, service).length > 0);
  const lacking = chart?.version ?? (isAcks ? findMatchingRevisions(crd, service)[0]?.first.version : undefined);
  const versions = new Map<Path, string>();
  for (const { path } of dropped) {
    if (keepsField(schema, path)) continue;
    const query = { crd: crd.metadata.name, apiVersion, path, after: lacking };
    const inNamed = named && keepsField(schemaOf(named.crd, apiVersion), path);
    const isSpec = path.segments[0] === 'spec';
    const searchRegistry = async (): Promise<string | undefined> => {
      if (!address || (!inNamed && (!isSpec || misspeltField(path, written, schema)))) return undefined;
      return search?.firstWithField(address, { ...query, after: isAcks ? newestRelease(service)?.version : lacking });
    };
    const version =
      (isAcks && (isSpec || inNamed) ? firstReleaseWithField(service, query) : undefined) ??
      (await searchRegistry()) ??
      (inNamed ? named.chart.version : undefined);
    if (version) versions.set(path, version);
  }
  return versions;
}
