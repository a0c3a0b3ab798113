// Real charts and cases from other projects. They are read in place, and a test that needs them is skipped without them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resource } from './builders.js';

const SHARED = join(import.meta.dirname, '..', '..', '..', 'shared');

export const hasSharedData = existsSync(join(SHARED, 'data'));

export function needingSharedData(test) {
  return hasSharedData ? test : test.skip;
}

export function sharedFile(...path) {
  return join(SHARED, ...path);
}

export function realChart(service, version) {
  return sharedFile('data', 'ack-charts', `${service}-${version}`);
}

export function fleet() {
  const lines = readFileSync(sharedFile('data', 'ack-charts', 'fleet.txt'), 'utf8')
    .trim()
    .split('\n');
  return lines
    .map((line) => line.split(' '))
    .map(([service, oldVersion, newVersion]) => ({ service, oldVersion, newVersion }));
}

export const dynamodb = {
  table: resource(
    'orders',
    {
      tableName: 'orders',
      billingMode: 'PAY_PER_REQUEST',
      attributeDefinitions: [{ attributeName: 'id', attributeType: 'S' }],
      keySchema: [{ attributeName: 'id', keyType: 'HASH' }],
      sseSpecification: { enabled: true, kmsMasterKeyRef: { from: { name: 'orders-key' } } },
    },
    { kind: 'Table', service: 'dynamodb' },
  ),
};
