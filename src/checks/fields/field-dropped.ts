import { serviceOfGroup } from '../../domain/ack/names.ts';
import { absentFields } from '../../domain/crd/absent-fields.ts';
import { keepsField, schemaOf } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { misplacedField, misspeltField } from '../../domain/crd/suggest-field.ts';
import { qualifiedName, versionOf } from '../../domain/kube/object.ts';
import { crdSubject } from '../../domain/kube/subject.ts';
import { unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code, type MessageContext } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';
import { prerequisiteFix, findCrdPrerequisite, type CrdPrerequisite } from '../shared/apply-crd.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';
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
    doubt?: string;
  };

export const fieldDropped: Code<FieldDroppedDetails, 'field-dropped'> = defineCode({
  code: 'field-dropped',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The API server drops a field',
    severity: 'error; warning if a repository pins a later version than any that is known, or its pin may not apply',
    meaning:
      'The installed CRD [lacks a written field](crds.md#dropped-fields), though Helm 3 reports success. The cause ' +
      'is `stale-crd`, `needs-newer-chart` or `unknown-field`.',
    whatToDo:
      'Apply a stale CRD, then the patch: an unchanged `helm upgrade` resends nothing. Otherwise upgrade, or ' +
      'correct the source.',
  },
  causes: ({ details }, others) =>
    details.prerequisite ? others.about(crdSubject(details.prerequisite.crd), 'state') : [],
  scope: ({ fields }) => ({ fields: fieldPaths(fields), editAt: fields[0] && { path: fields[0].path, part: 'key' } }),
  short: ({ fields }) => `lost ${listOf(fieldPaths(fields), 1)}`,
  describe: ({ details, causedBy }, context) => {
    const { fields } = details;
    const paths = listOf(fieldPaths(fields));
    const them = fields.length === 1 ? 'it' : 'them';
    const status = details.source === 'helm-release' ? details.release.status : '';
    const isUnsent = details.source === 'file' || status.startsWith('pending');
    const effect = isUnsent
      ? `would drop ${paths}, or refuse the object`
      : `dropped ${paths}${status === 'failed' ? ', or refused the object' : ''}`;
    const [reason, another] = unique(fields.map((field) => explain(field, details, them)));
    // The finding about the CRD explains the fields that its chart has.
    const onlyState = causedBy.length > 0 && !isUnsent && status !== 'failed';
    const unexplained = onlyState ? fields.filter(({ cause }) => cause !== 'stale-crd') : another ? fields : [];
    return {
      summary: `The API server ${effect}: ${another ? `the installed CRD lacks ${them}.` : reason}`,
      ...(onlyState && { state: `missing ${listOf(fieldPaths(fields), 1)}` }),
      evidence: [
        ...originLines(details, context, onlyState ? ', and dropped by the API server:' : ':'),
        { lost: fields },
        ...unexplained.map((field) => `${String(field.path)}: ${explain(field, details, 'it')}`),
        ...obstacleLines(fields),
        ...(details.doubt ? [details.doubt] : []),
      ],
    };
  },
  fixes: (finding, context) => {
    const { fields, prerequisite } = finding.details;
    return [
      ...(prerequisite ? [prerequisiteFix(prerequisite, context), ...restoreFixes(finding)] : []),
      ...fields.flatMap((field) => sourceFix(field, finding, context)),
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
        const { written, stored, origin, status, crd, doubt } = intent;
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
          doubt,
          ...planRestoration(prerequisite?.state === 'stale' ? restorable : [], intent),
        };
        const mayBeNew = mayBeInNewerChart && !fields.some(({ didYouMean }) => didYouMean);
        const severity = mayBeNew || doubt ? 'warning' : 'error';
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

/** Why the CRD lacks the field, as the end of a sentence. `them` stands for the field or fields. */
function explain(
  { cause, didYouMean, needsChartVersion }: DroppedField,
  { chartVersion, prerequisite }: FieldDroppedDetails,
  them: string,
): string {
  if (cause === 'needs-newer-chart') return `using ${them} needs chart ${needsChartVersion} or later.`;
  if (cause === 'stale-crd') {
    if (prerequisite?.state === 'stale')
      return `the installed CRD is older than chart ${chartVersion}'s, and lacks ${them}.`;
    const installed = prerequisite?.state === 'ahead' ? 'is newer, and no longer does' : 'does not';
    return `chart ${chartVersion} has ${them}, but the installed CRD ${installed}.`;
  }
  if (didYouMean) return `there is no such field; did you mean ${String(didYouMean)}?`;
  return chartVersion
    ? `chart ${chartVersion} has no such field.`
    : `the installed CRD lacks ${them}, and no chart was available to show whether it is stale.`;
}

function sourceFix(
  { path, cause, didYouMean, needsChartVersion: version = '' }: DroppedField,
  { subject, details }: Finding<FieldDroppedDetails>,
  { inRepository }: MessageContext,
): Fix[] {
  if (cause === 'stale-crd') return [];
  if (cause === 'needs-newer-chart') {
    const service = serviceOfGroup(subject.group ?? '');
    if (!service) return [{ stage: 'chart', text: `Upgrade to chart ${version} or later, CRDs first.` }];
    if (!inRepository) return [upgradeController({ service, version })];
    return [
      upgradeController({ service, version, cautions: ['Have its CRDs applied first.'] }),
      { stage: 'objects', text: `If you cannot upgrade yet, remove ${String(path)}.` },
    ];
  }
  const where = details.source === 'helm-release' ? `Helm release ${qualifiedName(details.release)}` : 'the manifest';
  const edit = didYouMean ? `change ${String(path)} to ${String(didYouMean)}` : `remove ${String(path)}`;
  return [{ stage: 'objects', text: `In ${where}, ${edit}.` }];
}
