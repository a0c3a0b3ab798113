import { recommendedPolicies } from '../../domain/ack/atlas/policies.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { findNewCalls, type NewCall } from '../../domain/ack/upgrade/new-calls.ts';
import type { ObjectInUpgrade, ReviewableUpgrade } from '../../domain/ack/upgrade/upgrade.ts';
import { actionPrefix, takesNoResource } from '../../domain/iam/actions.ts';
import { allowsToStatements, type RequiredPermission } from '../../domain/iam/allows.ts';
import { parseArn } from '../../domain/iam/arn.ts';
import { coversAction } from '../../domain/iam/match.ts';
import type { PolicyFile, Statement } from '../../domain/iam/policy.ts';
import { evaluatePolicy, type PolicyEvaluation } from '../../domain/iam/review.ts';
import { matchesWildcard } from '../../domain/iam/wildcard.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { upgradeFinding, reviewableUpgrades, upgradeScope, type UpgradeDetails } from './shared.ts';

export interface UpgradeNeedsIamDetails extends UpgradeDetails {
  /** The IAM actions that the new version needs, with those for read calls first. */
  actions: string[];
  calls: NewCall[];
  statements: Statement[];
  /** The --policy files. If there are any, `actions` lists only what they do not allow. */
  policies: string[];
  /** The actions that those files explicitly deny, which no Allow overrides. */
  denied: string[];
  /** The actions that those files allow only under a condition. */
  conditional: string[];
  /** A managed policy that ACK recommends and that allows all of `actions`. */
  coveredBy?: string;
}

export const upgradeNeedsIam: Code<UpgradeNeedsIamDetails, 'upgrade-needs-iam'> = defineCode({
  code: 'upgrade-needs-iam',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The new version calls what the old one did not',
    severity: 'error if it does so to read; otherwise warning',
    meaning: 'For a kind in use, the new version makes more AWS calls. A denied read breaks even untouched objects.',
    whatToDo: 'Allow them before you upgrade. With `--policy`, only those that the role lacks are reported.',
  },
  scope: upgradeScope,
  short: () => 'upgrade needs IAM actions',
  describe: ({ details }) => {
    const { from, to, actions, calls, policies, denied, conditional, coveredBy } = details;
    const reads = calls.some(({ purpose }) => purpose === 'read');
    const lines = [
      ...groupBy(calls, ({ kind, purpose }) => `To ${purpose} ${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`),
    ].map(([use, group]) => `${use}: ${group.map(({ name, action = name }) => action).join(', ')}`);
    const counted = count(actions.length, 'IAM action');
    const lackedBy =
      policies.length > 0 ? `${listOf(policies)} ${policies.length > 1 ? 'do' : 'does'} not allow` : `${from} did not`;
    return {
      summary: `${to} needs ${counted} that ${lackedBy}.${reads ? ' A denied read can break objects that nobody touched.' : ''}`,
      evidence: [
        wideOnly(...lines),
        ...(denied.length > 0 ? [sentence`A Deny covers ${{ names: denied }}, and must be narrowed first.`] : []),
        ...(conditional.length > 0
          ? [sentence`Only a condition or a variable allows ${{ names: conditional }}, so check that.`]
          : []),
        wideOnly(
          `This is read from the controller's source, which makes some calls only for certain specs. The plugin cannot see the role${policies.length > 0 ? ', only these files' : '; --policy FILE checks its policies'}.${coveredBy ? ` ${coveredBy} allows them all.` : ''}`,
        ),
      ],
    };
  },
  fixes: ({ details: { controller, policies, statements, coveredBy } }) => [
    {
      stage: 'aws',
      text: `Allow the ${controller} controller's IAM role these actions, ${
        policies.length > 0
          ? `and add them to ${listOf(policies)}`
          : `unless it has ${coveredBy ?? 'them (--policy FILE checks that)'}`
      }. The ARNs cover only today's objects:`,
      snippet: { statements },
    },
  ],
  upgradeBlocker: ({ details: { actions, policies } }) => ({
    todo: `allow ${count(actions.length, 'IAM action')}`,
    unverifiable: policies.length > 0 ? undefined : true,
  }),
});

export const newIamActions = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades'],
  emits: [upgradeNeedsIam],
  run: ({ upgrades }) => reviewableUpgrades(upgrades).flatMap(missingActionFindings),
});

function missingActionFindings(upgrade: ReviewableUpgrade): Finding[] {
  const { service, span, objects, policies } = upgrade;
  const byKind = groupBy(objects, ({ now }) => now.object.kind);
  const lacking = findNewCalls(service, span, [...byKind.keys()]).flatMap((call) => {
    const needs = neededAllows(call, byKind.get(call.kind) ?? [])
      .map((need) => ({ ...need, verdict: evaluatePolicies(need, policies) }))
      .filter(({ verdict }) => verdict !== 'allowed');
    return needs.length > 0 ? { call, needs } : [];
  });
  if (lacking.length === 0) return [];
  const needs = lacking.flatMap((each) => each.needs);
  const actionsThatAre = (wanted: PolicyEvaluation['verdict']): string[] =>
    unique(needs.flatMap(({ verdict, action }) => (verdict === wanted ? action : [])));
  const actions = unique(needs.map(({ action }) => action));
  const breaksReads = lacking.some(
    (each) => each.call.purpose === 'read' && each.needs.some(({ verdict }) => verdict !== 'open'),
  );
  return [
    upgradeFinding(upgradeNeedsIam, upgrade, breaksReads ? 'error' : 'warning', {
      actions,
      calls: lacking.map(({ call }) => call),
      statements: allowsToStatements(needs),
      policies: policies.map(({ file }) => file),
      denied: actionsThatAre('denied'),
      conditional: actionsThatAre('open'),
      coveredBy: policies.length > 0 ? undefined : findCoveringPolicy(actions, service, span.to),
    }),
  ];
}

/** Uses the objects' ARNs rather than a wildcard, because the role may be deliberately limited to a prefix. */
function neededAllows(
  { name, action = name, kind, purpose }: NewCall,
  all: readonly ObjectInUpgrade[],
): RequiredPermission[] {
  const objects = all.filter(
    ({ next }) =>
      purpose === 'read' || !(isMarkedReadOnly(next.object) && featureSupport('read-only', next) === 'works'),
  );
  if (objects.length === 0) return [];
  if (takesNoResource(action)) return [{ action, resource: '*', basis: 'derived' }];
  const arns = objects
    .flatMap(({ now }) => textAt(now.object, 'status', 'ackResourceMetadata', 'arn') ?? [])
    .filter((arn) => parseArn(arn)?.service === actionPrefix(action) && !/[*?$]/.test(arn));
  return arns.length > 0
    ? unique(arns).map((resource) => ({ action, resource, basis: 'object' }))
    : [{ action, resource: `<ARNs that each ${kind} uses>`, basis: 'unknown' }];
}

function evaluatePolicies(need: RequiredPermission, policies: readonly PolicyFile[]): PolicyEvaluation['verdict'] {
  const verdicts = policies.map((policy) => {
    const { verdict } = evaluatePolicy(policy, need);
    // Without an ARN, an Allow for some resources may or may not be enough, so the verdict is `open`.
    const mayCover =
      need.basis === 'unknown' &&
      policy.statements.some((each) => each.Effect === 'Allow' && coversAction(each, need.action));
    return verdict === 'not-allowed' && mayCover ? 'open' : verdict;
  });
  return (['denied', 'allowed', 'open'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'not-allowed';
}

function findCoveringPolicy(actions: readonly string[], service: string, version: string): string | undefined {
  const allowsAll = (patterns: readonly string[] = []): boolean =>
    actions.every((action) => patterns.some((pattern) => matchesWildcard(pattern.toLowerCase(), action.toLowerCase())));
  return recommendedPolicies(service, version)
    ?.find(({ arn, allows }) => arn && allowsAll(allows?.outright))
    ?.arn?.replace(/.*\//, '');
}
