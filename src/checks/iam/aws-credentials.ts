import { accountNameOf } from '../../domain/ack/controller/workloads.ts';
import { unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix, Stage } from '../../model/fix.ts';
import type { Message } from '../../model/message.ts';
import {
  callerOf,
  evidenceOf,
  failedCalls,
  merged,
  pairsOf,
  type CallEvidence,
  type CredentialsCause,
  type CredentialsFailure,
  type DeniedPair,
  type RoleMapping,
  type Several,
} from './shared/failed-calls.ts';

export interface AwsCredentialsDetails extends CallEvidence {
  cause: CredentialsCause;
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
    meaning:
      'The controller found no credentials, AWS did not accept them, or they are those of its node instead of its ' +
      'own role. No change to a permission policy helps.',
    whatToDo:
      "The finding names the link that is broken: the service account's annotation or Pod Identity association, the " +
      "role's trust policy, or the role map. Mend it, then restart the controller if the plan says so, since a pod " +
      'gets its credentials when it is created. See [IAM](iam.md).',
  },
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
  describe: describeCredentials,
});

export const failedCredentials = defineCheck({
  topic: 'resources',
  needs: ['errors'],
  emits: [awsCredentials],
  run: ({ errors }) =>
    merged(
      failedCalls(errors).filter((call) => 'cause' in call),
      faultKey,
    ).map(credentialsFinding),
});

function faultKey({ cause, identity, mapping }: CredentialsFailure): string {
  return [cause, identity?.account, mapping?.configMap, mapping?.key].join('\0');
}

function credentialsFinding(same: Several<CredentialsFailure>): Finding {
  const [first] = same;
  const { cause, denial, identity, mapping } = first;
  const deployments = unique(same.flatMap(({ reportedError }) => reportedError.controller?.workload?.deployment ?? []));
  const details = {
    cause,
    ...(denial && { principal: denial.principal, role: identity?.name, denials: pairsOf(same) }),
    ...(mapping && { mapping }),
    controllers: deployments.map((deployment) => ({
      namespace: deployment.metadata.namespace,
      deployment: deployment.metadata.name,
      serviceAccount: accountNameOf(deployment),
    })),
    ...evidenceOf(same),
  };
  return awsCredentials.finding('error', callerOf(first), details, { key: faultKey(first) });
}

function describeCredentials({ details }: Finding<AwsCredentialsDetails>): Message {
  const { summary, inference, stage, text, needsNewPod } = adviceFor(details);
  const restart = 'Restart the controller, as a pod is given its credentials when it is created';
  const restarts = details.controllers.map(({ namespace, deployment }): Fix => ({
    stage: 'retry',
    text: `${restart}:`,
    step: 'restart-for-credentials',
    action: { type: 'restart', target: { resource: 'deployment', namespace, name: deployment } },
  }));
  if (restarts.length === 0) restarts.push({ stage: 'retry', text: `${restart}.` });
  return {
    summary,
    evidence: [`The error: ${details.message}`, ...(inference ? [inference] : [])],
    fix: [{ stage, text }, ...(needsNewPod ? restarts : [])],
  };
}

interface Advice {
  summary: string;
  inference?: string;
  stage: Stage;
  text: string;
  /** The fix needs a restart, because a pod gets its credentials when it is created. */
  needsNewPod?: true;
}

function adviceFor({ cause, mapping, controllers }: AwsCredentialsDetails): Advice {
  const accounts = controllers.map(({ namespace, serviceAccount }) => `${namespace}/${serviceAccount}`);
  const account = accounts.length > 0 ? `service account ${listOf(accounts)}` : "the controller's service account";
  const [only] = controllers.length === 1 ? controllers : [];
  const tokenSubject = `system:serviceaccount:${only?.namespace ?? 'NAMESPACE'}:${only?.serviceAccount ?? 'NAME'}`;
  const ownRole = `Give each controller an IAM role of its own: create an EKS Pod Identity association for ${account}, or set its eks.amazonaws.com/role-arn annotation (IRSA) through the chart's serviceAccount.annotations.`;
  const configMap = `ConfigMap ${mapping?.configMap ?? 'ack-role-account-map (ack-role-team-map for a team id)'}`;
  const entry = `${mapping?.key ?? "the namespace's owner-account-id or team-id"} to the ARN of the role to assume`;
  const annotation = "The namespace's services.k8s.aws/owner-account-id or team-id annotation asks for that role.";
  switch (cause) {
    case 'node-role':
      return {
        summary: "The controller calls AWS as its node's role, not as a role of its own.",
        inference: 'The session is named after an EC2 instance, so the credentials came from the instance profile.',
        stage: 'controller',
        text: `${ownRole} Do not widen the node's role: other pods on the node can use it too.`,
        needsNewPod: true,
      };
    case 'no-credentials':
      return {
        summary: 'The controller found no AWS credentials.',
        stage: 'controller',
        text: ownRole,
        needsNewPod: true,
      };
    case 'web-identity-refused':
      return {
        summary: "AWS does not let the controller's service account assume its IAM role.",
        inference:
          "The role's trust policy does not admit the account, or no such role exists. No permission policy changes that.",
        stage: 'aws',
        text: `Check the role ARN in the eks.amazonaws.com/role-arn annotation of ${account}. That role's trust policy must allow sts:AssumeRoleWithWebIdentity to this cluster's OIDC provider, with sub ${tokenSubject} and aud sts.amazonaws.com.`,
      };
    case 'token-rejected':
      return {
        summary: "AWS could not verify the token of the controller's service account.",
        stage: 'aws',
        text: "Check that the role's account has an IAM OIDC provider for this cluster's issuer, with the audience sts.amazonaws.com, and that AWS can reach the issuer. `aws iam list-open-id-connect-providers` lists them.",
      };
    case 'pod-identity-unsupported':
      return {
        summary: 'The controller refuses the address of the EKS Pod Identity agent.',
        inference: 'Its AWS SDK is probably older than Pod Identity.',
        stage: 'controller',
        text: `Upgrade the controller, CRDs first; or replace the Pod Identity association of ${account} with IRSA.`,
      };
    case 'pod-identity-refused':
      return {
        summary: 'EKS Pod Identity was refused credentials for the controller.',
        stage: 'aws',
        text: "Check that the associated role's trust policy allows sts:AssumeRole and sts:TagSession to pods.eks.amazonaws.com, and that the node's role has eks-auth:AssumeRoleForPodIdentity, which AmazonEKSWorkerNodePolicy includes.",
      };
    case 'pod-identity-untrusted':
      return {
        summary: "The role of the controller's EKS Pod Identity association does not trust pods.eks.amazonaws.com.",
        inference:
          'An association overrides an eks.amazonaws.com/role-arn annotation, so a role that is set up only for IRSA fails in this way.',
        stage: 'aws',
        text: `In the role's trust policy, allow sts:AssumeRole and sts:TagSession to pods.eks.amazonaws.com. If you meant to use IRSA, delete the Pod Identity association of ${account} instead; \`aws eks list-pod-identity-associations\` finds it.`,
        needsNewPod: true,
      };
    case 'pod-identity-unassociated':
      return {
        summary: "The controller's pod uses EKS Pod Identity, and its association no longer exists.",
        stage: 'aws',
        text: ownRole,
        needsNewPod: true,
      };
    case 'pod-identity-agent-down':
      return {
        summary: "The EKS Pod Identity agent on the controller's node does not answer.",
        stage: 'controller',
        text: "Install the eks-pod-identity-agent add-on, and check that it runs on the controller's node; on Fargate it cannot, so use IRSA there. Behind a proxy, put 169.254.170.23 in NO_PROXY.",
      };
    case 'expired':
      return {
        summary: "The controller's AWS credentials have expired.",
        stage: 'controller',
        text: 'If the controller is given temporary keys in a Secret or its environment, replace them, or better, use Pod Identity or IRSA, which renew themselves. Otherwise check the clock of its node.',
        needsNewPod: true,
      };
    case 'invalid-keys':
      return {
        summary: "AWS does not accept the controller's credentials.",
        stage: 'controller',
        text: "Check that any access keys in the controller's Secret or environment are right and active, as they override its role; that the region is enabled for the account; and that the node's clock is right.",
        needsNewPod: true,
      };
    case 'role-map-missing':
      return {
        summary: 'The ConfigMap that maps accounts and teams to IAM roles does not exist.',
        inference: annotation,
        stage: 'controller',
        text: `Create ${configMap} in the controller's namespace, mapping ${entry}. Removing the annotation instead would point the objects at the controller's own account.`,
      };
    case 'role-not-mapped':
    case 'role-unavailable':
      return {
        summary: `The controller has no IAM role for ${mapping?.key ?? "the namespace's account or team"}.`,
        inference: annotation,
        stage: 'controller',
        text: `In ${configMap}, in the controller's namespace, map ${entry}. Removing the annotation instead would point the objects at the controller's own account.`,
      };
  }
}
