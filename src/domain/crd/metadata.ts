// Validates a custom object's metadata by the rules of kubectl and the API server, which no CRD spells out.
import { uniqueBy } from '../../lib/collections.ts';
import { canonical, dig, fieldsAt, listAt, textAt } from '../../lib/values.ts';
import type { Crd, Schema } from './crd.ts';
import { Path, type Key } from './path.ts';
import { validate, type Violation } from './validate.ts';

const LABEL = '[a-z\\d](?:[-a-z\\d]*[a-z\\d])?';
const DNS_LABEL = new RegExp(`^${LABEL}$`);
const DNS_SUBDOMAIN = new RegExp(`^${LABEL}(?:\\.${LABEL})*$`);
const WORD = /^[A-Za-z\d](?:[-\w.]*[A-Za-z\d])?$/;
const MAX_WORD_LENGTH = 63;
const MAX_SUBDOMAIN_LENGTH = 253;
/** The API server cuts `generateName` to this length before it adds five characters. */
const MAX_PREFIX_LENGTH = 58;
const ANNOTATION_BYTES = 256 * 1024;

const ENDS = 'with a letter or digit at each end';
const A_WORD = `at most 63 letters, digits, "-", "_" and ".", ${ENDS}`;
const EXPECTED = {
  name: `be at most 253 lower-case letters, digits, "-" and ".", ${ENDS}`,
  generateName: 'be the start of a name: lower-case letters, digits, "-" and "."',
  namespace: `be at most 63 lower-case letters, digits and "-", ${ENDS}`,
  key: `be an optional DNS name and "/", then ${A_WORD}`,
  labelValue: `be empty, or ${A_WORD}`,
};

const nullable = (type: string, rest: Schema = {}): Schema => ({ type, nullable: true, ...rest });
const [TEXT, INTEGER, BOOLEAN] = [nullable('string'), nullable('integer'), nullable('boolean')];
const TEXT_MAP = nullable('object', { additionalProperties: TEXT });
const TIME = nullable('string', { format: 'date-time' });
const OWNER_KEYS = ['apiVersion', 'kind', 'name', 'uid'];
const texts = (...names: string[]): Record<string, Schema> => Object.fromEntries(names.map((name) => [name, TEXT]));

/** The types of metadata's fields. Unknown fields are left to pruning, which suggests a spelling for them. */
export const METADATA_TYPES = nullable('object', {
  properties: {
    ...texts('name', 'generateName', 'namespace', 'selfLink', 'uid', 'resourceVersion'),
    generation: INTEGER,
    deletionGracePeriodSeconds: INTEGER,
    creationTimestamp: TIME,
    deletionTimestamp: TIME,
    labels: TEXT_MAP,
    annotations: TEXT_MAP,
    finalizers: nullable('array', { items: TEXT }),
    managedFields: nullable('array'),
    ownerReferences: nullable('array', {
      items: nullable('object', {
        properties: { ...texts(...OWNER_KEYS), controller: BOOLEAN, blockOwnerDeletion: BOOLEAN },
      }),
    }),
  },
});

const WITH_METADATA: Schema = { properties: { metadata: METADATA_TYPES } };

/** Why creating an object with this metadata would be refused. `metadata` is as it is in the file. */
export function metadataViolations(metadata: unknown, crd: Crd): Violation[] {
  return [
    ...validate({ metadata: metadata ?? null }, WITH_METADATA),
    ...nameViolations(metadata),
    ...(crd.spec.scope === 'Cluster' ? [] : namespaceViolations(metadata)),
    ...labelViolations(metadata),
    ...annotationViolations(metadata),
    ...finalizerViolations(metadata),
    ...ownerViolations(metadata),
  ];
}

function violation(keys: Key[], keyword: string, expected?: unknown, value?: unknown): Violation {
  return { path: Path.of('metadata', ...keys), keyword, expected, value, refusedOnChangeOf: Path.root };
}

function isSubdomain(text: string): boolean {
  return text.length <= MAX_SUBDOMAIN_LENGTH && DNS_SUBDOMAIN.test(text);
}

function isWord(text: string): boolean {
  return text.length <= MAX_WORD_LENGTH && WORD.test(text);
}

function isQualifiedName(text: string): boolean {
  const slash = text.indexOf('/');
  return (slash < 0 || isSubdomain(text.slice(0, slash))) && isWord(text.slice(slash + 1));
}

function isUnset(value: unknown): boolean {
  return (value ?? '') === '';
}

/** `generateName` alone is accepted: `kubectl apply` refuses it, but `kubectl create` does not. */
function nameViolations(metadata: unknown): Violation[] {
  if (isUnset(dig(metadata, 'name')) && isUnset(dig(metadata, 'generateName')))
    return [violation(['name'], 'required')];
  const [name, prefix] = [textAt(metadata, 'name'), textAt(metadata, 'generateName')];
  // The API server allows a trailing dash by replacing the prefix's last two characters with a letter. Do the same.
  const isPrefix = (text: string): boolean =>
    isSubdomain(text.replace(/.-$/, 'a')) &&
    (name !== undefined || isSubdomain(`${text.slice(0, MAX_PREFIX_LENGTH)}a`));
  return [
    ...(name && !isSubdomain(name) ? [violation(['name'], 'syntax', EXPECTED.name, name)] : []),
    ...(prefix && !isPrefix(prefix) ? [violation(['generateName'], 'syntax', EXPECTED.generateName, prefix)] : []),
  ];
}

function namespaceViolations(metadata: unknown): Violation[] {
  const namespace = textAt(metadata, 'namespace');
  return !namespace || (namespace.length <= MAX_WORD_LENGTH && DNS_LABEL.test(namespace))
    ? []
    : [violation(['namespace'], 'syntax', EXPECTED.namespace, namespace)];
}

function labelViolations(metadata: unknown): Violation[] {
  return Object.entries(fieldsAt(metadata, 'labels')).flatMap(([key, value]) => [
    ...(isQualifiedName(key) ? [] : [violation(['labels', key], 'keySyntax', EXPECTED.key)]),
    ...(typeof value === 'string' && value !== '' && !isWord(value)
      ? [violation(['labels', key], 'syntax', EXPECTED.labelValue, value)]
      : []),
  ]);
}

function annotationViolations(metadata: unknown): Violation[] {
  const annotations = Object.entries(fieldsAt(metadata, 'annotations'));
  const bytes = annotations
    .flat()
    .reduce((sum: number, text) => sum + (typeof text === 'string' ? Buffer.byteLength(text) : 0), 0);
  return [
    ...annotations
      .filter(([key]) => !isQualifiedName(key.toLowerCase()))
      .map(([key]) => violation(['annotations', key], 'keySyntax', EXPECTED.key)),
    ...(bytes > ANNOTATION_BYTES
      ? [violation(['annotations'], 'rule', `hold at most ${ANNOTATION_BYTES} bytes, and holds ${bytes}`)]
      : []),
  ];
}

function finalizerViolations(metadata: unknown): Violation[] {
  const finalizers = listAt(metadata, 'finalizers').map((name) => name ?? '');
  return [
    ...finalizers.flatMap((name, index) =>
      typeof name === 'string' && !isQualifiedName(name)
        ? violation(['finalizers', index], 'syntax', EXPECTED.key, name)
        : [],
    ),
    ...(finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')
      ? [violation(['finalizers'], 'rule', 'not hold both orphan and foregroundDeletion')]
      : []),
  ];
}

function ownerViolations(metadata: unknown): Violation[] {
  const owners = listAt(metadata, 'ownerReferences');
  // Deduplicate first, because the API server drops an owner that is listed twice.
  const controllers = uniqueBy(owners, canonical).filter((owner) => dig(owner, 'controller') === true);
  return [
    ...owners.flatMap((owner, index) =>
      OWNER_KEYS.filter((key) => isUnset(dig(owner, key))).map((key) =>
        violation(['ownerReferences', index, key], 'required'),
      ),
    ),
    ...(controllers.length > 1 ? [violation(['ownerReferences'], 'rule', 'have at most one controller')] : []),
  ];
}
