// What `check` adds to the engine's report: the versions that each finding applies to, and how to approve a change.
import type { Approval, Approvals } from '../../domain/repository/approvals.ts';
import { formatApprovals } from '../../domain/repository/config.ts';
import { diagnose, type Diagnosis, type Environment } from '../../engine/diagnose.ts';
import { orderFixes } from '../../engine/plan.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import type { Entry } from '../../model/entry.ts';
import type { Fix } from '../../model/fix.ts';
import { wideOnly, type Line } from '../../model/message.ts';
import type { Request } from '../../model/request.ts';

const APPROVE = 'approve';

export async function checkRepository(
  request: Request,
  environment: Environment,
): Promise<Diagnosis<{ root: string }>> {
  const { rows, ...report } = await diagnose(request, environment, async ({ facts }) => ({
    root: (await facts.repository())?.root ?? '.',
    approvals: (await facts.changes())?.approvals,
  }));
  const { root, approvals } = rows;
  const entries = report.entries.map((entry) => withVersions(approvals ? withApproval(entry, approvals) : entry));
  // The plan has one step for all approvals, and no steps for faults that the base revision has too.
  const snippet = approvals && formatApprovals(report.entries.flatMap(listUnapproved), approvals);
  const planned = entries
    .filter(({ inBase }) => !inBase)
    .map((entry) => ({
      ...entry,
      fix: entry.fix.map((each) => (each.step === APPROVE ? { ...each, snippet } : each)),
    }));
  // The lines that close gaps are pasted below that step's, so they must not start its list again.
  const isApproving = planned.some(({ fix }) => fix.some(({ step }) => step === APPROVE));
  const notChecked = report.notChecked.map(({ closedBy, ...gap }) => ({
    ...gap,
    closedBy:
      closedBy && isApproving ? { ...closedBy, existingKeys: [...closedBy.existingKeys, 'approved'] } : closedBy,
  }));
  return { ...report, entries, notChecked, ...orderFixes(planned, false), rows: { root } };
}

function listUnapproved({ approvals = [] }: Entry): Approval[] {
  return uniqueBy(approvals, ({ change }) => change).filter(({ approvedAt }) => !approvedAt);
}

/** Shows where the change is approved, or else adds a step with the config lines that would approve it. */
function withApproval(entry: Entry, file: Approvals): Entry {
  if (!entry.approvals) return entry;
  const approvedAt = entry.approvals[0]?.approvedAt;
  if (approvedAt)
    return {
      ...entry,
      threatensData: false,
      evidence: [`Approved at ${approvedAt.file}:${approvedAt.line}.`],
      fix: [],
    };
  const text = `If the change is meant, approve it instead in ${file.file}:`;
  const approve: Fix = { stage: 'verify', step: APPROVE, text, snippet: formatApprovals(listUnapproved(entry), file) };
  return { ...entry, fix: [...entry.fix, approve] };
}

function withVersions({ approvals, ...entry }: Entry): Entry {
  const releases = groupBy(entry.appliesTo ?? [], ({ controller, version }) => `${controller} ${version}`);
  const lines = [...releases].flatMap(([release, targets]): Line | [] => {
    const pins = unique(targets.flatMap(({ pinnedAt }) => (pinnedAt ? `${pinnedAt.file}:${pinnedAt.line}` : [])));
    const vias = unique(targets.flatMap(({ via }) => (via === '.' ? 'this folder' : (via ?? []))));
    if (pins.length + vias.length === 0) return [];
    const verb = pins.length > 0 ? 'Applies to' : 'Checked against';
    const line = `${verb} ${release}${pins.length > 0 ? `, pinned at ${listOf(pins)}` : ''}${vias.length > 0 ? `, through ${listOf(vias)}` : ''}.`;
    // The version says little about a change that needs approval, but the overlay says where it happens.
    return approvals && vias.length === 0 ? wideOnly(line) : line;
  });
  return { ...entry, evidence: [...(entry.evidence ?? []), ...lines] };
}
