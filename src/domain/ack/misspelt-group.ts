// Distinguishes a typo in one of ACK's API groups from another project's group, such as elbv2.k8s.aws.
import { distance } from 'fastest-levenshtein';
import { likelySpelling } from '../../lib/spelling.ts';
import type { Crd } from '../crd/crd.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import { SHARED_GROUP, groupOfService, isAckGroup, serviceOfGroup } from './names.ts';

/** The DNS labels that may follow the service in a mistyped group: ACK's, or those of Kubernetes' own groups. */
const FAMILIAR_LABELS = new Set(['services', 'service', 'k8s', 'aws', 'io', 'com']);
const VERSION = /[/.:\s]+(v\d+(?:(?:alpha|beta)\d+)?)$/;
const USUAL_VERSION = 'v1alpha1';
const MAX_API_VERSION_LENGTH = 320;

/** The ACK `apiVersion` that an object was probably meant to have. Undefined if it is correct, or is not ACK's. */
export function intendedApiVersion(object: KubeObject, crds: readonly Crd[]): string | undefined {
  if (object.apiVersion.length > MAX_API_VERSION_LENGTH) return undefined;
  const input = object.apiVersion.trim().toLowerCase();
  const ofKind = crds.filter(({ spec }) => isAckGroup(spec.group) && spec.names.kind === object.kind);
  const groupsOfKind = ofKind.map(({ spec }) => spec.group);
  // The core group has only v1, so a bare alpha or beta version means that the group was left out.
  const isVersionAlone = /^v\d+(?:alpha|beta)\d+$/.test(input);
  const ackGroup = isVersionAlone
    ? groupsOfKind[0]
    : toAckGroup(input.replace(VERSION, '').replace(/\/.*/, ''), groupsOfKind);
  if (!ackGroup) return undefined;
  const group = correctService(ackGroup, groupsOfKind);
  if (group === groupOf(object)) return undefined;
  const served = ofKind.find(({ spec }) => spec.group === group)?.spec.versions.filter((version) => version.served);
  const asked = VERSION.exec(input)?.[1];
  const version = served?.some(({ name }) => name === asked) ? asked : (served?.[0]?.name ?? asked);
  return `${group}/${version ?? USUAL_VERSION}`;
}

function toAckGroup(input: string, groupsOfKind: readonly string[]): string | undefined {
  if (isAckGroup(input)) return input;
  if (distance(input, SHARED_GROUP) <= 1) return SHARED_GROUP;
  const [service = '', ...labels] = input.split(/[._-]/);
  const isFamiliar = labels.every((label) => FAMILIAR_LABELS.has(label));
  const saysServices = labels.length > 1 && labels.some((label) => label.startsWith('service'));
  const group = groupOfService(service);
  // Without "services", as in elbv2.k8s.aws, assume ACK only if that service has a CRD of this kind.
  const isAck = distance(input, group) <= 2 || (isFamiliar && (saysServices || groupsOfKind.includes(group)));
  return isAck ? group : undefined;
}

function correctService(group: string, groupsOfKind: readonly string[]): string {
  const service = serviceOfGroup(group);
  if (!service || groupsOfKind.includes(group)) return group;
  // apigateway and apigatewayv2 are separate services with kinds in common, so neither is a typo for the other.
  const stem = (name: string): string => name.replace(/v\d+$/, '');
  const others = groupsOfKind
    .flatMap((known) => serviceOfGroup(known) ?? [])
    .filter((known) => stem(known) !== stem(service));
  return groupOfService(likelySpelling(service, others) ?? service);
}
