// Makes up what would be seen of an object that shows one sign of a known fault.
import { parseFieldPath } from '../../src/domain/crd/field-path.ts';
import { ITEMS, VALUES } from '../../src/domain/crd/path.ts';
import { managed, synced } from './ack-objects.js';

const UNSYNCED = { type: 'ACK.ResourceSynced', status: 'False' };

const STATES = {
  synced: ({ status }) => status.conditions.push(synced),
  unsynced: ({ status }) => status.conditions.push(UNSYNCED),
  terminal: ({ status }) => status.conditions.push({ type: 'ACK.Terminal', status: 'True' }),
  'late-initialising': ({ status }) => status.conditions.push({ type: 'ACK.LateInitialized', status: 'False' }),
  'no-status': ({ status }) => delete status.ackResourceMetadata,
  deleting: ({ metadata }) => (metadata.deletionTimestamp = '2020-01-01T00:00:00Z'),
  adopting: ({ metadata }) => (metadata.annotations['services.k8s.aws/adoption-policy'] = 'adopt'),
  'read-only': ({ metadata }) => (metadata.annotations['services.k8s.aws/read-only'] = 'true'),
  unowned: ({ metadata }) => (metadata.finalizers = []),
  edited: ({ metadata }) => (metadata.generation = 2),
  'created-twice': () => {},
  'waiting-for-itself': () => {},
};

function withValue(current, [next, ...rest], value) {
  if (next === undefined) return value === 'set' ? (current ?? 'x') : value;
  const holder = typeof current === 'object' ? current : undefined;
  if (next === ITEMS) return [withValue(holder?.[0], rest, value)];
  const key = next === VALUES ? 'key' : next;
  // An unset field needs only the list item that lacks it.
  if (value === undefined && !rest.includes(ITEMS) && !rest.includes(VALUES)) return holder ?? {};
  return { ...holder, [key]: withValue(holder?.[key], rest, value) };
}

function valueFor(test) {
  if (test === 'unset') return undefined;
  return Array.isArray(test) ? test[0] : (test.example ?? test);
}

export function buildSignExample(
  { kinds: [kind] = ['Crate'] },
  { example, earlierExample, logExample, panic, loop = [], delta = [], object: states = [], fields = {} },
) {
  const bare = managed('a', {}, [], { kind, annotations: {} });
  if (fields['status.ackResourceMetadata'] === 'unset') delete bare.status.ackResourceMetadata;
  for (const state of states) STATES[state](bare);
  const frames = panic ? [{ function: panic, folder: 'pkg/resource/any' }] : [];
  return {
    kind,
    object: Object.entries(fields).reduce(
      (object, [path, test]) => withValue(object, parseFieldPath(path).segments, valueFor(test)),
      bare,
    ),
    errors: example || panic ? [{ text: example ?? 'panic: oh', frames }] : [],
    earlier: earlierExample ? [earlierExample] : [],
    waitsForItself: states.includes('waiting-for-itself'),
    info: logExample ? [logExample] : [],
    loops: loop.slice(0, 1),
    deltas: delta.slice(0, 1),
    createdTwice: states.includes('created-twice'),
    inOrdinaryWait: false,
  };
}
