// Compares the atlas's facts about kinds with the controllers' own repositories.
import test from 'ava';
import { Repository } from '../../scripts/atlas/git.js';
import { listSpecFields, isReference } from '../../scripts/atlas/kinds/field-paths.js';
import { filesAt } from '../../scripts/atlas/kinds/files.js';
import { readKinds } from '../../scripts/atlas/kinds/kind-sources.js';
import { predictRefusals } from '../../src/checks/resources/aws-rule-broken.ts';
import { kindFacts } from '../../src/domain/ack/atlas/kinds.ts';
import { awsParameters } from '../../src/domain/ack/atlas/parameters.ts';
import { atlasServices } from '../../src/domain/ack/atlas/releases.ts';
import { placeholderCrd } from '../../src/domain/crd/placeholder.ts';
import { dig } from '../../src/lib/values.ts';
import { clonePath } from '../support/clones.js';
import { endToEndObjects, isPlaceholder } from '../support/end-to-end-manifests.js';

function* controllers() {
  for (const service of atlasServices()) yield { service, repository: new Repository(clonePath(service)) };
}

test("no value in a controller's end-to-end manifests breaks a rule, unless it is meant to", (t) => {
  const broken = [];
  const services = new Set();
  let checked = 0;
  for (const { service, repository } of controllers()) {
    for (const { file, object } of endToEndObjects(repository)) {
      if (!awsParameters(object.apiVersion?.split('.')[0], object.kind)) continue;
      checked++;
      services.add(service);
      for (const { path, rule } of predictRefusals({ object, crd: placeholderCrd(object) }))
        if (!isPlaceholder(dig(object, ...path.keys))) broken.push(`${service} ${file} ${path} ${rule}`);
    }
  }
  t.log(`${checked} objects of ${services.size} controllers`);
  t.true(checked > 400);
  // Those tests give a wrong value, to see AWS refuse it, or else adopt a resource, which sends no spec.
  t.deepEqual(broken, [
    'acm certificate_public_invalid.yaml spec.certificateAuthorityARN min',
    ...[0, 1, 2, 3, 4].map(
      (index) => `acm certificate_public_invalid.yaml spec.domainValidationOptions[${index}].validationDomain missing`,
    ),
    'cloudwatchlogs invalid/log_group_invalid_parameter.yaml spec.retentionDays unmet',
    'kafka cluster_adopt_by_name.yaml spec.brokerNodeGroupInfo.instanceType missing',
  ]);
});

test('in the newest releases, nearly all fields have a parameter, and all operations an action', (t) => {
  const fields = [];
  const operations = new Map();
  for (const { service, repository } of controllers()) {
    const { commit, version } = repository.releases.at(-1);
    for (const { name: kind, schema } of readKinds(filesAt(repository, commit), { service })) {
      const traced = new Set(awsParameters(service, kind)?.map(({ path }) => String(path)));
      for (const field of listSpecFields(schema.properties.spec ?? {}))
        if (!isReference(field.name, field.schema)) fields.push(traced.has(field.path));
      for (const { name, action } of Object.values(kindFacts(service, version, kind).operations).flat())
        operations.set(`${service} ${name}`, action);
    }
  }
  const traced = fields.filter(Boolean).length;
  t.log(`${traced} of ${fields.length} spec fields traced; ${operations.size} operations`);
  t.true(traced / fields.length > 0.9);
  t.deepEqual(
    [...operations].filter(([, action]) => !action),
    [],
  );
});
