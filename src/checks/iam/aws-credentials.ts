import type { Controller } from '../../domain/ack/controller/controller.ts';
import { serviceAccountName } from '../../domain/ack/controller/workloads.ts';
import { credentialsRules, type CredentialsRule, type RoleMapping } from '../../domain/ack/errors/credentials.ts';
import type { RoleTrust } from '../../domain/aws/role.ts';
import { parsePrincipal } from '../../domain/iam/arn.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf, fillTemplate } from '../../lib/phrases.ts';
import { canonical } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { wideOnly } from '../../model/message.ts';
import { awsWouldTell } from '../shared/aws-hint.ts';
import { restartFixes } from '../shared/restart.ts';
import { describeFaultyRole, faultyRoleFixes, type FaultyRole } from './credentials/role-faults.ts';
import { findRoleObject } from './denied/assumed-role.ts';
import {
  callerSubject,
  collectEvidence,
  findFailedCalls,
  findTrustBehind,
  groupByCaller,
  listDeniedPairs,
  type CallEvidence,
  type CredentialsFailure,
  type DeniedPair,
  type FailedCall,
  type NonEmpty,
} from './shared/failed-calls.ts';

export interface AwsCredentialsDetails extends CallEvidence {
  /** The id of a rule in data/errors/credentials.yaml, or the cause of the first fault in `faultyRole`. */
  cause: string;
  principal?: string;
  role?: string;
  denials?: DeniedPair[];
  mapping?: RoleMapping;
  /** What --aws found. `message` is then empty if no error has been seen yet. */
  faultyRole?: FaultyRole;
  /** The role that --aws found to exist and to trust the controller, in spite of the error. */
  trustedRole?: string;
  /** The affected controllers whose Deployment is known. */
  controllers: { namespace?: string; deployment: string; serviceAccount: string }[];
}

export const awsCredentials: Code<AwsCredentialsDetails, 'aws-credentials'> = defineCode({
  code: 'aws-credentials',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'stalls-controller',
    check: 'report',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: 'A controller has no usable AWS identity',
    severity: 'error',
    meaning:
      "It has no credentials, rejected ones, or its node's; or its role is missing or does not trust it. No permission policy helps.",
    whatToDo: 'Repair the link that the finding names. See [IAM](iam.md#credentials).',
  },
  // A finding that several objects share must not be dropped for what explains only one of them.
  explains: ({ details: { affects } }) => (affects.length === 1 ? [{ of: 'credentials', strength: 'likely' }] : []),
  scope: ({ affects, controllers }) => ({
    affects,
    deployments: controllers.map(({ namespace, deployment }) => ({
      kind: 'Deployment',
      group: 'apps',
      namespace,
      name: deployment,
    })),
  }),
  short: () => 'no usable AWS identity',
  describe: ({ details }, context) => {
    const { message, faultyRole, trustedRole } = details;
    const quote = `The error: ${message}`;
    if (faultyRole) {
      const { summary, evidence } = describeFaultyRole(faultyRole);
      return { summary, evidence: [...evidence, ...(message ? [wideOnly(quote)] : [])] };
    }
    const { summary, inference, quotes, mechanism } = findRule(details);
    const inferred = trustedRole ? `${trustedRole} exists, and trusts the controller now.` : inference;
    return {
      summary: fillIn(summary, details),
      evidence: [
        quotes ? quote : wideOnly(quote),
        ...(inferred ? [inferred] : []),
        ...(mechanism ? awsWouldTell('checks the role and its trust policy', context) : []),
      ],
    };
  },
  fixes: ({ subject, details, deployments }) => {
    if (details.faultyRole) return faultyRoleFixes(details.faultyRole, subject.name, deployments);
    const { stage, step, ifTrusted, needsNewPod, ifExternal = CHECK_CAPABILITY_ROLE } = findRule(details);
    const restarts = needsNewPod ? restartFixes(RESTART, 'restart-for-credentials', deployments) : [];
    return [
      { stage, text: fillIn((details.trustedRole && ifTrusted) || step, details), ifExternal },
      ...restarts.map((fix): Fix => ({ ...fix, needs: 'nothing', ifExternal: '' })),
    ];
  },
});

export const failedCredentials = defineCheck({
  topic: 'resources',
  needs: ['errors', 'roleTrust', 'roleObjects'],
  emits: [awsCredentials],
  run: ({ errors, roleTrust, roleObjects }) => {
    const byTrust = groupBy(findFailedCalls(errors), (call) => findTrustBehind(call, roleTrust));
    const faulty = groupBy(
      roleTrust.filter(({ faults }) => faults.length > 0),
      roleKey,
    );
    const unexplained = [...byTrust].flatMap(([trust, calls]) => (trust?.faults.length ? [] : calls));
    return [
      ...[...faulty.values()].map((trusts) =>
        roleFinding(
          trusts,
          trusts.flatMap((trust) => byTrust.get(trust) ?? []),
          roleObjects,
        ),
      ),
      ...groupByCaller(
        unexplained.filter((call) => 'cause' in call),
        faultKey,
      ).map((failures) => credentialsFinding(failures, findTrustBehind(failures[0], roleTrust)?.role.arn)),
    ];
  },
});

function roleKey({ role: { arn, source, nextArn }, faults }: RoleTrust): string {
  return canonical([arn, source, nextArn, faults.map(({ cause, expected }) => [cause, expected])]);
}

function roleFinding(
  trusts: NonEmpty<RoleTrust>,
  calls: readonly FailedCall[],
  roleObjects: readonly KubeObject[],
): Finding {
  const [{ role, faults }] = trusts;
  const { arn, source, audience, nextArn } = role;
  const name = parsePrincipal(arn)?.name ?? arn;
  const object = findRoleObject(typeof role.found === 'object' ? role.found.arn : arn, roleObjects);
  const [first, ...others] = calls;
  const details: AwsCredentialsDetails = {
    cause: faults[0]?.cause ?? '',
    role: name,
    ...(first?.denial && { principal: first.denial.principal, denials: listDeniedPairs(calls) }),
    faultyRole: {
      arn,
      source,
      faults,
      trustStatements: uniqueBy(
        trusts.flatMap(({ allow }) => (allow ? [allow] : [])),
        canonical,
      ),
      namedIn: uniqueBy(
        trusts.flatMap((each) => each.role.namedIn ?? []),
        subjectKey,
      ),
      object: object && subjectOf(object),
      audience,
      nextArn,
    },
    controllers: listControllers(trusts.map((each) => each.role.controller)),
    ...(first ? collectEvidence([first, ...others]) : { message: '', affects: [] }),
  };
  return awsCredentials.finding('error', { kind: 'IAMRole', name }, details, { key: roleKey(trusts[0]) });
}

function listControllers(controllers: readonly (Controller | undefined)[]): AwsCredentialsDetails['controllers'] {
  return unique(controllers.flatMap((controller) => controller?.workload?.deployment ?? [])).map((deployment) => ({
    namespace: deployment.metadata.namespace,
    deployment: deployment.metadata.name,
    serviceAccount: serviceAccountName(deployment),
  }));
}

function faultKey({ cause, identity, mapping }: CredentialsFailure): string {
  return [cause, identity?.account, mapping?.configMap, mapping?.key].join('\0');
}

function credentialsFinding(failures: NonEmpty<CredentialsFailure>, trustedRole?: string): Finding {
  const [first] = failures;
  const { cause, denial, identity, mapping } = first;
  const details = {
    cause,
    ...(denial && { principal: denial.principal, role: identity?.name, denials: listDeniedPairs(failures) }),
    ...(mapping && { mapping }),
    ...(trustedRole && { trustedRole }),
    controllers: listControllers(failures.map(({ error }) => error.controller)),
    ...collectEvidence(failures),
  };
  return awsCredentials.finding('error', callerSubject(first), details, { key: faultKey(first) });
}

const RESTART = 'Restart the controller, as only a new pod gets the credentials';

const CHECK_CAPABILITY_ROLE =
  'Check that the role in `aws eks describe-capability` exists, and allows sts:AssumeRole and sts:TagSession to capabilities.eks.amazonaws.com.';

function findRule({ cause }: AwsCredentialsDetails): CredentialsRule {
  return credentialsRules().find(({ id }) => id === cause) as CredentialsRule;
}

function fillIn(template: string, { mapping, controllers }: AwsCredentialsDetails): string {
  const accounts = controllers.map(({ namespace, serviceAccount }) => `${namespace}/${serviceAccount}`);
  const [soleController] = controllers.length === 1 ? controllers : [];
  return fillTemplate(template, {
    ...mapping,
    account: accounts.length > 0 ? `service account ${listOf(accounts)}` : "the controller's service account",
    tokenSubject: `system:serviceaccount:${soleController?.namespace ?? 'NAMESPACE'}:${soleController?.serviceAccount ?? 'NAME'}`,
  });
}
