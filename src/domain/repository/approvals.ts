// The changes that a team has approved in .ack-doctor.yaml, each by name.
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
  /** Absent if the file does not have this approval yet. */
  approvedAt?: SourceLocation;
}

export interface Approvals {
  /** The file, as the user would type it. */
  file: string;
  given: Approval[];
  /** Whether the file has the key under which they go. */
  hasList: boolean;
  /** The approvals that the base has. Each was for an earlier change. */
  inBase: Approval[];
  /** For a file that the repository does not hold, and so has no history: the base's commit. */
  commit?: string;
}

/** Throws a UserError. */
export function parseApprovals(documents: readonly LocatedValue[]): Pick<Approvals, 'given' | 'hasList'> {
  const [config, another] = documents;
  const reject = ({ file, line }: SourceLocation, why: string): never => {
    throw new UserError(`${file}:${line}: ${why}`);
  };
  const validate = (written: LocatedValue, what: string, fields: string[]): void => {
    if (!isFields(written.value)) return reject(written.locate([]), `${what} must be a map, with ${listOf(fields, 4)}`);
    const unknown = Object.keys(written.value).find((key) => !fields.includes(key));
    if (unknown !== undefined)
      reject(written.locate([unknown]), `${what} has no field "${unknown}", only ${listOf(fields, 4)}`);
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
    // A line of the report may have been wrapped.
    const object = field('object').replace(/\s+/g, ' ');
    return { code: field('code'), object, change: field('change'), approvedAt: item.locate([]) };
  });
  return { given, hasList: list !== undefined };
}

/**
 * The approval that a change needs. Users store the digest, so `content` must stay the same from release to release. It
 * also covers the earlier approvals of the same object, so that none of them can hold for this change too.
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

/** The report masks a part of a name that looks like a secret. The digest covers the whole name all the same. */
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

/** For a sentence, which may be wrapped anywhere. */
export function formatApprovalInline({ code, object, change }: Approval): string {
  return `{code: ${code}, object: ${JSON.stringify(object)}, change: ${change}}`;
}
