// The known faults of a pinned version that a spec alone brings on.
import { parseFieldPath, valuesAt } from '../../domain/ack/atlas/field-path.ts';
import { sourceOf } from '../../domain/ack/atlas/faults.ts';
import { predictFaults } from '../../domain/ack/faults/fault-matching.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/read-only.ts';
import { Path } from '../../domain/crd/path.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { tryParseJson } from '../../lib/json.ts';
import { defineCheck } from '../../model/check.ts';
import type { Finding } from '../../model/finding.ts';
import type { ResolvedManifest, Repository } from '../../model/repository-facts.ts';
import { knownFault } from '../resources/known-fault.ts';
import { placed, restsOnUnknown } from './place.ts';

export const foreseenFaults = defineCheck({
  topic: 'repository',
  needs: ['repository'],
  emits: [knownFault],
  run: ({ repository }) =>
    repository?.resolved.flatMap((resolved) =>
      resolved.served && !isMarkedReadOnly(resolved.manifest.object) ? findingsOf(resolved, repository) : [],
    ) ?? [],
});

function findingsOf(resolved: ResolvedManifest, repository: Repository): Finding[] {
  const { object } = resolved.manifest;
  const { service, chart } = resolved.controllerVersion;
  return predictFaults({ service, runningVersion: chart.version }, object).flatMap(({ fault, sign }) => {
    const paths = Object.keys(sign.fields ?? {}).map(parseFieldPath);
    const [[path] = [paths[0] ?? Path.of('spec')]] = paths.flatMap((each) => valuesAt(object, each));
    const isLoose = fault.comparesAsText === true && holdsLooseJson(object, path);
    if (paths.some((each) => restsOnUnknown(resolved, Path.of(...each.segments.slice(0, 2)))) && !isLoose) return [];
    const { id, fixedIn, says, workaround, harm } = fault;
    const subject = subjectOf(object);
    const details = {
      fault: id,
      controller: service,
      version: chart.version,
      fixedIn,
      source: sourceOf(fault),
      match: 'likely' as const,
      says,
      workaround,
      harm,
      affects: [subject],
    };
    const namesValue = Object.values(sign.fields ?? {}).some((test) => typeof test === 'object');
    const isSure = sign.certain === true || (namesValue && !harm) || isLoose;
    return placed(
      knownFault.finding(isSure ? 'warning' : 'info', subject, details, { key: id }),
      resolved,
      repository,
      path,
    );
  });
}

/** AWS returns a document without its white space, so a version that compares the two as text never finds them equal. */
function holdsLooseJson(object: KubeObject, path: Path): boolean {
  return valuesAt(object, path).some(
    ([, value]) =>
      typeof value === 'string' && /^\s*\{/.test(value) && /\n|": /.test(value) && tryParseJson(value) !== undefined,
  );
}
