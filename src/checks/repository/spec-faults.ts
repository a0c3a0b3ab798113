// Finds the known faults of the pinned controller version that can be predicted from a manifest alone.
import { parseFieldPath, valuesAt } from '../../domain/crd/field-path.ts';
import { predictFaults } from '../../domain/ack/faults/fault-matching.ts';
import type { FaultMatch } from '../../domain/ack/faults/signs.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { Path } from '../../domain/crd/path.ts';
import { dependsOnExpression } from '../../domain/repository/manifests.ts';
import { tryParseJson } from '../../lib/json.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';

interface SpecFault extends FaultMatch {
  path: Path;
  /** The spec alone triggers the fault, whatever the state in AWS. */
  isSure: boolean;
}

export function findSpecFaults({ manifest: { object }, resource, controllerVersion }: ResolvedManifest): SpecFault[] {
  if (!resource || isMarkedReadOnly(object)) return [];
  return predictFaults(controllerVersion.state.controller, object).flatMap((match) => {
    const { fault, sign } = match;
    const paths = Object.keys(sign.fields ?? {}).map(parseFieldPath);
    const [[path, value] = [paths[0] ?? Path.of('spec')]] = paths.flatMap((each) => valuesAt(object, each));
    const neverMatchesAws = fault.comparesAsText === true && isIndentedJson(value);
    const isUnknown = paths.some(({ segments }) => dependsOnExpression(object, Path.of(...segments.slice(0, 2))));
    if (isUnknown && !neverMatchesAws) return [];
    const testsValue = Object.values(sign.fields ?? {}).some((test) => typeof test === 'object');
    return { ...match, path, isSure: sign.strength === 'proven' || (testsValue && !fault.harm) || neverMatchesAws };
  });
}

/** AWS strips white space from JSON, so indented JSON never matches in a controller that compares it as text. */
function isIndentedJson(value: unknown): boolean {
  return typeof value === 'string' && /^\s*\{/.test(value) && /\n|": /.test(value) && tryParseJson(value) !== undefined;
}
