// AWS, as the controllers see it: moto behind a proxy that lists each call, can deny one, and fills moto's gaps.
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { LIVE_CATALOG, toolPath } from '../../../scripts/tools/catalog.js';
import { freePorts, startDaemon } from '../../support/daemon.js';
import { scratchFolder } from '../../support/run.js';
import { modelOf, requestFor } from './aws-models.js';
import { callOf, errorAnswer } from './aws-request.js';
import { imitations } from './imitations.js';
import { allows, resourceOf } from './role.js';

/** moto's own account. */
export const ACCOUNT = '123456789012';
export const REGION = 'eu-west-1';

/** An environment with no credentials to find, in which every address but loopback leads to a closed port. */
export function sealedEnv() {
  const nowhere = 'http://127.0.0.1:1';
  return { HOME: scratchFolder(), AWS_EC2_METADATA_DISABLED: 'true', HTTP_PROXY: nowhere, HTTPS_PROXY: nowhere };
}

export async function startAws() {
  const [port] = await freePorts(1);
  const send = async ({ method = 'POST', url = '/', headers }, body = '') => {
    const request = httpRequest({ host: '127.0.0.1', port, method, path: url, headers, agent: false });
    const [response] = await once(request.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
  const isReady = async () => (await send({ url: '/moto-api/reset' })).status === 200;
  const moto = await startDaemon(toolPath(LIVE_CATALOG.moto), ['-H', '127.0.0.1', '-p', port], isReady, sealedEnv());

  /**
   * Calls moto itself, as someone at the console would. `output` is parsed if the service speaks JSON.
   * For what is in a bucket, `operation` may be a method and `input` a path.
   */
  async function ask(service, operation, input = {}, { region = REGION, body } = {}) {
    const model = modelOf(service);
    const { protocol, endpointPrefix, signingName = endpointPrefix } = model.metadata;
    const authorization = `AWS4-HMAC-SHA256 Credential=tests/20260101/${region}/${signingName}/aws4_request, Signature=0`;
    const request =
      typeof input === 'string' ? { method: operation, url: input, body } : requestFor(model, operation, input);
    const answer = await send({ ...request, headers: { ...request.headers, authorization } }, request.body);
    const ok = answer.status < 300;
    return { ok, output: ok && protocol.endsWith('json') ? JSON.parse(answer.body || '{}') : answer.body };
  }

  const calls = [];
  const denials = new Map();
  let imitated = imitations();
  let role;
  let interceptions = [];

  function answerTo(request, body) {
    const call = { ...callOf(request, body), text: `${request.url} ${body}` };
    const name = `${call.service}:${call.operation}`;
    calls.push(call);
    const { expect: _expect, ...headers } = request.headers;
    const forward = () => send({ method: request.method, url: request.url, headers }, body);
    if (denials.has(name)) return denied(call, denials.get(name));
    const resource = resourceOf(call, ACCOUNT);
    // The identity check needs no permission.
    call.refused = Boolean(role) && name !== 'sts:GetCallerIdentity' && !allows(role, name, resource);
    if (call.refused) return denied(call, { action: name, resource });
    const own = interceptions.filter(({ operation }) => operation === name || operation === '*');
    const imitate = () => imitated[name]?.(call, forward, ask) ?? forward();
    return own.reduce(
      (next, { answer }) =>
        () =>
          answer(call, next),
      imitate,
    )();
  }

  const proxy = createServer(async (request, response) => {
    try {
      const { status, headers, body } = await answerTo(request, await text(request));
      response.writeHead(status, headers).end(body);
    } catch (error) {
      response.writeHead(502).end(`the test proxy failed: ${error.message}`);
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    ask,
    /** Every call that a controller has made. */
    calls,
    /** Refuses `service:Operation` as IAM does, until the function that it returns is called. */
    deny(operation, resource, action = operation) {
      denials.set(operation, { action, resource });
      return () => denials.delete(operation);
    },
    /** From now on, `answer(call, forward)` answers `service:Operation`, or every call for `*`. */
    intercept(operation, answer) {
      interceptions.push({ operation, answer });
    },
    /** From now on, refuses each call that these IAM statements do not allow, and marks it as `refused`. */
    allowOnly(statements) {
      role = statements;
    },
    async reset() {
      role = undefined;
      interceptions = [];
      denials.clear();
      imitated = imitations();
      await isReady();
    },
    async stop() {
      proxy.close();
      proxy.closeAllConnections();
      await moto.stop();
    },
  };
}

/** IAM's refusal, with the code and words that the call's service gives it. */
export function denied(call, { action, resource }) {
  const user = `arn:aws:sts::${ACCOUNT}:assumed-role/ack-${call.service}/1`;
  // S3 alone puts the resource in quotes.
  const named = call.protocol === 's3' ? `"${resource}"` : resource;
  const message = `User: ${user} is not authorized to perform: ${action} on resource: ${named} because no identity-based policy allows the ${action} action`;
  if (call.service === 'ec2') {
    const whole = `You are not authorized to perform this operation. ${message}. Encoded authorization failure message: invented`;
    return errorAnswer(call, 403, 'UnauthorizedOperation', whole);
  }
  const code = call.protocol.endsWith('json') ? 'AccessDeniedException' : 'AccessDenied';
  return errorAnswer(call, call.protocol === 'json' ? 400 : 403, code, message);
}
