// Approvals: the entries in .ack-doctor.yaml with which a team accepts one specific risky change.
import { sha256 } from '../../lib/digest.ts';
import { UserError } from '../../lib/errors.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical, dig, isFields, textAt } from '../../lib/values.ts';
import { MASK } from '../secrets/values.ts';
import { itemsAt, type LocatedValue, type SourceLocation } from './manifests.ts';

export const CONFIG_FILE = '.ack-doctor.yaml';

const CODES = ['resource-removed', 'protection-removed', 'immutable-changed', 'change-unjudged'];
const FIELDS = ['code', 'object', 'change', 'reason'];

export interface Approval {
  code: string;
  /** The object's name, as the report prints it. */
  object: string;
  /** A digest of what is approved. */
  change: string;
  /** Undefined if the file does not have this approval yet. */
  approvedAt?: SourceLocation;
}

export interface Approvals {
  /** The file, as the user would type it. */
  file: string;
  given: Approval[];
  /** Whether the file already has the `approved` key. */
  hasList: boolean;
  /** The approvals in the base revision, which were given for earlier changes. */
  inBase: Approval[];
  /** The base's commit. Set instead of `inBase` if the file is outside the repository, and so has no history. */
  commit?: string;
}

/** Throws a UserError. */
export function parseApprovals(documents: readonly LocatedValue[]): Pick<Approvals, 'given' | 'hasList'> {
  const [config, another] = documents;
  const reject = ({ file, line }: SourceLocation, why: string): never => {
    throw new UserError(`${file}:${line}: ${why}`);
  };
  const validate = (located: LocatedValue, what: string, fields: string[]): void => {
    if (!isFields(located.value)) return reject(located.locate([]), `${what} must be a map, with ${listOf(fields, 4)}`);
    const unknown = Object.keys(located.value).find((key) => !fields.includes(key));
    if (unknown !== undefined)
      reject(located.locate([unknown]), `${what} has no field "${unknown}", only ${listOf(fields, 4)}`);
  };
  if (!config) return { given: [], hasList: false };
  if (another) reject(another.locate([]), 'the configuration must be one map, with a list under "approved"');
  validate(config, 'the configuration', ['approved']);
  const list = dig(config.value, 'approved');
  if (!Array.isArray(list ?? [])) reject(config.locate(['approved']), 'approved must be a list');
  const given = itemsAt(config, 'approved').map((item) => {
    validate(item, 'an approval', FIELDS);
    const field = (name: string): string =>
      textAt(item.value, name) ?? reject(item.locate([name]), `an approval needs its ${name}, as check printed it`);
    if (!CODES.includes(field('code'))) reject(item.locate(['code']), `only ${listOf(CODES, 4)} can be approved`);
    // The name may have been copied from a wrapped line of the report, so collapse whitespace.
    const object = field('object').replace(/\s+/g, ' ');
    return { code: field('code'), object, change: field('change'), approvedAt: item.locate([]) };
  });
  return { given, hasList: list !== undefined };
}

/**
 * The approval that a change needs. Users store the digest, so `content` must be stable across versions of this tool.
 * The digest also covers the object's earlier approvals, so that an old approval cannot be reused for a new change.
 */
export function lookUpApproval(code: string, object: string, content: unknown, file: Approvals): Approval {
  const name = object.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const isForObject = (each: Approval): boolean => each.code === code && matchesMasked(name, each.object);
  const earlier = file.inBase.filter(isForObject).map(({ change }) => change);
  // The letter keeps YAML from reading the digest as a number.
  const change = `c${sha256(canonical([code, name, content, earlier, file.commit])).slice(0, 11)}`;
  const approvedAt = file.given.find((each) => each.change === change && isForObject(each))?.approvedAt;
  return { code, object: name, change, approvedAt };
}

/** The report redacts any part of a name that looks like a secret, so match what is around the redaction. */
function matchesMasked(name: string, printed: string): boolean {
  const [first = '', ...others] = printed.split(MASK);
  return others.length === 0 ? name === printed : name.startsWith(first) && name.endsWith(others.at(-1) ?? '');
}

const quoted = (text: string): string => (/^\w[\w ./-]*$/.test(text) ? text : JSON.stringify(text));

export function formatApprovals(wanted: readonly Approval[], { hasList }: Approvals): string {
  const items = wanted.map(
    ({ code, object, change }) => `  - code: ${code}\n    object: ${quoted(object)}\n    change: ${change}\n`,
  );
  return (hasList ? '' : 'approved:\n') + items.join('');
}

/** YAML flow style, which stays valid wherever the surrounding sentence is wrapped. */
export function formatApprovalInline({ code, object, change }: Approval): string {
  return `{code: ${code}, object: ${JSON.stringify(object)}, change: ${change}}`;
}
