import { qualifiedName, type KubeObject } from './object.ts';

export interface ObjectName {
  namespace?: string;
  name: string;
}

/** What a finding is about: a Kubernetes object, or something named like one, such as an IAM role. */
export interface Subject extends ObjectName {
  kind: string;
  group?: string;
}

export function subjectOf({ apiVersion, kind, metadata }: KubeObject): Subject {
  const [group, version] = apiVersion.split('/');
  const { namespace, name } = metadata;
  if (version) return namespace ? { kind, group, namespace, name } : { kind, group, name };
  return namespace ? { kind, namespace, name } : { kind, name };
}

export function subjectKey({ kind, group, namespace, name }: Subject): string {
  return [kind, group, namespace, name].join('\0');
}

/** For example, `Table shop/orders`. */
export function formatSubject(subject: Subject): string {
  return `${subject.kind} ${qualifiedName(subject)}`;
}

export function crdSubject(name: string): Subject {
  return { kind: 'CustomResourceDefinition', name };
}

/** A subject for a whole kind, used if the name of its CRD is not known. */
export function kindSubject({ group, kind }: { group: string; kind: string }): Subject {
  return { kind: 'Kind', group, name: kind };
}

/** An object that identifies a cluster, because no other cluster has an object with its uid. */
export interface ClusterIdentity extends ObjectName {
  /** The resource type, as a kubectl argument. */
  resource: string;
  uid: string;
}
