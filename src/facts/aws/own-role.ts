// Finds the role that a controller's pod gets from IRSA or EKS Pod Identity.
import type { PodIdentityAssociation } from '@aws-sdk/client-eks';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { serviceAccountName, type Workload } from '../../domain/ack/controller/workloads.ts';
import { findPodCredentials, type PodCredentials } from '../../domain/aws/pod-credentials.ts';
import type { RoleInUse } from '../../domain/aws/role.ts';
import { writesOf } from '../../domain/kube/managed-fields.ts';
import { annotationOf, type KubeObject } from '../../domain/kube/object.ts';
import { tryRead, type ReadFailure } from '../../domain/kube/reader.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Sources } from '../sources.ts';
import type { AwsSession } from './session.ts';

interface CredentialSetup {
  credentials: PodCredentials;
  /** The Deployment sets the IRSA variables itself, so EKS's webhook does not. */
  isByHand: boolean;
  /** The role that a new pod gets from IRSA. Undefined if the controller has other credentials. */
  nextArn?: string;
  /** The newest pod. */
  pod?: { created?: number };
  account?: KubeObject;
  accountFailure?: ReadFailure;
}

/** What the cluster alone shows of a controller's AWS credentials. */
export async function readCredentials(
  { deployment, container }: Workload,
  inventory: Inventory,
): Promise<CredentialSetup> {
  const [pods, accounts] = await Promise.all([
    inventory.pods.ofDeployment(deployment),
    tryRead(inventory.serviceAccount(deployment)),
  ]);
  // A pod keeps what the webhook gave it at its creation, so it knows better than the ServiceAccount.
  const [pod] = pods.toSorted((a, b) => (b.created ?? 0) - (a.created ?? 0));
  const inTemplate = findPodCredentials(dig(deployment.spec, 'template', 'spec'), textAt(container, 'name'));
  const inPod = pod && findPodCredentials(pod.spec, textAt(container, 'name'));
  const found = inPod && inPod.type !== 'unset' ? inPod : inTemplate;
  const account = accounts.value?.[0];
  const annotated = annotationOf(account, 'eks.amazonaws.com/role-arn');
  const yieldsToIrsa = found.type === 'opaque' && found.yieldsToIrsa && annotated && !pod;
  const credentials: PodCredentials = yieldsToIrsa ? { type: 'unset' } : found;
  const isByHand = inTemplate.type === 'web-identity';
  const mayUseIrsa = credentials.type === 'web-identity' || credentials.type === 'unset';
  const nextArn = !mayUseIrsa ? undefined : isByHand ? inTemplate.arn : annotated;
  return { credentials, isByHand, nextArn, pod, account, accountFailure: accounts.failure };
}

/** The role, or why none is known. */
export async function findOwnRole(
  controller: Controller,
  aws: AwsSession,
  sources: Sources,
): Promise<RoleInUse | string> {
  const { inventory } = sources;
  const { service, workload } = controller;
  if (!workload) return 'its Deployment was not found';
  const { deployment, container } = workload;
  const { credentials, isByHand, nextArn, pod, account, accountFailure } = await readCredentials(workload, inventory);
  const audience = annotationOf(account, 'eks.amazonaws.com/audience') ?? 'sts.amazonaws.com';
  const role = { service, controller, resources: [] };
  const namedIn = {
    kind: 'ServiceAccount',
    namespace: deployment.metadata.namespace,
    name: serviceAccountName(deployment),
  };
  const what = `which role the ${service} controller uses`;

  if (credentials.type === 'opaque') return credentials.reason;
  if (listAt(container, 'envFrom').some((source) => dig(source, 'secretRef')))
    inventory.gaps.add('role-unknown', what, 'a Secret in its envFrom may hold access keys, which override any role');
  if (credentials.type === 'web-identity') {
    return {
      ...role,
      arn: credentials.arn,
      source: 'irsa',
      namedIn: isByHand ? subjectOf(deployment) : namedIn,
      audience: credentials.tokenVolume ? credentials.tokenVolume.audience : audience,
      nextArn: nextArn === credentials.arn ? undefined : nextArn,
    };
  }

  // The webhook prefers an association to the annotation.
  const association = await findAssociation(deployment, aws, sources);
  if (association?.roleArn) {
    const first: RoleInUse = { ...role, arn: association.roleArn, source: 'pod-identity', association };
    return association.targetRoleArn
      ? { ...first, arn: association.targetRoleArn, resources: [], assumedBy: first }
      : first;
  }
  if (credentials.type === 'pod-identity') return 'its pod uses EKS Pod Identity, and no association was found';
  if (!account || !nextArn)
    return accountFailure?.message ?? 'no role-arn annotation or Pod Identity association was found';
  if (writesOf(account).some(({ time = 0 }) => time > (pod?.created ?? Infinity)))
    inventory.gaps.add(
      'role-unknown',
      what,
      "its pod lacks AWS_ROLE_ARN; only a new pod gets the annotation's role",
      false,
    );
  return { ...role, arn: nextArn, source: 'irsa', namedIn, audience };
}

async function findAssociation(
  deployment: KubeObject,
  aws: AwsSession,
  sources: Sources,
): Promise<PodIdentityAssociation | undefined> {
  const cluster = await sources.eksCluster();
  if (!cluster) return undefined;
  const { name: clusterName, region } = cluster;
  const what = 'the Pod Identity associations';
  const [namespace, serviceAccount] = [deployment.metadata.namespace, serviceAccountName(deployment)];
  // One list serves every controller in the namespace.
  const pages = await aws.list(what, 'eks:ListPodIdentityAssociations', { clusterName, namespace }, region);
  const { associationId } =
    pages
      ?.flatMap(({ associations = [] }) => associations)
      .find((each) => each.namespace === namespace && each.serviceAccount === serviceAccount) ?? {};
  const answer =
    associationId &&
    (await aws.get(what, 'eks:DescribePodIdentityAssociation', { clusterName, associationId }, region));
  return typeof answer === 'object' ? answer.association : undefined;
}
