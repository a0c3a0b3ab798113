// Compares a subnet's CIDR block with its VPC's blocks, and with those of the other subnets of that VPC.
import { isIP } from 'node:net';
import { sortBy, unique } from '../../../lib/collections.ts';
import { entriesOf, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import { parseError } from '../errors/parsed-error.ts';
import { says } from '../errors/patterns.ts';
import { quotesValue } from '../errors/quoted-values.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { findConditionError } from '../lifecycle/conditions.ts';
import type { Resource } from '../resource.ts';

export interface CidrBlock {
  text: string;
  /** The binary digits that all its addresses start with. */
  bits: string;
  family: 'ipv4' | 'ipv6';
}

export interface CidrField {
  path: Path;
  block: CidrBlock;
}

/** What surrounds a subnet whose block AWS refuses. */
export interface Network {
  /** Undefined if no object that could be read manages the VPC. */
  vpc?: KubeObject;
  /** The other subnets that exist in the VPC. */
  subnets: Resource[];
}

export function parseCidr(text: string): CidrBlock | undefined {
  const [, address = '', digits] = /^([\da-f.:]{2,45})\/(\d{1,3})$/i.exec(text) ?? [];
  const [version, prefix] = [isIP(address), Number(digits)];
  if (version === 0 || prefix > (version === 4 ? 32 : 128)) return undefined;
  const bits = toBits(address).slice(0, prefix);
  return { text, bits, family: version === 4 ? 'ipv4' : 'ipv6' };
}

function toBits(address: string): string {
  const [head = '', tail = ''] = address
    .split('::')
    .map((half) =>
      (half.match(/[\da-f.]+/gi) ?? [])
        .flatMap((group) =>
          group.includes('.')
            ? group.split('.').map((byte) => Number(byte).toString(2).padStart(8, '0'))
            : parseInt(group, 16).toString(2).padStart(16, '0'),
        )
        .join(''),
    );
  return head.padEnd(128 - tail.length, '0') + tail;
}

export function contains(outer: CidrBlock, inner: CidrBlock): boolean {
  return outer.family === inner.family && inner.bits.startsWith(outer.bits);
}

/** Two CIDR blocks never overlap in part: either they are apart, or one contains the other. */
export const overlaps = (a: CidrBlock, b: CidrBlock): boolean => contains(a, b) || contains(b, a);

/** For each item whose block lies in that of others, or equals an earlier one's: those others, the widest first. */
export function findEnclosing<T extends { block: CidrBlock }>(items: readonly T[], most: number): Map<T, T[]> {
  const enclosing = new Map<T, T[]>();
  let open: T[] = [];
  // In this order, a block comes just before those that it contains.
  for (const item of sortBy(items, ({ block }) => block.family + block.bits)) {
    open = open.filter(({ block }) => contains(block, item.block)).slice(0, most);
    enclosing.set(item, open);
    open = [...open, item];
  }
  return enclosing;
}

export function listCidrFields({ object, crd }: Resource): CidrField[] {
  return (namingRules(crd).cidrFields ?? []).flatMap((field) => {
    const block = parseCidr(textAt(object.spec, field) ?? '');
    return block ? { path: Path.of('spec', field), block } : [];
  });
}

/** The blocks that the object's error may be about. None if it quotes a block that the spec no longer has. */
export function findRefusedBlocks(resource: Resource): CidrField[] {
  const error = resource.object.metadata.deletionTimestamp ? undefined : findConditionError(resource.object);
  const fields = error ? listCidrFields(resource) : [];
  if (!error || fields.length === 0) return [];
  const { awsCode = '', awsMessage } = parseError(error.text);
  const quoted = fields.filter(({ block }) => quotesValue(awsMessage, block.text));
  return /[\d:]\/\d/.test(awsMessage) || !says('cidr-code', awsCode) ? quoted : fields;
}

/** Every block that the VPC has or asks for. The status alone has those that AWS chose, and also lists former ones. */
export function listVpcBlocks({ spec, status }: KubeObject): CidrBlock[] {
  const isFormer = (value: unknown): boolean =>
    entriesOf(value).some(([, child]) => /^(?:disassociat|fail)/.test(textAt(child, 'state') ?? ''));
  const collect = (value: unknown): string[] =>
    entriesOf(value).flatMap(([key, child]) =>
      typeof child === 'string' ? child : key === 'tags' || isFormer(child) ? [] : collect(child),
    );
  return unique([...collect(spec), ...collect(status)]).flatMap((text) => parseCidr(text) ?? []);
}
