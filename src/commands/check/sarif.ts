// SARIF 2.1.0, as code scanning reads it.
import type { AnyFinding } from '../../checks/index.ts';
import { definitionOf } from '../../engine/codes.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { sha256 } from '../../lib/digest.ts';
import { toJson } from '../../lib/json.ts';
import { VERSION } from '../../lib/version.ts';
import type { Entry } from '../../model/entry.ts';
import type { Severity } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { subjectLabel } from '../../output/problems.ts';
import { fileFromRoot, formatAnnotation, formatGapAnnotation } from './annotations.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };

export function renderSarif({ entries, notChecked }: Report, root: string): string {
  const codes = unique(entries.map(({ code }) => code));
  const fingerprints = makeFingerprints(entries, root);
  const hasBaseline = entries.some(({ inBase }) => inBase);
  const results = entries.map((entry) => ({
    ruleId: entry.code,
    ruleIndex: codes.indexOf(entry.code),
    level: LEVELS[entry.severity],
    message: { text: escapeMessage(formatAnnotation(entry)) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: (fileFromRoot(entry, root) ?? 'stdin').split('/').map(encodeURIComponent).join('/'),
          },
          region: { startLine: entry.location?.line ?? 1 },
        },
        logicalLocations: [{ name: subjectLabel(entry.subject), kind: 'resource' }],
      },
    ],
    partialFingerprints: { 'ackDoctor/v1': fingerprints.get(entry) },
    // SARIF requires `baselineState` on every result or on none.
    ...(hasBaseline && { baselineState: entry.inBase ? 'unchanged' : 'new' }),
  }));
  const run = {
    tool: { driver: { name: 'ack-doctor', version: VERSION, rules: codes.map(toSarifRule) } },
    invocations: [
      {
        // If this is false, GitHub keeps its earlier alerts instead of closing those for unchecked files.
        executionSuccessful: !notChecked.some(({ affectsResult }) => affectsResult),
        toolExecutionNotifications: notChecked.map((gap) => ({
          descriptor: { id: gap.code },
          level: gap.affectsResult ? 'error' : 'note',
          message: { text: escapeMessage(formatGapAnnotation(gap)) },
        })),
      },
    ],
    results,
  };
  return `${toJson({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, 2)}\n`;
}

/** In a SARIF message, braces mark a placeholder and brackets a link, so both are escaped. */
function escapeMessage(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/(?<!\\)(\\*)\](?=\()/g, '$1$1\\]');
}

export function toSarifRule(id: string): unknown {
  const { title, meaning, whatToDo } = definitionOf(id).manual;
  // The manual's links are relative and would not work in a SARIF viewer, so strip them.
  const unlinked = (markdown: string): string =>
    escapeMessage(markdown.replace(/ See \[[^\]]*\]\([^)]*\)\./g, '').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1'));
  const toPlainText = (markdown: string): string => unlinked(markdown).replaceAll('`', '');
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: toPlainText(meaning) },
    help: {
      text: toPlainText(`${meaning}\n\nWhat to do: ${whatToDo}`),
      markdown: unlinked(`${meaning}\n\n**What to do.** ${whatToDo}`),
    },
  };
}

/** A fingerprint hashes the code, file, object and field, so that it survives a change of line or version. */
function makeFingerprints(entries: readonly Entry[], root: string): Map<Entry, string> {
  const toKey = (entry: Entry): string => {
    const { code, subject, field, appliesTo } = entry;
    // A line that several overlays use may be reported with any of their namespaces, so leave the namespace out.
    const namespace = appliesTo?.some(({ via }) => via) ? undefined : subject.namespace;
    return [
      code,
      fileFromRoot(entry, root),
      subject.kind,
      namespace,
      subject.name,
      field,
      ...variant(entry as AnyFinding),
    ].join('\0');
  };
  return new Map(
    [...groupBy(entries, toKey)].flatMap(([key, group]) =>
      group.map((entry, index) => [entry, sha256(`${key}\0${index}`).slice(0, 32)]),
    ),
  );
}

/** Distinguishes findings with the same code and field. Keep these three positions: stored fingerprints use them. */
function variant({ code, details }: AnyFinding): [fault?: string, change?: string, setting?: string] {
  if (code === 'upgrade-changes-behaviour') return [undefined, details.change, details.setting];
  return [code === 'known-fault' ? details.fault : undefined, undefined, undefined];
}
