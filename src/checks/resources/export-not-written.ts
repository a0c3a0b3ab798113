import { lastReconciled } from '../../domain/ack/controller/reconciliation.ts';
import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import {
  isExportable,
  parseExportSpec,
  parseJqPath,
  type Export,
  type ExportSpec,
} from '../../domain/ack/references/field-export.ts';
import { SHARED_GROUP } from '../../domain/ack/names.ts';
import { schemaOf } from '../../domain/crd/crd.ts';
import { patchAdding } from '../../domain/crd/patch.ts';
import { Path } from '../../domain/crd/path.ts';
import { writesOf } from '../../domain/kube/managed-fields.ts';
import { versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { findEnforcingTool, findServerSideOwner } from '../../domain/kube/owner.ts';
import { formatSubject, subjectOf, type ObjectName, type Subject } from '../../domain/kube/subject.ts';
import { groupKind } from '../../domain/repository/manifests.ts';
import { dig, timeAt } from '../../lib/values.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Severity } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { placeAtField } from '../../model/placement.ts';
import { findExportFaults } from '../repository/export-faults.ts';
import { checkPath, type ExportFault } from '../shared/export-fault.ts';
import { restartFixes, terminalRetry } from '../shared/restart.ts';

export interface ExportNotWrittenDetails extends ExportFault, ExportSpec {
  /** The error in the export's conditions. */
  message?: string;
  /** The controller's release evaluates an export only when the export changes, and at start-up. */
  ignoresSource: boolean;
  /** spec.to.namespace is unset and no tool would object, so spelling it out is an edit that changes nothing else. */
  canEdit: boolean;
  deployment?: ObjectName;
}

const SHORT: Record<ExportFault['cause'], string> = {
  unseen: 'no controller has seen it',
  'no-kind': 'its source is of no known kind',
  'no-source': 'its source does not exist',
  'source-unsynced': 'its source is not synced',
  'no-target': 'its target does not exist',
  'path-not-in-crd': "its path is not in the source's CRD",
  'not-one-value': 'its path is not a single value',
  'no-value': 'its source lacks the value',
  'not-retried': 'its target lacks the value',
  stale: 'its target lacks the value',
};

export const exportNotWritten: Code<ExportNotWrittenDetails, 'export-not-written'> = defineCode({
  code: 'export-not-written',
  // Only a dead end is an error. Whatever a deploy may yet supply, such as the source or the target, is a warning.
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail-after-grace' : 'keep-waiting'),
    status: 'failing',
    check: 'report',
    role: 'explanation',
    threatensData: false,
  },
  manual: {
    title: "A FieldExport's target lacks the source's value",
    severity: 'error if nothing will write it; otherwise warning, or info while it is new or its source is not synced',
    meaning:
      'A FieldExport shows no success, so its target is compared with its source; neither value is printed. ' +
      'In a repository, its source, its target and a plain path are checked against the other manifests and the CRD. ' +
      'Runtimes 0.51 to 0.61 ignore a source that syncs later.',
    whatToDo: "Correct the cause, then edit the export's spec or restart the controller.",
  },
  explains: ({ details: { message } }) => (message ? [{ of: 'error', key: message, strength: 'proven' }] : []),
  causes: ({ details: { cause, source } }, others) =>
    cause === 'source-unsynced' ? others.about(source, 'blocker') : [],
  short: ({ cause }) => SHORT[cause],
  describe: ({ details, causedBy }, { inRepository }) => {
    const { cause, query, key, didYouMean, ends, similar, ignoresSource } = details;
    const absent = inRepository ? 'is not in the repository' : 'does not exist';
    const suggestion = similar ? ` Did you mean ${formatSubject(similar)}?` : '';
    const [source, target] = [formatSubject(details.source), formatSubject(details.target)];
    const summaries: Record<ExportFault['cause'], string> = {
      unseen: `No controller for the API group ${details.source.group} has seen it, so nothing writes ${key} to ${target}.`,
      'no-kind': `ACK has no kind ${details.source.kind} in the API group ${details.source.group}, so the export is never written.`,
      'no-source': `Its source, ${source}, ${absent}${inRepository ? '' : `, so nothing writes ${key} to ${target}`}.${suggestion}`,
      'source-unsynced': `It cannot write ${key} to ${target} until ${source} is synced.`,
      'no-target': `Its target, ${target}, ${absent}, and ACK does not create it.${suggestion}`,
      'path-not-in-crd': `spec.from.path is ${query}, which the CRD of ${details.source.kind} does not have${ends ? `: .${String(ends.path)} is ${ends.type === 'array' ? 'a list' : `of type ${ends.type}`}` : ''}.${didYouMean ? ` Did you mean .${String(didYouMean)}?` : ''}`,
      'not-one-value': `spec.from.path is ${query}, which in ${source} is not a string, an integer or a boolean.`,
      'no-value': `${source} is synced, but has no value at ${query} to write to ${target}.`,
      'not-retried': `${target} lacks the key "${key}", though ${source} is synced.`,
      stale: `The key "${key}" of ${target} is not what ${source} now has at ${query}.`,
    };
    const waitsForSource = ['no-source', 'source-unsynced', 'no-value', 'not-retried', 'stale'].includes(cause);
    return {
      summary: summaries[cause],
      state: cause === 'source-unsynced' && causedBy.length > 0 ? `waiting for ${source}` : undefined,
      evidence:
        ignoresSource && waitsForSource ? ["This controller version ignores later changes of an export's source."] : [],
    };
  },
  fixes: ({ severity, subject, details }, { inRepository }) => {
    const { cause, source, target, ignoresSource, didYouMean, similar } = details;
    const afterwards = ignoresSource
      ? ' Once it is synced, run this again for the command that writes the export.'
      : '';
    if (severity === 'info') return [];
    switch (cause) {
      case 'unseen':
        return manual(
          `Correct spec.from.resource.group, or see that a controller for ${source.group} runs and watches this namespace.`,
        );
      case 'no-kind':
        return manual(
          similar
            ? `In spec.from.resource, set group to ${similar.group} and kind to ${similar.kind}.`
            : 'Set the group and the kind in spec.from.resource to those of the source, with no version.',
        );
      case 'no-source':
        if (inRepository)
          return manual(
            `Unless it comes from elsewhere, correct spec.from.resource.name, or add the source to the export's namespace.`,
          );
        return manual(`Correct spec.from.resource, or create ${formatSubject(source)}.${afterwards}`);
      case 'no-target':
        if (inRepository)
          return manual(`Unless it comes from elsewhere, correct spec.to, or add an empty ${target.kind}.`);
        return manual(
          `Create ${formatSubject(target)}, which may be empty, or correct spec.to. The controller retries within 17 minutes.`,
        );
      case 'not-retried':
      case 'stale':
        return evaluateAgain(subject, details);
      default:
        return manual(
          `Set spec.from.path to ${didYouMean ? `.${String(didYouMean)}` : `a single value that ${formatSubject(source)} has`}.`,
        );
    }
  },
});

const manual = (text: string): Fix[] => [{ stage: 'objects', text }];

const TARGET_NAMESPACE = Path.of('spec', 'to', 'namespace');

/** Only a new generation or a restart makes the controller look at an export. A label or an annotation does not. */
function evaluateAgain(subject: Subject, { target, canEdit, deployment }: ExportNotWrittenDetails): Fix[] {
  if (canEdit) {
    const patch = patchAdding([{ path: TARGET_NAMESPACE, value: target.namespace }]);
    const action = { type: 'patch', target: objectRef('fieldexports.services.k8s.aws', subject), patch } as const;
    const text = "Make the controller write it, by an edit that only spells out the target's namespace:";
    return [{ stage: 'objects', text, step: 'edit-export', action, scriptable: true }];
  }
  if (deployment)
    return restartFixes('Restart the controller, which then writes every export', 'restart-for-export', [deployment]);
  return manual(
    'Delete the FieldExport and apply it again, which makes the controller write it. That touches nothing in AWS.',
  );
}

export const unwrittenExports = defineCheck({
  topic: 'resources',
  needs: ['exports', 'now'],
  emits: [exportNotWritten],
  run: ({ exports, now }) =>
    [...exports].flatMap(([object, exported]) => {
      const { source, query, target, key, controller } = exported;
      const message = findConditionError(object)?.text;
      const found = object.metadata.deletionTimestamp ? undefined : findCause(exported, message);
      if (!found) return [];
      const owner = controller && { controller, logs: [] };
      const ignoresSource = featureSupport('export-ignores-source', { owner }) === 'works';
      const canEdit =
        dig(object, ...TARGET_NAMESPACE.keys) === undefined &&
        !findEnforcingTool(object) &&
        !findServerSideOwner(object, 'to');
      const { deployment } = terminalRetry(object, controller);
      const details = { source, query, target, key, ...found, message, ignoresSource, canEdit, deployment };
      const severity = severityOf(
        details,
        now - lastChange(object, ignoresSource ? undefined : exported.foundSource?.object),
      );
      return severity ? exportNotWritten.finding(severity, subjectOf(object), details) : [];
    }),
});

function findCause(
  { state, query, key, foundSource, foundTarget }: Export,
  error: string | undefined,
): ExportFault | undefined {
  const path = parseJqPath(query);
  if (state === 'written') return undefined;
  const schema = foundSource && schemaOf(foundSource.crd, versionOf(foundSource.object));
  const value = path && dig(foundSource?.object, ...path.keys);
  const undeclared = schema && path && value === undefined ? checkPath(path, schema) : undefined;
  if (undeclared) return undeclared;
  if (state !== 'not-written') return state === 'unread' ? undefined : { cause: state };
  if (path && !isExportable(value)) return { cause: (value ?? undefined) === undefined ? 'no-value' : 'not-one-value' };
  // Any other error, such as a refused write, says more than the missing key does.
  if (error && !(path && error.includes('path does not exist'))) return undefined;
  if (!foundTarget?.keys?.includes(key)) return { cause: 'not-retried' };
  // The result of a jq program is not known, so nothing shows that the key is wrong.
  return path && { cause: 'stale' };
}

/** How long a controller may take to write an export, and a deploy to supply its source and its target. */
const [WRITE_MS, DEPLOY_MS] = [5000, 2 * 60_000];

function severityOf({ cause, message, ignoresSource }: ExportNotWrittenDetails, ageMs: number): Severity | undefined {
  if (cause === 'path-not-in-crd' || cause === 'not-one-value') return 'error';
  if (cause === 'source-unsynced') return 'info';
  if (cause === 'not-retried' || cause === 'stale')
    return ageMs < WRITE_MS ? undefined : ignoresSource ? 'error' : 'warning';
  return message === undefined && ageMs < DEPLOY_MS ? 'info' : 'warning';
}

function lastChange(object: KubeObject, source: KubeObject | undefined): number {
  const times = [timeAt(object.metadata, 'creationTimestamp'), source && lastReconciled(source)];
  return Math.max(...[...times, ...writesOf(object).map(({ time }) => time)].map((time) => time ?? 0));
}

export const exportsInManifests = defineRepositoryCheck([exportNotWritten], (repository) =>
  repository.resolved.flatMap((resolved) => {
    const { object } = resolved.manifest;
    if (!resolved.resource || groupKind(object) !== `FieldExport.${SHARED_GROUP}`) return [];
    const spec = parseExportSpec(object);
    return findExportFaults(spec, resolved, repository).map(({ severity, path, ...fault }) => {
      const details = { ...spec, ...fault, ignoresSource: false, canEdit: false };
      return {
        ...exportNotWritten.finding(severity, subjectOf(object), details, { key: fault.cause }),
        ...placeAtField(repository, resolved, path),
      };
    });
  }),
);
