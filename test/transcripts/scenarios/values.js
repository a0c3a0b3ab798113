// Errors that are traced to a field of the spec.
import { managedTable, onDump } from './shop.js';
import { managed, recoverable, referenceFailure } from '../../support/ack-objects.js';

export const BAD_CLASS =
  "ValidationException: 1 validation error detected: Value 'INFREQUENT' at 'tableClass' failed to satisfy constraint: " +
  'Member must satisfy enum value set: [STANDARD, STANDARD_INFREQUENT_ACCESS]';

const BOTH = 'both resource reference wrapper and ID cannot be used together: Shelf,ShelfRef';

const writer = (manager, operation, field) => ({ manager, operation, fieldsV1: { 'f:spec': { [`f:${field}`]: {} } } });

export const VALUES = {
  'aws-rule-broken': onDump('why -A', [managedTable('orders', recoverable(BAD_CLASS), { tableClass: 'INFREQUENT' })]),

  'spec-rewritten': onDump('why -A', [
    managed('apples', { shelf: 'shelf-0a1b', shelfRef: { from: { name: 'fruit' } } }, referenceFailure(BOTH), {
      namespace: 'shop',
      managedFields: [writer('argocd-controller', 'Apply', 'shelfRef'), writer('controller', 'Update', 'shelf')],
    }),
  ]),
};
