// The IAM policy that a release recommends for its controller: a document, AWS's managed policies, or both.
import { tryParseJson } from '../../../src/lib/json.ts';

const POLICY_FILES = ['config/iam/recommended-inline-policy', 'config/iam/recommended-policy-arn'];

/** `actions` are allowed outright; `limitedActions` only under a condition or on some resources. */
function actionsAllowedBy(document) {
  const allowing = [document?.Statement ?? []].flat();
  // A list of actions cannot say what a Deny or a NotAction does.
  if (allowing.length === 0 || allowing.some(({ Effect, NotAction }) => Effect !== 'Allow' || NotAction)) return {};
  const isOutright = ({ Condition, Resource }) => !Condition && [Resource].flat().includes('*');
  const actionsIn = (statements) => [...new Set(statements.flatMap(({ Action }) => Action ?? []))].sort();
  const actions = actionsIn(allowing.filter(isOutright));
  return { actions, limitedActions: actionsIn(allowing).filter((action) => !actions.includes(action)) };
}

function managedDocument(arn, managedPolicies) {
  try {
    return managedPolicies.parsed(`aws/managedpolicies/${arn.split('/').at(-1)}.json`, JSON.parse)?.document;
  } catch {
    // The broadest policies' files run to megabytes, and a clone that is filtered by size lacks them.
    return undefined;
  }
}

/** A policy with no `actions` is one whose document could not be read. Either file may hold ARNs, whatever its name. */
export function extractRecommendedPolicies(files, managedPolicies) {
  return POLICY_FILES.flatMap((path) => {
    const text = files.read(path)?.trim();
    if (!text) return [];
    if (!text.startsWith('arn:')) return { name: 'inline', ...actionsAllowedBy(tryParseJson(text)) };
    return text
      .match(/^arn:\S+/gm)
      .map((arn) => ({ name: arn, ...actionsAllowedBy(managedDocument(arn, managedPolicies)) }));
  });
}
