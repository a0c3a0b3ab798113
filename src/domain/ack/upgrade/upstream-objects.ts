// Approximates what ACK's chart would render from a Helm release's values, for when the chart cannot be fetched.
import { unique } from '../../../lib/collections.ts';
import { dig, fieldsAt, isFields, listAt, sameValue, textAt, type Fields } from '../../../lib/values.ts';
import { leavesOfValues, withValues } from '../../helm/values.ts';
import type { KubeObject } from '../../kube/object.ts';
import { readChartDefaults, renderDefaultObjects, type InstallNames } from '../atlas/installs.ts';
import { keyMatcher } from './values.ts';

/** The values that every chart version copies straight into one field, so that `applyValues` can do the same. */
const COPIED =
  /^(?:aws\.(?:region|endpoint_url)|deletionPolicy|log\.level|image\.(?:repository|tag)|deployment\.(?:replicas|extraEnvVars)|(?:featureGates|resources|serviceAccount)\..+)$/;

export interface UpstreamObjects {
  objects: KubeObject[];
  /** The keys that differ from the chart's defaults. */
  keys: string[];
  /** The keys whose effect is unknown without the templates, and is therefore missing from `objects`. */
  unappliedKeys: string[];
}

export function buildUpstreamObjects(
  service: string,
  version: string,
  names: InstallNames,
  values: unknown,
): UpstreamObjects {
  const defaults = readChartDefaults(service, version).values;
  const byDefault = leavesOfValues(defaults);
  const isRead = keyMatcher(service, version);
  const custom = [...leavesOfValues(values)].filter(
    ([key, value]) => isRead(key) && !sameValue(value, byDefault.get(key)),
  );
  const objects = renderDefaultObjects(service, version, names);
  // Keep only two levels of a key: deeper parts can be the user's own names, which must not be printed.
  const keys = (all: typeof custom): string[] => unique(all.map(([key]) => key.split('.', 2).join('.')));
  return {
    objects: custom.length > 0 ? applyValues(objects, withValues(defaults, custom)) : objects,
    keys: keys(custom),
    unappliedKeys: keys(custom.filter(([key]) => !COPIED.test(key))),
  };
}

function applyValues(objects: KubeObject[], values: Fields): KubeObject[] {
  const set = (target: unknown, fields: Fields): unknown => isFields(target) && Object.assign(target, fields);
  const account = textAt(values, 'serviceAccount', 'name') ?? 'default';
  const gates = Object.entries(fieldsAt(values, 'featureGates'));
  const variables: Fields = {
    AWS_REGION: dig(values, 'aws', 'region'),
    AWS_ENDPOINT_URL: dig(values, 'aws', 'endpoint_url'),
    DELETION_POLICY: values.deletionPolicy,
    ACK_LOG_LEVEL: dig(values, 'log', 'level'),
    FEATURE_GATES: gates
      .map((gate) => gate.join('='))
      .sort()
      .join(),
  };
  for (const object of objects) {
    for (const subject of listAt(object, 'subjects')) set(subject, { name: account });
    if (object.kind === 'ServiceAccount')
      set(object.metadata, { name: account, annotations: dig(values, 'serviceAccount', 'annotations') });
    if (object.kind !== 'Deployment') continue;
    const pod = dig(object, 'spec', 'template', 'spec');
    const [container] = listAt(pod, 'containers');
    set(object.spec, { replicas: dig(values, 'deployment', 'replicas') ?? dig(object, 'spec', 'replicas') });
    set(pod, { serviceAccountName: account });
    set(container, {
      image: ['repository', 'tag'].map((key) => String(dig(values, 'image', key))).join(':'),
      resources: values.resources,
    });
    for (const variable of listAt(container, 'env')) {
      const value = dig(variables, textAt(variable, 'name') ?? '');
      if (value !== undefined) set(variable, { value });
    }
    set(container, { env: [...listAt(container, 'env'), ...listAt(values, 'deployment', 'extraEnvVars')] });
  }
  return objects.filter(({ kind }) => kind !== 'ServiceAccount' || dig(values, 'serviceAccount', 'create') !== false);
}
