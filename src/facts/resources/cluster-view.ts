import { ClusterView, type ClusterContents } from '../../domain/ack/export/cluster-view.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { ExternalControllers } from '../controllers/external.ts';
import { readControllerState } from '../controllers/state.ts';
import type { Sources } from '../sources.ts';
import { readObjectGraph } from './object-graph.ts';

/** Reads every ACK object, and the controllers of `services`. `namespaces` are read at least, if not all can be. */
export async function readClusterView(
  sources: Sources,
  wanted: { scope?: readonly Resource[]; namespaces: readonly string[]; services: readonly string[] },
  now: number,
): Promise<ClusterView> {
  const { inventory } = sources;
  const external = new ExternalControllers(inventory, sources.controllers, now);
  const [objects, crds = [], namespaces, { all }, absent] = await Promise.all([
    readObjectGraph(sources, wanted.scope ?? [], [...wanted.namespaces]),
    inventory.definitions.types(),
    inventory.namespaces(wanted.namespaces),
    sources.controllers(),
    external.absentServices(),
  ]);
  const involved = all.filter(({ service, crdsOnly }) => !crdsOnly && wanted.services.includes(service));
  const controllers = await Promise.all(involved.map((each) => readControllerState(each, inventory, now, false)));
  const outside: ClusterContents['outside'] = new Map();
  for (const service of absent.filter((each) => wanted.services.includes(each))) {
    const { sign } = await external.findPresence(service);
    outside.set(service, !sign ? 'none' : (await external.hasCrdsOfCapability()) ? 'capability' : 'other');
  }
  return new ClusterView({ ...objects, crds, controllers, outside, namespaces });
}
