const MiB = 1024 * 1024;

/** The limits on input. docs/input.md states them; keep the two in step. */
export const limits = {
  fileBytes: 256 * MiB,
  nesting: 200,
  /** YAML aliases may add `aliasBytes` to an input, plus `aliasRatio` times the size of the documents that use them. */
  aliasBytes: 2 * MiB,
  aliasRatio: 16,
  archiveBytes: 32 * MiB,
  unpackedBytes: 128 * MiB,
  /** An archive may unpack to `smallArchiveBytes`, plus `chartRatio` times its own size. */
  smallArchiveBytes: 2 * MiB,
  chartRatio: 40,
  /** The same ratio for a Helm release record, whose manifest compresses far better than a chart. */
  recordRatio: 150,
  responseBytes: 256 * MiB,
  logBytes: 8 * MiB,
  /** The size of an IAM policy without white space. IAM itself allows a role's policy 10 KiB. */
  policyBytes: 128 * 1024,
  /** The most unknown fields and invalid values that a run lists for its files. */
  listedFaults: 5000,
  /** The most RBAC permissions (one verb on one resource) that a run may check, and may find missing. */
  checkedPermissions: 250_000,
  missingPermissions: 20_000,
} as const;

export function inMiB(bytes: number): string {
  return `${Math.round(bytes / MiB)} MiB`;
}

/** The most that a compressed input of this size may unpack to. */
export function unpackLimit(packedBytes: number, ratio: number): number {
  return Math.min(limits.smallArchiveBytes + packedBytes * ratio, limits.unpackedBytes);
}

/** Input exceeds a limit. The message says which, as a clause that can follow "refused:". */
export class LimitError extends Error {}

export function tooDeep(): LimitError {
  return new LimitError(`it nests more than ${limits.nesting} levels deep`);
}
