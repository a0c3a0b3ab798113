// The identifying keys and the warnings that accompany any advice to adopt an AWS resource.
import { firstReleaseWith } from '../../../domain/ack/controller/runtime.ts';
import { missingKeys, type AdoptionSupport } from '../../../domain/ack/identity/adoption.ts';
import type { CompetingClaim } from '../../../domain/ack/identity/competing-claims.ts';
import { formatSubject } from '../../../domain/kube/subject.ts';
import { listOf } from '../../../lib/phrases.ts';
import type { Fix } from '../../../model/fix.ts';
import { upgradeController } from '../../shared/upgrade-controller.ts';

export type AdoptionPolicy = 'adopt' | 'adopt-or-create';

export const POLICY_EFFECTS: Record<AdoptionPolicy, string> = {
  adopt: 'Adoption overwrites the spec from AWS.',
  'adopt-or-create': 'Adoption changes the resource to match the spec.',
};

export const DELETION_RISK = 'Without the retain policy, deleting the object will delete the resource.';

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

/** Whether the keys and their values are all known. */
export function isComplete({ unfilled, guessedFrom }: AdoptionIdentity): boolean {
  return unfilled.length === 0 && !guessedFrom;
}

/** Caveats to print next to the adoption keys. */
export function identityNotes({ unfilled, guessedFrom }: AdoptionIdentity): string[] {
  return [
    ...(unfilled.length > 0 ? [`Fill in ${listOf(unfilled)} from AWS.`] : []),
    ...(guessedFrom ? [`The keys are a guess from ${guessedFrom}.`] : []),
  ];
}

const CLAIMS: Record<CompetingClaim['claim'], string> = {
  manages: 'already manages this AWS resource',
  'may-manage': 'may manage the same AWS resource',
  deletes: 'manages this AWS resource, and is being deleted',
  asks: 'asks for the same AWS resource, and only one object may have it',
};

export const HARM_OF_SHARING =
  "Do not adopt it too: each object would undo the other's changes, and deleting either could delete it.";

export function formatOtherOwnerWarning({ object, claim }: CompetingClaim): string {
  const harm =
    claim === 'deletes'
      ? 'Do not adopt it here before that deletion has finished, which may delete the resource.'
      : HARM_OF_SHARING;
  return `${formatSubject(object)} ${CLAIMS[claim]}. ${harm}`;
}

/** Only a search of the whole cluster shows that no other object manages the resource. */
export const RULE_OUT_OWNERS =
  'rule out another owner: run `kubectl ack-doctor why` on the cluster, with rights in all namespaces';

/** The first release of a controller that adopts by annotation. */
export interface AdoptingRelease {
  service: string;
  version: string;
}

/** Undefined unless the running version is known to be older. */
export function findAdoptingRelease({ method, known }: AdoptionSupport): AdoptingRelease | undefined {
  const release = known && method === 'adopted-resource' && firstReleaseWith('adoption-by-annotation', known.service);
  return release ? { service: known.service, version: release.version } : undefined;
}

export function upgradeToAdopt(release: AdoptingRelease, canDelete?: true): Fix {
  const cautions = ['For adoption by annotation, also set featureGates.ResourceAdoption to true.'];
  return upgradeController({ ...release, canDelete, cautions });
}
