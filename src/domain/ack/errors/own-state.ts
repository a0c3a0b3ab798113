// Some controllers send an update whatever state the resource is in, and leave it to AWS to say "not now".
import { readAwsStates, isTransient, type AwsState } from '../lifecycle/aws-state.ts';
import { isTerminal } from '../lifecycle/conditions.ts';
import { serviceOfGroup } from '../names.ts';
import type { ManagedResource } from '../resource.ts';
import type { AwsError } from './aws-error.ts';
import { isRead } from './interrupted-create.ts';
import { says } from './patterns.ts';

/** What is left of a code without these words is what it is about. */
const STATE_WORDS = /Invalid|Incorrect|Illegal|Resource|State|Status|NotReady|NotAvailable|Busy|InUse|Fault|Exception/g;

/** The resource's states, if the error is about its own state and the status is as new as the error. */
export function readRefusedStates({ awsCode = '', operation = '' }: AwsError, resource: ManagedResource): AwsState[] {
  const { object, crd } = resource;
  // After a failed read the status is an old one.
  if (!says('state-code', awsCode) || isRead(operation)) return [];
  // InvalidDBClusterStateFault, on an instance, is about its cluster, and KMSInvalidStateException about its key.
  const about = awsCode.replace(STATE_WORDS, '').toLowerCase();
  return ['', object.kind.toLowerCase(), serviceOfGroup(crd.spec.group)].includes(about) ? readAwsStates(resource) : [];
}

/** Whether the error is about a state, and the status shows that this very resource is busy or stopped. */
export function isRefusedForOwnState(error: AwsError, resource: ManagedResource): boolean {
  if (isTerminal(resource.object) || resource.object.metadata.deletionTimestamp) return false;
  // The object is not being deleted, so someone else is deleting its resource, and the update will never be taken.
  return readRefusedStates(error, resource).some(
    (state) => (isTransient(state) && !/delet|terminat|shutting/i.test(state.value)) || state.nature === 'stopped',
  );
}
