import test from 'ava';
import { ackChart, crd, manifestFile, resource, string } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const depot = ackChart('1.0.0', [crd()]);
const gate = (...objects) => examine(['diff', 'resource', '-f', manifestFile(...objects), '--chart', depot]);
const crate = (apiVersion, kind = 'Crate') => ({ ...resource('a', {}), apiVersion, kind });

test('one ACK object that no chart can judge keeps the gate from passing', async (t) => {
  const { code, findings, notChecked } = await gate(resource('a', {}), resource('b', {}, { service: 'dock' }));
  t.deepEqual([code, findings], [2, []]);
  matches(t, notChecked, [{ what: 'objects of dock.services.k8s.aws', affectsResult: true }]);
});

test('an unquoted annotation and an invalid name are refused, with what to do', async (t) => {
  const { code, findings, text } = await gate(resource('My_Crate', {}, { annotations: { 'a.io/read-only': true } }));
  t.is(code, 1);
  const violations = [
    { path: 'metadata.annotations["a.io/read-only"]', keyword: 'type' },
    { path: 'metadata.name', keyword: 'syntax' },
  ];
  matches(t, findings, [{ code: 'object-refused', details: { violations } }]);
  t.regex(text, /put quotes\s+around/);
});

test('applying a newer CRD is not advised for invalid metadata', async (t) => {
  const newer = ackChart('1.1.0', [crd({ fields: { name: string, size: string } })]);
  const installed = manifestFile(crd());
  const files = manifestFile(resource('My_Crate', {}));
  const { findings, plan } = await examine(['diff', 'resource', '-f', files, '--from', newer, '--from', installed]);
  matches(t, findings, [{ code: 'object-refused' }]);
  matches(t, plan, [{ text: 'Correct metadata.name.' }]);
});

for (const apiVersion of [
  'depot.service.k8s.aws/v1alpha1',
  'depot.services.k8s.io/v1alpha1',
  'depot.serivces.k8s.aws/v1alpha1',
  'depot.services.aws.k8s/v1alpha1',
  'depot-services.k8s.aws/v1alpha1',
  'depot.k8s.aws/v1alpha1',
  'Depot.Services.k8s.aws/v1alpha1',
  'depto.services.k8s.aws/v1alpha1',
  'depot.services.k8s.aws',
  'depot.services.k8s.aws.v1alpha1',
  'v1alpha1',
]) {
  test(`${apiVersion} is a slip`, async (t) => {
    matches(t, (await gate(crate(apiVersion))).findings, [
      { code: 'kind-not-served', details: { intendedApiVersion: 'depot.services.k8s.aws/v1alpha1' } },
    ]);
  });
}

test('a slip is noticed in a service whose chart was not given', async (t) => {
  matches(t, (await gate(crate('dock.service.k8s.aws/v1alpha1', 'Berth'))).findings, [
    { code: 'kind-not-served', details: { intendedApiVersion: 'dock.services.k8s.aws/v1alpha1' } },
  ]);
});

test("other projects' objects are passed over", async (t) => {
  const foreign = [
    crate('elbv2.k8s.aws/v1beta1', 'TargetGroupBinding'),
    crate('networking.k8s.aws/v1alpha1', 'PolicyEndpoint'),
    crate('depot.k8s.aws/v1', 'Binding'),
    crate('depot.aws.upbound.io/v1beta1'),
    crate('servicecatalog.k8s.io/v1beta1'),
    crate('services.cloud.sap.com/v1'),
    crate('v1'),
  ];
  t.like(await gate(resource('a', {}), ...foreign), { code: 0, checked: { objects: 1, passedOver: foreign.length } });
});

test('an ACK object whose apiVersion and kind keys are both misspelt is an error', async (t) => {
  await t.throwsAsync(gate(resource('a', {}), { apiversion: 'depot.services.k8s.aws/v1alpha1', Kind: 'Crate' }), {
    message: /has no apiVersion or kind/,
  });
});
