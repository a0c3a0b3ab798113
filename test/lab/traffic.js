// Many cases share a controller and one AWS. This finds the case that each call is for, and lets that case answer it.

/** A case's namespace is in every name that it gives to AWS, and in ACK's tags. */
const NAMESPACE = /lab[0-9a-f]{6}/;
/** The ids that AWS makes up, such as `vpc-0a1b2c3d`, a key's UUID and a hosted zone's capitals. */
const IDS = /\b(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[a-z]+-[0-9a-f]{8,}|[A-Z0-9]{12,})\b/g;

const READS = /^(?:Describe|Get|List|Head|BatchGet)/;

export const isChange = ({ operation, status }) => !READS.test(operation) && status < 300;
export const isRefusedChange = ({ operation, status }) => !READS.test(operation) && status >= 300;

/** `trials` maps a namespace to its trial, which is given each call with its `status` and `error`. */
export function watchTraffic(aws, trials) {
  const owners = new Map();
  aws.intercept('*', async (call, forward) => {
    const text = decoded(call);
    const namespace = NAMESPACE.exec(text)?.[0] ?? owners.get(text.match(IDS)?.find((id) => owners.has(id)));
    const trial = trials.get(namespace);
    if (!trial) return forward();
    const seen = { service: call.service, kind: call.kind, operation: call.operation, text };
    trial.calls.push(seen);
    const fromAws = async () => {
      const answer = await forward();
      seen.isMotoFailure = answer.status >= 500;
      return answer;
    };
    const answer = await (trial.answer?.(call, fromAws) ?? fromAws());
    seen.status = answer.status;
    if (answer.status >= 300) seen.error = answer.body.slice(0, 600);
    if (isChange(seen)) for (const id of answer.body.match(IDS) ?? []) if (!owners.has(id)) owners.set(id, namespace);
    return answer;
  });
}

function decoded({ protocol, text }) {
  const spaced = protocol === 'query' ? text.replaceAll('+', ' ') : text;
  return spaced.replace(/%([0-9A-F]{2})/g, (_whole, hex) => String.fromCodePoint(Number.parseInt(hex, 16)));
}
