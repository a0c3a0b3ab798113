/** The starts and all that they lead to, breadth first. */
export function reachableFrom<Node>(starts: Iterable<Node>, nextOf: (node: Node) => Iterable<Node>): Set<Node> {
  // A set's iterator reaches what is added on the way, so a long chain needs no recursion.
  const reached = new Set(starts);
  for (const node of reached) for (const next of nextOf(node)) reached.add(next);
  return reached;
}

// Tarjan's strongly connected components, each listed after every component that it leads to.
// Iterative, because a chain can be longer than the call stack is deep.
export function stronglyConnected<Node>(nodes: Iterable<Node>, nextOf: (node: Node) => readonly Node[]): Node[][] {
  const groups: Node[][] = [];
  const ungrouped: Node[] = [];
  /** A node's index in `ungrouped`, or Infinity once it has a group. */
  const indexes = new Map<Node, number>();
  const path: { place: number; earliest: number; rest: Node[] }[] = [];
  const enter = (node: Node): void => {
    const place = ungrouped.push(node) - 1;
    indexes.set(node, place);
    path.push({ place, earliest: place, rest: [...nextOf(node)] });
  };
  for (const start of nodes) {
    if (!indexes.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.rest.pop();
      if (next !== undefined) {
        const place = indexes.get(next);
        if (place === undefined) enter(next);
        else step.earliest = Math.min(step.earliest, place);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.earliest = Math.min(parent.earliest, step.earliest);
      if (step.earliest < step.place) continue;
      const group = ungrouped.splice(step.place);
      for (const node of group) indexes.set(node, Infinity);
      groups.push(group);
    }
  }
  return groups;
}
