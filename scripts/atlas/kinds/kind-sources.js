// Gathers what one release says of each kind: its schema, its part of generator.yaml, and its Go package.
import { load } from 'js-yaml';
import { normaliseName, findName } from './field-paths.js';
import { GoProgram } from './go-program.js';

/** Where a release has both, the chart's copy is the one that gets installed. */
const CRD_FOLDERS = ['config/crd/bases/', 'helm/crds/'];

export const KIND_FILES =
  /^(?:generator\.yaml|pkg\/(?!.*_test\.go$).*\.go|(?:config\/crd\/bases|helm\/crds)\/.*\.yaml)$/;

/** As for the generator, the last of a repeated key counts. */
const parseLeniently = (text) => load(text, { json: true }) ?? {};

function readSchemas(files) {
  const paths = CRD_FOLDERS.flatMap((folder) =>
    files.paths.filter((path) => path.startsWith(folder) && /\.services\.k8s\.aws_\w+\.yaml$/.test(path)),
  );
  const byName = new Map(paths.map((path) => [path.split('/').at(-1), path]));
  return [...byName.values()].flatMap((path) => {
    const { spec } = files.parsed(path, parseLeniently);
    const schema = spec?.versions?.find(({ storage }) => storage)?.schema?.openAPIV3Schema;
    return schema ? { name: spec.names.kind, schema } : [];
  });
}

/** A CRD with no package is left out, since nothing reconciles it. `api` is the service's model, if there is one. */
export function readKinds(files, { service, models, api }) {
  const generator = files.parsed('generator.yaml', parseLeniently) ?? {};
  const program = new GoProgram(files);
  const folders = files.paths.flatMap((path) => /^(pkg\/resource\/\w+)\/sdk\.go$/.exec(path)?.[1] ?? []);
  return readSchemas(files).flatMap(({ name, schema }) => {
    const folder = folders.find((one) => normaliseName(one.split('/').at(-1)) === normaliseName(name));
    const config = generator.resources?.[findName(Object.keys(generator.resources ?? {}), name)] ?? {};
    return folder ? { service, name, schema, generator, config, program, folder, models, api } : [];
  });
}
