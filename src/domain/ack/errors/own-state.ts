// Some controllers send an update whatever state the resource is in, and leave it to AWS to say "not now".
import { readAwsStates, isTransient } from '../lifecycle/aws-state.ts';
import { isTerminal } from '../lifecycle/conditions.ts';
import type { ManagedResource } from '../resource.ts';
import type { AwsError } from './aws-error.ts';
import { says } from './patterns.ts';

/** Whether the error is about a state, and the status shows that this very resource is busy or stopped. */
export function isRefusedForOwnState({ awsCode = '' }: AwsError, resource: ManagedResource): boolean {
  const { object } = resource;
  if (!says('state-code', awsCode) || isTerminal(object) || object.metadata.deletionTimestamp) return false;
  // InvalidDBClusterStateFault, on an instance, is about its cluster.
  const about = /^(?:Invalid|Incorrect)(\w+?)Stat(?:e|us)/.exec(awsCode)?.[1] ?? 'Resource';
  if (about !== 'Resource' && about.toLowerCase() !== object.kind.toLowerCase()) return false;
  return readAwsStates(resource).some((state) => isTransient(state) || state.nature === 'stopped');
}
