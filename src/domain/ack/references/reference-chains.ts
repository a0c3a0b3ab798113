// Follows the references between unsynced objects to their root cause. Computed once for all objects, in linear time.
import { unique } from '../../../lib/collections.ts';
import { stronglyConnected } from '../../../lib/graph.ts';
import type { KubeObject } from '../../kube/object.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import { awaitsTarget, type Link } from './reference-targets.ts';

const MAX_CHAIN_LENGTH = 10;
/** How many references are followed in search of the shortest path around a cycle. */
const MAX_CYCLE_SEARCH_STEPS = 100;

/** A strongly connected component: objects whose references all lead to one another, or else a single object. */
interface Component {
  /** The length of the longest chain of components from this one to its root. */
  height: number;
  /** The object at the end of the longest chain from here. */
  root: KubeObject | undefined;
}

export class ReferenceChains {
  private readonly targets = new Map<KubeObject, KubeObject[]>();
  private readonly components = new Map<KubeObject, Component>();
  /** For each object, the target that starts the longest chain. */
  private readonly next = new Map<KubeObject, KubeObject>();

  constructor(links: ReadonlyMap<KubeObject, readonly Link[]>) {
    for (const [object, out] of links) {
      const awaited = out.filter(awaitsTarget).flatMap(({ found }) => (typeof found === 'object' ? found.object : []));
      this.targets.set(object, unique(awaited.filter((target) => !isSynced(target))));
    }
    for (const members of stronglyConnected(links.keys(), (object) => this.unsyncedTargets(object))) {
      const component: Component = { height: 0, root: members.at(-1) };
      for (const member of members) this.components.set(member, component);
      for (const member of members) this.chooseNext(member, component);
    }
  }

  /** Whether the references of `target`, which `origin` refers to, lead back to `origin`. */
  isCycle(origin: KubeObject, target: KubeObject): boolean {
    return this.components.has(origin) && this.components.get(origin) === this.components.get(target);
  }

  rootOf(object: KubeObject): KubeObject {
    return this.components.get(object)?.root ?? object;
  }

  /** The first objects on the path from `target` to the root cause, or back to `origin` in a cycle. */
  chain(origin: KubeObject, target: KubeObject): KubeObject[] {
    if (this.isCycle(origin, target)) return this.findPathAroundCycle(origin, target).slice(0, MAX_CHAIN_LENGTH);
    const chain: KubeObject[] = [];
    let at: KubeObject | undefined = target;
    for (; at && !chain.includes(at) && chain.length < MAX_CHAIN_LENGTH; at = this.next.get(at)) chain.push(at);
    return chain;
  }

  private unsyncedTargets(object: KubeObject): KubeObject[] {
    return this.targets.get(object) ?? [];
  }

  private chooseNext(member: KubeObject, component: Component): void {
    let maxHeight = -1;
    for (const target of this.unsyncedTargets(member)) {
      const other = this.components.get(target) ?? component;
      const height = other === component ? 0 : other.height + 1;
      if (height < maxHeight) continue;
      maxHeight = height;
      this.next.set(member, target);
      if (other !== component && height >= component.height) Object.assign(component, { height, root: other.root });
    }
  }

  /** The shortest path from `target` to `origin`. If the search gives up, the part of the cycle that it covered. */
  private findPathAroundCycle(origin: KubeObject, target: KubeObject): KubeObject[] {
    const cameFrom = new Map<KubeObject, KubeObject | undefined>([[target, undefined]]);
    let stepsLeft = MAX_CYCLE_SEARCH_STEPS;
    let last = target;
    for (const object of cameFrom.keys()) {
      last = object;
      if (object === origin) break;
      for (const next of this.unsyncedTargets(object).slice(0, stepsLeft)) {
        stepsLeft--;
        if (!cameFrom.has(next) && this.isCycle(origin, next)) cameFrom.set(next, object);
      }
    }
    const path = [];
    for (let at: KubeObject | undefined = last; at; at = cameFrom.get(at)) path.push(at);
    return path.reverse();
  }
}
