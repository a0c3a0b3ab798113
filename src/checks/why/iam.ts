import { groupBy, unique, uniqueBy } from '../../collections.ts';
import type { Complaint } from '../../facts/complaint.ts';
import { joinedTypes } from '../../iam/actions.ts';
import { identityOf, isAccountId, parseArn, placeholdersIn, type Identity } from '../../iam/arn.ts';
import { credentialsFaultIn, roleMappingIn } from '../../iam/credentials.ts';
import { denialsIn, operationIn, type Denial } from '../../iam/denial.ts';
import { editsFor } from '../../iam/edit.ts';
import { grantsFor, statementsFor, type Grant } from '../../iam/grants.ts';
import { quote, tidy } from '../../iam/pasted-text.ts';
import type { PolicyFile } from '../../iam/policy.ts';
import { judge, mentionsService, type Judgement } from '../../iam/review.ts';
import type { DeniedPair, IamDetails, PolicyReview } from '../../report/details/iam.ts';
import { finding, type Finding, type Subject } from '../../report/finding.ts';
import { textAt } from '../../values.ts';

/** Each edit is weighed against those before it, so their number is bounded. */
const MOST_REVIEWED = 200;

type Several<T> = readonly [T, ...T[]];

interface Sighting {
  complaint: Complaint;
  /** Tidied. */
  text: string;
  at: number;
  identity?: Identity;
}

interface Refusal extends Sighting {
  denial: Denial;
  operation?: string;
}

interface Fault extends Sighting {
  cause: IamDetails['aws-credentials']['cause'];
  denial?: Denial;
  mapping?: IamDetails['aws-credentials']['mapping'];
}

export function iamFindings(facts: { complaints: readonly Complaint[]; policy?: PolicyFile }): Finding[] {
  const sightings = facts.complaints.flatMap(sightingsIn);
  const faults = sightings.filter((sighting) => 'cause' in sighting);
  const refusals = sightings.filter((sighting): sighting is Refusal => !('cause' in sighting));
  const severalRoles = new Set(refusals.flatMap(({ identity }) => identity?.name ?? [])).size > 1;
  return [
    ...merged(faults, faultKey).map(credentialsFinding),
    ...merged(refusals, refusalKey).map((same) => deniedFinding(same, facts.policy, severalRoles)),
  ];
}

function sightingsIn(complaint: Complaint): (Refusal | Fault)[] {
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

function subjectOf({ identity, complaint: { controller, subject } }: Sighting): Subject {
  if (identity) return { kind: identity.kind, name: identity.name };
  if (!controller) return subject;
  return {
    kind: 'Controller',
    ...(controller.namespace && { namespace: controller.namespace }),
    name: controller.service,
  };
}

function subjectKey({ kind, group, namespace, name }: Subject): string {
  return [kind, group, namespace, name].join('\0');
}

function faultKey({ cause, identity, mapping }: Fault): string {
  return [cause, identity?.account, mapping?.configMap, mapping?.key].join('\0');
}

function refusalKey({ identity, denial, operation }: Refusal): string {
  const { policyType, explicit, action, otherReason, policyArn } = denial;
  return [identity?.account, policyType, explicit, action === undefined, otherReason, policyArn, operation].join('\0');
}

function merged<T extends Sighting>(sightings: readonly T[], keyOf: (sighting: T) => string): Several<T>[] {
  return [...groupBy(sightings, (sighting) => `${subjectKey(subjectOf(sighting))}\0${keyOf(sighting)}`).values()];
}

function evidenceOf(same: Several<Sighting>): { message: string; affects: Subject[] } {
  const subjects = same.map(({ complaint }) => complaint.subject);
  return { message: quote(same[0].text, same[0].at), affects: uniqueBy(subjects, subjectKey) };
}

function pairKey({ action, resource }: DeniedPair): string {
  return `${action.toLowerCase()} ${resource}`;
}

function pairsOf(same: readonly { denial?: Denial }[]): DeniedPair[] {
  const pairs = same.flatMap(({ denial }) =>
    denial?.action ? { action: denial.action, resource: denial.resource ?? null } : [],
  );
  return uniqueBy(pairs, pairKey);
}

function credentialsFinding(same: Several<Fault>): Finding {
  const [first] = same;
  const { cause, denial, identity, mapping } = first;
  const deployments = unique(same.flatMap(({ complaint }) => complaint.controller?.workload?.deployment ?? []));
  const details = {
    cause,
    ...(denial && { principal: denial.principal, role: identity?.name, denials: pairsOf(same) }),
    ...(mapping && { mapping }),
    controllers: deployments.map((deployment) => ({
      namespace: deployment.metadata.namespace,
      deployment: deployment.metadata.name,
      serviceAccount: textAt(deployment, 'spec', 'template', 'spec', 'serviceAccountName') ?? 'default',
    })),
    ...evidenceOf(same),
  };
  return finding('aws-credentials', 'error', subjectOf(first), details, { key: faultKey(first) });
}

function deniedFinding(same: Several<Refusal>, policy: PolicyFile | undefined, severalRoles: boolean): Finding {
  const [first] = same;
  const { denial, identity, operation } = first;
  const { policyType, explicit, requestId, encoded, otherReason, policyArn } = denial;
  const denials = pairsOf(same);
  const grants = grantsOf(same);
  const review = policy && reviewOf(policy, first, grants, severalRoles);
  const otherAccounts = unique(denials.map(({ resource }) => parseArn(resource ?? undefined)?.account))
    .filter(isAccountId)
    .filter((account) => isAccountId(identity?.account) && account !== identity.account);
  const resourceTypes = unique(denials.map(({ action }) => action)).flatMap((action) => {
    const types = joinedTypes(action).flatMap(({ name, required }) => (required ? name : []));
    return types.length > 0 ? { action, types } : [];
  });
  const details: IamDetails['iam-denied'] = {
    principal: denial.principal ?? null,
    action: denial.action ?? null,
    resource: denial.resource ?? null,
    policyType,
    explicit,
    ...(identity?.kind === 'IAMRole' && { role: identity.name }),
    denials,
    requestId,
    operation,
    encoded,
    otherReason,
    policyArn,
    ...(otherAccounts.length > 0 && { otherAccounts }),
    ...(resourceTypes.length > 0 && { resourceTypes }),
    ...(mayLackAllow(denial) && suggestionOf(unsettled(grants, review?.judgements), policyType === 'identity')),
    ...(review && { policy: review }),
    ...evidenceOf(same),
  };
  return finding('iam-denied', 'error', subjectOf(first), details, { key: refusalKey(first) });
}

function mayBeOwnPolicy({ policyType, otherReason }: Denial): boolean {
  return policyType === 'identity' || (policyType === 'unknown' && !otherReason);
}

function mayLackAllow(denial: Denial): boolean {
  return mayBeOwnPolicy(denial) && !denial.explicit;
}

function grantsOf(same: readonly Refusal[]): Grant[] {
  const grants = same.flatMap(({ denial, complaint }) =>
    grantsFor(denial, complaint.resource?.object).slice(0, denial.explicit ? 1 : undefined),
  );
  // A wildcard is a last resort: not for a type of which the same action names a resource.
  const named = new Set(grants.filter(({ basis }) => basis !== 'any-name').map(typeKey));
  const needed = grants.filter((grant) => grant.basis !== 'any-name' || !named.has(typeKey(grant)));
  return uniqueBy([...needed.filter(({ basis }) => basis === 'denied'), ...needed], pairKey);
}

function isCompanion({ basis }: Grant): boolean {
  return basis === 'object' || basis === 'any-name';
}

function typeKey({ action, resource }: Grant): string {
  return `${action.toLowerCase()} ${parseArn(resource)?.resource.split(/[/:]/)[0]}`;
}

/** What the policy neither allows, nor denies, nor leaves to a condition that an Allow would bypass. */
function unsettled(grants: readonly Grant[], judgements: readonly Judgement[] = []): Grant[] {
  const settled = new Set(judgements.filter(({ verdict }) => verdict !== 'not-allowed').map(pairKey));
  const futile = new Set(judgements.filter(({ verdict }) => verdict === 'denied').map(({ action }) => action));
  return grants.filter((grant) => !settled.has(pairKey(grant)) && !(isCompanion(grant) && futile.has(grant.action)));
}

function suggestionOf(grants: readonly Grant[], allowHelps: boolean): Partial<IamDetails['iam-denied']> {
  const statements = allowHelps ? statementsFor(grants) : [];
  const inferred = grants.filter(({ basis }) => basis !== 'denied');
  const placeholders = unique(grants.flatMap(({ resource }) => placeholdersIn(resource)));
  return {
    ...(statements.length > 0 && { statement: statements[0] }),
    ...(statements.length > 1 && { statements }),
    ...(inferred.length > 0 && { inferred }),
    ...(placeholders.length > 0 && { placeholders }),
  };
}

function reviewOf(policy: PolicyFile, first: Refusal, grants: readonly Grant[], severalRoles: boolean): PolicyReview {
  const { file, statements, role } = policy;
  const { denial, identity } = first;
  const skip = (skipped: PolicyReview['skipped']): PolicyReview => ({ file, skipped, judgements: [], edits: [] });
  if (!denial.action) return skip('no-action');
  if (!mayBeOwnPolicy(denial)) return skip('other-policy-type');
  const comparable = grants.filter(({ basis }) => basis !== 'unknown');
  if (comparable.length === 0) return skip('no-arn');
  const reviewed = comparable.slice(0, MOST_REVIEWED);
  // One role's permissions must not be written into another's policy.
  const foreign =
    role && identity
      ? role !== identity.name
      : severalRoles && !reviewed.some(({ action }) => statements.some((each) => mentionsService(each, action)));
  if (foreign) return skip('other-role');
  const judgements = reviewed.map((grant) => judge(policy, grant));
  const lacking = mayLackAllow(denial) ? unsettled(reviewed, judgements) : [];
  const leftOut = grants.length - reviewed.length;
  return { file, judgements, edits: editsFor(statements, lacking), ...(leftOut > 0 && { leftOut }) };
}
