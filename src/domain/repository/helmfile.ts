// Turns the releases of a helmfile into installs.
import { dig, textAt, type Fields } from '../../lib/values.ts';
import { omitKnownSettings, oneOf } from './deployers.ts';
import { tokenize } from './environments.ts';
import { findUnparsedSettings, parseSetValue, versionAt, type Install, type ValuesSource } from './installs.ts';
import { isExpression, itemsAt, type Bundle, type LocatedValue } from './manifests.ts';

const KNOWN_SETTINGS = oneOf(
  'name|namespace|chart|version|values|set|installed|labels|needs|wait|waitForJobs|timeout|createNamespace|historyMax',
);

/** `findOtherInputs` returns the other parts of the helmfile that can change a release. */
export function helmfileToInstalls(
  helmfile: LocatedValue,
  bundle: Bundle,
  findOtherInputs: (release: LocatedValue) => Fields,
): Install[] {
  const releases = itemsAt(helmfile, 'releases').filter(({ value }) => dig(value, 'installed') !== false);
  return releases.map((release) => {
    const { value } = release;
    const [declared, name = '', namespace] = ['chart', 'name', 'namespace'].map((field) => textAt(value, field));
    // If the chart's name is templated or missing, assume the release's name, which it nearly always is.
    const chart =
      declared === undefined || isExpression(declared.replace(/.*\/(?=\w)/, '')) ? `$UNKNOWN/${name}` : declared;
    const object = { apiVersion: 'helmfile', kind: 'Release', metadata: { name, namespace } };
    const set = itemsAt(release, 'set');
    return {
      tool: 'helmfile',
      name,
      chart: chart.replace(/:[^:/]+$/, ''),
      path: chart.startsWith('oci://') ? undefined : chart,
      version: versionAt(value, 'version') ?? /:([^:/]+)$/.exec(chart)?.[1] ?? '*',
      locateVersion: () => release.locate(['version']),
      namespace,
      values: [
        ...itemsAt(release, 'values').map((each): ValuesSource =>
          typeof each.value === 'string' ? { file: each.value, from: 'declaration' } : each,
        ),
        ...(dig(value, 'secrets') ? ['unknown' as const] : []),
        ...set.map(parseSetValue),
      ],
      tokens: tokenize(name, textAt(value, 'kubeContext')),
      deployer: {
        tool: 'Helm',
        name: `release ${name}`,
        declaration: { ...release, bundle, object },
        cascades: true,
        prunes: 'always',
        unknownSettings: {
          ...omitKnownSettings(value, KNOWN_SETTINGS),
          ...findOtherInputs(release),
          set: findUnparsedSettings(set),
        },
      },
    };
  });
}
