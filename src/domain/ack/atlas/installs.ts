// What an ACK release installs: the digest of its chart's templates, the objects they render, and its flags' variables.
import { dig, listAt, textAt, type Fields } from '../../../lib/values.ts';
import { withValues } from '../../helm/values.ts';
import { labelOf, type KubeObject } from '../../kube/object.ts';
import { findAtlasRelease } from './releases.ts';
import { readChartSettings } from './settings.ts';
import { readReleaseRows } from './table.ts';

/** The parts from which Helm builds object names. Under an umbrella chart, `chart` is the dependency's alias. */
export interface InstallNames {
  release: string;
  namespace: string;
  chart: string;
}

function readInstallFacts(service: string, version: string, wanted: string): string[] {
  const facts = readReleaseRows(service, 'installs', findAtlasRelease(service, version)?.version ?? '') ?? [];
  return facts.flatMap(([type, fact = '']) => (type === wanted ? fact : []));
}

export function findTemplatesDigest(service: string, version: string): string | undefined {
  return readInstallFacts(service, version, 'templates')[0];
}

/** The environment variables that the flags refer to. Under OLM, the user's ConfigMap must set each of them. */
export function listFlagVariables(service: string, version: string): string[] {
  return readInstallFacts(service, version, 'variable');
}

/** The objects that the chart renders with its default values. Empty if the atlas lacks the release. */
export function renderDefaultObjects(service: string, version: string, names: InstallNames): KubeObject[] {
  const { release, chart } = names;
  const fullname = (release.includes(chart) ? release : `${release}-${chart}`).slice(0, 63).replace(/-$/, '');
  const placeholders: Partial<Record<string, string>> = { ...names, fullname, version: version.replace(/^v/, '') };
  const fillPlaceholders = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => placeholders[name] ?? whole);
  return readInstallFacts(service, version, 'object').map(
    (fact) =>
      JSON.parse(fact, (_, value: unknown) =>
        typeof value === 'string' ? fillPlaceholders(value) : value,
      ) as KubeObject,
  );
}

/** The parts of Chart.yaml and values.yaml that the chart's templates read. */
export function readChartDefaults(service: string, version: string): { appVersion?: string; values: Fields } {
  const deployment = renderDefaultObjects(service, version, { release: '', namespace: '', chart: '' }).find(
    ({ kind }) => kind === 'Deployment',
  );
  const [container] = listAt(dig(deployment, 'spec', 'template', 'spec'), 'containers');
  const tag = textAt(container, 'image')?.replace(/.*:/, '');
  return {
    appVersion: labelOf(deployment, 'app.kubernetes.io/version'),
    values: withValues({}, [...(readChartSettings(service, version)?.values ?? []), ['image.tag', tag]]),
  };
}
