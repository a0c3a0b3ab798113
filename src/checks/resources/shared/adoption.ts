// The identifying keys and the warnings that accompany any advice to adopt an AWS resource.
import { missingKeys, type AdoptionSupport } from '../../../domain/ack/identity/adoption.ts';
import type { CompetingClaim } from '../../../domain/ack/identity/competing-claims.ts';
import { formatSubject } from '../../../domain/kube/subject.ts';
import { listOf } from '../../../lib/phrases.ts';

export const ADOPTION_EFFECTS =
  'Once it is adopted, deleting the object deletes the AWS resource, unless the policy is retain. `adopt` overwrites the spec from AWS; `adopt-or-create` changes the AWS resource to match the spec.';

export const TURN_GATE_ON = "Set featureGates.ResourceAdoption to true in the controller's chart values.";

/** The keys and values that identify an AWS resource for adoption, such as `{ name: 'my-bucket' }`. */
export interface AdoptionIdentity {
  /** The keys whose values are known. */
  values: Record<string, string>;
  /** The required keys whose values are unknown. */
  unfilled: string[];
  /** The release that the keys come from, if the running one is not in the atlas (the record of ACK releases). */
  guessedFrom?: string;
}

export function adoptionIdentity(
  { keys, known }: AdoptionSupport,
  values: Record<string, string>,
): AdoptionIdentity | undefined {
  if (!known || keys.length === 0) return undefined;
  return {
    values,
    unfilled: missingKeys(keys, Object.keys(values)),
    guessedFrom: known.exact ? undefined : `${known.service} ${known.version}`,
  };
}

export function withPlaceholders({ values, unfilled }: AdoptionIdentity): Record<string, string> {
  return { ...values, ...Object.fromEntries(unfilled.map((key) => [key, `<${key.split('.').at(-1)}>`])) };
}

/** Caveats to print next to the adoption keys. */
export function identityNotes({ unfilled, guessedFrom }: AdoptionIdentity): string[] {
  return [
    ...(unfilled.length > 0 ? [`Fill in ${listOf(unfilled)} from AWS.`] : []),
    ...(guessedFrom ? [`The keys are a guess from ${guessedFrom}, as the running version's are not known.`] : []),
  ];
}

const CLAIMS: Record<CompetingClaim['claim'], string> = {
  manages: 'already manages this AWS resource',
  'may-manage': 'may manage this AWS resource: nothing that could be read tells the two apart',
  deletes: 'manages this AWS resource, and is being deleted',
  asks: 'asks for the same AWS resource, and only one object may have it',
};

export const HARM_OF_SHARING =
  "Do not adopt it here too: each object would undo the other's changes, and deleting either could delete it.";

export function formatOtherOwnerWarning({ object, claim }: CompetingClaim): string {
  const harm =
    claim === 'deletes'
      ? 'Do not adopt it here before that deletion has finished, which may delete the resource.'
      : HARM_OF_SHARING;
  return `${formatSubject(object)} ${CLAIMS[claim]}. ${harm}`;
}

export const NOT_SEARCHED =
  'Do not adopt the resource yet: not every namespace was searched, and another object may manage it. Have someone who may list this kind in all namespaces run `kubectl ack-doctor why` on the object, against the cluster.';
