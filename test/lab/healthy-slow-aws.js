// moto does everything at once. This answers for one stack as AWS does while it creates, updates and deletes.
import { errorAnswer, jsonAnswer, withBody } from '../live/support/aws-request.js';
import { valueAt } from './stacks/format.js';

/** A create outlasts ACK's try at 41 seconds, so what waits for it is left in back-off for some time afterwards. */
const DURATIONS_MS = { creating: 45_000, updating: 20_000, deleting: 40_000 };

function stateAfter(operation) {
  if (operation.startsWith('Create')) return 'creating';
  if (operation.startsWith('Delete')) return 'deleting';
  return /^(?:Update|Modify)/.test(operation) ? 'updating' : undefined;
}

/** Returns the function `answer(call, forward)`. */
export function slowAws(parts) {
  const holds = new Map();
  const isAbout = ({ object, namedBy }, call) =>
    object.kind === call.kind && (!namedBy || call.text.includes(valueAt(object, namedBy)));

  return async (call, forward) => {
    const part = parts.find((each) => each.states && isAbout(each, call));
    if (!part) return forward();
    const { states } = part;
    const noun = states.operations[0].replace('Create', '');
    const state = call.operation.includes(noun) ? stateAfter(call.operation) : undefined;
    if (states[state]) holds.set(part, { value: states[state], end: Date.now() + DURATIONS_MS[state] });
    if (state === 'deleting' && states.deleting) {
      // The resource stays until then, so moto refuses to delete what it uses.
      setTimeout(() => void forward().catch(() => {}), DURATIONS_MS.deleting).unref();
      return accepted(call);
    }
    const answer = await forward();
    const hold = holds.get(part);
    if (!hold || Date.now() > hold.end) return answer;
    const ready = new RegExp(`(<${states.field}>|"${states.field}":\\s*")${states.ready}\\b`, 'g');
    return withBody(answer, answer.body.replace(ready, `$1${hold.value}`));
  };
}

/** AWS keeps a policy while it is attached. moto deletes it, and then fails to detach it, so its roles would stay for ever. */
export function keepAttachedPolicies(aws) {
  aws.intercept('iam:DeletePolicy', async (call, forward) => {
    const { output } = await aws.ask('iam', 'ListEntitiesForPolicy', { PolicyArn: call.input.PolicyArn });
    if (!output.includes('<member>')) return forward();
    return errorAnswer(call, 409, 'DeleteConflict', 'Cannot delete a policy attached to entities.');
  });
}

function accepted({ protocol, operation }) {
  if (protocol.endsWith('json')) return jsonAnswer({});
  const body = `<${operation}Response><${operation}Result></${operation}Result></${operation}Response>`;
  return { status: 200, headers: { 'content-type': 'text/xml' }, body };
}
