// Follows the references between unsynced objects to their root cause. Computed once for all objects, in linear time.
import { remember, unique } from '../../../lib/collections.ts';
import { stronglyConnected } from '../../../lib/graph.ts';
import type { KubeObject } from '../../kube/object.ts';
import { subjectOf, type Subject } from '../../kube/subject.ts';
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

interface Node {
  object: KubeObject;
  /** Shared by all the chains that pass through the object. */
  subject: Subject;
  /** The unsynced objects that it waits for. */
  targets: Node[];
  component?: Component;
  /** The target that starts the longest chain. */
  next?: Node;
  /** The number of the last search that reached it. A map for each of thousands of searches would cost far more. */
  search?: number;
  cameFrom?: Node;
}

export class ReferenceChains {
  private readonly nodes = new Map<KubeObject, Node>();
  private searches = 0;

  constructor(links: ReadonlyMap<KubeObject, readonly Link[]>) {
    const starts = [...links].map(([object, out]) => {
      const awaited = out.filter(awaitsTarget).flatMap(({ found }) => (typeof found === 'object' ? found.object : []));
      const node = this.nodeOf(object);
      node.targets = unique(awaited.filter((target) => !isSynced(target))).map((target) => this.nodeOf(target));
      return node;
    });
    for (const members of stronglyConnected(starts, ({ targets }) => targets)) {
      const component: Component = { height: 0, root: members.at(-1)?.object };
      for (const member of members) member.component = component;
      for (const member of members) chooseNext(member, component);
    }
  }

  /** Whether the references of `target`, which `origin` refers to, lead back to `origin`. */
  isCycle(origin: KubeObject, target: KubeObject): boolean {
    const { component } = this.nodeOf(origin);
    return component !== undefined && component === this.nodeOf(target).component;
  }

  rootOf(object: KubeObject): KubeObject {
    return this.nodeOf(object).component?.root ?? object;
  }

  /** The first objects on the path from `target` to the root cause, or back to `origin` in a cycle. */
  chain(origin: KubeObject, target: KubeObject): Subject[] {
    const first = this.nodeOf(target);
    const path = this.isCycle(origin, target)
      ? this.findPathAroundCycle(this.nodeOf(origin), first)
      : followNext(first);
    return path.slice(0, MAX_CHAIN_LENGTH).map(({ subject }) => subject);
  }

  private nodeOf(object: KubeObject): Node {
    return remember(this.nodes, object, () => ({ object, subject: subjectOf(object), targets: [] }));
  }

  /** The shortest path from `target` to `origin`. If the search gives up, the part of the cycle that it covered. */
  private findPathAroundCycle(origin: Node, target: Node): Node[] {
    const search = ++this.searches;
    const reached: Node[] = [];
    const reach = (node: Node, from?: Node): void => {
      node.search = search;
      node.cameFrom = from;
      reached.push(node);
    };
    reach(target);
    let stepsLeft = MAX_CYCLE_SEARCH_STEPS;
    for (const node of reached) {
      if (node === origin || stepsLeft <= 0) break;
      for (const next of node.targets) {
        if (stepsLeft-- <= 0) break;
        if (next.search !== search && next.component === origin.component) reach(next, node);
      }
    }
    const path = [];
    for (let at = origin.search === search ? origin : reached.at(-1); at; at = at.cameFrom) path.push(at);
    return path.reverse();
  }
}

function chooseNext(member: Node, component: Component): void {
  let maxHeight = -1;
  for (const target of member.targets) {
    const other = target.component ?? component;
    const height = other === component ? 0 : other.height + 1;
    if (height < maxHeight) continue;
    maxHeight = height;
    member.next = target;
    if (other !== component && height >= component.height) Object.assign(component, { height, root: other.root });
  }
}

function followNext(first: Node): Node[] {
  const path: Node[] = [];
  for (let at: Node | undefined = first; at && !path.includes(at) && path.length < MAX_CHAIN_LENGTH; at = at.next)
    path.push(at);
  return path;
}
