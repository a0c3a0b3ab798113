// The report on a repository. It has no commands, as every fix is a change to a file.
import {
  toApproval,
  formatApprovals,
  findApproval,
  type Approval,
  type Approvals,
} from '../../domain/repository/approvals.ts';
import type { Providers, Sources } from '../../facts/sources.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { canonical, dig } from '../../lib/values.ts';
import type { Entry } from '../../model/entry.ts';
import type { Facts } from '../../model/facts.ts';
import type { AppliesTo, Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import type { Report } from '../../model/report.ts';
import { withCauses } from '../causes.ts';
import { describeAll, withDistinctIds } from '../entries.ts';
import { planOf } from '../plan.ts';
import { runChecks } from '../run-checks.ts';
import { silencer } from '../silence.ts';
import { reviewBumps, type Review } from './bumps.ts';

export async function examineRepository(
  sources: Sources,
  providers: Providers<keyof Facts>,
  review: Review,
): Promise<Report> {
  const { topics, ignore = [] } = sources.request;
  const [repository, changes] = await Promise.all([providers.repository(), providers.changes()]);
  const own = withCauses(await runChecks(topics, providers), []);
  const inBase = changes
    ? withCauses(await runChecks(['repository'], { ...providers, repository: async () => changes.base }), [])
    : [];
  const bumps = repository && changes ? await reviewBumps(repository, changes, sources, review) : [];

  const isSilenced = silencer([]);
  const isIgnored = ({ code }: Finding): boolean => ignore.includes(code);
  const isShown = (finding: Finding): boolean => !isSilenced(finding) && !isIgnored(finding);
  const approvals = changes?.approvals;
  const shown = markedIfIn(inBase, own)
    .filter(isShown)
    .map((finding) => (approvals ? notedIfApproved(finding, approvals) : finding));
  // Of two findings with one id and one line only the first is kept, and that must not be an approved one.
  const isApproved = ({ proposals, severity }: Finding): number =>
    Number(proposals !== undefined && severity === 'info');
  const findings = withDistinctIds([
    ...merged(shown).sort((a, b) => isApproved(a) - isApproved(b)),
    ...bumps.filter(isShown),
  ]);
  const reviewed = findings.filter((finding): finding is Entry => 'summary' in finding);
  const described = describeAll(
    findings.filter((finding) => !('summary' in finding)),
    { upgrading: false, inRepository: true, now: await providers.now() },
  );
  const entries = [...(approvals ? withApprovals(described, approvals) : described), ...reviewed].map(inWords);

  const objects = unique(repository?.resolved.map(({ manifest }) => manifest) ?? []);
  const pins = repository?.pins.filter(({ bundle }) => bundle.selected) ?? [];
  return {
    entries,
    ...planOf(
      withOneApprovalStep(
        entries.filter((entry) => !entry.inBase),
        described,
        approvals,
      ),
      false,
    ),
    notChecked: sources.inventory.gaps.list(),
    checked: {
      controllers: pins.length || undefined,
      objects: objects.length,
      silenced: merged([...own, ...bumps].filter(isSilenced)).length || undefined,
    },
    ignored: merged([...own, ...bumps].filter(isIgnored)).length,
    examined: unique(own.flatMap(({ declaredBy }) => declaredBy ?? [])),
  };
}

const APPROVE = 'approve';

function unapprovedIn({ proposals = [] }: Finding, approvals: Approvals): Approval[] {
  const wanted = uniqueBy(
    proposals.map((each) => toApproval(each, approvals)),
    ({ change }) => change,
  );
  return wanted.filter((each) => !findApproval(each, approvals));
}

/** An approved change stays in the report, as a note, so that a reviewer sees what the approval covers. */
function notedIfApproved(finding: Finding, approvals: Approvals): Finding {
  return finding.proposals && unapprovedIn(finding, approvals).length === 0
    ? { ...finding, severity: 'info' }
    : finding;
}

function withApprovals(entries: readonly Entry[], approvals: Approvals): Entry[] {
  return entries.map((entry) => {
    const [proposal] = entry.proposals ?? [];
    if (!proposal) return entry;
    const wanted = unapprovedIn(entry, approvals);
    const locateVersion = wanted.length === 0 && findApproval(toApproval(proposal, approvals), approvals);
    if (locateVersion)
      return {
        ...entry,
        threatensData: undefined,
        evidence: [`Approved at ${locateVersion.file}:${locateVersion.line}.`],
        fix: [],
      };
    const text = `If it is meant, approve it instead: add these lines to ${approvals.file} in the same change.`;
    return {
      ...entry,
      fix: [...entry.fix, { stage: 'verify', step: APPROVE, text, snippet: formatApprovals(wanted, approvals) }],
    };
  });
}

/** The plan shows one fix of each step, so each gets the lines of all. */
function withOneApprovalStep(
  entries: Entry[],
  findings: readonly Finding[],
  approvals: Approvals | undefined,
): Entry[] {
  if (!approvals) return entries;
  const snippet = formatApprovals(
    findings.flatMap((each) => unapprovedIn(each, approvals)),
    approvals,
  );
  return entries.map((entry) => ({
    ...entry,
    fix: entry.fix.map((fix) => (fix.step === APPROVE ? { ...fix, snippet } : fix)),
  }));
}

/** A finding counts as the base's if that had it in the same file, or in a file that no longer has it. */
function markedIfIn(base: readonly Finding[], findings: readonly Finding[]): Finding[] {
  const [before, after] = [groupBy(base, ({ id }) => id), groupBy(findings, ({ id }) => id)];
  const filesOf = (same: readonly Finding[] = []): (string | undefined)[] =>
    unique(same.map(({ location }) => location?.file));
  return findings.map((finding) => {
    const [old, now] = [filesOf(before.get(finding.id)), filesOf(after.get(finding.id))];
    const arrived = now.filter((file) => !old.includes(file));
    const isOld =
      old.length > 0 && arrived.indexOf(finding.location?.file) < old.filter((file) => !now.includes(file)).length;
    return isOld ? { ...finding, inBase: true } : finding;
  });
}

/** One line at fault is one finding, however many overlays and environments it reaches. */
function merged(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ id, code, severity, place, field, subject, details }: Finding): string =>
    canonical([
      code,
      severity,
      place,
      subject.kind,
      field ?? id,
      dig(details, 'fault'),
      code === 'resource-removed' && subject.name,
    ]);
  return [...groupBy(findings, keyOf).values()].map((same) => {
    const first = same.find(({ inBase }) => !inBase) ?? same[0];
    return {
      ...first,
      proposals: first.proposals && same.flatMap(({ proposals = [] }) => proposals),
      appliesTo:
        first.appliesTo &&
        uniqueBy(
          same.flatMap(({ appliesTo = [] }) => appliesTo),
          canonical,
        ),
    };
  });
}

function inWords(entry: Entry): Entry {
  const { declaredBy: _declaredBy, proposals: _proposals, ...printed } = entry;
  const lines = [...groupBy(entry.appliesTo ?? [], ({ controller, version }) => `${controller} ${version}`)].flatMap(
    ([release, same]) => basisLine(release, same),
  );
  return { ...printed, evidence: [...(entry.evidence ?? []), ...lines], fix: entry.fix.flatMap(withoutCommand) };
}

function basisLine(release: string, same: AppliesTo[]): string[] {
  const pins = unique(same.flatMap(({ pinnedAt }) => (pinnedAt ? `${pinnedAt.file}:${pinnedAt.line}` : [])));
  const vias = unique(same.flatMap(({ via }) => via ?? []));
  if (pins.length + vias.length === 0) return [];
  return [
    `Applies to ${release}${pins.length > 0 ? `, pinned at ${listOf(pins)}` : ''}${vias.length > 0 ? `, through ${listOf(vias)}` : ''}.`,
  ];
}

/** A step that only a command can do belongs to the cluster, and is left out. */
function withoutCommand(fix: Fix): Fix[] {
  if (!fix.action) return [fix];
  return fix.inSource ? [{ stage: fix.stage, text: fix.inSource }] : [];
}
