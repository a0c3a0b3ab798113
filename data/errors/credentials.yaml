# Errors that leave a controller with no usable AWS identity. The first match wins, so specific errors come first: an
# SDK wraps them in more general ones.
#
# id           printed as `details.cause`, so it never changes
# match        tried on the text after line wrapping is undone; write \s for a space
# keyword      a quick test on the raw text, which every such error passes; a single word, since a line may break
# inference    optional: a line of evidence
# quotes       the error says more than the summary, so it is shown without -o wide too
# ifExternal   optional: the step under an EKS Capability, in place of a check of the capability's role
# mechanism    optional: irsa or pod-identity; a fault that --aws finds in that role takes the rule's place
# ofProvider   only a fault of the OIDC provider does
# ifTrusted    optional: the step if --aws finds that the role exists and trusts the controller
# needsNewPod  the fix needs a restart, because a pod gets its credentials when it is created
#
# A text may use {account} and {tokenSubject} for the service account, and {key|fallback} and {configMap|fallback} for
# the entry of ACK's role map.

- id: role-map-missing
  match: /CARM\sconfigmap\snot\sfound/
  keyword: /CARM/
  summary: The ConfigMap that maps accounts and teams to IAM roles does not exist.
  inference: The namespace's owner-account-id or team-id annotation asks for a role.
  stage: controller
  step: >-
    Create ConfigMap {configMap|ack-role-account-map (ack-role-team-map for a team id)} in the controller's namespace,
    mapping {key|the namespace's owner-account-id or team-id} to the ARN of the role to assume. Keep the
    annotation: without it the objects go to the controller's own account.
  ifExternal: Choose the role for the namespace with an IAMRoleSelector.
  examples:
    - 'IAM Role is not available: CARM configmap not found'

- id: role-not-mapped
  match: /key\snot\sfound\sin\sCARM\sconfigmap|role\svalue\sis\sempty\sin\sCARM\sconfigmap/
  keyword: /CARM/
  summary: The controller has no IAM role for {key|the namespace's account or team}.
  inference: The namespace's owner-account-id or team-id annotation asks for one.
  stage: controller
  step: >-
    In ConfigMap {configMap|ack-role-account-map (ack-role-team-map for a team id)}, in the controller's namespace,
    map {key|the namespace's owner-account-id or team-id} to the ARN of the role to assume. Keep the annotation:
    without it the objects go to the controller's own account.
  ifExternal: Choose the role for the namespace with an IAMRoleSelector.
  examples:
    - 'role value is empty in CARM configmap'

- id: role-unavailable
  match: /IAM\sRole\sis\snot\savailable/
  keyword: /IAM/
  summary: The controller has no IAM role for {key|the namespace's account or team}.
  inference: The namespace's owner-account-id or team-id annotation asks for one.
  quotes: true
  stage: controller
  step: >-
    In ConfigMap {configMap|ack-role-account-map (ack-role-team-map for a team id)}, in the controller's namespace,
    map {key|the namespace's owner-account-id or team-id} to the ARN of the role to assume. Keep the annotation:
    without it the objects go to the controller's own account.
  ifExternal: Choose the role for the namespace with an IAMRoleSelector.
  examples:
    - 'IAM Role is not available'

- id: web-identity-refused
  match: /Not\sauthorized\sto\sperform\ssts:AssumeRoleWithWebIdentity/
  keyword: /authorized/
  summary: AWS does not let the controller's service account assume its IAM role.
  inference: The role does not exist, or does not trust the account.
  mechanism: irsa
  stage: aws
  step: >-
    Check that the role in the eks.amazonaws.com/role-arn annotation of {account} exists, under that exact ARN. Its
    trust policy must allow sts:AssumeRoleWithWebIdentity to this cluster's OIDC provider, with sub {tokenSubject} and
    aud sts.amazonaws.com.
  ifTrusted: >-
    If the role was just changed, wait for the controller to try again. If the error recurs, ask about the
    organization's resource control policies, and the policy of any VPC endpoint for STS.
  examples:
    - 'api error AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity'

- id: token-rejected
  match: /\bInvalidIdentityToken(?:Exception)?:/
  keyword: /Token/
  summary: AWS could not verify the token of the controller's service account.
  quotes: true
  mechanism: irsa
  ofProvider: true
  stage: aws
  step: >-
    Check that the role's account has an IAM OIDC provider for this cluster's issuer, with the audience
    sts.amazonaws.com, and that AWS can reach the issuer. `aws iam list-open-id-connect-providers` lists them.
  examples:
    - 'InvalidIdentityToken: no provider'

- id: pod-identity-unsupported
  match: /only\sloopback\shosts\sare\sallowed/
  keyword: /loopback/
  summary: The controller refuses the address of the EKS Pod Identity agent.
  inference: Its AWS SDK is probably older than Pod Identity.
  stage: controller
  step: Upgrade the controller, CRDs first; or replace the Pod Identity association of {account} with IRSA.
  examples:
    - 'invalid endpoint host, only loopback hosts are allowed'

- id: pod-identity-refused
  match: /AssumeRoleForPodIdentity,[^]{0,200}AccessDenied/
  keyword: /Denied/
  summary: EKS Pod Identity was refused credentials for the controller.
  quotes: true
  mechanism: pod-identity
  stage: aws
  step: >-
    Check that the associated role exists, and that its trust policy allows sts:AssumeRole and sts:TagSession to
    pods.eks.amazonaws.com; and that the node's role has eks-auth:AssumeRoleForPodIdentity, which
    AmazonEKSWorkerNodePolicy includes.
  ifTrusted: Check that the node's role has eks-auth:AssumeRoleForPodIdentity, which AmazonEKSWorkerNodePolicy includes.
  examples:
    - 'operation error EKS Auth: AssumeRoleForPodIdentity, AccessDeniedException: no'

- id: pod-identity-untrusted
  match: /EKS\sdoes\snot\shave\spermissions\sto\sassume\sthe\sassociated\srole/
  keyword: /associated/
  summary: The role of the controller's EKS Pod Identity association does not exist, or does not trust pods.eks.amazonaws.com.
  inference: An association overrides IRSA's eks.amazonaws.com/role-arn.
  mechanism: pod-identity
  stage: aws
  step: >-
    Check that the role exists. In its trust policy, allow sts:AssumeRole and sts:TagSession to pods.eks.amazonaws.com.
    To use IRSA instead, delete the Pod Identity association of {account}.
  ifTrusted: >-
    Unless the role was just changed, check that the association's role may assume any target role, and ask about the
    organization's policies.
  needsNewPod: true
  examples:
    - 'EKS does not have permissions to assume the associated role'

- id: pod-identity-unassociated
  match: /has\sno\sservice\saccount\srole\sassociation/
  keyword: /association/
  summary: The controller's pod uses EKS Pod Identity, and its association no longer exists.
  stage: aws
  step: >-
    Give {account} an IAM role of its own, with an EKS Pod Identity association or with eks.amazonaws.com/role-arn
    (IRSA) in the chart's serviceAccount.annotations.
  needsNewPod: true
  examples:
    - 'The token included in the request has no service account role association for it'

- id: pod-identity-agent-down
  match: /169\.254\.170\.23\b[^]{0,200}(?:refused|timeout|deadline|no\sroute|unreachable)/
  keyword: /170\.23/
  summary: The EKS Pod Identity agent on the controller's node does not answer.
  quotes: true
  stage: controller
  step: >-
    Install the eks-pod-identity-agent add-on, and check that it runs on the controller's node; on Fargate it cannot,
    so use IRSA there. Behind a proxy, put 169.254.170.23 in NO_PROXY.
  examples:
    - 'dial tcp 169.254.170.23:80: connect: connection refused'

- id: no-credentials
  match: /\bNoCredentialProviders\b|no\sEC2\sIMDS\srole\sfound/
  keyword: /NoCredential|IMDS/
  summary: The controller found no AWS credentials.
  stage: controller
  step: >-
    Give {account} an IAM role of its own, with an EKS Pod Identity association or with eks.amazonaws.com/role-arn
    (IRSA) in the chart's serviceAccount.annotations.
  needsNewPod: true
  examples:
    - 'NoCredentialProviders: no valid providers in chain'
    - 'no EC2 IMDS role found'

- id: expired
  match: /\bExpiredToken(?:Exception)?:/
  keyword: /Token/
  summary: The controller's AWS credentials have expired.
  stage: controller
  step: >-
    Replace any temporary keys in the controller's Secret or environment, best with Pod Identity or IRSA, which renew
    themselves. If it has none, check its node's clock.
  needsNewPod: true
  examples:
    - 'api error ExpiredToken: too old'

- id: invalid-keys
  match: /\b(?:InvalidClientTokenId|UnrecognizedClientException|InvalidAccessKeyId|SignatureDoesNotMatch):|AuthFailure:\sAWS\swas\snot\sable/
  keyword: /Token|Unrecognized|AccessKey|Signature|AuthFailure/
  summary: AWS does not accept the controller's credentials.
  quotes: true
  stage: controller
  step: >-
    Check that any access keys in the controller's Secret or environment are right and active, as they override its
    role; that the region is enabled for the account; and that the node's clock is right.
  needsNewPod: true
  examples:
    - 'api error InvalidClientTokenId: unknown'
    - 'api error SignatureDoesNotMatch: check your key'

# It has no pattern: it is invalid-keys, from a controller whose endpoint is outside AWS.
- id: identity-endpoint
  summary: The controller checks its keys with AWS's STS, though its other calls go to an endpoint outside AWS.
  inference: --aws-endpoint-url does not apply to the identity check at start-up.
  stage: controller
  step: >-
    If the keys are for that endpoint, set --aws-identity-endpoint-url (aws.identity_endpoint_url in the chart) to a
    service that answers GetCallerIdentity for them. If they are for AWS, check that they are right and active.

# It has no pattern: the name of the denied session shows it.
- id: node-role
  summary: The controller calls AWS as its node's role, not as a role of its own.
  inference: The denied session is named after an EC2 instance.
  stage: controller
  step: >-
    Give {account} an IAM role of its own, with an EKS Pod Identity association or with eks.amazonaws.com/role-arn
    (IRSA) in the chart's serviceAccount.annotations. Do not widen the
    node's role: other pods on the node can use it too.
  needsNewPod: true
  examples:
    - 'User: arn:aws:sts::111122223333:assumed-role/nodes/i-0aa11bb22cc33dd44 is not authorized to perform: sqs:CreateQueue'
