import test from 'ava';
import { riskOf } from '../../src/domain/crd/change.ts';
import { compareCrds } from '../../src/domain/crd/compare.ts';
import { likelySpelling } from '../../src/lib/spelling.ts';
import { crd, integer, list, object, string } from '../support/builders.js';

const summary = (from, to) =>
  compareCrds(from, to).map((change) => `${String(change.path)} ${change.change} ${riskOf(change)}`);
const rules = (...texts) => ({ ...string, 'x-kubernetes-validations': texts.map((rule) => ({ rule })) });
const map = (values) => ({ type: 'object', additionalProperties: values });

const FIELD_CASES = {
  'a description': [{ ...string, description: 'a' }, { ...string, description: 'b' }, []],
  'the order of an enum': [{ ...string, enum: ['a', 'b'] }, { ...string, enum: ['b', 'a'] }, []],
  'an implied list type': [list(string), list(string, { 'x-kubernetes-list-type': 'atomic' }), []],
  "a rule's message": [
    rules('self == oldSelf'),
    { ...string, 'x-kubernetes-validations': [{ rule: 'self==oldSelf', message: 'm' }] },
    [],
  ],
  'a field named description': [object({}), object({ description: string }), ['spec.f.description added harmless']],
  'a field named constructor': [object({ constructor: string }), object({}), ['spec.f.constructor removed objects']],
  'only the topmost new path': [
    object({}),
    object({ a: object({ b: string }, { required: ['b'] }) }),
    ['spec.f.a added harmless'],
  ],
  'a new required field': [object({}), object({ a: string }, { required: ['a'] }), ['spec.f.a added objects']],
  'a field in a list': [list(object({})), list(object({ a: string })), ['spec.f[].a added harmless']],
  'a field in a map': [map(object({ a: string })), map(object({})), ['spec.f{}.a removed objects']],
  'a type': [object({ a: string }), list(string), ['spec.f retyped objects']],
  'int-or-string': [{ 'x-kubernetes-int-or-string': true }, string, ['spec.f retyped objects']],
  required: [
    object({ a: string, b: string }, { required: ['a'] }),
    object({ a: string, b: string }, { required: ['b'] }),
    ['spec.f.a required-removed harmless', 'spec.f.b required-added objects'],
  ],
  'a narrower enum': [
    { ...string, enum: ['a', 'b'] },
    { ...string, enum: ['a', 'c'] },
    ['spec.f enum-narrowed objects'],
  ],
  'a wider enum': [{ ...string, enum: ['a'] }, string, ['spec.f enum-widened harmless']],
  bounds: [
    { ...integer, minimum: 1, maximum: 5 },
    { ...integer, minimum: 0, maximum: 4 },
    ['spec.f bound-loosened harmless', 'spec.f bound-tightened objects'],
  ],
  'a pattern': [string, { ...string, pattern: '^a' }, ['spec.f pattern-changed objects']],
  'a format': [{ ...string, format: 'date' }, string, ['spec.f format-removed harmless']],
  'a default of false': [{ type: 'boolean' }, { type: 'boolean', default: false }, ['spec.f default-changed harmless']],
  nullable: [{ ...string, nullable: true }, string, ['spec.f nullable-removed objects']],
  'CEL rules': [
    rules('size(self) > 1'),
    rules('self == oldSelf', 'size(self) > 2'),
    ['spec.f becomes-immutable harmless', 'spec.f rule-added objects', 'spec.f rule-removed harmless'],
  ],
  'preserved fields': [
    object({}, { 'x-kubernetes-preserve-unknown-fields': true }),
    object({}),
    ['spec.f unknown-fields-pruned objects'],
  ],
  'a map type': [object({}), object({}, { 'x-kubernetes-map-type': 'atomic' }), ['spec.f map-type-changed harmless']],
  'a list type': [
    list(string),
    list(string, { 'x-kubernetes-list-type': 'set' }),
    ['spec.f list-type-changed objects'],
  ],
  'a keyword that no rule knows': [string, { ...string, not: { enum: ['a'] } }, ['spec.f unclassified unproven']],
};

for (const [name, [from, to, expected]] of Object.entries(FIELD_CASES)) {
  test(`compares ${name}`, (t) =>
    t.deepEqual(summary(crd({ fields: { f: from } }), crd({ fields: { f: to } })), expected));
}

const CRD_CASES = {
  scope: [{ scope: 'Cluster' }, ['scope scope-changed unproven']],
  'short names': [{ shortNames: ['cr'] }, ['names.shortNames names-changed cosmetic']],
  'printer columns': [
    { version: { additionalPrinterColumns: [{ name: 'A', type: 'string', jsonPath: '.a' }] } },
    ['additionalPrinterColumns printer-columns-changed cosmetic'],
  ],
  subresources: [{ version: { subresources: {} } }, ['subresources.status subresource-changed unproven']],
  versions: [
    { version: { name: 'v1' } },
    ['versions.v1alpha1 version-removed objects', 'versions.v1 version-added harmless'],
  ],
  'an unknown setting': [{ version: { future: true } }, ['future unclassified unproven']],
};

for (const [name, [options, expected]] of Object.entries(CRD_CASES)) {
  test(`compares ${name}`, (t) => t.deepEqual(summary(crd(), crd(options)), expected));
}

test('points out likely renames, and no unlikely ones', (t) => {
  const from = crd({
    fields: { type_: string, iPAddress: string, crateDescription: string, size: string, ipv4Block: string },
  });
  const to = crd({
    fields: { type: string, ipAddress: string, description: string, colour: string, ipv6Block: string },
  });
  const removed = compareCrds(from, to).filter(({ change }) => change === 'removed');
  t.deepEqual(Object.fromEntries(removed.map(({ path, likelyRenamedTo }) => [path.field, likelyRenamedTo?.field])), {
    crateDescription: 'description',
    iPAddress: 'ipAddress',
    ipv4Block: undefined,
    size: undefined,
    type_: 'type',
  });
});

test('a different field is not offered as a spelling', (t) => {
  t.is(likelySpelling('kmsMasterKeyRef', ['kmsMasterKeyID']), undefined);
  t.is(likelySpelling('maxCapacity', ['minCapacity']), undefined);
  t.is(likelySpelling('kmsMasterKeyId', ['kmsMasterKeyID', 'kmsMasterKeyRef']), 'kmsMasterKeyID');
});
