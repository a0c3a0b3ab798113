// Decodes the record that Helm keeps of each revision of a release.
import { isManifestName } from '../../lib/documents.ts';
import { gunzip } from '../../lib/gunzip.ts';
import { limits, unpackLimit } from '../../lib/limits.ts';
import { decodeText } from '../../lib/text.ts';
import { dig, listAt, textAt, timeAt } from '../../lib/values.ts';
import { annotationOf, labelOf, type KubeObject } from '../kube/object.ts';
import { Chart } from './chart.ts';
import type { CrdFile, CrdParser } from './crd-files.ts';
import type { Templates } from './templates.ts';
import { keysOfValues, type ValueKeys } from './values.ts';

export interface ReleaseRef {
  name: string;
  namespace: string;
  revision: number;
  status: string;
}

/** What a revision was rendered from. It includes the Helm values, so it is only compared and then dropped. */
export interface ReleaseInputs {
  values: unknown;
  templates: Templates;
  /** The manifests of the hooks, which Helm stores separately. */
  hooks: string;
  /** Whether Helm used server-side apply. That is Helm 4's default, and later upgrades keep the method. */
  appliesServerSide: boolean;
}

/** One revision of a Helm release. Its values are decoded only on demand, and never kept. */
export interface Release extends ReleaseRef {
  /** The record is a ConfigMap, which Helm finds only with HELM_DRIVER=configmap. */
  inConfigMap: boolean;
  /** The namespace that the record is stored in. `namespace` comes from its payload, which its author controls. */
  storedIn: string;
  /** When the API server stored the record, which is just before Helm writes the objects. */
  recordedAt?: number;
  /** Undefined if the record is corrupt. */
  content?: {
    chart: Chart;
    manifest: string;
    deployedAt: number;
    /** Undefined in a snapshot. */
    valueKeys?: ValueKeys;
    /** Undefined in a snapshot, and if the chart's name does not end in `-chart` as ACK's do. */
    inputs?: () => ReleaseInputs;
    /** Helm's description of a failure. It can quote a Secret, so it is searched but never printed. */
    description: string;
  };
}

/** Decodes the Secret or ConfigMap in which Helm stores one revision. */
export function decodeRelease(record: KubeObject, parser: CrdParser): Release | undefined {
  const name = labelOf(record, 'name');
  const revision = Number(labelOf(record, 'version'));
  if (!name || !Number.isInteger(revision)) return undefined;
  const release = {
    name,
    namespace: record.metadata.namespace ?? 'default',
    revision,
    status: labelOf(record, 'status') ?? 'unknown',
    storedIn: record.metadata.namespace ?? 'default',
    inConfigMap: record.kind === 'ConfigMap',
    recordedAt: timeAt(record, 'metadata', 'creationTimestamp'),
  };
  try {
    const payload = decodePayload(record);
    // Flux can keep the record in another namespace than the release's.
    const namespace = textAt(payload, 'namespace') ?? release.namespace;
    const content = decodeContent(payload, `release ${namespace}/${name}`, parser);
    if (content?.valueKeys && content.chart.name.endsWith('-chart')) content.inputs = inputsReader(record);
    return { ...release, namespace, content };
  } catch {
    // Return the release without content. The error is dropped, as it could quote the release's values.
    return release;
  }
}

export function releaseRef({ name, namespace, revision, status }: Release): ReleaseRef {
  return { name, namespace, revision, status };
}

export function decodePayload(record: KubeObject): unknown {
  const stored = textAt(record, 'data', 'release') ?? '';
  const encoded = record.kind === 'Secret' ? Buffer.from(stored, 'base64').toString('latin1') : stored;
  const packed = Buffer.from(encoded, 'base64');
  return JSON.parse(gunzip(packed, unpackLimit(packed.length, limits.recordRatio)).toString());
}

function decodeContent(payload: unknown, label: string, parser: CrdParser): Release['content'] {
  const metadata = dig(payload, 'chart', 'metadata');
  if (!metadata) return undefined;
  const manifest = textAt(payload, 'manifest') ?? '';
  return {
    chart: new Chart(metadata, crdFilesReader(listStoredCrdFiles(payload), manifest, label), [], parser),
    manifest,
    deployedAt: Date.parse(textAt(payload, 'info', 'last_deployed') ?? ''),
    valueKeys: dig(payload, 'valuesOmitted') ? undefined : keysOfValues(dig(payload, 'config')),
    description: textAt(payload, 'info', 'description') ?? '',
  };
}

/** A separate function, so that the closure retains the compressed record and not its payload. */
function inputsReader(record: KubeObject): () => ReleaseInputs {
  return () => {
    const payload = decodePayload(record);
    const templates = listAt(payload, 'chart', 'templates').map(
      (file) => [textAt(file, 'name') ?? '', decodeText(Buffer.from(textAt(file, 'data') ?? '', 'base64'))] as const,
    );
    return {
      values: dig(payload, 'config'),
      templates: new Map(templates),
      hooks: listAt(payload, 'hooks')
        .map((hook) => `---\n${textAt(hook, 'manifest') ?? ''}\n`)
        .join(''),
      appliesServerSide: textAt(payload, 'apply_method') === 'ssa',
    };
  };
}

/** `data` is in base64. */
export function listStoredCrdFiles(payload: unknown): { name: string; data: string }[] {
  return listAt(payload, 'chart', 'files')
    .map((file) => ({ name: textAt(file, 'name') ?? '', data: textAt(file, 'data') ?? '' }))
    .filter(({ name }) => name.startsWith('crds/') && isManifestName(name));
}

/** A separate function, so that the closure retains these files and not the whole payload. */
function crdFilesReader(stored: { name: string; data: string }[], manifest: string, label: string): () => CrdFile[] {
  return () => [
    ...stored.map(({ name, data }) => ({ name: `${label}: ${name}`, text: decodeText(Buffer.from(data, 'base64')) })),
    ...(manifest.includes('CustomResourceDefinition')
      ? [{ name: `${label}: manifest`, text: manifest, templated: true }]
      : []),
  ];
}

export function helmOwnerOf(object: KubeObject): { namespace: string; name: string } | undefined {
  const name = annotationOf(object, 'meta.helm.sh/release-name');
  const namespace = annotationOf(object, 'meta.helm.sh/release-namespace');
  return name && namespace ? { namespace, name } : undefined;
}
