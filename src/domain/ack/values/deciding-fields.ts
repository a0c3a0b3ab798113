// Some fields decide which others AWS demands. AWS then names the one that it misses, and supplying it is the wrong fix.
import { dig, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { existsInAws } from '../identity/aws-identity.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { traced, type Trace } from './trace.ts';

interface DecidingField {
  kinds: string[];
  field: string;
  error: RegExp;
  applies: (spec: unknown) => boolean;
  because: string;
  remedy: string;
}

const lacks = (spec: unknown, ...fields: string[]): boolean => fields.every((field) => !dig(spec, field));

const DECIDING_FIELDS: DecidingField[] = [
  {
    kinds: ['rds DBInstance', 'documentdb DBInstance'],
    field: 'dbClusterIdentifier',
    error: /storage|master ?user|cluster/i,
    applies: (spec) =>
      /^(?:aurora|docdb|neptune)/.test(textAt(spec, 'engine') ?? '') &&
      lacks(spec, 'dbClusterIdentifier', 'dbClusterIdentifierRef', 'dbClusterRef', 'sourceDBInstanceIdentifier'),
    because: 'AWS takes this for a standalone instance, but its engine runs only in a cluster',
    remedy:
      'Create a DBCluster, and set spec.dbClusterIdentifier to its identifier. Storage and the master user belong ' +
      'in the DBCluster, so leave them out here.',
  },
  {
    kinds: ['lambda Function'],
    field: 'packageType',
    error: /runtime|handler|source for function code|ImageUri/i,
    applies: (spec) => textAt(spec, 'code', 'imageURI') !== undefined && dig(spec, 'packageType') !== 'Image',
    because: 'Lambda expects a zip archive, but spec.code.imageURI gives an image',
    remedy: 'Set spec.packageType to Image, and leave out spec.runtime and spec.handler.',
  },
  {
    kinds: ['dynamodb Table'],
    field: 'billingMode',
    error: /CapacityUnits|provisioned ?throughput/i,
    applies: (spec) => lacks(spec, 'provisionedThroughput') && dig(spec, 'billingMode') !== 'PAY_PER_REQUEST',
    because: 'DynamoDB demands a provisioned capacity, which the spec does not give',
    remedy:
      'Set spec.billingMode to PAY_PER_REQUEST, or set spec.provisionedThroughput on the table and each global index.',
  },
  {
    kinds: ['sqs Queue'],
    field: 'fifoQueue',
    error: /alphanumeric|ContentBasedDeduplication|fifo/i,
    applies: (spec) => (textAt(spec, 'queueName') ?? '').endsWith('.fifo') && dig(spec, 'fifoQueue') !== 'true',
    because: 'SQS takes this for a standard queue, whose name may not end in .fifo',
    remedy: 'Set spec.fifoQueue to "true".',
  },
  {
    kinds: ['sns Topic'],
    field: 'fifoTopic',
    error: /Topic Name|ContentBasedDeduplication|fifo/i,
    applies: (spec) => (textAt(spec, 'name') ?? '').endsWith('.fifo') && dig(spec, 'fifoTopic') !== 'true',
    because: 'SNS takes this for a standard topic, whose name may not end in .fifo',
    remedy: 'Set spec.fifoTopic to "true".',
  },
];

/** Only for a resource that AWS has yet to create: afterwards these fields cannot be changed lightly. */
export function traceDecidingField(says: string, { object, crd }: Resource): Trace | undefined {
  if (existsInAws(object)) return undefined;
  const kind = `${serviceOfGroup(crd.spec.group)} ${object.kind}`;
  const found = DECIDING_FIELDS.find(
    ({ kinds, error, applies }) => kinds.includes(kind) && error.test(says) && applies(object.spec),
  );
  if (!found) return undefined;
  const { field, because, remedy } = found;
  const at = traced(Path.of('spec', field), dig(object.spec, field));
  return { rule: 'decided-by', ...at, match: 'certain', because, remedy };
}
