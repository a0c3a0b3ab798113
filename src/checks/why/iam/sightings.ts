// Each place where an error text shows that AWS refused a controller, and how such places merge.
import { groupBy, uniqueBy } from '../../../collections.ts';
import type { Complaint } from '../../../facts/complaint.ts';
import { identityOf, type Identity } from '../../../iam/arn.ts';
import { credentialsFaultIn, roleMappingIn } from '../../../iam/credentials.ts';
import { denialsIn, operationIn, type Denial } from '../../../iam/denial.ts';
import { quote, tidy } from '../../../iam/pasted-text.ts';
import type { DeniedPair, IamDetails } from '../../../report/details/iam.ts';
import { subjectKey, type Subject } from '../../../report/finding.ts';

export type Several<T> = readonly [T, ...T[]];

interface Sighting {
  complaint: Complaint;
  /** Tidied. */
  text: string;
  at: number;
  identity?: Identity;
}

export interface Refusal extends Sighting {
  denial: Denial;
  operation?: string;
}

export interface Fault extends Sighting {
  cause: IamDetails['aws-credentials']['cause'];
  denial?: Denial;
  mapping?: IamDetails['aws-credentials']['mapping'];
}

export function sightingsIn(complaint: Complaint): (Refusal | Fault)[] {
  const own = tidy(complaint.text);
  const context = tidy(complaint.context ?? '');
  const ownDenials = denialsIn(own);
  const named = ownDenials.some(({ action }) => action);
  // The other wording may hold what this one dropped: the operation, the request id, or why no role was found.
  const text = named || context === '' || own.includes(context) ? own : `${own}\n${context}`;
  const credentials = credentialsFaultIn(text);
  const denials = (text === own ? ownDenials : denialsIn(text)).filter(
    ({ principal, action }) => !credentials || (principal && action),
  );
  const refusals = denials.map((denial): Refusal | Fault => {
    const identity = identityOf(denial.principal);
    const sighting = { complaint, text, at: denial.at, identity, denial };
    if (identity?.instance) return { ...sighting, cause: 'node-role' };
    if (denial.action) return sighting;
    const requestId = denial.requestId ?? denialsIn(context)[0]?.requestId;
    return { ...sighting, denial: { ...denial, requestId }, operation: operationIn(text) };
  });
  if (!credentials) return refusals;
  return [{ complaint, text, at: credentials.at, cause: credentials.fault, mapping: roleMappingIn(text) }, ...refusals];
}

export function subjectOf({ identity, complaint: { controller, subject } }: Sighting): Subject {
  if (identity) return { kind: identity.kind, name: identity.name };
  if (!controller) return subject;
  return {
    kind: 'Controller',
    ...(controller.namespace && { namespace: controller.namespace }),
    name: controller.service,
  };
}

export function merged<T extends Sighting>(sightings: readonly T[], keyOf: (sighting: T) => string): Several<T>[] {
  return [...groupBy(sightings, (sighting) => `${subjectKey(subjectOf(sighting))}\0${keyOf(sighting)}`).values()];
}

export function evidenceOf(same: Several<Sighting>): { message: string; affects: Subject[] } {
  const subjects = same.map(({ complaint }) => complaint.subject);
  return { message: quote(same[0].text, same[0].at), affects: uniqueBy(subjects, subjectKey) };
}

export function pairKey({ action, resource }: DeniedPair): string {
  return `${action.toLowerCase()} ${resource}`;
}

export function pairsOf(same: readonly { denial?: Denial }[]): DeniedPair[] {
  const pairs = same.flatMap(({ denial }) =>
    denial?.action ? { action: denial.action, resource: denial.resource ?? null } : [],
  );
  return uniqueBy(pairs, pairKey);
}
