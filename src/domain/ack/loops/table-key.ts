// A DynamoDB Table's key loops unless it is given by its ARN. This is the one loop that shows in a spec before it does
// damage.
import { textAt } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import type { Resource } from '../resource.ts';
import { isKeyAlias } from './spellings.ts';

export const TABLE_KEY = {
  crd: 'tables.dynamodb.services.k8s.aws',
  path: Path.of('spec', 'sseSpecification', 'kmsMasterKeyID'),
  /** The field that can replace it, and the first chart that has that field. */
  reference: 'kmsMasterKeyRef',
  referenceSince: '1.2.21',
} as const;

/** The Table's key, where it is spelled in a way that AWS never returns. */
export function loopingKeyOf({ object, crd }: Resource): string | undefined {
  const key = crd.metadata.name === TABLE_KEY.crd ? textAt(object, ...TABLE_KEY.path.keys) : undefined;
  return key && (isKeyAlias(key) || !key.startsWith('arn:')) ? key : undefined;
}

/** Whether advice about objects of this CRD may name a field that only newer versions have. */
export function adviceDependsOnVersion(crd: Crd): boolean {
  return crd.metadata.name === TABLE_KEY.crd;
}
