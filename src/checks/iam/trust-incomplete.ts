import { isSynced, isUnsent } from '../../domain/ack/lifecycle/conditions.ts';
import {
  TRUST_POLICY,
  findTrustGaps,
  isRole,
  type RoleFinder,
  type TrustGap,
} from '../../domain/ack/references/role-uses.ts';
import type { Path } from '../../domain/crd/path.ts';
import { parsePrincipal } from '../../domain/iam/arn.ts';
import { describePrincipal } from '../../domain/iam/trust.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { findInGraph } from '../../domain/repository/kro.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { textAt } from '../../lib/values.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding, Severity } from '../../model/finding.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Repository } from '../../model/repository-facts.ts';
import { groupErrorsByObject, quoteLines, toQuote, type Quote } from '../shared/quote.ts';

export interface TrustIncompleteDetails extends Partial<Quote> {
  /** The subject's field: the Role's trust policy, or the field that names the Role. */
  path: Path;
  role: Subject;
  principal: string;
  missing: string[];
  /** The policy does not name the principal at all. */
  isAbsent: boolean;
  usedBy?: Subject;
}

export const trustIncomplete: Code<TrustIncompleteDetails, 'trust-incomplete'> = defineCode({
  code: 'trust-incomplete',
  traits: {
    // The Role may be corrected in the same deploy.
    wait: ({ details }) => (details.message === undefined ? 'report' : 'fail-after-grace'),
    status: 'failing',
    check: 'report',
    role: ({ details }) => (details.message === undefined ? 'none' : 'explanation'),
    threatensData: false,
  },
  manual: {
    title: "A Role's trust policy lacks what its use needs",
    severity: 'error if an object refers to the Role; otherwise warning; info if AWS has accepted the object',
    meaning: 'The service that is given the role cannot assume it. Pod Identity, for one, also needs `sts:TagSession`.',
    whatToDo: "Add the principal or the action to the Role's `spec.assumeRolePolicyDocument`.",
  },
  explains: ({ details: { message } }) =>
    message === undefined ? [] : [{ of: 'error', key: message, strength: 'likely' }],
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'incomplete trust policy',
  describe: ({ details }) => {
    const { role, principal, missing, isAbsent, usedBy } = details;
    const lack = isAbsent ? `does not trust ${principal}` : `trusts ${principal} without ${listOf(missing)}`;
    const effect = usedBy ? `${usedBy.kind} ${qualifiedName(usedBy)} cannot use it` : 'that principal cannot assume it';
    return { summary: `Role ${qualifiedName(role)} ${lack}, so ${effect}.`, evidence: quoteLines(details) };
  },
  fixes: ({ details: { role, principal, missing, isAbsent } }) => {
    const place = `${String(TRUST_POLICY)} of Role ${qualifiedName(role)}`;
    // A statement with no Condition lets in every workload that the provider vouches for.
    const limit = principal === describePrincipal('oidc') ? ', with a Condition that names the service account' : '';
    const text = isAbsent
      ? `Use a role that is meant for it. If this one is, allow ${listOf(missing)} to ${principal} in ${place}${limit}.`
      : `Add ${listOf(missing)} to the statement for ${principal} in ${place}.`;
    return [{ stage: 'objects', text }];
  },
});

function toFinding(
  gap: TrustGap,
  on: KubeObject,
  severity: Severity,
  quote?: Quote,
): Finding<TrustIncompleteDetails, 'trust-incomplete'> {
  const { role, principal, missing, isAbsent, use } = gap;
  const details = {
    path: use && on !== role ? use.path : TRUST_POLICY,
    role: subjectOf(role),
    principal: describePrincipal(principal),
    missing,
    isAbsent,
    usedBy: use && subjectOf(use.object),
    ...quote,
  };
  return trustIncomplete.finding(severity, subjectOf(on), details, { key: `${principal} ${missing.join()} ${!!use}` });
}

const awsNameOf = (role: KubeObject): string | undefined => textAt(role.spec, 'name');

function roleNameIn(arn: string): string | undefined {
  const principal = parsePrincipal(arn);
  return principal?.kind === 'IAMRole' ? principal.name : undefined;
}

export const incompleteTrust = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors'],
  emits: [trustIncomplete],
  run: ({ resources, errors }) => {
    const objects = resources.map(({ object }) => object).filter(({ metadata }) => !metadata.deletionTimestamp);
    const roles = objects.filter(isRole);
    const byName = groupBy(roles, ({ metadata }) => qualifiedName(metadata));
    const byArn = groupBy(roles, (role) => textAt(role, 'status', 'ackResourceMetadata', 'arn'));
    const findRole: RoleFinder = ({ metadata }, named) =>
      typeof named === 'string'
        ? byArn.get(named)?.[0]
        : byName.get(qualifiedName({ name: named.name ?? '', namespace: named.namespace ?? metadata.namespace }))?.[0];
    const errorsByObject = groupErrorsByObject(errors);
    const findings = findTrustGaps(objects, findRole).map((gap) => {
      const object = gap.use?.object ?? gap.role;
      const failures = gap.use && !isSynced(object) ? errorsByObject.get(object) : undefined;
      const refusal = failures?.find(
        ({ kind, parsed }) => kind !== 'aws-refusal' && /assum|trust|service principal/i.test(parsed.awsMessage),
      );
      const severity = refusal ? 'error' : isUnsent(object) ? 'warning' : 'info';
      return toFinding(gap, object, severity, refusal && toQuote(refusal));
    });
    return uniqueBy(findings, ({ id }) => id);
  },
});

export const incompleteTrustInManifests = defineRepositoryCheck([trustIncomplete], (repository) => {
  const resolved = groupBy(repository.resolved, ({ manifest }) => manifest.object);
  return findTrustGaps([...resolved.keys()], createRoleFinder(repository)).flatMap((gap) => {
    // The Role is what to edit, unless it is outside the paths that were asked about.
    const object = resolved.has(gap.role) ? gap.role : (gap.use?.object ?? gap.role);
    const finding = toFinding(gap, object, gap.use?.isCertain ? 'error' : 'warning');
    return (resolved.get(object) ?? []).map((each) => ({
      ...finding,
      ...placeAtField(repository, each, finding.details.path),
      duplicateKey: gap.principal,
    }));
  });
});

/** An ARN is matched within the referring object's own overlay or chart, or else to the only Role of that name. */
function createRoleFinder({ resolved, links }: Repository): RoleFinder {
  const manifests = new Map(resolved.map(({ manifest }) => [manifest.object, manifest]));
  const roles = [...manifests.values()].filter(({ object }) => isRole(object));
  const byName = groupBy(roles, ({ object }) => awsNameOf(object));
  const inBundle = groupBy(roles, ({ bundle, object }) => `${bundle.id} ${awsNameOf(object)}`);
  return (referrer, named) => {
    if (typeof named !== 'string') {
      const found = links.get(referrer)?.find(({ path }) => named.path.contains(path))?.found;
      return typeof found === 'object' ? found.object : undefined;
    }
    const manifest = manifests.get(referrer);
    const inGraph = manifest && findInGraph(manifest, named)?.object;
    if (inGraph) return isRole(inGraph) ? inGraph : undefined;
    const name = roleNameIn(named);
    const candidates =
      name === undefined ? undefined : (inBundle.get(`${manifest?.bundle.id} ${name}`) ?? byName.get(name));
    return candidates?.length === 1 ? candidates[0].object : undefined;
  };
}
