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
import { printable } from '../../output/shell.ts';
import { subjectLabel } from '../../output/text/outline.ts';
import { fileFromRoot, formatAnnotation } from './annotations.ts';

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
    // Either every result has a state, or none has.
    ...(hasBaseline && { baselineState: entry.inBase ? 'unchanged' : 'new' }),
  }));
  const run = {
    tool: { driver: { name: 'ack-doctor', version: VERSION, rules: codes.map(toSarifRule) } },
    invocations: [
      {
        // GitHub then keeps its earlier alerts, where it would close those of the files that went unchecked.
        executionSuccessful: !notChecked.some(({ affectsResult }) => affectsResult),
        toolExecutionNotifications: notChecked.map(({ code, what, reason, affectsResult }) => ({
          descriptor: { id: code },
          level: affectsResult ? 'error' : 'note',
          message: { text: escapeMessage(printable(`Not checked: ${what}: ${reason}`)) },
        })),
      },
    ],
    results,
  };
  return `${toJson({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, 2)}\n`;
}

/** In a message, braces mark a placeholder and brackets a link. */
function escapeMessage(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/(?<!\\)(\\*)\](?=\()/g, '$1$1\\]');
}

export function toSarifRule(id: string): unknown {
  const { title, meaning, whatToDo } = definitionOf(id).manual;
  // The manual's links lead to pages beside it, which a viewer does not have.
  const unlinked = (markdown: string): string =>
    escapeMessage(markdown.replace(/ See \[[^\]]*\]\([^)]*\)\./g, '').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1'));
  const plain = (markdown: string): string => unlinked(markdown).replaceAll('`', '');
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: plain(meaning) },
    help: {
      text: plain(`${meaning}\n\nWhat to do: ${whatToDo}`),
      markdown: unlinked(`${meaning}\n\n**What to do.** ${whatToDo}`),
    },
  };
}

/** Made of the code, the file, the object and the field, so that it survives a change of line or of version. */
function makeFingerprints(entries: readonly Entry[], root: string): Map<Entry, string> {
  const toKey = (entry: Entry): string => {
    const { code, subject, field, appliesTo } = entry;
    // A line that several overlays reach is reported with the namespace of any one of them.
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
    [...groupBy(entries, toKey)].flatMap(([key, same]) =>
      same.map((entry, index) => [entry, sha256(`${key}\0${index}`).slice(0, 32)]),
    ),
  );
}

/** What tells apart findings of one code on one field. Stored fingerprints depend on these three positions. */
function variant({ code, details }: AnyFinding): [fault?: string, change?: string, setting?: string] {
  if (code === 'upgrade-changes-behaviour') return [undefined, details.change, details.setting];
  return [code === 'known-fault' ? details.fault : undefined, undefined, undefined];
}
