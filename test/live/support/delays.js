// moto does everything at once. These make the proxy answer as AWS does while it takes its time, or has failed.
import { errorAnswer } from './aws-request.js';

/** For each kind: the operations that report its state, and where their answers have its id and that state. */
const STATES = {
  NATGateway: {
    operations: ['ec2:CreateNatGateway', 'ec2:DescribeNatGateways'],
    id: /<natGatewayId>([^<]+)/,
    state: /(?<=<state>)available/,
  },
  DBInstance: {
    operations: ['rds:CreateDBInstance', 'rds:DescribeDBInstances'],
    id: /<DBInstanceIdentifier>([^<]+)/,
    state: /(?<=<DBInstanceStatus>)available/,
  },
};

/** ACK tags each resource with its object's namespace, and the tests' names in AWS begin with it. */
const mentions = (text, namespace) => new RegExp(`\\b${namespace}\\b`).test(text);

/** Keeps the namespace's resources of a kind in `state` from now until that long has passed. */
export function holdInState(aws, namespace, kind, state, milliseconds = Infinity) {
  const { operations, id, state: place } = STATES[kind];
  const [created, end] = [new Set(), Date.now() + milliseconds];
  for (const operation of operations) {
    aws.intercept(operation, async ({ input }, forward) => {
      const answer = await forward();
      const found = id.exec(answer.body)?.[1];
      if (operation.includes(':Create') && mentions(JSON.stringify(input), namespace)) created.add(found);
      if (!created.has(found) || Date.now() >= end) return answer;
      return { ...answer, headers: { 'content-type': 'text/xml' }, body: answer.body.replace(place, state) };
    });
  }
}

/** Answers the namespace's calls with an error, from now until that long has passed. */
export function refuse(aws, namespace, operation, code, message, milliseconds = Infinity) {
  const end = Date.now() + milliseconds;
  aws.intercept(operation, (call, forward) => {
    if (!mentions(JSON.stringify(call.input), namespace)) return forward();
    return Date.now() < end ? errorAnswer(call, 400, code, message) : forward();
  });
}
