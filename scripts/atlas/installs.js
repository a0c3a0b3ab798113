// What a release installs: its chart's templates by digest, the objects that they make by default, and the variables that its flags take under OLM.
import { digestOfTemplates } from '../../src/domain/helm/templates.ts';
import { renderTemplates } from '../../src/io/exec/helm-template.ts';
import { remember } from '../../src/lib/collections.ts';
import { UserError } from '../../src/lib/errors.ts';
import { canonical } from '../../src/lib/values.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { historyTable } from './table.js';

const TEMPLATES = /^helm\/templates\//;
const VERSION = '999.999.999';
/** Helm takes only valid names, so the chart is rendered with these, which then become placeholders. */
const PLACEHOLDERS = [
  ['zzrelease-zzchart', '{fullname}'],
  ['zzrelease', '{release}'],
  ['zzchart', '{chart}'],
  ['zznamespace', '{namespace}'],
  [VERSION, '{version}'],
];

async function objectRows(chart) {
  const release = { name: 'zzrelease', namespace: 'zznamespace' };
  try {
    const objects = await renderTemplates(chart, release, {}, new AbortController().signal);
    return objects.map((object) => [
      'object',
      PLACEHOLDERS.reduce((text, [name, placeholder]) => text.replaceAll(name, placeholder), canonical(object)),
    ]);
  } catch (error) {
    // A few early charts do not render with their own defaults.
    if (error instanceof UserError && !error.message.includes('PATH')) return [];
    throw error;
  }
}

async function chartRows(repository, { version, commit }, rendered) {
  const paths = repository.paths(commit, TEMPLATES);
  if (paths.length === 0) return [];
  const templates = new Map(paths.map((path) => [path.slice('helm/'.length), repository.read(commit, path)]));
  const read = (name) => (repository.read(commit, `helm/${name}`) ?? '').replaceAll(version, VERSION);
  // One early Chart.yaml is not valid YAML as a whole.
  const versions = parseYaml(
    read('Chart.yaml')
      .match(/^(?:version|appVersion):.*/gm)
      ?.join('\n') ?? '',
  );
  const metadata = { apiVersion: 'v1', name: 'zzchart', ...versions };
  const [digest, defaults] = [digestOfTemplates(templates), parseYaml(read('values.yaml')) ?? {}];
  const key = canonical([digest, metadata, defaults]);
  return [
    ['templates', digest],
    ...(await remember(rendered, key, () => objectRows({ metadata, templates, defaults }))),
  ];
}

/** OLM's bundle is built from this Deployment without its variables, which the user's own ConfigMap must then give. */
function variableRows(text) {
  return [...text.matchAll(/^\s*- .*\$\((\w+)\)/gm)].map(([, name]) => ['variable', name]);
}

export async function installTables({ repository, releases }) {
  repository.preload(/^helm\/(?:templates\/.*|Chart\.yaml|values\.yaml)$|^config\/controller\/deployment\.yaml$/);
  const [rows, rendered] = [new Map(), new Map()];
  for (const release of releases) rows.set(release, await chartRows(repository, release, rendered));
  const factsOf = (release) => [
    ...rows.get(release),
    ...(repository.parsed(release.commit, 'config/controller/deployment.yaml', variableRows) ?? []),
  ];
  return { installs: historyTable(['type', 'fact'], releases, factsOf) };
}
