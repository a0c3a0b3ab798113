// A user or service account as RBAC sees it, and which bindings apply to it.
import { listAt, textAt } from '../../lib/values.ts';
import type { KubeObject } from '../kube/object.ts';
import type { Subject } from '../kube/subject.ts';

export interface Identity {
  user: string;
  /** Undefined if the groups are not known, as for a user who only appears in an error message. */
  groups?: string[];
}

export function serviceAccount(namespace: string, name: string): Identity {
  return {
    user: `system:serviceaccount:${namespace}:${name}`,
    groups: ['system:serviceaccounts', `system:serviceaccounts:${namespace}`, 'system:authenticated'],
  };
}

export function subjectOfUser(user: string): Subject {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(user) ?? [];
  return namespace && name ? { kind: 'ServiceAccount', namespace, name } : { kind: 'User', name: user };
}

export function identityOf(user: string, groups?: string[]): Identity {
  const { namespace, name } = subjectOfUser(user);
  return namespace ? serviceAccount(namespace, name) : { user, groups };
}

export function matchesUser(binding: KubeObject, { user }: Identity): boolean {
  return listAt(binding, 'subjects').some((subject) => {
    const [kind, name = ''] = [textAt(subject, 'kind'), textAt(subject, 'name')];
    const namespace = textAt(subject, 'namespace') ?? binding.metadata.namespace ?? '';
    return kind === 'User' ? name === user : kind === 'ServiceAccount' && serviceAccount(namespace, name).user === user;
  });
}

export function appliesTo(binding: KubeObject, identity: Identity): boolean {
  const inGroup = (subject: unknown): boolean =>
    textAt(subject, 'kind') === 'Group' && (identity.groups ?? []).includes(textAt(subject, 'name') ?? '');
  return matchesUser(binding, identity) || listAt(binding, 'subjects').some(inGroup);
}
