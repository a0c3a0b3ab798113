// Narrows the search for controllers, in a cluster that has thousands of Deployments and Helm releases.
import { atlasServices } from '../../domain/ack/atlas/releases.ts';
import type { Workload } from '../../domain/ack/controller/workloads.ts';
import { helmOwnerOf } from '../../domain/helm/release.ts';
import { RBAC_GROUP } from '../../domain/rbac/rules.ts';
import { builtIn, unlessUnreadable, type TableRow } from '../../domain/kube/reader.ts';
import { ofServices } from '../cluster/definitions.ts';
import type { Inventory } from '../cluster/inventory.ts';
import { findRecords, type ReleaseIndexEntry } from '../cluster/releases.ts';
import { Search } from '../cluster/search.ts';

/** If nothing points to a service's Helm release, all releases are searched, but only up to this many. */
const FEW_RELEASES = 50;

const MENTIONS_ACK = /aws-controllers-k8s|\back\b/;

/** A table row has the Deployment's name, containers, images and selector. ACK's container is named `controller`. */
export function mayBeController(installedServices: readonly string[]): (row: TableRow) => boolean {
  const services = new Set([...atlasServices(), ...installedServices]);
  return ({ text }) =>
    MENTIONS_ACK.test(text) ||
    /[ ,"]controller[ ,"]/.test(text) ||
    [...text.matchAll(/([a-z\d]+)-(?:controller|chart)\b/g)].some(([, service = '']) => services.has(service));
}

export function mentionsAck({ namespace, name }: ReleaseIndexEntry): boolean {
  return MENTIONS_ACK.test(`${namespace} ${name}`);
}

/** A tool that takes over a Deployment may drop Helm's annotations, so fall back to its instance label or name. */
export function findWorkloadRecords(
  index: readonly ReleaseIndexEntry[],
  workloads: readonly Workload[],
): ReleaseIndexEntry[] {
  return workloads.flatMap(({ deployment, instance }) => {
    const owner = helmOwnerOf(deployment);
    if (owner) return findRecords(index, [owner]);
    const { namespace, name: deploymentName } = deployment.metadata;
    return index.filter(
      ({ name, ...listed }) => listed.namespace === namespace && (name === instance || deploymentName.startsWith(name)),
    );
  });
}

/** For services with CRDs but no Deployment: finds releases that may have lost the Deployment, or ship only CRDs. */
export async function findServiceRecords(
  index: readonly ReleaseIndexEntry[],
  services: readonly string[],
  { reader, definitions }: Inventory,
): Promise<ReleaseIndexEntry[]> {
  if (index.length <= FEW_RELEASES) return [...index];
  const mentionsService = (text: string): boolean => text.split(/[^a-z\d]+/).some((word) => services.includes(word));
  const roles = new Search(reader, builtIn(RBAC_GROUP, 'ClusterRole'), helmOwnerOf);
  const [roleOwners = [], crds] = await Promise.all([
    unlessUnreadable(roles.find(({ name }) => mentionsService(name))),
    definitions.areForbidden().then((forbidden) => (forbidden ? undefined : definitions.crds(ofServices(services)))),
  ]);
  const crdOwners = [...(crds?.values() ?? [])].flatMap((crd) => helmOwnerOf(crd) ?? []);
  return [...findRecords(index, [...roleOwners, ...crdOwners]), ...index.filter(({ name }) => mentionsService(name))];
}
