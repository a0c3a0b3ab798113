// Finds where a repository pins the version of an ACK controller.
import { dirname } from 'node:path';
import { asWorkload } from '../../domain/ack/controller/workloads.ts';
import {
  addonToInstall,
  hasSelector,
  isAckAddon,
  isOverride,
  listAddons,
  type Addon,
} from '../../domain/repository/addon-values.ts';
import { parseSourceRef } from '../../domain/repository/flux.ts';
import { mergeValues, type Install } from '../../domain/repository/installs.ts';
import type { SourceLocation } from '../../domain/repository/manifests.ts';
import { installToPins, resolveVersion, type Pin } from '../../domain/repository/pins.ts';
import { terraformToInstalls } from '../../domain/repository/terraform.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { isManifestName } from '../../lib/documents.ts';
import { dig } from '../../lib/values.ts';
import type { RepoFiles } from './files.ts';
import { installEnvironments, readValues } from './install-inputs.ts';
import type { InstallContext, Scan } from './scan.ts';

/** `installs` must be the installs of remote charts only. */
export function findPins(scan: Scan, installs: readonly InstallContext[]): Pin[] {
  const toPins = (context: InstallContext): Pin[] => {
    const { layers, incomplete } = readValues(context, undefined, scan);
    return installToPins(context.install, {
      bundle: context.bundle,
      environments: installEnvironments(context),
      values: mergeValues(layers.map(({ value }) => value)),
      valuesIncomplete: incomplete,
    });
  };
  const pins = [...installs, ...findTerraformInstalls(scan.files)].flatMap(toPins);
  // If the add-ons' chart was rendered, its ApplicationSets already gave some of the add-ons' pins.
  const toKey = ({ service, version }: Pin): string => `${service} ${version}`;
  const rendered = new Set(pins.filter(({ bundle }) => bundle.type === 'chart').map(toKey));
  pins.push(
    ...findAddonInstalls(scan.files, new Set(scan.manifests.map(({ bundle }) => bundle.path)))
      .flatMap((context) => toPins(context).map((pin) => ({ ...pin, doubt: context.doubt })))
      .filter((pin) => !rendered.has(toKey(pin))),
  );
  const pinned = new Set(pins.map(({ service }) => service));
  for (const manifest of scan.manifests) {
    const { object, bundle } = manifest;
    const place = { bundle, environments: bundle.environments };
    const workload = object.kind === 'Deployment' ? asWorkload(object) : undefined;
    if (workload?.certain) {
      const version = resolveVersion(workload.service, workload.imageVersion ?? workload.chartVersion);
      const locateVersion = (): SourceLocation =>
        manifest.locate(['spec', 'template', 'spec', 'containers', 0, 'image']);
      const { namespace } = object.metadata;
      pins.push({ ...place, service: workload.service, version, locateVersion, deployment: object, object, namespace });
    }
    // An OCIRepository counts as a pin by itself, because its HelmRelease may be in another repository.
    if (object.kind === 'OCIRepository') {
      const install: Install = {
        tool: 'Flux',
        name: object.metadata.name,
        values: [],
        tokens: [],
        object,
        ...parseSourceRef(manifest),
      };
      pins.push(
        ...installToPins(install, { ...place, valuesIncomplete: true }).filter(({ service }) => !pinned.has(service)),
      );
    }
  }
  return pins.map((pin) => (EXAMPLE.test(pin.bundle.source ?? '') ? { ...pin, doubt: 'is part of an example' } : pin));
}

/** Examples are installed one at a time, so the pin of one says little about another. */
const EXAMPLE = /(?:^|\/)(?:examples?|samples?)\//;

const BY_LABELS = "holds only where a cluster's labels select the add-on";
const MENTIONS_CHART = /aws-controllers-k8s|eks-ack-addons/;

function toContext(install: Install, file: string, files: RepoFiles): InstallContext {
  return { install, bundle: files.bundle('file', file), folder: dirname(file) };
}

function findTerraformInstalls(files: RepoFiles): InstallContext[] {
  const { tree } = files;
  const paths = tree.files.filter(
    (file) => /\.(?:(?:tf|tofu)(?:\.json)?|tfvars)$/.test(file) && !/[\\/]\.terraform[\\/]/.test(file),
  );
  if (!paths.some((file) => tree.smallTextIf(file, MENTIONS_CHART))) return [];
  const readText = (file: string): string => tree.smallTextIf(file, /^/) ?? '';
  const setElsewhere = tree.files
    .filter((file) => /\.tfvars\.json$|\.hcl$/.test(file) && !file.endsWith('.lock.hcl'))
    .flatMap((file) => readText(file).match(/\b\w+(?=" *:| *=)/g) ?? []);
  const installs = terraformToInstalls(paths, readText, new Set(setElsewhere));
  return installs.map(({ install, file }) => toContext(install, file, files));
}

function findAddonInstalls(
  files: RepoFiles,
  objectFiles: ReadonlySet<string>,
): (InstallContext & Pick<Pin, 'doubt'>)[] {
  const paths = files.tree.files.filter((file) => isManifestName(file) && !objectFiles.has(file));
  const readAddons = (pattern: RegExp): (Addon & { file: string })[] =>
    paths
      .filter((file) => files.tree.textIf(file, pattern))
      .flatMap((file) =>
        files.tryDocuments(file).flatMap((each) => listAddons(each).map((addon) => ({ ...addon, file }))),
      );
  const addons = readAddons(MENTIONS_CHART).filter(isAckAddon);
  const names = unique(addons.map(({ name }) => name).filter((name) => /^[\w-]+$/.test(name)));
  const overrides = groupBy(
    names.length > 0 ? readAddons(new RegExp(`\\b(?:${names.join('|')})["']?:`)).filter(isOverride) : [],
    ({ name }) => name,
  );
  return [...groupBy(addons, ({ name }) => name)].flatMap(([name, defaults]) => {
    const installOf = (file: string, install?: Install): InstallContext[] =>
      install ? [toContext(install, file, files)] : [];
    const inEnvironments = (overrides.get(name) ?? []).flatMap((each) =>
      installOf(each.file, addonToInstall(defaults[0], each)),
    );
    // Once an environment overrides the defaults, nothing shows whether any cluster runs them as they are.
    const rest = inEnvironments.length > 0 && dig(defaults[0].value, 'enabled') === true && addonToInstall(defaults[0]);
    const isRun = rest && inEnvironments.some(({ install }) => install.version === rest.version);
    return [
      ...inEnvironments,
      ...(rest ? installOf(defaults[0].file, isRun ? rest : { ...rest, version: undefined }) : []),
      ...defaults
        .slice(inEnvironments.length > 0 ? 1 : 0)
        .flatMap((each) => installOf(each.file, addonToInstall(each))),
    ].map((context) => (defaults.every(hasSelector) ? { ...context, doubt: BY_LABELS } : context));
  });
}
