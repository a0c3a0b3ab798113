// The roles that Kubernetes itself ships.
import { readDataYaml } from '#data';
import type { KubeObject } from '../kube/object.ts';
import type { Rule } from './rules.ts';

export const EVERYTHING: Rule[] = [
  { apiGroups: ['*'], resources: ['*'], verbs: ['*'] },
  { nonResourceURLs: ['*'], verbs: ['*'] },
];

/** The roles and bindings that every cluster has, and that a user's files therefore omit. */
export function readDefaultRoles(): KubeObject[] {
  return readDataYaml<KubeObject[]>('default-roles.yaml') ?? [];
}

/** Whether Kubernetes ships this role, in which case its rules differ from version to version. */
export function isBuiltInRole(name: string): boolean {
  return /^(?:system:|admin$|edit$|view$|extension-apiserver-authentication-reader$)/.test(name);
}
