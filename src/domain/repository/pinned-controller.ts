// Synthesises the controller Deployment that a pinned chart would render, with only the image and the flags.
import { dig, fieldsAt, textsAt } from '../../lib/values.ts';
import { readChartSettings } from '../ack/atlas/settings.ts';
import { ACK_REGISTRY } from '../ack/crds/charts.ts';
import { chartNameOf } from '../ack/names.ts';
import type { KubeObject } from '../kube/object.ts';
import { scalarText } from './application-sets.ts';
import { containsExpression } from './manifests.ts';
import type { Pin } from './pins.ts';

const UNKNOWN = Symbol('unknown');
const UNKNOWN_VARIABLE = 'NOT_IN_THE_REPOSITORY';

/** `version` is the controller version whose chart defaults are used. */
export function pinToDeployment(pin: Pin, version: string): KubeObject {
  if (pin.deployment) return pin.deployment;
  const { service, values, valuesIncomplete, namespace = 'ack-system', tool } = pin;
  const chart = readChartSettings(service, version);
  const readValue = (key: string): unknown => {
    const given = dig(values, ...key.split('.'));
    if (containsExpression(given) || (given === undefined && valuesIncomplete)) return UNKNOWN;
    return given ?? chart?.values.get(key);
  };
  const givenGates = dig(values, 'featureGates');
  const gates = [...new Set([...(chart?.gates.keys() ?? []), ...Object.keys(fieldsAt(givenGates))])].map(
    (name) => [name, readValue(`featureGates.${name}`)] as const,
  );
  const [scope, kinds] = [readValue('installScope'), readValue('reconcile.resources')];
  const flags = {
    'aws-region': readValue('aws.region'),
    'deletion-policy': readValue('deletionPolicy'),
    'watch-namespace':
      scope === 'namespace' ? readValue('watchNamespace') || namespace : scope === UNKNOWN ? UNKNOWN : '',
    'watch-selectors': readValue('watchSelectors'),
    'reconcile-resources': kinds === UNKNOWN ? kinds : textsAt(kinds).join(),
    'enable-carm': readValue('enableCARM'),
    'enable-cross-namespace': readValue('enableCrossNamespace'),
    'feature-gates': gates.some(([, on]) => on === UNKNOWN)
      ? UNKNOWN
      : gates.map(([name, on]) => `${name}=${toFlagValue(on)}`).join(),
  };
  const container = {
    name: 'controller',
    image: `${ACK_REGISTRY.replace('oci://', '')}/${service}-controller:${pin.version ?? version}`,
    args: Object.entries(flags).flatMap(([name, value]) =>
      chart?.flags.has(name) ? `--${name}=${toFlagValue(value)}` : [],
    ),
    env: [{ name: UNKNOWN_VARIABLE, valueFrom: {} }],
  };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: {
      name: `ack-${service}`,
      namespace,
      labels: {
        'helm.sh/chart': `${chartNameOf(service)}-${pin.version ?? version}`,
        ...(tool === 'Argo CD' && { 'argocd.argoproj.io/instance': service }),
      },
    },
    spec: { template: { spec: { containers: [container] } } },
  };
}

function toFlagValue(value: unknown): string {
  if (value === UNKNOWN) return `$(${UNKNOWN_VARIABLE})`;
  return scalarText(value) ?? '';
}
