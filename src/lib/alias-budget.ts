// Guards against YAML alias bombs. js-yaml shares aliased nodes, so a bomb would only go off when walked or printed.
import type { LoadOptions } from 'js-yaml';
import { LimitError, inMiB, limits, tooDeep } from './limits.ts';

/** The cost of a node, on top of its text and the indentation that it would be printed with. */
const NODE_BYTES = 32;
const INDENT_BYTES = 2;

/** The bytes that aliases and merge keys may still add to one input. All its documents and files share the budget. */
export class AliasBudget {
  private bytesLeft: number = limits.aliasBytes;

  /** A js-yaml listener for this document. It charges each alias when read, before a merge or a key can copy it. */
  listenerFor(text: string): LoadOptions['listener'] {
    if (!mayHaveAliases(text)) return undefined;
    this.bytesLeft += text.length * limits.aliasRatio;
    let depth = 0;
    let previous = 'open';
    return (event, state) => {
      // js-yaml has no alias event. An alias shows as a node with a value, but with no kind and no children.
      if (event === 'close' && previous === 'open' && !state.kind && state.result !== null)
        this.charge(state.result, depth);
      depth += event === 'open' ? 1 : -1;
      previous = event;
    };
  }

  private charge(value: unknown, depth: number): void {
    if (depth > limits.nesting) throw tooDeep();
    const length = typeof value === 'string' || typeof value === 'bigint' ? String(value).length : 0;
    this.spend(NODE_BYTES + depth * INDENT_BYTES + length);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, child] of Object.entries(value)) {
      if (!Array.isArray(value)) this.spend(key.length);
      this.charge(child, depth + 1);
    }
  }

  private spend(bytes: number): void {
    if (bytes > this.bytesLeft) {
      throw new LimitError(
        `its aliases expand the input by more than ${inMiB(limits.aliasBytes)} plus ${limits.aliasRatio} times its size`,
      );
    }
    this.bytesLeft -= bytes;
  }
}

export function mayHaveAliases(text: string): boolean {
  return text.includes('&') && text.includes('*');
}
