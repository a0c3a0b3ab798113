// Anyone who can write Secrets in a namespace can plant a CRD in a Helm release record there. These functions decide
// whether such a copy is safe for a cluster administrator to apply.
import type { CrdCopy } from '../../crd/age.ts';
import { GENERATOR_ANNOTATION } from '../../crd/crd.ts';
import type { Release } from '../../helm/release.ts';
import { boundRole, type RoleSet } from '../../rbac/role-set.ts';
import { isAsReleased } from '../atlas/crd-age.ts';

/** Why a release record's copy of a CRD may have been planted. */
export type Untrusted = 'namespace-has-writers' | 'roles-unread' | 'record-in-files';

/** Labels and annotations count too, since some of them make Argo CD or Flux prune a CRD. */
export function isUnmodifiedAckCrd(copy: CrdCopy): boolean {
  const { labels, annotations } = copy.crd.metadata;
  const keys = [...Object.keys(labels ?? {}), ...Object.keys(annotations ?? {})];
  return keys.every((key) => key === GENERATOR_ANNOTATION) && isAsReleased(copy);
}

/** Whether a RoleBinding in the namespace lets someone write the Helm release records stored there. */
export function hasLocalWriters({ storedIn, inConfigMap }: Release, roles: RoleSet): boolean {
  const covers = (listed: string[] = [], ...wanted: string[]): boolean =>
    listed.some((item) => item === '*' || wanted.includes(item));
  return roles.objects
    .filter(({ kind, metadata }) => kind === 'RoleBinding' && metadata.namespace === storedIn)
    .flatMap((binding) => roles.find(boundRole(binding)) ?? [])
    .some((role) =>
      roles
        .rulesOf(role)
        .some(
          ({ apiGroups, resources, verbs }) =>
            covers(apiGroups, '') &&
            covers(resources, inConfigMap ? 'configmaps' : 'secrets') &&
            covers(verbs, 'create', 'update', 'patch'),
        ),
    );
}
