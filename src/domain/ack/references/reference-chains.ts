// Where the references between unsynced objects lead. It is worked out once for all of them, in linear time.
import { unique } from '../../../lib/collections.ts';
import { stronglyConnected } from '../../../lib/graph.ts';
import type { KubeObject } from '../../kube/object.ts';
import { isSynced } from '../lifecycle/conditions.ts';
import type { Link } from './reference-targets.ts';

const LONGEST_CHAIN = 10;
/** How many references are followed in search of the short way round a cycle. */
const MOST_STEPS_ROUND = 100;

/** Objects whose references all lead to one another, or else one object. */
interface Knot {
  /** How many knots lie between this one and its root. */
  height: number;
  /** The object at the end of the longest chain from here. */
  root: KubeObject | undefined;
}

export class ReferenceChains {
  private readonly targets = new Map<KubeObject, KubeObject[]>();
  private readonly knots = new Map<KubeObject, Knot>();
  /** Each object's target with the longest chain behind it. */
  private readonly onward = new Map<KubeObject, KubeObject>();

  constructor(links: ReadonlyMap<KubeObject, readonly Link[]>) {
    for (const [object, own] of links) {
      const targets = own.flatMap(({ found }) => (typeof found === 'object' ? found.object : []));
      this.targets.set(
        object,
        unique(targets).filter((target) => !isSynced(target)),
      );
    }
    for (const members of stronglyConnected(links.keys(), (object) => this.targetsOf(object))) {
      const knot: Knot = { height: 0, root: members.at(-1) };
      for (const member of members) this.knots.set(member, knot);
      for (const member of members) this.chooseOnward(member, knot);
    }
  }

  /** Whether the references of `target`, which `origin` refers to, lead back to `origin`. */
  isCycle(origin: KubeObject, target: KubeObject): boolean {
    return this.knots.has(origin) && this.knots.get(origin) === this.knots.get(target);
  }

  rootOf(object: KubeObject): KubeObject {
    return this.knots.get(object)?.root ?? object;
  }

  /** The first objects on the way from `target` to the root of the trouble, or round to `origin` in a cycle. */
  chain(origin: KubeObject, target: KubeObject): KubeObject[] {
    if (this.isCycle(origin, target)) return this.wayRound(origin, target).slice(0, LONGEST_CHAIN);
    const chain: KubeObject[] = [];
    let at: KubeObject | undefined = target;
    for (; at && !chain.includes(at) && chain.length < LONGEST_CHAIN; at = this.onward.get(at)) chain.push(at);
    return chain;
  }

  private targetsOf(object: KubeObject): KubeObject[] {
    return this.targets.get(object) ?? [];
  }

  private chooseOnward(member: KubeObject, knot: Knot): void {
    let tallest = -1;
    for (const target of this.targetsOf(member)) {
      const other = this.knots.get(target) ?? knot;
      const height = other === knot ? 0 : other.height + 1;
      if (height < tallest) continue;
      tallest = height;
      this.onward.set(member, target);
      if (other !== knot && height >= knot.height) Object.assign(knot, { height, root: other.root });
    }
  }

  /** The shortest way from `target` to `origin`. If that is far, just as much of the cycle as was searched. */
  private wayRound(origin: KubeObject, target: KubeObject): KubeObject[] {
    const cameFrom = new Map<KubeObject, KubeObject | undefined>([[target, undefined]]);
    let stepsLeft = MOST_STEPS_ROUND;
    let last = target;
    for (const object of cameFrom.keys()) {
      last = object;
      if (object === origin) break;
      for (const next of this.targetsOf(object).slice(0, stepsLeft)) {
        stepsLeft--;
        if (!cameFrom.has(next) && this.isCycle(origin, next)) cameFrom.set(next, object);
      }
    }
    const way = [];
    for (let at: KubeObject | undefined = last; at; at = cameFrom.get(at)) way.push(at);
    return way.reverse();
  }
}
