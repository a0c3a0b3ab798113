// A Helm release record as a snapshot stores it: decoded, with no values, templates or Secrets.
import { gzipSync } from 'node:zlib';
import { remember } from '../../lib/collections.ts';
import { splitDocuments } from '../../lib/documents.ts';
import { catchUserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { decodeText } from '../../lib/text.ts';
import { dig, listAt, textAt, type Fields } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { isAckGroup } from '../ack/names.ts';
import { asWorkload } from '../ack/controller/workloads.ts';
import { isCrd } from '../crd/crd.ts';
import { Chart } from '../helm/chart.ts';
import { listStoredCrdFiles, decodePayload } from '../helm/release.ts';
import { parseObjects } from '../kube/manifests.ts';
import { groupOf, type KubeObject } from '../kube/object.ts';
import { parseRbacRefusals } from '../rbac/refusals.ts';
import { isRbacObject } from '../rbac/role-set.ts';

export interface PortableRelease {
  namespace?: string;
  deployedAt?: string;
  /** The RBAC errors in Helm's description of a failure. The rest of it is dropped. */
  description: string;
  chart: Fields;
  /** The parsed CRDs of the chart's `crds` folder. The raw files are dropped, as comments could contain anything. */
  crds: KubeObject[];
  /** Objects that the checks read are complete. The rest are reduced to their kind and name. */
  manifest: KubeObject[];
}

export interface Unpacked {
  /** Undefined if the record is corrupt. */
  release?: PortableRelease;
  /** The values of the release's Secrets, collected so that they can be masked if a message repeats them. */
  omitted: string[];
}

const NOT_A_REFUSAL = "Helm's description is left out";

/** `isKept` leaves out other projects' CRDs. `cache` has the CRD files parsed so far, because many releases repeat them. */
export function unpackRelease(
  record: KubeObject,
  isKept: (object: KubeObject) => boolean,
  cache: Map<string, KubeObject[]>,
): Unpacked {
  try {
    const payload = decodePayload(record);
    const objects = parseValidObjects(textAt(payload, 'manifest') ?? '').filter(isKept);
    const shipped = listStoredCrdFiles(payload).flatMap(({ data }) =>
      remember(cache, data, () => parseValidObjects(decodeText(Buffer.from(data, 'base64')))),
    );
    const chart = new Chart(dig(payload, 'chart', 'metadata'), () => []);
    const failures = (textAt(payload, 'info', 'description') ?? '').split(' && ');
    const release = {
      namespace: textAt(payload, 'namespace'),
      deployedAt: textAt(payload, 'info', 'last_deployed'),
      description: failures.filter((failure) => parseRbacRefusals(failure).length > 0).join(' && ') || NOT_A_REFUSAL,
      chart: {
        name: chart.name,
        version: chart.version,
        appVersion: chart.appVersion,
        dependencies: chart.dependencies.map((each) => ({
          ...each,
          repository: each.repository?.replace(/\/\/[^/]*@/, '//'),
        })),
      },
      crds: shipped.filter((object) => isCrd(object) && isKept(object)),
      manifest: objects.map((object) => (isReadByChecks(object) ? object : withNameOnly(object))),
    };
    return { release, omitted: objects.filter(({ kind }) => kind === 'Secret').flatMap(valuesOfSecret) };
  } catch {
    // Discard the error, because it could quote the release's values.
    return { omitted: [] };
  }
}

/**
 * Encodes a record again as Helm stores it. `release` comes from a snapshot, where its `crds` have become `crdFiles`, so
 * it may have any shape.
 */
export function packRelease({ release, ...record }: KubeObject): KubeObject {
  if (release === undefined) return record;
  const files = listAt(release, 'crdFiles').map((file) => ({
    name: textAt(file, 'name'),
    data: Buffer.from(textAt(file, 'text') ?? '').toString('base64'),
  }));
  const payload = {
    namespace: textAt(release, 'namespace'),
    info: { last_deployed: textAt(release, 'deployedAt'), description: textAt(release, 'description') },
    chart: { metadata: dig(release, 'chart'), files },
    manifest: listAt(release, 'manifest')
      .map((object) => `---\n${toYaml(object)}`)
      .join(''),
    valuesOmitted: true,
  };
  const encoded = gzipSync(toJson(payload), { level: 0 }).toString('base64');
  return { ...record, data: { release: record.kind === 'Secret' ? Buffer.from(encoded).toString('base64') : encoded } };
}

/** Drops documents that cannot be parsed, because there is no telling which parts of them are secret. */
function parseValidObjects(manifest: string): KubeObject[] {
  return [...splitDocuments(manifest)].flatMap(({ text }) =>
    catchUserError(
      () => parseObjects(text, 'manifest'),
      () => [],
    ),
  );
}

function valuesOfSecret(secret: KubeObject): string[] {
  const decoded = Object.values(secret.data ?? {}).map((each) => Buffer.from(String(each), 'base64'));
  return [...decoded, ...Object.values(secret.stringData ?? {})].map(String);
}

function isReadByChecks(object: KubeObject): boolean {
  const isController = object.kind === 'Deployment' && asWorkload(object) !== undefined;
  return isAckGroup(groupOf(object)) || isCrd(object) || isRbacObject(object) || isController;
}

function withNameOnly({ apiVersion, kind, metadata: { name, namespace } }: KubeObject): KubeObject {
  return { apiVersion, kind, metadata: { name, ...(namespace && { namespace }) } };
}
