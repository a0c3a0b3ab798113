// Distinguishes a typo in one of ACK's API groups from another project's group, such as elbv2.k8s.aws.
import { distance } from 'fastest-levenshtein';
import { likelySpelling } from '../../lib/spelling.ts';
import type { Crd } from '../crd/crd.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import { SHARED_GROUP, groupOfService, isAckGroup, serviceOfGroup } from './names.ts';

/** The labels that a mistyped group has after the service: ACK's own, or ones borrowed from Kubernetes' groups. */
const FAMILIAR_LABELS = new Set(['services', 'service', 'k8s', 'aws', 'io', 'com']);
const VERSION = /[/.:\s]+(v\d+(?:(?:alpha|beta)\d+)?)$/;
const USUAL_VERSION = 'v1alpha1';
const MAX_API_VERSION_LENGTH = 320;

/** The ACK `apiVersion` that an object was probably meant to have. Absent if it is spelt right, or is not ACK's. */
export function intendedApiVersion(object: KubeObject, crds: readonly Crd[]): string | undefined {
  if (object.apiVersion.length > MAX_API_VERSION_LENGTH) return undefined;
  const typed = object.apiVersion.trim().toLowerCase();
  const ofKind = crds.filter(({ spec }) => isAckGroup(spec.group) && spec.names.kind === object.kind);
  const groupsOfKind = ofKind.map(({ spec }) => spec.group);
  // Kubernetes' own group, which has no name, has no version but v1.
  const isVersionAlone = /^v\d+(?:alpha|beta)\d+$/.test(typed);
  const shaped = isVersionAlone
    ? groupsOfKind[0]
    : inAckShape(typed.replace(VERSION, '').replace(/\/.*/, ''), groupsOfKind);
  if (!shaped) return undefined;
  const group = withKnownService(shaped, groupsOfKind);
  if (group === groupOf(object)) return undefined;
  const served = ofKind.find(({ spec }) => spec.group === group)?.spec.versions.filter((version) => version.served);
  const written = VERSION.exec(typed)?.[1];
  const version = served?.some(({ name }) => name === written) ? written : (served?.[0]?.name ?? written);
  return `${group}/${version ?? USUAL_VERSION}`;
}

function inAckShape(typed: string, groupsOfKind: readonly string[]): string | undefined {
  if (isAckGroup(typed)) return typed;
  if (distance(typed, SHARED_GROUP) <= 1) return SHARED_GROUP;
  const [service = '', ...labels] = typed.split(/[._-]/);
  const isFamiliar = labels.every((label) => FAMILIAR_LABELS.has(label));
  const saysServices = labels.length > 1 && labels.some((label) => label.startsWith('service'));
  const group = groupOfService(service);
  // Without "services", as in elbv2.k8s.aws, only a kind of that very service shows that ACK was meant.
  const isAck = distance(typed, group) <= 2 || (isFamiliar && (saysServices || groupsOfKind.includes(group)));
  return isAck ? group : undefined;
}

function withKnownService(group: string, groupsOfKind: readonly string[]): string {
  const service = serviceOfGroup(group);
  if (!service || groupsOfKind.includes(group)) return group;
  // apigateway and apigatewayv2 are two services, with kinds in common.
  const stem = (name: string): string => name.replace(/v\d+$/, '');
  const others = groupsOfKind
    .flatMap((known) => serviceOfGroup(known) ?? [])
    .filter((known) => stem(known) !== stem(service));
  return groupOfService(likelySpelling(service, others) ?? service);
}
