// Reads the ACK objects that are passed to a remote chart as values, such as `extraObjects`.
import type { KubeObject } from '../../domain/kube/object.ts';
import type { Bundle } from '../../domain/repository/manifests.ts';
import { withInstallMetadata } from '../../domain/repository/post-build.ts';
import { findObjectsInValues } from '../../domain/repository/template-origin.ts';
import { toJson } from '../../lib/json.ts';
import { ACK_API_VERSION, NAMESPACE_OR_CRD } from './files.ts';
import { readValues } from './install-inputs.ts';
import type { InstallContext, Scan } from './scan.ts';

const MENTION = new RegExp(ACK_API_VERSION.source.replace('{0,80}', '{0,80}?'), 'gi');

export function readObjectsInValues(context: InstallContext, scan: Scan): void {
  const { install } = context;
  const { layers, sources } = readValues(context, undefined, scan);
  const mentions = layers.map(({ value }) => toJson(value ?? {}).match(MENTION)?.length ?? 0);
  // Deleting a Namespace deletes its objects, so Namespaces matter too when revisions are compared.
  const hasNamespace = scan.files.hasBase && layers.some(({ value }) => NAMESPACE_OR_CRD.test(toJson(value ?? {})));
  if (!mentions.some(Boolean) && !hasNamespace) return;
  const { id, variant } = context.bundle;
  const prefix = `the values of ${install.name} in `;
  const bundle: Bundle = {
    ...context.bundle,
    type: 'chart',
    deployer: install.deployer ?? context.bundle.deployer,
    source: undefined,
    id: prefix + id,
    variant: variant && { ...variant, of: prefix + variant.of },
    selected: context.bundle.selected || sources.some((file) => scan.files.isSelected(file)),
  };
  scan.renderedFor.set(bundle, context);
  // Later values override earlier ones, so only the last layer that mentions ACK is checked for missed objects.
  const lastAckLayer = mentions.findLastIndex(Boolean);
  const isAck = ({ object }: { object: KubeObject }): boolean =>
    ACK_API_VERSION.test(`apiVersion: ${object.apiVersion}`);
  const objects = layers.map((layer) =>
    findObjectsInValues(layer).filter((each) => isAck(each) || each.object.kind === 'Namespace'),
  );
  const kept = objects.flatMap((layerObjects, index) =>
    layerObjects.filter(({ isReplacedBy }) => !layers.slice(index + 1).some(isReplacedBy)),
  );
  const unknownSettings = {
    ...context.unknownSettings,
    chart: install.chart,
    postRenderers: install.postRenderers?.map(({ value }) => value),
  };
  const reason = `the values of ${install.name} hold an ACK object that only its chart can render, and that is not in the repository`;
  scan.add({
    manifests: kept.map(({ written, object }) =>
      withInstallMetadata({ ...written, object, bundle, unknownSettings }, install),
    ),
    unread:
      (objects[lastAckLayer]?.filter(isAck).length ?? 0) < (mentions[lastAckLayer] ?? 0)
        ? [{ bundle, file: layers[lastAckLayer]?.locate([]).file ?? bundle.path, reason, containsAck: true }]
        : [],
  });
}
