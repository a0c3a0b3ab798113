/** A wildcard in a schema path: every item of a list. */
export const ITEMS: unique symbol = Symbol('[]');
/** A wildcard in a schema path: every value of a map. */
export const VALUES: unique symbol = Symbol('{}');

export type Key = string | number;
export type Segment = Key | typeof ITEMS | typeof VALUES;

/** A path into an object or a schema, kept as segments until it is printed. */
export class Path {
  static readonly root: Path = new Path([]);
  readonly segments: readonly Segment[];

  private constructor(segments: readonly Segment[]) {
    this.segments = segments;
  }

  static of(...segments: Segment[]): Path {
    return new Path(segments);
  }

  child(segment: Segment): Path {
    return new Path([...this.segments, segment]);
  }

  get parent(): Path {
    return new Path(this.segments.slice(0, -1));
  }

  /** The last segment, if it is a field name. */
  get field(): string | undefined {
    const last = this.segments.at(-1);
    return typeof last === 'string' ? last : undefined;
  }

  /** The segments without wildcards. A path into an object has no wildcards, so it is unchanged. */
  get keys(): Key[] {
    return this.segments.filter((segment) => typeof segment !== 'symbol');
  }

  /** The schema path for this object path: each list index becomes `ITEMS`. */
  get forAnyItem(): Path {
    return new Path(this.segments.map((segment) => (typeof segment === 'number' ? ITEMS : segment)));
  }

  /** Whether the other path is this one, or lies below it. */
  contains({ segments }: Path): boolean {
    return this.segments.every((segment, index) => segments[index] === segment);
  }

  overlaps(other: Path): boolean {
    return this.contains(other) || other.contains(this);
  }

  /** Whether this schema path matches that object path. */
  describes({ segments }: Path): boolean {
    const fits = (wanted: Segment, actual: Segment | undefined): boolean =>
      wanted === actual ||
      (wanted === ITEMS && typeof actual === 'number') ||
      (wanted === VALUES && typeof actual === 'string');
    return (
      this.segments.length === segments.length && this.segments.every((wanted, index) => fits(wanted, segments[index]))
    );
  }

  toPointer(): string {
    return this.keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
  }

  toString(): string {
    return this.segments.map(formatSegment).join('').replace(/^\./, '');
  }

  toJSON(): string {
    return this.toString();
  }
}

function formatSegment(segment: Segment): string {
  if (typeof segment === 'symbol') return segment.description ?? '';
  if (typeof segment === 'number') return `[${segment}]`;
  return /^[\w-]+$/.test(segment) ? `.${segment}` : `[${JSON.stringify(segment)}]`;
}
