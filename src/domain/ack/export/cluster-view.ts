// The source or the destination of a move: its ACK objects, and whether its controllers would adopt a manifest.
import { groupBy, remember } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';
import { findCrd, schemaOf, type Crd } from '../../crd/crd.ts';
import { prune } from '../../crd/prune.ts';
import { versionOf, type KubeObject } from '../../kube/object.ts';
import { formatSubject, subjectKey, subjectOf } from '../../kube/subject.ts';
import type { ControllerState } from '../controller/controller-state.ts';
import { featureSupport, firstReleaseWith, inferRuntimeRange, runtimeSupport } from '../controller/runtime.ts';
import { findAdoptionSupport, missingKeys } from '../identity/adoption.ts';
import { ClaimIndex } from '../identity/competing-claims.ts';
import type { Namespaces } from '../lifecycle/protection.ts';
import { serviceOfGroup } from '../names.ts';
import { resourceKey, type ObjectGraph } from '../references/object-graph.ts';
import { controllersWatching, withControllers, type ManagedResource, type Resource } from '../resource.ts';
import { adoptionFieldsOf, withPinnedStatus } from './manifest.ts';

export interface ClusterContents {
  graph: ObjectGraph;
  /** Every ACK kind was listed in every namespace. */
  complete: boolean;
  crds: Crd[];
  controllers: ControllerState[];
  /** For each service that is known to have no controller in the cluster: what serves it from outside. */
  outside: Map<string, 'none' | 'capability' | 'other'>;
  namespaces: Namespaces;
}

/** `unproven` if the controller may well adopt the manifest, but that could not be confirmed. */
export interface Obstacle {
  reason: string;
  unproven?: true;
}

const GATES = { 'adoption-by-annotation': 'ResourceAdoption', 'read-only': 'ReadOnlyResources' } as const;
const FEATURES = Object.keys(GATES) as (keyof typeof GATES)[];

/** A Capability's flags cannot be read. AWS documents that it adopts by annotation, but not that read-only works. */
const UNDER_CAPABILITY: Obstacle = {
  reason:
    'an EKS Capability is not known to honour read-only, so a copy might change its resource at once. No step creates one there.',
  unproven: true,
};

export class ClusterView {
  private readonly byKey: Map<string, Resource>;

  constructor(readonly contents: ClusterContents) {
    this.byKey = new Map(contents.graph.resources.map((resource) => [resourceKey(resource), resource]));
  }

  /** The stored object of the manifest's kind and name. */
  find(manifest: KubeObject, namespace = manifest.metadata.namespace): Resource | undefined {
    return this.byKey.get(subjectKey({ ...subjectOf(manifest), namespace }));
  }

  manage(resource: Resource): ManagedResource {
    return withControllers([resource], this.contents.controllers)[0] as ManagedResource;
  }

  findCrd(manifest: KubeObject): Crd | undefined {
    return findCrd(this.contents.crds, manifest);
  }

  /** Why applying the manifest here might not end in a read-only adoption. A controller that cannot adopt creates. */
  findObstacle(manifest: KubeObject): Obstacle | undefined {
    const crd = this.findCrd(manifest);
    if (!crd) return { reason: 'the destination lacks its CRD' };
    const schema = schemaOf(crd, versionOf(manifest));
    const [dropped] = schema ? prune(manifest, schema).dropped : [];
    if (dropped) return { reason: `the destination's CRD would drop ${String(dropped.path)}` };
    const service = serviceOfGroup(crd.spec.group);
    if (!service) return undefined;
    const resource = this.manage({ object: manifest, crd });
    const watching = controllersWatching(manifest, resource.candidates);
    const outside = this.contents.outside.get(service);
    if (watching.length === 0 && (resource.candidates.length > 0 || outside === 'none'))
      return { reason: `no ${service} controller would watch it at the destination` };
    const obstacles = (watching.length > 0 ? watching : [undefined]).flatMap(
      (owner) => findControllerObstacle({ ...resource, owner }, service) ?? [],
    );
    return obstacles.find(({ unproven }) => !unproven) ?? (outside === 'capability' ? UNDER_CAPABILITY : obstacles[0]);
  }

  /** Returns a search for another object that can change a manifest's AWS resource. `own` are not such objects. */
  rivalFinder(own: ReadonlySet<Resource | undefined>): (manifest: KubeObject) => string | undefined {
    const { resources, findTarget } = this.contents.graph;
    // Two contexts may lead to one cluster, and then each object is in both views.
    const uids = new Set([...own].flatMap((resource) => resource?.object.metadata.uid ?? []));
    const others = resources.filter((resource) => !own.has(resource) && !uids.has(resource.object.metadata.uid ?? ''));
    const byType = groupBy(withControllers(others, this.contents.controllers), ({ crd }) => crd.metadata.name);
    const indexes = new Map<Crd, ClaimIndex>();
    return (manifest) => {
      const crd = this.findCrd(manifest);
      if (!crd || !serviceOfGroup(crd.spec.group)) return undefined;
      const index = remember(indexes, crd, () => new ClaimIndex(byType.get(crd.metadata.name) ?? [], findTarget));
      // Without a name, so that an object which has the manifest's is not taken for the manifest itself.
      const object = withPinnedStatus({ ...manifest, metadata: { ...manifest.metadata, name: '' } });
      const { rival } = index.search({ object, crd });
      return rival && rival.claim !== 'asks' ? formatSubject(rival.object) : undefined;
    };
  }
}

function findControllerObstacle(resource: ManagedResource, service: string): Obstacle | undefined {
  const { object, owner } = resource;
  const controller = [service, owner?.controller.runningVersion].filter(Boolean).join(' ');
  const { method, keys, known } = findAdoptionSupport(resource);
  if (runtimeSupport('adoption-by-annotation', inferRuntimeRange(object, owner)) === 'ignored') {
    const first = firstReleaseWith('adoption-by-annotation', service)?.version;
    return { reason: `${controller} cannot adopt by annotation${first ? `; ${first} can` : ''}` };
  }
  if (method !== 'annotation' || (known && keys.length === 0))
    return { reason: `${controller} cannot adopt this kind` };
  const off = FEATURES.flatMap((feature) => (featureSupport(feature, resource) === 'ignored' ? GATES[feature] : []));
  if (off.length > 0) return { reason: `${controller} needs ${listOf(off)} on in its feature gates` };
  const missing = missingKeys(keys, Object.keys(adoptionFieldsOf(object)));
  if (missing.length > 0)
    return { reason: `${controller} needs the adoption key ${listOf(missing)}, which is not known` };
  return FEATURES.some((feature) => featureSupport(feature, resource) === 'unproven')
    ? {
        reason: `the ${service} controller's version or feature gates could not be read. Without adoption it would create new resources, so do not apply the file by hand.`,
        unproven: true,
      }
    : undefined;
}
