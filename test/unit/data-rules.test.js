// The plugin trusts the files of data/, so their shape is checked here.
import test from 'ava';
import { readDataYaml } from '#data';
import { listCrdRevisions } from '../../src/domain/ack/atlas/crds.ts';
import { firstReleaseWithField } from '../../src/domain/ack/atlas/field-history.ts';
import { loopRules } from '../../src/domain/ack/loops/rules.ts';
import { serviceOfGroup } from '../../src/domain/ack/names.ts';

function checkPattern(t, pattern) {
  t.false(new RegExp(pattern).test(''), `${pattern} must not match everything`);
}

test('each rule of states.yaml has a pattern and a known nature', (t) => {
  for (const { nature, pattern, step, ...unknown } of readDataYaml('states.yaml')) {
    checkPattern(t, pattern);
    t.regex(nature, /^(?:steady|stopped|creating|changing|awaiting|bad)$/);
    t.is(step !== undefined, nature === 'awaiting');
    t.deepEqual(unknown, {});
  }
});

test('each rule of pod-failures.yaml has a pattern and the end of a sentence', (t) => {
  for (const { pattern, ignoreCase = true, step, ...unknown } of readDataYaml('pod-failures.yaml')) {
    checkPattern(t, pattern);
    t.true(ignoreCase);
    t.regex(step, /^[a-z].*[^.]$/);
    t.deepEqual(unknown, {});
  }
});

test('the patterns of loops.yaml compile, and its key fields agree with the atlas', (t) => {
  const { keyFields, synonyms, ...patterns } = loopRules();
  for (const pattern of Object.values(patterns)) checkPattern(t, pattern);
  for (const value of Object.values(synonyms)) t.is(typeof value, 'string');
  for (const { crd, kind, path, reference, referenceSince } of keyFields) {
    const service = serviceOfGroup(crd.slice(crd.indexOf('.') + 1));
    const since = (field) => firstReleaseWithField(service, { crd, apiVersion: 'v1alpha1', path: field });
    t.is(listCrdRevisions(service, crd).at(-1).crd().spec.names.kind, kind);
    t.truthy(since(path));
    t.is(since(path.parent.child(reference)), referenceSince);
  }
});
