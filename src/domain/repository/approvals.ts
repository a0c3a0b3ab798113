// Approvals: the entries in .ack-doctor.yaml with which a team accepts one specific risky change.
import { sha256 } from '../../lib/digest.ts';
import { canonical } from '../../lib/values.ts';
import { MASK } from '../secrets/values.ts';
import type { SourceLocation } from './manifests.ts';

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
  /** The top-level keys that the file has. */
  existingKeys: readonly string[];
  /** The approvals in the base revision, which were given for earlier changes. */
  inBase: Approval[];
  /** The base's commit. Set instead of `inBase` if the file is outside the repository, and so has no history. */
  commit?: string;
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
