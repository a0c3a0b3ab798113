// The pins among what has been read of a repository.
import { asWorkload } from '../../domain/ack/controller/workloads.ts';
import type { Declared } from '../../domain/repository/declared.ts';
import { mergedValues, ofRepository, type Install } from '../../domain/repository/installs.ts';
import { pinsOf, resolveVersion, type Pin } from '../../domain/repository/pins.ts';
import { environmentsOf, valuesOf } from './deployments.ts';
import type { Placed, Reading } from './reading.ts';

/** `installs` are those of charts that are not in the repository. */
export function pinsIn(reading: Reading, installs: readonly Placed[]): Pin[] {
  const pins = installs.flatMap((placed) => {
    const { layers, incomplete } = valuesOf(placed, undefined, reading);
    return pinsOf(placed.install, {
      unit: placed.unit,
      environments: environmentsOf(placed),
      values: mergedValues(layers.map(({ value }) => value)),
      valuesIncomplete: incomplete,
    });
  });
  const pinned = new Set(pins.map(({ service }) => service));
  for (const declared of reading.declared) {
    const { object, unit } = declared;
    const place = { unit, environments: unit.environments };
    const workload = object.kind === 'Deployment' ? asWorkload(object) : undefined;
    if (workload?.certain) {
      const version = resolveVersion(workload.service, workload.imageVersion ?? workload.chartVersion);
      const spot = (): ReturnType<Declared['locate']> =>
        declared.locate(['spec', 'template', 'spec', 'containers', 0, 'image']);
      pins.push({
        ...place,
        service: workload.service,
        version,
        spot,
        deployment: object,
        object,
        namespace: object.metadata.namespace,
      });
    }
    // The HelmRelease that uses it may be in another repository.
    if (object.kind === 'OCIRepository') {
      const install: Install = {
        tool: 'Flux',
        name: object.metadata.name,
        values: [],
        words: [],
        object,
        ...ofRepository(declared),
      };
      pins.push(...pinsOf(install, { ...place, valuesIncomplete: true }).filter(({ service }) => !pinned.has(service)));
    }
  }
  return pins;
}
