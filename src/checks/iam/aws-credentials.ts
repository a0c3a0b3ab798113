import { serviceAccountName } from '../../domain/ack/controller/workloads.ts';
import { credentialsRules, type CredentialsRule, type RoleMapping } from '../../domain/ack/errors/credentials.ts';
import { unique } from '../../lib/collections.ts';
import { listOf, fillTemplate } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { wideOnly } from '../../model/message.ts';
import { restartFixes } from '../shared/restart.ts';
import {
  callerSubject,
  collectEvidence,
  findFailedCalls,
  groupByCaller,
  listDeniedPairs,
  type CallEvidence,
  type CredentialsFailure,
  type DeniedPair,
  type NonEmpty,
} from './shared/failed-calls.ts';

export interface AwsCredentialsDetails extends CallEvidence {
  /** The id of a rule in data/errors/credentials.yaml. */
  cause: string;
  principal?: string;
  role?: string;
  denials?: DeniedPair[];
  mapping?: RoleMapping;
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
    meaning: "It has no credentials, rejected ones, or its node's. No permission policy helps.",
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
  describe: ({ details }) => {
    const { summary, inference, quotes } = findRule(details);
    const quote = `The error: ${details.message}`;
    return {
      summary: fillIn(summary, details),
      evidence: [quotes ? quote : wideOnly(quote), ...(inference ? [inference] : [])],
    };
  },
  fixes: ({ details, deployments }) => {
    const { stage, step, needsNewPod, ifExternal = CHECK_CAPABILITY_ROLE } = findRule(details);
    const restarts = needsNewPod ? restartFixes(RESTART, 'restart-for-credentials', deployments) : [];
    return [
      { stage, text: fillIn(step, details), ifExternal },
      ...restarts.map((fix): Fix => ({ ...fix, needs: 'nothing', ifExternal: '' })),
    ];
  },
});

export const failedCredentials = defineCheck({
  topic: 'resources',
  needs: ['errors'],
  emits: [awsCredentials],
  run: ({ errors }) =>
    groupByCaller(
      findFailedCalls(errors).filter((call) => 'cause' in call),
      faultKey,
    ).map(credentialsFinding),
});

function faultKey({ cause, identity, mapping }: CredentialsFailure): string {
  return [cause, identity?.account, mapping?.configMap, mapping?.key].join('\0');
}

function credentialsFinding(failures: NonEmpty<CredentialsFailure>): Finding {
  const [first] = failures;
  const { cause, denial, identity, mapping } = first;
  const deployments = unique(failures.flatMap(({ error }) => error.controller?.workload?.deployment ?? []));
  const details = {
    cause,
    ...(denial && { principal: denial.principal, role: identity?.name, denials: listDeniedPairs(failures) }),
    ...(mapping && { mapping }),
    controllers: deployments.map((deployment) => ({
      namespace: deployment.metadata.namespace,
      deployment: deployment.metadata.name,
      serviceAccount: serviceAccountName(deployment),
    })),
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
