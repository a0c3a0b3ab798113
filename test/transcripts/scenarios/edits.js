// Edits that go wrong while the object says that it is synced.
import { recoverable } from '../../support/ack-objects.js';
import { createdLine, editedObject, minute, updateLines } from '../../support/edits.js';
import { onDump, releaseRecord } from './shop.js';

/** Helm's records of an object that had each of these specs in turn. */
export const revisionsOf = ({ apiVersion, kind }, ...specs) =>
  specs.map((spec, index) =>
    releaseRecord(
      'shop',
      { name: 'shop', version: '1.0.0' },
      {
        namespace: 'shop',
        revision: index + 1,
        status: index === specs.length - 1 ? 'deployed' : 'superseded',
        objects: [{ apiVersion, kind, metadata: { name: 'main' }, spec }],
      },
    ),
  );

const why = (objects, lines) =>
  onDump('why -A --logs controller.log', objects, {
    files: { 'controller.log': `${lines.flat().join('\n')}\n` },
    now: minute(62),
  });

const repository = editedObject('ecr', 'Repository', {
  name: 'web',
  encryptionConfiguration: { encryptionType: 'KMS' },
});
const table = editedObject('dynamodb', 'Table', { tableName: 'orders-v2' });
const alias = editedObject(
  'kms',
  'Alias',
  { name: 'alias/shop data' },
  {
    finalizers: [],
    aws: { arn: 'arn:aws:kms:eu-west-1:111122223333:alias/shop-data' },
    conditions: recoverable('api error InvalidAliasNameException: The alias name is not valid'),
  },
);

export const EDITS = {
  'resource-disowned': why([alias], [createdLine(alias)]),
  'edit-ignored': why(
    [repository],
    [createdLine(repository), updateLines(repository, 'EncryptionConfiguration.EncryptionType', 'KMS', 'AES256')],
  ),
  'resource-renamed': why(
    [table, revisionsOf(table, { tableName: 'orders' }, table.spec)],
    [createdLine(table), createdLine(table, 60.1, 2)],
  ),
};
