// A rule grants every combination of its lists, so a few kilobytes of rules can mean millions of permissions.
import { UserError } from '../../lib/errors.ts';
import { limits } from '../../lib/limits.ts';
import type { Rule } from './rules.ts';

/** A permission costs 1, or 1 per this many bytes of its names if that is more. */
const BYTES_PER_PERMISSION = 100;

const MEANINGS = { checkedPermissions: 'to check', missingPermissions: 'that are missing' } as const;

/** Counts down how many more permissions a run may expand. */
export class PermissionBudget {
  private remaining: number;

  constructor(private readonly limit: keyof typeof MEANINGS) {
    this.remaining = limits[limit];
  }

  /** The error message for rules that exceed the budget. */
  get refusal(): string {
    const most = limits[this.limit].toLocaleString('en-US');
    return `refused: the RBAC rules come to more than ${most} combinations ${MEANINGS[this.limit]}`;
  }

  /** Charges for the rules without expanding them. If they exceed the budget, charges nothing and returns false. */
  trySpend(rules: readonly Rule[]): boolean {
    const cost = rules.reduce((sum, rule) => sum + costOf(rule), 0);
    const fits = cost <= this.remaining;
    if (fits) this.remaining -= cost;
    return fits;
  }

  spend(rules: readonly Rule[]): void {
    if (!this.trySpend(rules)) throw new UserError(this.refusal);
  }
}

function costOf({ apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [], verbs }: Rule): number {
  const names = resourceNames.length > 0 ? resourceNames : [''];
  return costOfProduct([verbs, apiGroups, resources, names]) + costOfProduct([verbs, nonResourceURLs]);
}

function costOfProduct(lists: string[][]): number {
  const combinations = lists.reduce((product, { length }) => product * length, 1);
  if (combinations === 0) return 0;
  const meanBytes = lists.reduce(
    (sum, list) => sum + list.reduce((bytes, { length }) => bytes + length, 0) / list.length,
    0,
  );
  return combinations * Math.max(1, meanBytes / BYTES_PER_PERMISSION);
}
