// Sends generated schemas and objects to the API server, with many schemas in each CRD.
import fc from 'fast-check';
import { stringify } from 'lossless-json';

const SCHEMAS_PER_CRD = 20;

/** The same sample on every run. ACK_DOCTOR_TEST_SEED explores another. */
export function sample(arbitrary, count, variant = 0) {
  const seed = Number(process.env.ACK_DOCTOR_TEST_SEED ?? 1) + variant;
  return fc.sample(arbitrary, { seed, numRuns: count, unbiased: true });
}

/** A CRD with this root schema, and what it takes to send objects to it. */
export function trialKind(group, root) {
  const crd = {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `trials.${group}` },
    spec: {
      group,
      scope: 'Cluster',
      names: { kind: 'Trial', plural: 'trials' },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: root } }],
    },
  };
  const objectOf = (name, fields) => ({ apiVersion: `${group}/v1`, kind: 'Trial', metadata: { name }, ...fields });
  return { crd, root, path: `/apis/${group}/v1/trials`, objectOf };
}

/** Serves each schema as `slotN.spec` of some CRD. A slot has no default, so an object meets only its own schema. */
export async function serveSchemas(cluster, label, schemas) {
  const slots = [];
  const crds = [];
  for (let first = 0; first < schemas.length; first += SCHEMAS_PER_CRD) {
    const batch = schemas.slice(first, first + SCHEMAS_PER_CRD);
    const properties = batch.map((spec, index) => [`slot${index}`, { type: 'object', properties: { spec } }]);
    const kind = trialKind(`${label}${first}.example.com`, {
      type: 'object',
      properties: Object.fromEntries(properties),
    });
    crds.push(kind.crd);
    for (const [slot] of properties) {
      const objectOf = (name, spec) => kind.objectOf(`${slot}-${name}`, { [slot]: { spec } });
      slots.push({ slot, root: kind.root, path: kind.path, objectOf });
    }
  }
  await cluster.apply(...crds);
  return slots;
}

/** Fails with the smallest few disagreements, which are the easiest to read. */
export function assertAgreement(t, disagreements) {
  const texts = disagreements.map((entry) => stringify(entry)).sort((a, b) => a.length - b.length);
  t.true(texts.length === 0, `${texts.length} disagreements with the API server:\n${texts.slice(0, 5).join('\n\n')}`);
}

/** Fails unless each named case came up a few times, so that a weakened generator cannot pass unseen. */
export function assertCoverage(t, seen, wanted) {
  const rare = wanted.filter((name) => seen.filter((entry) => entry === name).length < 3);
  t.deepEqual(rare, [], 'the sample hardly covers these');
}
