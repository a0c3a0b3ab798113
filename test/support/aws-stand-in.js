// A loopback server that speaks the protocols of AWS's API reference to the real SDK. It checks no signature.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from './loopback.js';

export const ACCOUNT = '111122223333';
export const SECRET_KEY = 'invented/secret/key/of/the/stand/in/0000';

const EKS_ROUTES = {
  ListClusters: '/clusters',
  DescribeCluster: '/clusters/:name',
  ListPodIdentityAssociations: '/clusters/:clusterName/pod-identity-associations',
  DescribePodIdentityAssociation: '/clusters/:clusterName/pod-identity-associations/:associationId',
  ListCapabilities: '/clusters/:clusterName/capabilities',
  DescribeCapability: '/clusters/:clusterName/capabilities/:capabilityName',
};

/** The names of the paging token in the input and in the output. */
const TOKENS = {
  iam: ['Marker', 'Marker'],
  tag: ['PaginationToken', 'PaginationToken'],
  cloudtrail: ['NextToken', 'NextToken'],
  eks: ['nextToken', 'nextToken'],
  logs: ['nextToken', 'nextToken'],
};

class Refusal {
  constructor(code, message, status) {
    Object.assign(this, { code, message, status });
  }
}

/** An error answer, for a handler to return or throw. */
export function awsError(code, message = code, status = /NoSuchEntity|NotFound/.test(code) ? 404 : 400) {
  return new Refusal(code, message, status);
}

/** A handler that refuses the call in the service's own way. */
export function denied(input, { action }) {
  const code = /^(iam|sts):/.test(action) ? 'AccessDenied' : 'AccessDeniedException';
  return awsError(code, `User: arn:aws:iam::${ACCOUNT}:user/tester is not authorized to perform: ${action}`, 403);
}

/** A handler that never answers. */
export const hang = () => new Promise(() => {});

/** A handler that serves these outputs as pages, and adds the service's paging tokens. */
export function paged(...pages) {
  return (input, { action }) => {
    const [service] = action.split(':');
    const [asked, given] = TOKENS[service];
    const index = Number(input[asked] ?? 0);
    const more = index + 1 < pages.length;
    return {
      ...pages[index],
      ...(service === 'iam' && { IsTruncated: more }),
      ...(service === 'tag' && { [given]: '' }),
      ...(more && { [given]: String(index + 1) }),
    };
  };
}

/**
 * `handlers` maps an IAM action to its output, or to a function of `(input, call)`, and may be changed later. Outputs
 * are in the SDK's shapes, but nothing is encoded for you: IAM sends a policy document URL-encoded. An action without
 * a handler is denied, except that no resource has tags. `calls` holds `{ action, input, region, accessKey }`, and `env` is for the run.
 */
export async function awsStandIn(t, handlers = {}, { account = ACCOUNT, partition = 'aws', create } = {}) {
  handlers['sts:GetCallerIdentity'] ??= { Account: account, Arn: `arn:${partition}:iam::${account}:user/tester` };
  handlers['tag:GetResources'] ??= {};
  const calls = [];
  const server = (create ?? createServer)(async (request, response) => {
    const call = parseCall(request, await text(request));
    calls.push(call);
    const handler = handlers[call.action] ?? denied;
    let output;
    try {
      output = typeof handler === 'function' ? await handler(call.input, call) : handler;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      output = error;
    }
    const { status = 200, headers, body } = encode(call.action, output ?? {});
    response.writeHead(status, headers).end(body);
  });
  const url = `${create ? 'https' : 'http'}://${await listen(t, server)}`;
  const env = {
    AWS_ENDPOINT_URL: url,
    AWS_ACCESS_KEY_ID: 'AKIAINVENTEDSTANDIN0',
    AWS_SECRET_ACCESS_KEY: SECRET_KEY,
    AWS_REGION: 'us-west-2',
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  return { url, env, calls, handlers, actions: () => calls.map(({ action }) => action) };
}

function parseCall({ headers, url }, body) {
  const [, accessKey, region, signedFor] = /Credential=(\w+)\/\d+\/([^/]+)\/(\w+)/.exec(headers.authorization) ?? [];
  const service = signedFor === 'tagging' ? 'tag' : signedFor;
  const call = (operation, input) => ({ action: `${service}:${operation}`, input, region, accessKey });
  if (headers['x-amz-target']) return call(headers['x-amz-target'].split('.').at(-1), JSON.parse(body));
  if (service !== 'eks') {
    const { Action, Version: _, ...input } = Object.fromEntries(new URLSearchParams(body));
    return call(Action, input);
  }
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  for (const [operation, route] of Object.entries(EKS_ROUTES)) {
    const match = new RegExp(`^${route.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(pathname);
    const labels = Object.entries(match?.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    if (match) return call(operation, Object.fromEntries([...labels, ...searchParams]));
  }
  return call(pathname, {});
}

function encode(action, output) {
  const [service, operation] = action.split(':');
  const { code, message, status } = output instanceof Refusal ? output : {};
  if (service === 'iam' || service === 'sts') {
    const answer = code
      ? { ErrorResponse: { Error: { Type: 'Sender', Code: code, Message: message } } }
      : { [`${operation}Response`]: { [`${operation}Result`]: output } };
    return { status, headers: { 'content-type': 'text/xml' }, body: toXml(answer) };
  }
  const isRest = service === 'eks';
  const headers = { 'content-type': isRest ? 'application/json' : 'application/x-amz-json-1.1' };
  if (!code) return { headers, body: JSON.stringify(output, datesAsSeconds) };
  if (isRest) return { status, headers: { ...headers, 'x-amzn-errortype': code }, body: JSON.stringify({ message }) };
  return { status, headers, body: JSON.stringify({ __type: code, message }) };
}

function datesAsSeconds(key, value) {
  return this[key] instanceof Date ? this[key].getTime() / 1000 : value;
}

function toXml(value) {
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map((member) => toXml({ member })).join('');
  if (typeof value !== 'object') return String(value).replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return Object.entries(value)
    .map(([name, child]) => (child === undefined ? '' : `<${name}>${toXml(child)}</${name}>`))
    .join('');
}
