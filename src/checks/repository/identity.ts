// What names an object's AWS resource, as far as its manifest tells.
import { adoptionOf, identityOf, missingKeys } from '../../domain/ack/identity/adoption.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import type { Path } from '../../domain/crd/path.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { containsExpression } from '../../domain/repository/manifests.ts';
import { tryParseJson } from '../../lib/json.ts';
import { isFields, type Fields } from '../../lib/values.ts';
import type { ResolvedManifest } from '../../model/repository-facts.ts';

/** Nothing where AWS chooses the id, or where an expression or a reference gives a part of it. */
export function awsIdentityOf({ served, manifest: { object } }: ResolvedManifest): Fields | undefined {
  if (!served) return undefined;
  const { keys } = adoptionOf(served.resource);
  const adopts = annotationOf(object, ackAnnotation('adoption-policy')) !== undefined;
  const given = adopts ? tryParseJson(annotationOf(object, ackAnnotation('adoption-fields')) ?? '') : undefined;
  const identity = { ...identityOf(object, keys), ...(isFields(given) && given) };
  const isWhole = Object.keys(identity).length > 0 && missingKeys(keys, Object.keys(identity)).length === 0;
  return isWhole && !containsExpression(identity) ? identity : undefined;
}

/** The fields of the spec by which the controller finds the AWS resource. */
export function identifyingFieldsOf({ served }: ResolvedManifest): Path[] {
  const keys = served ? adoptionOf(served.resource).keys : [];
  return keys.flatMap(({ sets, required }) => (required && sets?.segments[0] === 'spec' ? sets : []));
}
