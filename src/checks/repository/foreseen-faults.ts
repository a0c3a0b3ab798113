// The known faults of a pinned version that a spec alone brings on.
import { parseFieldPath, valuesAt } from '../../domain/ack/atlas/field-path.ts';
import { sourceOf, type KnownFault, type Sign } from '../../domain/ack/atlas/faults.ts';
import { matchFaults } from '../../domain/ack/faults/fault-matching.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/read-only.ts';
import { Path } from '../../domain/crd/path.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { remember } from '../../lib/collections.ts';
import { tryParseJson } from '../../lib/json.ts';
import { defineCheck } from '../../model/check.ts';
import type { Finding } from '../../model/finding.ts';
import type { ResolvedManifest, Repository } from '../../model/repository-facts.ts';
import { faultsIn } from '../resources/faults/observe.ts';
import { knownFault } from '../resources/known-fault.ts';
import { placed, restsOnUnknown } from './place.ts';

export const foreseenFaults = defineCheck({
  topic: 'repository',
  needs: ['repository'],
  emits: [knownFault],
  run: ({ repository }) => {
    const candidates = new Map<string, KnownFault[]>();
    return (repository?.resolved ?? []).flatMap((resolved) => {
      const { service, chart } = resolved.controllerVersion;
      const { object } = resolved.manifest;
      const faults = remember(candidates, `${service} ${chart.version} ${object.kind}`, () =>
        faultsIn(service, chart.version)
          .filter(({ kinds }) => kinds?.includes(object.kind))
          .map((fault) => ({
            ...fault,
            signs: fault.signs.filter((sign) => isForeseeable(sign, fault)).map(withoutSymptoms),
          }))
          .filter(({ signs }) => signs.length > 0),
      );
      return repository && resolved.served && faults.length > 0 && !isMarkedReadOnly(object)
        ? findingsOf(faults, resolved, repository)
        : [];
    });
  },
});

/** Many controllers log a harmless difference for a field that is left to AWS's default, so that alone is not reported. */
function isForeseeable({ fields = {}, loop, object = [], error, panic, delta }: Sign, { harm }: KnownFault): boolean {
  const tests = Object.entries(fields);
  const isOfSpec = tests.length > 0 && tests.every(([path]) => path.startsWith('spec.'));
  if (
    !isOfSpec ||
    error ||
    panic ||
    delta ||
    object.some((state) => !['synced', 'unsynced', 'late-initialising', 'adopting'].includes(state))
  )
    return false;
  return (
    object.includes('late-initialising') ||
    ((loop !== undefined || harm === 'deletes') && tests.some(([, test]) => test !== 'unset'))
  );
}

function withoutSymptoms({ fields, certain, object = [] }: Sign): Sign {
  return {
    fields,
    certain: certain ?? object.includes('late-initialising'),
    object: object.filter((state) => state === 'adopting'),
  };
}

function findingsOf(faults: KnownFault[], resolved: ResolvedManifest, repository: Repository): Finding[] {
  const { object } = resolved.manifest;
  const seen = { object, errors: [], loops: [], deltas: [], createdTwice: false, inOrdinaryWait: false };
  return matchFaults(faults, seen).flatMap(({ fault, sign }) => {
    const paths = Object.keys(sign.fields ?? {}).map(parseFieldPath);
    const [[path] = [paths[0] ?? Path.of('spec')]] = paths.flatMap((each) => valuesAt(object, each));
    const isLoose = fault.comparesAsText === true && holdsLooseJson(object, path);
    if (paths.some((each) => restsOnUnknown(resolved, Path.of(...each.segments.slice(0, 2)))) && !isLoose) return [];
    const { id, service, fixedIn, says, workaround, harm } = fault;
    const subject = subjectOf(object);
    const details = {
      fault: id,
      controller: service,
      version: resolved.controllerVersion.chart.version,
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
