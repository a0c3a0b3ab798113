// A step that changes an object of kro names the instance and the definition.
import test from 'ava';
import { diagnose } from '../../src/engine/diagnose.ts';
import { applyFixRules } from '../../src/engine/fix-rules.ts';
import { withOwnersNamed } from '../../src/engine/owners.ts';
import { findKroOwner } from '../../src/domain/kube/owner.ts';
import { leaseOf, managed, recoverable, terminal } from '../support/ack-objects.js';
import { crd } from '../support/builders.js';
import { environment, requestAboutCluster, withCrds } from '../support/engine.js';

const labelsOf = (instance) => ({
  'kro.run/owned': 'true',
  'kro.run/instance-name': instance,
  'kro.run/instance-namespace': 'default',
  'kro.run/instance-kind': 'Store',
  'kro.run/instance-group': 'platform.example.com',
  'kro.run/node-id': 'crate',
});
const failing = (name, metadata) => managed(name, { size: 1 }, [recoverable('Frobbed: no')], metadata);
const instance = (name) => ({
  apiVersion: 'platform.example.com/v1alpha1',
  kind: 'Store',
  metadata: { name, namespace: 'default' },
});

function storeCrd() {
  const definition = crd({ kind: 'Store' });
  definition.spec.group = 'platform.example.com';
  definition.metadata = {
    name: 'stores.platform.example.com',
    labels: { 'kro.run/resource-graph-definition-name': 'store' },
  };
  return definition;
}

async function stepsFor(objects, options) {
  const { plan } = await diagnose(requestAboutCluster(withCrds(objects), options), environment());
  return plan.map(({ text }) => text).filter((text) => text.includes('kro'));
}

test('one step names the instances, the template, and how many share it', async (t) => {
  const crates = ['a', 'b'].map((name) => failing(name, { labels: labelsOf(name) }));
  const steps = await stepsFor([...crates, failing('plain'), storeCrd(), ...['a', 'b', 'c'].map(instance)]);
  t.is(steps.length, 1);
  t.regex(
    steps[0],
    /Store default\/a and Store default\/b.* resource crate of ResourceGraphDefinition store, which 3 instances share\.$/,
  );
});

test('a definition is called unshared only if its instances could be listed', async (t) => {
  const objects = [failing('a', { labels: labelsOf('a') }), storeCrd(), instance('a')];
  t.regex((await stepsFor(objects))[0], /ResourceGraphDefinition store\.$/);
  t.regex((await stepsFor(objects, { refuses: ({ kind }) => kind === 'Store' }))[0], /other instances may share/);
});

test('without the CRD of the instances, the definition is found by their kind', async (t) => {
  const graph = (name, kind) => ({
    apiVersion: 'kro.run/v1alpha1',
    kind: 'ResourceGraphDefinition',
    metadata: { name },
    spec: { schema: { kind, group: 'platform.example.com' } },
  });
  const steps = await stepsFor([
    failing('a', { labels: labelsOf('a') }),
    graph('site', 'Site'),
    graph('shops', 'Store'),
  ]);
  t.regex(steps[0], /ResourceGraphDefinition shops, which other instances may share/);
});

test('the edit that makes a Capability retry goes through kro too', async (t) => {
  const givenUp = managed('a', {}, [terminal('Frobbed: no')], { labels: labelsOf('a') });
  t.regex((await stepsFor([givenUp, leaseOf('depot')])).at(-1), /change to the spec.*instance Store default\/a/);
});

test('an owner reference shows the instance, and that of another project does not', async (t) => {
  const ownedBy = (apiVersion) => failing('a', { ownerReferences: [{ apiVersion, kind: 'Store', name: 'main' }] });
  t.regex((await stepsFor([ownedBy('kro.run/v1alpha1')]))[0], /instance Store default\/main/);
  t.deepEqual(await stepsFor([ownedBy('example.com/v1')]), []);
});

const TRACKED = { 'argocd.argoproj.io/tracking-id': 'shop:depot.services.k8s.aws/Crate:default/a' };

for (const [tool, [metadata, expected]] of Object.entries({
  kro: [{ labels: labelsOf('main'), annotations: TRACKED }, /kro would undo.*instance Store default\/main/],
  'Argo CD': [{ annotations: TRACKED }, /source of Argo CD Application shop, set spec.size to 2. Argo CD would undo/],
  Flux: [
    { labels: { 'kustomize.toolkit.fluxcd.io/name': 'apps' } },
    /source of Flux Kustomization apps, set spec.size to 2. Flux would undo/,
  ],
})) {
  test(`a patch that ${tool} would undo becomes an edit of its source`, async (t) => {
    const object = failing('a', metadata);
    const action = {
      type: 'patch',
      target: { resource: 'crates', name: 'a' },
      patch: { type: 'merge', body: { spec: { size: 2 } } },
    };
    const fix = applyFixRules(
      { stage: 'objects', step: 'resize', text: 'Resize it:', action },
      {
        objectAt: () => object,
      },
    );
    const [entry] = await withOwnersNamed([{ fix }], {
      objectsOf: () => [object],
      findKroOwner: async (each) => findKroOwner(each),
    });
    t.is(entry.fix[0].action, undefined);
    t.regex(entry.fix[0].text, expected);
  });
}

test('a step names the Helm releases of its objects, unless one of them has none', async (t) => {
  const inRelease = (name) =>
    failing(name, { annotations: { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': 'shop' } });
  const textFor = async (...objects) => {
    const fix = [{ stage: 'objects', text: "In the Crate's source, set spec.size.", sourceOf: 'Crate' }];
    const context = { objectsOf: () => objects };
    return (await withOwnersNamed([{ fix }], context))[0].fix[0].text;
  };
  t.is(await textFor(inRelease('a')), 'In Helm release shop/a, set spec.size.');
  t.is(await textFor(inRelease('a'), failing('b')), "In the Crate's manifest, set spec.size.");
});
