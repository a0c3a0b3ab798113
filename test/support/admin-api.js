// Talks to the API server without the code under test, so that it can be that code's oracle.
import { once } from 'node:events';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { stringify } from 'lossless-json';

export function adminApi(server, ca, token) {
  const agent = new https.Agent({ ca, keepAlive: true, maxSockets: 16 });

  /** A string body is sent as it is. A PATCH is a merge patch unless `contentType` says otherwise. */
  async function api(method, path, body, { contentType, headers } = {}) {
    const payload = typeof body === 'string' ? body : (stringify(body) ?? '');
    const request = https.request(server + path, {
      agent,
      method,
      headers: {
        authorization: `Bearer ${token}`,
        'user-agent': 'test-harness',
        'content-type': contentType ?? (method === 'PATCH' ? 'application/merge-patch+json' : 'application/json'),
        'content-length': Buffer.byteLength(payload),
        ...headers,
      },
    });
    const [response] = await once(request.end(payload), 'response');
    const answer = await text(response);
    return {
      status: response.statusCode,
      headers: response.headers,
      body: response.headers['content-type']?.includes('json') ? JSON.parse(answer) : answer,
      warnings: (response.headersDistinct.warning ?? []).map(warningText),
    };
  }

  return { api, disconnect: () => agent.destroy() };
}

function warningText(header) {
  return header.slice('299 - "'.length, -1).replace(/\\(.)/g, '$1');
}

/** The body of a successful answer. */
export function successBody({ status, body }) {
  if (status >= 300) throw new Error(`the API server answered ${status}: ${body.message ?? body}`);
  return body;
}
