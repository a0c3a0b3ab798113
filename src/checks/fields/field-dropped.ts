import { absentFields } from '../../domain/crd/absent-fields.ts';
import { keepsField, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { misplacedField, misspeltField } from '../../domain/crd/suggest-field.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { crdSubject } from '../../domain/kube/subject.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Fix } from '../../model/fix.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';
import { prerequisiteFix, findCrdPrerequisite, type CrdPrerequisite } from '../shared/apply-crd.ts';
import { fieldPaths, findingOptionsForFile, intentSubject, originLines } from './origin.ts';
import {
  findObstacles,
  isComparable,
  obstacleLines,
  planRestoration,
  restoreFixes,
  type Restoration,
  type WrittenField,
} from './restore.ts';
import { reviewUpgrade } from '../shared/run-plugin.ts';

export interface DroppedField extends WrittenField {
  cause: 'stale-crd' | 'needs-newer-chart' | 'unknown-field';
  /** The path that was probably meant, if the field is misspelt or at the wrong level. */
  didYouMean?: Path;
  /** The first chart version that has the field. */
  needsChartVersion?: string;
}

export type FieldDroppedDetails = Origin &
  Restoration & {
    fields: DroppedField[];
    /** Whether the object exists in the cluster. If not, `fields` are those that an apply would drop. */
    stored: boolean;
    /** The version of the chart that the fields were compared with, if known. */
    chartVersion?: string;
    prerequisite?: CrdPrerequisite;
  };

export const fieldDropped: Code<FieldDroppedDetails, 'field-dropped'> = defineCode({
  code: 'field-dropped',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The API server drops a field',
    severity: 'error; warning if a repository pins a later version than any that is known',
    meaning:
      'A field was written that the installed CRD does not know, so it never reached the controller or AWS. Helm 3 ' +
      'reports success all the same. Each field has a cause: `stale-crd` (the chart knows it), `needs-newer-chart` ' +
      '(a later version does), or `unknown-field` (a likely misspelling is suggested).',
    whatToDo:
      'For a stale CRD, apply the CRD and then the printed patch: an unchanged `helm upgrade` does not send the ' +
      'value again. Otherwise upgrade the chart, or correct the source. See [Finding dropped fields](fields.md).',
  },
  causes: ({ details }, others) =>
    details.prerequisite ? others.about(crdSubject(details.prerequisite.crd), 'state') : [],
  scope: ({ fields }) => ({ fields: fieldPaths(fields), editAt: fields[0] && { path: fields[0].path, part: 'key' } }),
  short: ({ fields }) => `lost ${listOf(fieldPaths(fields), 1)}`,
  describe: ({ details }, context) => {
    const { fields } = details;
    const them = fields.length === 1 ? 'it' : 'them';
    const status = details.source === 'helm-release' ? details.release.status : '';
    const isUnsent = details.source === 'file' || status.startsWith('pending');
    const effect = isUnsent
      ? `would drop ${them}, or refuse the object`
      : `dropped ${them}${status === 'failed' ? ', or refused the object' : ''}`;
    return {
      summary: `The CRD does not know ${listOf(fieldPaths(fields))}, so the API server ${effect}.`,
      evidence: [
        ...originLines(details, context),
        { lost: fields },
        ...fields.map((field) => causeLine(field, details)),
        ...obstacleLines(fields),
      ],
    };
  },
  fixes: (finding, context) => {
    const { fields, prerequisite } = finding.details;
    const text =
      'Put the dropped values back, which an unchanged helm upgrade would not. The controller then applies them to AWS:';
    return [
      ...(prerequisite
        ? [prerequisiteFix(prerequisite, context), ...restoreFixes(finding, { step: 'restore-dropped', text })]
        : []),
      ...fields.flatMap((field) => sourceFix(field, finding.details)),
    ];
  },
});

export const droppedFields = defineCheck({
  topic: ['fields', 'manifests'],
  needs: ['writes'],
  emits: [fieldDropped],
  run: ({ writes: { intents, chart, mayBeInNewerChart } }) =>
    intents
      .filter(({ dropped }) => dropped.length > 0)
      .map((intent) => {
        const { written, stored, origin, status, crd } = intent;
        const schema = schemaOf(status?.target.crd ?? crd, versionOf(written)) ?? {};
        const absent = stored && isComparable(intent) ? absentFields(written, stored, schema) : [];
        const absentAt = new Map(absent.map((field) => [String(field.path), field]));
        const fields = intent.dropped.map(({ path, value }): DroppedField => ({
          path,
          value,
          source: origin.source,
          ...findCause(path, intent),
          ...findObstacles(absentAt.get(String(path)), intent),
        }));
        const fromStaleCrd = fields.filter(({ cause }) => cause === 'stale-crd');
        const prerequisite = fromStaleCrd.length > 0 ? findCrdPrerequisite(status) : undefined;
        const restorable = fromStaleCrd.flatMap(({ path }) => absentAt.get(String(path)) ?? []);
        const details = {
          ...origin,
          fields,
          stored: stored !== undefined,
          chartVersion: (status?.target.chart ?? chart)?.version,
          prerequisite,
          ...planRestoration(prerequisite?.state === 'stale' ? restorable : [], intent),
        };
        const severity = mayBeInNewerChart && !fields.some(({ didYouMean }) => didYouMean) ? 'warning' : 'error';
        return fieldDropped.finding(
          severity,
          intentSubject(intent),
          details,
          findingOptionsForFile(origin, fieldPaths(fields)),
        );
      }),
});

function findCause(
  path: Path,
  { written, status, crd, firstVersions }: EvaluatedIntent,
): Pick<DroppedField, 'cause' | 'didYouMean' | 'needsChartVersion'> {
  const [inCluster, inChart] = [crd, status?.target.crd].map((copy) => copy && schemaOf(copy, versionOf(written)));
  if (firstVersions?.has(path)) return { cause: 'needs-newer-chart', needsChartVersion: firstVersions.get(path) };
  if (keepsField(inChart, path)) return { cause: 'stale-crd' };
  const didYouMean =
    misspeltField(path, written, inChart) ??
    misspeltField(path, written, inCluster) ??
    misplacedField(path, inChart ?? inCluster);
  return { cause: 'unknown-field', didYouMean };
}

function causeLine(
  { path, cause, didYouMean, needsChartVersion }: DroppedField,
  { chartVersion, prerequisite }: FieldDroppedDetails,
): string {
  const prefix = `${String(path)} (${cause})`;
  if (cause === 'needs-newer-chart') return `${prefix}: needs chart ${needsChartVersion} or later.`;
  if (cause === 'stale-crd') {
    const installed = prerequisite?.state === 'ahead' ? 'is newer, and no longer does' : 'does not';
    return `${prefix}: chart ${chartVersion} knows this field; the installed CRD ${installed}.`;
  }
  if (didYouMean) return `${prefix}: did you mean ${String(didYouMean)}?`;
  return `${prefix}: ${chartVersion ? `chart ${chartVersion} has no such field` : 'no chart was available to show whether the CRD is stale'}.`;
}

function sourceFix(field: DroppedField, origin: FieldDroppedDetails): Fix[] {
  const { path, cause, didYouMean, needsChartVersion = '' } = field;
  if (cause === 'stale-crd') return [];
  if (cause === 'needs-newer-chart') {
    return [
      {
        stage: 'chart',
        text: `To use ${String(path)}, upgrade to chart ${needsChartVersion} or later, then check again. This checks that upgrade, and prints its steps:`,
        inSource: `To use ${String(path)}, pin the chart at ${needsChartVersion} or later, and have its CRDs applied first. Or remove the field.`,
        step: `review-upgrade ${needsChartVersion} ${String(path)}`,
        action: reviewUpgrade(origin.resource, needsChartVersion),
      },
    ];
  }
  const where = origin.source === 'helm-release' ? 'the chart or values' : 'the manifests';
  const edit = didYouMean
    ? `change ${String(path)} to ${String(didYouMean)}`
    : `remove ${String(path)}, unless a newer controller has it`;
  return [{ stage: 'objects', text: `In ${where}, ${edit}.` }];
}
