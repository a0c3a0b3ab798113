import { groupBy } from '../../../lib/collections.ts';
import { readReleaseRows } from './table.ts';

interface RecommendedPolicy {
  /** The ARN of an AWS managed policy, whose actions are as of the atlas's date. Undefined for an inline policy. */
  arn?: string;
  /** Undefined if the policy could not be reduced to a list of actions. An action may contain a wildcard. */
  allows?: {
    outright: string[];
    /** Allowed only under a condition, or on some resources. */
    limited: string[];
  };
}

/** The IAM policies that a release recommends for its controller. Undefined when the atlas lacks the release. */
export function recommendedPolicies(service: string, version: string): RecommendedPolicy[] | undefined {
  const rows = readReleaseRows(service, 'policy', version);
  if (!rows) return undefined;
  return [...groupBy(rows, ([name]) => name)].map(([name, own]) => {
    const actions = (wanted: string): string[] => own.flatMap(([, action = '', how]) => (how === wanted ? action : []));
    return {
      ...(name !== 'inline' && { arn: name }),
      ...(own[0][2] !== 'unknown' && { allows: { outright: actions('outright'), limited: actions('limited') } }),
    };
  });
}
