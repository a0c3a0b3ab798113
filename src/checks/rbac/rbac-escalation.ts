import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { buildGrant, type Need } from '../../domain/rbac/grant.ts';
import type { RoleOrigin } from '../../domain/rbac/origin.ts';
import { asRules, mergeRules, type Rule } from '../../domain/rbac/rules.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import {
  DEFAULT_RELEASE_NAME,
  isRefusedWrite,
  type PastRefusal,
  type PlannedRoles,
  type RoleWrite,
} from '../../model/access-facts.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { findingId, type Finding } from '../../model/finding.ts';
import { wideOnly, type Line, type Message } from '../../model/message.ts';
import {
  createGrantLookup,
  formatRule,
  formatUser,
  grantFixes,
  refusalLines,
  ruleLines,
  stillMissingLines,
  unconfirmedFix,
  type MissingRules,
} from '../shared/rbac.ts';

export interface RbacEscalationDetails extends MissingRules {
  reasons: ('not-held' | 'may-not-write' | 'aggregation' | 'role-absent')[];
  role?: Subject;
  origin?: RoleOrigin;
  /** The error does not give the namespace, so the ServiceAccount's namespace is assumed. */
  namespaceAssumed?: true;
  /** The rules that would still be missing for this object with the version given by --to. */
  otherVersion?: { version: string; missing: Rule[] };
  /** The same for all findings of one account, as they share a step. Undefined if fewer rules would not help. */
  alternatives?: Alternatives;
}

/** Ways to do without a grant. */
interface Alternatives {
  /** Another version of the chart, which needs no grant for all of the objects, or only for some. */
  upgrade?: { chart?: string; version: string; forAll: boolean };
  subcharts: Pick<RoleOrigin, 'subchart' | 'conditions'>[];
}

export const rbacEscalation: Code<RbacEscalationDetails, 'rbac-escalation'> = defineCode({
  code: 'rbac-escalation',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'An account may not write a role or binding',
    severity: 'error; info once it is fixed',
    meaning: 'An account may grant only what it holds, whatever `kubectl auth can-i` says.',
    whatToDo: 'Prefer switching off the named sub-chart to applying the grant. See [Permissions](rbac.md).',
  },
  short: () => 'RBAC escalation refused',
  describe: describeEscalation,
  fixes: ({ subject, details, severity }) => {
    const { user, reasons, role, grant, alternatives, namespaceAssumed } = details;
    if (severity === 'info') return [];
    const byHand = reasons.includes('aggregation')
      ? `Have an administrator install the aggregated ClusterRole ${subject.name}.`
      : reasons.includes('role-absent') && `Create the ${role?.kind} ${role?.name} before its binding.`;
    // To ask for less and to grant more are alternatives, so they are one step.
    const less = alternatives && askForLess(alternatives);
    const opening = less
      ? `${less} Otherwise grant`
      : alternatives
        ? 'Unless you can install without these rules, grant'
        : 'Grant';
    const withoutGrant = [grant.manifests.length === 0 && less, namespaceAssumed && NAME_THE_NAMESPACE].filter(Boolean);
    return [
      ...(withoutGrant.length > 0 ? [{ stage: 'inspect', text: withoutGrant.join(' ') } as const] : []),
      ...(byHand ? [{ stage: 'access', text: byHand } as const] : []),
      ...grantFixes(user, grant, opening),
      ...unconfirmedFix(details),
    ];
  },
});

export const escalations = defineCheck({
  topic: 'rbac',
  needs: ['refusals', 'plannedRoles'],
  emits: [rbacEscalation],
  run: ({ refusals, plannedRoles }) => {
    const { user = '', writes = [], other } = plannedRoles ?? {};
    const merged = new Map<string, Escalation>();
    // Process the most reliable reports last, so that they override others for the same object. The quote is kept.
    for (const entry of [
      ...refusals.toSorted((a, b) => Number(a.confirmed) - Number(b.confirmed)).flatMap(pastEscalation),
      ...writes.filter(isRefusedWrite).map((write) => plannedEscalation(write, user)),
    ]) {
      const key = `${entry.details.user} ${subjectKey(entry.subject)}`;
      merged.set(key, { ...entry, details: { ...merged.get(key)?.details, ...entry.details } });
    }
    return [...groupBy(merged.values(), ({ details }) => details.user)].flatMap(([owner, entries]) => {
      // A partial grant would not get a role or binding accepted, so skip any that needs a permission we withhold.
      const grantable = entries.filter(
        (need) =>
          need.confirmed &&
          !need.details.namespaceAssumed &&
          !need.details.reasons.includes('aggregation') &&
          buildGrant(owner, [need]).withheld.length === 0,
      );
      const grant = { ...buildGrant(owner, grantable), withheld: buildGrant(owner, entries).withheld };
      const grantAt = createGrantLookup(grant, entries.length);
      const compared = entries.map((entry) => ({
        ...entry,
        otherVersion: owner === user ? compareOtherVersion(entry.subject, entry.details, other) : undefined,
      }));
      const alternatives = findAlternatives(compared);
      return compared.map(({ subject, permissions, details, confirmed, otherVersion }, index) => {
        const isFixed = permissions.length === 0 && details.stillMissing === false;
        const causedBy = details.role ? [findingId(rbacEscalation.code, details.role, owner)] : [];
        const missing = asRules(permissions);
        const unconfirmed = confirmed || isFixed ? undefined : missing;
        const fullDetails = { ...details, missing, otherVersion, alternatives, grant: grantAt(index), unconfirmed };
        return rbacEscalation.finding(isFixed ? 'info' : 'error', subject, fullDetails, { key: owner, causedBy });
      });
    });
  },
});

interface Escalation extends Need {
  subject: Subject;
  confirmed: boolean;
  details: Omit<RbacEscalationDetails, 'missing' | 'grant'>;
}

function plannedEscalation(planned: RoleWrite, user: string): Escalation {
  const { object, origin, missing, write, aggregates, role, roleAbsent } = planned;
  const reasons = [
    missing.length > 0 && 'not-held',
    write.length > 0 && 'may-not-write',
    aggregates && 'aggregation',
    roleAbsent && 'role-absent',
  ] as const;
  return {
    subject: subjectOf(object),
    namespace: object.metadata.namespace,
    permissions: [...missing, ...write],
    confirmed: true,
    // The rendered manifest gives the namespace, so clear any `namespaceAssumed` merged in from an error.
    details: { user, reasons: reasons.filter((reason) => reason !== false), role, origin, namespaceAssumed: undefined },
  };
}

function pastEscalation(past: PastRefusal): Escalation[] {
  const { refusal, permissions, subject, namespace, stillMissing, origin, source, askedFor, confirmed } = past;
  if (!subject || (stillMissing?.length === 0 && !askedFor)) return [];
  const details: Escalation['details'] = {
    user: refusal.user,
    reasons: ['not-held'],
    origin,
    namespaceAssumed: past.namespaceAssumed || undefined,
    message: refusal.message,
    source,
    stillMissing: stillMissing && stillMissing.length > 0,
  };
  return [{ subject, namespace, permissions: stillMissing ?? permissions, confirmed, details }];
}

function compareOtherVersion(
  { kind, name }: Subject,
  { origin }: Escalation['details'],
  other: PlannedRoles['other'],
): RbacEscalationDetails['otherVersion'] {
  if (!other || origin?.chartVersion === other.version) return undefined;
  // The other version may use a different Helm release name, so match by name suffix or by template.
  const isSame = ({ object, origin: otherOrigin }: RoleWrite): boolean =>
    object.kind === kind &&
    (name.endsWith(object.metadata.name.replace(DEFAULT_RELEASE_NAME, '')) ||
      (otherOrigin.template !== undefined && otherOrigin.template === origin?.template));
  const matches = other.writes.filter(isSame);
  // If the other version lacks the object, its rules may have moved, so consider the whole sub-chart.
  const candidates =
    matches.length > 0
      ? matches
      : other.writes.filter(({ origin: otherOrigin }) => !origin?.template || otherOrigin.subchart === origin.subchart);
  return {
    version: other.version,
    missing: asRules(candidates.flatMap(({ missing, write }) => [...missing, ...write])),
  };
}

function findAlternatives(
  entries: readonly (Escalation & Pick<RbacEscalationDetails, 'otherVersion'>)[],
): Alternatives | undefined {
  const wanting = entries.filter(
    ({ details, permissions }) => details.reasons.includes('not-held') && permissions.length > 0,
  );
  if (wanting.length === 0) return undefined;
  const spared = wanting.filter(({ otherVersion }) => otherVersion?.missing.length === 0);
  const [first] = spared;
  const subcharts = wanting.flatMap(({ details: { origin: { subchart, conditions } = {} } }) =>
    subchart ? { subchart, conditions } : [],
  );
  return {
    upgrade: first?.otherVersion && {
      chart: first.details.origin?.chart,
      version: first.otherVersion.version,
      forAll: spared.length === wanting.length,
    },
    subcharts: uniqueBy(subcharts, ({ subchart }) => subchart),
  };
}

const NAME_THE_NAMESPACE = 'For a grant, run this check again with -n and the namespace that is installed into.';

/** Whether a binding is refused only because its role is, in which case the role's finding has the details. */
function isCausedByRole({ details, causedBy }: Finding<RbacEscalationDetails>): boolean {
  return causedBy.length > 0 && details.reasons.join() === 'not-held';
}

function describeEscalation(finding: Finding<RbacEscalationDetails>): Message {
  const { subject, details } = finding;
  const { user, reasons, role, missing, origin, otherVersion, message } = details;
  const why = {
    'not-held': 'it grants permissions that the account does not hold',
    'may-not-write': `the account may not write ${subject.kind}s`,
    aggregation: 'only an administrator may write an aggregationRule',
    'role-absent': `its ${role?.kind} ${role?.name} does not exist`,
  };
  const because = reasons.map((reason) => why[reason]).join(', and ');
  const other =
    otherVersion &&
    `Version ${otherVersion.version} ${otherVersion.missing.length > 0 ? `still needs ${listOf(mergeRules(otherVersion.missing).map(formatRule))}` : 'does not need these'}.`;
  return {
    summary: `${formatUser(user)} ${message ? 'was refused' : 'would be refused'} this ${subject.kind}: ${because}.`,
    state: isCausedByRole(finding) ? 'blocked by its role' : undefined,
    evidence: isCausedByRole(finding)
      ? []
      : [
          ruleLines(missing),
          ...originLines(origin),
          ...(details.namespaceAssumed
            ? [`The refusal names no namespace, and ${subject.namespace} is only a guess.`]
            : []),
          ...(other ? [other] : []),
          ...refusalLines(details),
          ...stillMissingLines(details),
        ],
  };
}

function originLines({ chart, chartVersion, subchart, chartLabel, template, release, file }: RoleOrigin = {}): Line[] {
  const parts = [
    subchart && `sub-chart ${subchart} of`,
    chart ? `chart ${[chart, chartVersion].filter(Boolean).join(' ')}` : chartLabel && `chart ${chartLabel}`,
    chart && !chartVersion && chartLabel && `(labelled ${chartLabel})`,
    release && `in Helm release ${qualifiedName(release)}, revision ${release.revision}`,
  ].filter(Boolean);
  return [
    ...(parts.length > 0 ? [`From ${parts.join(' ')}.`] : []),
    ...(template ? [wideOnly(`Template: ${template}`)] : file ? [`Written in ${file}.`] : []),
  ];
}

function askForLess({ upgrade, subcharts }: Alternatives): string {
  const install =
    upgrade &&
    `Install ${upgrade.chart ?? 'chart'} ${upgrade.version}, which does not need ${upgrade.forAll ? '' : 'all of '}those rules.`;
  const switches = subcharts.map(({ subchart, conditions }) => {
    const how = conditions?.[0]
      ? `switch it off with --set ${conditions[0]}=false`
      : conditions
        ? 'look in its values for a way to leave its roles out, as it has no condition'
        : 'switch it off; --chart shows which value does';
    return `If you can do without the ${subchart} sub-chart, ${how}.`;
  });
  return [install ?? [], switches].flat().join(' ');
}
