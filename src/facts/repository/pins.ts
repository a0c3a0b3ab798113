// Finds where a repository pins the version of an ACK controller.
import { asWorkload } from '../../domain/ack/controller/workloads.ts';
import { parseSourceRef } from '../../domain/repository/flux.ts';
import { mergeValues, type Install } from '../../domain/repository/installs.ts';
import type { SourceLocation } from '../../domain/repository/manifests.ts';
import { installToPins, resolveVersion, type Pin } from '../../domain/repository/pins.ts';
import { installEnvironments, readValues } from './install-inputs.ts';
import type { InstallContext, Scan } from './scan.ts';

/** `installs` must be the installs of remote charts only. */
export function findPins(scan: Scan, installs: readonly InstallContext[]): Pin[] {
  const pins = installs.flatMap((context) => {
    const { layers, incomplete } = readValues(context, undefined, scan);
    return installToPins(context.install, {
      bundle: context.bundle,
      environments: installEnvironments(context),
      values: mergeValues(layers.map(({ value }) => value)),
      valuesIncomplete: incomplete,
    });
  });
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
  return pins;
}
