// Reads who calls what from a request to AWS, and writes a refusal in the protocol that the caller speaks.
import { randomUUID } from 'node:crypto';
import { modelOf, operationAt } from './aws-models.js';

/** S3 names an operation by the method and a query parameter. These are the ones that are not `Bucket` and the name. */
const S3_SUBJECTS = {
  accelerate: 'BucketAccelerateConfiguration',
  analytics: 'BucketAnalyticsConfiguration',
  'intelligent-tiering': 'BucketIntelligentTieringConfiguration',
  inventory: 'BucketInventoryConfiguration',
  lifecycle: 'BucketLifecycleConfiguration',
  metrics: 'BucketMetricsConfiguration',
  notification: 'BucketNotificationConfiguration',
  'object-lock': 'ObjectLockConfiguration',
  publicAccessBlock: 'PublicAccessBlock',
};
const S3_ON_THE_BUCKET = { PUT: 'CreateBucket', DELETE: 'DeleteBucket', HEAD: 'HeadBucket', GET: 'ListObjects' };

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function s3Operation(method, { pathname, searchParams }) {
  if (searchParams.has('x-id')) return searchParams.get('x-id');
  if (pathname === '/') return 'ListBuckets';
  const [key] = searchParams.keys();
  if (key === undefined) return S3_ON_THE_BUCKET[method];
  if (method === 'DELETE' && key === 'lifecycle') return 'DeleteBucketLifecycle';
  return capitalised(method.toLowerCase()) + (S3_SUBJECTS[key] ?? `Bucket${capitalised(key)}`);
}

/** `caller` is the access key, and `kind` is the ACK kind that a controller puts in its user agent. */
export function callOf({ method, url, headers }, body) {
  const [, caller, region, service] = /Credential=([^/]+)\/\d+\/([^/]+)\/([^/]+)/.exec(headers.authorization) ?? [];
  const kind = /CRDKind\/(\w+)/.exec(headers['user-agent'])?.[1];
  const call = { caller, region, service, kind };
  const target = headers['x-amz-target'];
  if (target) return { ...call, protocol: 'json', operation: target.split('.').at(-1), input: JSON.parse(body) };
  if (service === 's3') {
    const address = new URL(url, 'http://s3');
    const input = { Bucket: address.pathname.split('/')[1] };
    return { ...call, protocol: 's3', operation: s3Operation(method, address), input };
  }
  const form = Object.fromEntries(new URLSearchParams(body));
  if (form.Action) return { ...call, protocol: 'query', operation: form.Action, input: form };
  // The SDK's name for a service is botocore's, where the name in the signature may not be.
  const model = modelOf(/\bapi\/(\w+)/.exec(headers['user-agent'])?.[1] ?? service);
  const { protocol } = model.metadata;
  const { pathname, searchParams } = new URL(url, 'http://aws');
  const { operation, labels } = operationAt(model, method, pathname);
  const content = protocol === 'rest-json' ? JSON.parse(body || '{}') : { xml: body };
  return { ...call, protocol, operation, input: { ...labels, ...Object.fromEntries(searchParams), ...content } };
}

export function jsonAnswer(output, status = 200) {
  const headers = { 'content-type': 'application/x-amz-json-1.0', 'x-amzn-requestid': randomUUID() };
  return { status, headers, body: JSON.stringify(output) };
}

/** moto's answer with another body. */
export const withBody = ({ status, headers: { 'content-length': _length, ...headers } }, body) => ({
  status,
  headers,
  body,
});

export function errorAnswer({ protocol, service }, status, code, message) {
  if (protocol === 'json') return jsonAnswer({ __type: code, message }, status);
  if (protocol === 'rest-json') {
    const answer = jsonAnswer({ message }, status);
    return { ...answer, headers: { ...answer.headers, 'x-amzn-errortype': code } };
  }
  const id = randomUUID();
  const error = `<Error><Code>${code}</Code><Message>${message}</Message></Error>`;
  const wrapped =
    service === 'ec2'
      ? `<Response><Errors>${error}</Errors><RequestID>${id}</RequestID></Response>`
      : `<ErrorResponse>${error}<RequestId>${id}</RequestId></ErrorResponse>`;
  const body = protocol === 's3' ? error : wrapped;
  return { status, headers: { 'content-type': 'text/xml', 'x-amzn-requestid': id, 'x-amz-request-id': id }, body };
}
