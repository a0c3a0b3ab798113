// How each AWS service is called, from the API models that moto's botocore carries. So any service that moto has can be used.
import { existsSync, readFileSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { LIVE_CATALOG, toolPath } from '../../../scripts/tools/catalog.js';

const models = new Map();

/** Where botocore's name for a service is not ACK's. */
const BOTOCORE_NAMES = { eventbridge: 'events' };

export function modelOf(service) {
  if (!models.has(service)) {
    const lib = join(realpathSync(toolPath(LIVE_CATALOG.moto)), '..', '..', 'lib');
    const folder = readdirSync(lib)
      .map((python) => join(lib, python, 'site-packages', 'botocore', 'data', BOTOCORE_NAMES[service] ?? service))
      .find((path) => existsSync(path));
    if (!folder) throw new Error(`botocore has no service called ${service}`);
    const newest = readdirSync(folder).toSorted().at(-1);
    models.set(service, JSON.parse(readFileSync(join(folder, newest, 'service-2.json'), 'utf8')));
  }
  return models.get(service);
}

const LABEL = /\{(\w+)\+?\}/g;

/** The operation of a REST service that has this method and path, and the values in the path. */
export function operationAt({ operations }, method, pathname) {
  const matching = Object.values(operations).flatMap(({ name, http }) => {
    const [path] = http.requestUri.split('?');
    const match = new RegExp(`^${path.replace(/\/$/, '').replace(LABEL, '(?<$1>[^/]+)')}/?$`).exec(pathname);
    if (!match || http.method !== method) return [];
    const labels = Object.entries(match.groups ?? {}).map(([label, value]) => [label, decodeURIComponent(value)]);
    return { operation: name, labels };
  });
  // A fixed word in a path wins over a label in its place.
  const [best] = matching.toSorted((a, b) => a.labels.length - b.labels.length);
  return { operation: best?.operation, labels: Object.fromEntries(best?.labels ?? []) };
}

/** Keys are the elements' names, and a list repeats its element. */
function xmlOf(content) {
  if (typeof content !== 'object') return String(content);
  return Object.entries(content)
    .flatMap(([name, value]) => [value].flat().map((item) => `<${name}>${xmlOf(item)}</${name}>`))
    .join('');
}

/** `{method, url, headers, body}`. Lists in `input` are written as they are sent: `Tag.1.Key`, or `{Tags: {Tag: [...]}}`. */
export function requestFor({ metadata, operations, shapes }, operation, input) {
  const { protocol, targetPrefix, jsonVersion, apiVersion } = metadata;
  if (!operations[operation]) throw new Error(`${metadata.serviceId} has no operation called ${operation}`);
  const typed = (type, more) => ({ 'content-type': `application/${type}`, ...more });
  if (protocol === 'json') {
    const headers = typed(`x-amz-json-${jsonVersion}`, { 'x-amz-target': `${targetPrefix}.${operation}` });
    return { headers, body: JSON.stringify(input) };
  }
  if (!protocol.startsWith('rest-')) {
    const form = new URLSearchParams({ Action: operation, Version: apiVersion, ...input });
    return { headers: typed('x-www-form-urlencoded'), body: String(form) };
  }

  const { http, input: { shape, locationName: root, xmlNamespace } = {} } = operations[operation];
  const { members = {} } = shapes[shape] ?? {};
  const placed = (location) =>
    Object.entries(input)
      .filter(([name]) => members[name]?.location === location)
      .map(([name, value]) => [location ? members[name].locationName : name, value]);
  const labels = Object.fromEntries(placed('uri'));
  const path = http.requestUri.replace(LABEL, (_, label) => encodeURIComponent(labels[label]));
  const query = String(new URLSearchParams(placed('querystring')));
  const request = { method: http.method, url: query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path };
  const content = placed(undefined);
  if (content.length === 0) return { ...request, headers: {} };
  if (protocol === 'rest-json')
    return { ...request, headers: typed('json'), body: JSON.stringify(Object.fromEntries(content)) };
  const xml = xmlOf(Object.fromEntries(content));
  return {
    ...request,
    headers: typed('xml'),
    body: root ? `<${root} xmlns="${xmlNamespace.uri}">${xml}</${root}>` : xml,
  };
}
