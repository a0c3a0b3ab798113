declare const Bun: { gc(isSynchronous: boolean): void } | undefined;

/**
 * A full collection, in the executable only. On a machine with plenty of memory, Bun lets the heap triple before it
 * looks at old objects again, and only the environment can change that.
 */
export function collectGarbage(): void {
  if (typeof Bun !== 'undefined') Bun.gc(true);
}
