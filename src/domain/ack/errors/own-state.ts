// Some controllers send an update whatever state the resource is in, and leave it to AWS to say "not now".
import { readAwsStates, isTransient } from '../lifecycle/aws-state.ts';
import { isTerminal } from '../lifecycle/conditions.ts';
import { serviceOfGroup } from '../names.ts';
import type { ManagedResource } from '../resource.ts';
import type { AwsError } from './aws-error.ts';
import { says } from './patterns.ts';

/** What is left of a code without these words is what it is about. */
const STATE_WORDS = /Invalid|Incorrect|Illegal|Resource|State|Status|NotReady|NotAvailable|Busy|InUse|Fault|Exception/g;

/** Whether the error is about a state, and the status shows that this very resource is busy or stopped. */
export function isRefusedForOwnState({ awsCode = '', operation = '' }: AwsError, resource: ManagedResource): boolean {
  const { object, crd } = resource;
  if (!says('state-code', awsCode) || isTerminal(object) || object.metadata.deletionTimestamp) return false;
  // After a failed read the status is an old one, and shows nothing of the resource's state.
  if (/^(?:Describe|Get|List|Head)/.test(operation)) return false;
  // InvalidDBClusterStateFault, on an instance, is about its cluster, and KMSInvalidStateException about its key.
  const about = awsCode.replace(STATE_WORDS, '').toLowerCase();
  if (!['', object.kind.toLowerCase(), serviceOfGroup(crd.spec.group)].includes(about)) return false;
  // The object is not being deleted, so someone else is deleting its resource, and the update will never be taken.
  return readAwsStates(resource).some(
    (state) => (isTransient(state) && !/delet|terminat|shutting/i.test(state.value)) || state.nature === 'stopped',
  );
}
