// Recognises an ACK controller from its Deployment.
import { listAt, textAt } from '../../../lib/values.ts';
import { withCompactWrites } from '../../kube/managed-fields.ts';
import { labelOf, type KubeObject } from '../../kube/object.ts';
import type { Subject } from '../../kube/subject.ts';

export interface Workload {
  deployment: KubeObject;
  container: unknown;
  service: string;
  image: string;
  imageVersion?: string;
  /** From the `helm.sh/chart` label. Under an umbrella chart, the name is the dependency's alias. */
  chartName?: string;
  chartVersion?: string;
  /** The Helm release name from the `instance` label, which `helm template` output has too. */
  instance?: string;
  /**
   * False if only the names of the image and of the chart or Deployment suggest ACK. Such a workload counts as a
   * controller only if that service's CRDs are installed.
   */
  certain: boolean;
}

const CHART_LABEL = /^(.+?)-(v?\d+\.\d+\.\d+.*)$/;
/** OLM often pins the image by digest alone, so read the version from the name of the owning ClusterServiceVersion. */
const OLM_OWNER = /^ack-([a-z\d]+)-controller\.v(\d+\.\d+\.\d+)$/;
/** The first releases shared one image repository, and had the service in the tag. */
const SERVICE_IN_TAG = /^([a-z\d]+)-(v\d+\.\d+\.\d+)$/;
const IMAGE = /^(?:.*\/)?([^/:@]+)(?::([^/@]+))?(?:@.*)?$/;

export function asWorkload(deployment: KubeObject): Workload | undefined {
  const [, chartName, chartVersion] = CHART_LABEL.exec(labelOf(deployment, 'helm.sh/chart') ?? '') ?? [];
  const chartService = chartName?.replace(/-chart$/, '').replace(/^ack-|-controller$/g, '');
  const [, olmService, olmVersion] = OLM_OWNER.exec(labelOf(deployment, 'olm.owner') ?? '') ?? [];
  const namedService = olmService ?? /^ack-([a-z\d]+)-controller$/.exec(deployment.metadata.name)?.[1];
  for (const container of listAt(deployment, 'spec', 'template', 'spec', 'containers')) {
    const image = textAt(container, 'image') ?? '';
    const [, imageName = '', wholeTag = ''] = IMAGE.exec(image) ?? [];
    const [, tagService] = SERVICE_IN_TAG.exec(wholeTag) ?? [];
    // Mirrors flatten the path, as in aws-controllers-k8s-s3-controller.
    const imageService =
      /(?:^|[-_])([a-z\d]+)-controller$/.exec(imageName)?.[1] ?? (imageName === 'controller' ? tagService : undefined);
    const certain =
      image.includes('aws-controllers-k8s') ||
      listAt(container, 'env').some((entry) =>
        /^ACK_(?:SYSTEM_NAMESPACE|WATCH_NAMESPACE|RESOURCE_TAGS)$/.test(textAt(entry, 'name') ?? ''),
      );
    const renamedImage = !image.includes('aws-controllers-k8s') && chartName?.endsWith('-chart');
    const service = renamedImage ? chartService : (imageService ?? chartService ?? namedService);
    const namesAgree = imageService !== undefined && [chartService, namedService].includes(imageService);
    if (!service || !(certain || namesAgree)) continue;
    return {
      deployment: withCompactWrites(deployment),
      container,
      service,
      image,
      imageVersion: parseImageVersion(image) ?? olmVersion,
      chartName,
      chartVersion: chartVersion?.replaceAll('_', '+'),
      instance: labelOf(deployment, 'app.kubernetes.io/instance'),
      certain,
    };
  }
  return undefined;
}

export function parseImageVersion(image: string): string | undefined {
  const [, , wholeTag = ''] = IMAGE.exec(image) ?? [];
  // Rebuilds add a suffix, as in 1.9.2-fips.
  return /^v?\d+\.\d+\.\d+(?![.\d])/.exec(SERVICE_IN_TAG.exec(wholeTag)?.[2] ?? wholeTag)?.[0];
}

export function serviceAccountName(deployment: KubeObject): string {
  return textAt(deployment, 'spec', 'template', 'spec', 'serviceAccountName') ?? 'default';
}

export function serviceAccountSubject(deployment: KubeObject): Subject {
  return { kind: 'ServiceAccount', namespace: deployment.metadata.namespace, name: serviceAccountName(deployment) };
}

export function envFromConfigMaps(container: unknown): string[] {
  return listAt(container, 'envFrom').flatMap((source) => textAt(source, 'configMapRef', 'name') ?? []);
}
