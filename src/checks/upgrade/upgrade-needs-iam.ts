import { recommendedPolicies } from '../../domain/ack/atlas/policies.ts';
import { findUnmetCalls, type NewCall } from '../../domain/ack/upgrade/new-calls.ts';
import type { ObjectInUpgrade, ReviewableUpgrade } from '../../domain/ack/upgrade/upgrade.ts';
import type { RolePolicies } from '../../domain/aws/grants.ts';
import { allowsToStatements } from '../../domain/iam/allows.ts';
import type { Statement } from '../../domain/iam/policy.ts';
import type { PolicyEvaluation } from '../../domain/iam/review.ts';
import { matchesWildcard } from '../../domain/iam/wildcard.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { awsWouldTell } from '../shared/aws-hint.ts';
import { privilegeWarning, reviewFixes, reviewRole, wildcardNote, type PolicyReview } from '../shared/policy-review.ts';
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
  /** With --aws: the role whose policies were read in place of any files, and what they show. */
  role?: string;
  policy?: PolicyReview;
}

export const upgradeNeedsIam: Code<UpgradeNeedsIamDetails, 'upgrade-needs-iam'> = defineCode({
  code: 'upgrade-needs-iam',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The new version calls what the old one did not',
    severity: 'error if it does so to read, or `--aws` shows that a needed call would be denied; otherwise warning',
    meaning: 'For a kind in use, the new version makes more AWS calls. A denied read breaks even untouched objects.',
    whatToDo: 'Allow them before you upgrade. With `--aws` or `--policy`, only those that the role lacks are reported.',
  },
  scope: upgradeScope,
  short: () => 'upgrade needs IAM actions',
  describe: ({ details }, context) => {
    const { from, to, actions, calls, policies, denied, conditional, coveredBy, policy } = details;
    const reads = calls.some(({ purpose }) => purpose === 'read');
    const lines = [
      ...groupBy(calls, ({ kind, purpose }) => `To ${purpose} ${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`),
    ].map(([use, group]) => `${use}: ${group.map(({ name, action = name }) => action).join(', ')}`);
    const counted = count(actions.length, 'IAM action');
    const lackedBy = policy
      ? `${policy.file} lacks`
      : policies.length > 0
        ? `${listOf(policies)} ${policies.length > 1 ? 'do' : 'does'} not allow`
        : `${from} did not`;
    const seen = policy
      ? "The organization's policies cannot be read"
      : `The plugin cannot see the role${policies.length > 0 ? ', only these files' : '; --policy FILE checks its policies'}`;
    return {
      summary: `${to} needs ${counted} that ${lackedBy}.${reads ? ' A denied read can break objects that nobody touched.' : ''}`,
      evidence: [
        wideOnly(...lines),
        ...(policy ? [...wildcardNote(policy), ...privilegeWarning(actions, policy.file)] : []),
        ...(denied.length > 0 && !policy
          ? [sentence`A Deny covers ${{ names: denied }}, and must be narrowed first.`]
          : []),
        ...(conditional.length > 0
          ? [sentence`Only a condition or a variable allows ${{ names: conditional }}, so check that.`]
          : []),
        wideOnly(
          `This is read from the controller's source, which makes some calls only for certain specs. ${seen}.${coveredBy ? ` ${coveredBy} allows them all.` : ''}`,
        ),
        ...(policies.length > 0 ? [] : awsWouldTell('checks whether the role has them', context)),
      ],
    };
  },
  fixes: ({ details: { controller, policies, statements, coveredBy, policy } }) =>
    policy
      ? reviewFixes({ policy, statements: statements.length > 0 ? statements : undefined }, policy.file)
      : [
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
  upgradeBlocker: ({ details: { actions, policies, role } }) => ({
    todo: `allow ${count(actions.length, 'IAM action')}`,
    unverifiable: role || policies.length > 0 ? undefined : true,
  }),
});

export const newIamActions = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades'],
  emits: [upgradeNeedsIam],
  run: ({ upgrades }) =>
    reviewableUpgrades(upgrades).flatMap((upgrade) =>
      [...groupBy(upgrade.objects, ({ now }) => upgrade.roles.find(({ resources }) => resources.has(now)))].flatMap(
        ([role, objects]) => missingActionFindings(upgrade, objects, role),
      ),
    ),
});

function missingActionFindings(upgrade: ReviewableUpgrade, objects: ObjectInUpgrade[], role?: RolePolicies): Finding[] {
  const { service, span } = upgrade;
  const policies = role ? [] : upgrade.policies;
  const lacking = findUnmetCalls(service, span, objects, role ?? { policies }, role?.role.arn).flatMap(
    ({ needs, ...rest }) => {
      // For a role, what is open is a gap.
      const unmet = needs.filter(({ verdict }) => !role || verdict !== 'open');
      return unmet.length > 0 ? { ...rest, needs: unmet } : [];
    },
  );
  if (lacking.length === 0) return [];
  const needs = lacking.flatMap((each) => each.needs);
  const actionsThatAre = (wanted: PolicyEvaluation['verdict']): string[] =>
    unique(needs.flatMap(({ verdict, action }) => (verdict === wanted ? action : [])));
  const actions = unique(needs.map(({ action }) => action));
  const blocks = lacking.some(({ call, isCertain, needs: own }) =>
    role ? isCertain : call.purpose === 'read' && own.some(({ verdict }) => verdict !== 'open'),
  );
  const review = role && reviewRole(role, [], needs);
  const details = {
    actions,
    calls: lacking.map(({ call }) => call),
    statements: review ? (review.statements ?? []) : allowsToStatements(needs),
    policies: policies.map(({ file }) => file),
    denied: actionsThatAre('denied'),
    conditional: actionsThatAre('open'),
    coveredBy: role || policies.length > 0 ? undefined : findCoveringPolicy(actions, service, span.to),
    ...(review && { role: role.role.name, policy: review.policy }),
  };
  return [upgradeFinding(upgradeNeedsIam, upgrade, blocks ? 'error' : 'warning', details, { key: role?.role.arn })];
}

function findCoveringPolicy(actions: readonly string[], service: string, version: string): string | undefined {
  const allowsAll = (patterns: readonly string[] = []): boolean =>
    actions.every((action) => patterns.some((pattern) => matchesWildcard(pattern.toLowerCase(), action.toLowerCase())));
  return recommendedPolicies(service, version)
    ?.find(({ arn, allows }) => arn && allowsAll(allows?.outright))
    ?.arn?.replace(/.*\//, '');
}
