// An exported manifest: its annotations, and how to tell that an object has the AWS resource that it names.
import { sha256 } from '../../../lib/digest.ts';
import { toJson, tryParseJson } from '../../../lib/json.ts';
import { canonical, dig, fieldsAt, isEmpty, own, textAt, type Fields } from '../../../lib/values.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import type { AdoptionKey } from '../atlas/kinds.ts';
import { parseAdoptionFields } from '../identity/adoption.ts';
import { isUnresolved, readResourceMetadata, resolveSpecField, type TargetFinder } from '../identity/aws-identity.ts';
import { ADOPTION_POLICY, READ_ONLY, isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { findAckFinalizer } from '../lifecycle/conditions.ts';
import { DELETION_POLICY } from '../lifecycle/protection.ts';
import { ackAnnotation } from '../names.ts';
import type { Resource } from '../resource.ts';
import { adoptionRules } from './kind-rules.ts';

const ORIGIN = 'ack-doctor/exported-from';
const [FIELDS, REGION, ACCOUNT] = ['adoption-fields', 'region', 'owner-account-id'].map(ackAnnotation) as [
  string,
  string,
  string,
];

/** What the steps of a move need to know of the original, which has the same kind and name. */
export interface Origin {
  namespace?: string;
  /** The uid of the original's CRD. In any other cluster, the original would seem to be gone. */
  cluster?: string;
  /** A digest of the original's spec. After an edit of the original, its copy would undo that edit in AWS. */
  spec: string;
  /** The original was read-only, so its copy stays so. */
  readOnly?: true;
}

/** With any of these, a tool would take the copy for its own and prune it, or ACK would skip the adoption. */
const TRACKING_KEY =
  /^(?:(?:[\w.-]+\.)?(?:helm\.sh|argoproj\.io|fluxcd\.io|kro\.run|kubectl\.kubernetes\.io|k14s\.io)\/|applyset\.|config\.k8s\.io\/|app\.kubernetes\.io\/(?:instance|managed-by)$|services\.k8s\.aws\/adopted$)/;

export const shortDigest = (value: unknown): string => sha256(canonical(value)).slice(0, 8);

/** Changes with any edit of the file. The origins are left out, as they are checked against the cluster. */
export function exportId(manifests: readonly KubeObject[]): string {
  return shortDigest(
    manifests.map(({ metadata, ...rest }) => [
      rest,
      { ...metadata, annotations: { ...fieldsAt(metadata, 'annotations'), [ORIGIN]: undefined } },
    ]),
  );
}

export function withoutTrackingKeys(object: KubeObject, part: 'labels' | 'annotations'): Fields {
  return Object.fromEntries(Object.entries(fieldsAt(object.metadata, part)).filter(([key]) => !TRACKING_KEY.test(key)));
}

/** The values that the resource has for the adoption keys. */
export function findAdoptionFields(
  resource: Resource,
  keys: readonly AdoptionKey[],
  findTarget: TargetFinder,
): Record<string, string> {
  const fields = adoptionRules(resource).keys;
  const values = new Map(
    keys.flatMap(({ key, sets }) => {
      const field = own(fields, key);
      const path = field === undefined ? sets : field && parseFieldPath(field);
      const value = path && resolveSpecField(resource, path, findTarget);
      const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
      // An unconfirmed subscription's "ARN" is a phrase.
      return text && !isUnresolved(text) && (key !== 'arn' || text.startsWith('arn:')) ? [[key, text]] : [];
    }),
  );
  for (const { key, insteadOf } of keys) if (insteadOf && values.has(insteadOf)) values.delete(key);
  return Object.fromEntries(values);
}

/** `adopt` never creates, and `read-only` keeps the copy from changing anything while the original still can. */
const GUARDS = { [ADOPTION_POLICY]: 'adopt', [DELETION_POLICY]: 'retain', [READ_ONLY]: 'true' };

/** With `adopted` or a finalizer, ACK would skip the adoption. */
export function isGuarded(manifest: KubeObject): boolean {
  const skips = annotationOf(manifest, ackAnnotation('adopted')) ?? findAckFinalizer(manifest);
  return !skips && Object.entries(GUARDS).every(([key, value]) => annotationOf(manifest, key) === value);
}

export function adoptionAnnotations({ object }: Resource, fields: Record<string, string>): Fields {
  return {
    ...GUARDS,
    [FIELDS]: toJson(fields),
    [REGION]: readResourceMetadata(object, 'region'),
    // ACK takes the account from the namespace. The steps compare the copy's status with this annotation.
    [ACCOUNT]: readResourceMetadata(object, 'ownerAccountID'),
  };
}

export function toManifest(
  { object: original, crd }: Resource,
  parts: { namespace?: string; annotations: Fields; spec: Fields },
): KubeObject {
  const { apiVersion, kind, metadata } = original;
  const origin: Origin = {
    namespace: metadata.namespace,
    cluster: textAt(crd.metadata, 'uid'),
    spec: shortDigest(original.spec),
    readOnly: isMarkedReadOnly(original) || undefined,
  };
  const labels = withoutTrackingKeys(original, 'labels');
  return {
    apiVersion,
    kind,
    metadata: {
      name: metadata.name,
      namespace: parts.namespace,
      labels: isEmpty(labels) ? undefined : labels,
      annotations: { ...parts.annotations, [ORIGIN]: toJson(origin) },
    },
    spec: parts.spec,
  };
}

export function originOf(manifest: KubeObject): Origin | undefined {
  const origin = tryParseJson(annotationOf(manifest, ORIGIN) ?? '');
  const [namespace, cluster, spec] = ['namespace', 'cluster', 'spec'].map((key) => textAt(origin, key));
  const readOnly = dig(origin, 'readOnly') === true || undefined;
  return spec ? { namespace, cluster, spec, readOnly } : undefined;
}

export const adoptionFieldsOf = (manifest: KubeObject): Record<string, string> =>
  parseAdoptionFields(annotationOf(manifest, FIELDS) ?? '') ?? {};

/** The manifest with the region and account that its status will have, so that it compares with stored objects. */
export function withPinnedStatus(manifest: KubeObject): KubeObject {
  const [region, ownerAccountID] = [annotationOf(manifest, REGION), annotationOf(manifest, ACCOUNT)];
  return { ...manifest, status: { ackResourceMetadata: { region, ownerAccountID } } };
}

/** What shows that the object has another AWS resource than the manifest names. Undefined if it has the same. */
export function findResourceMismatch(
  resource: Resource,
  manifest: KubeObject,
  keys: readonly AdoptionKey[],
  findTarget: TargetFinder,
): string | undefined {
  const pinned = withPinnedStatus(manifest);
  for (const [field, noun] of [['ownerAccountID', 'account'] as const, ['region', 'region'] as const]) {
    const [wanted, actual] = [pinned, resource.object].map((each) => readResourceMetadata(each, field));
    if (wanted && wanted !== actual) return `its ${noun} is ${actual ?? 'not in its status'}, and not ${wanted}`;
  }
  const actual = findAdoptionFields(resource, keys, findTarget);
  const differing = Object.entries(adoptionFieldsOf(manifest)).find(
    ([key, wanted]) =>
      actual[key]?.toLowerCase() !== wanted.toLowerCase() &&
      (key in actual || keys.some((each) => each.key === key && each.required)),
  );
  return differing && `its ${differing[0]} is not the manifest's`;
}
