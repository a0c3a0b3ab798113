import { lettersAndDigits } from '../../../lib/spelling.ts';
import { schemaOf, type Schema } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import { versionOf } from '../../kube/object.ts';
import type { Resource } from '../resource.ts';

/** The schema path for Go field names, such as Spec.SSESpecification.KMSMasterKeyID. A guess without a schema. */
export function goNamesToPath(parts: readonly string[], schema: Schema | undefined): Path {
  let node = schema;
  const names = parts.map((part) => {
    const declared = Object.keys(node?.properties ?? {}).find(
      (name) => lettersAndDigits(name) === lettersAndDigits(part),
    );
    node = declared === undefined ? undefined : node?.properties?.[declared];
    return declared ?? lowerCamel(part);
  });
  return Path.of(...names);
}

function lowerCamel(name: string): string {
  const capitals = /^[A-Z\d]*/.exec(name)?.[0].length ?? 0;
  const isAcronym = capitals === name.length || name.slice(capitals) === 's';
  // In SSESpecification the last capital starts the next word.
  const length = isAcronym || capitals <= 1 ? capitals : capitals - 1;
  return name.slice(0, length).toLowerCase() + name.slice(length);
}

/** The path of a logged difference in the object. */
export function loggedPath(parts: readonly string[], resource: Resource | undefined): Path {
  return goNamesToPath(parts, resource && schemaOf(resource.crd, versionOf(resource.object)));
}
