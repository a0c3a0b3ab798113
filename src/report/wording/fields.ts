import type { Origin } from '../../facts/intents.ts';
import type { DroppedField, FieldDetails, WrittenField } from '../details/fields.ts';
import type { FindingOf } from '../finding.ts';
import { prerequisiteFix } from './crd-fixes.ts';
import { fieldDiff } from './field-diff.ts';
import { capped, describeViolation, listOf } from './phrases.ts';
import type { Fix, Line, Wording, WordingContext } from './types.ts';

function originLine(origin: Origin): string {
  if (origin.source === 'file') return `Written in ${origin.file}:${origin.line}, document ${origin.document}:`;
  if (origin.source === 'last-applied') return 'Written with kubectl apply, as the last-applied annotation records:';
  const { namespace, name, revision, status } = origin.release;
  return `Written in Helm release ${namespace}/${name}, revision ${revision}${status === 'deployed' ? '' : ` (${status})`}:`;
}

function causeLine(
  { path, cause, didYouMean, needsChartVersion }: DroppedField,
  { chartVersion, prerequisite }: FieldDetails['field-dropped'],
): string {
  const prefix = `${String(path)} (${cause})`;
  if (cause === 'needs-newer-chart') return `${prefix}: needs chart ${needsChartVersion} or later.`;
  if (cause === 'stale-crd') {
    const installed = prerequisite?.state === 'ahead' ? 'is newer, and no longer does' : 'does not';
    return `${prefix}: chart ${chartVersion} knows this field; the installed CRD ${installed}.`;
  }
  if (didYouMean) return `${prefix}: did you mean ${String(didYouMean)}?`;
  return `${prefix}: ${chartVersion ? `chart ${chartVersion} has no such field` : 'no chart was at hand to tell whether the CRD is stale'}.`;
}

function obstacleLines(fields: readonly WrittenField[]): Line[] {
  return fields.flatMap(({ path, frozen, conflictsWith, unfit }) => {
    if (unfit)
      return `No patch adds ${String(path)}: ${unfit.keyword ? describeViolation(unfit) : `the schema has no ${String(unfit.path)}`}. Correct the source.`;
    if (frozen) return `No patch can add ${String(path)}: it lies inside an immutable field.`;
    return conflictsWith
      ? `No patch adds ${String(path)}: the object has ${String(conflictsWith)}, and ACK refuses both at once. Keep one of them.`
      : [];
  });
}

function sourceFix(
  { path, cause, didYouMean, needsChartVersion = '' }: DroppedField,
  origin: FieldDetails['field-dropped'],
  { commands }: WordingContext,
): Fix[] {
  if (cause === 'stale-crd') return [];
  if (cause === 'needs-newer-chart') {
    return [
      {
        stage: 'chart',
        text: `To use ${String(path)}, upgrade to chart ${needsChartVersion} or later, then check again. This checks that upgrade, and prints its steps:`,
        command: commands.doctor('crds', origin.resource, '--to', needsChartVersion, '--fail-on', 'never'),
      },
    ];
  }
  const where = origin.source === 'helm-release' ? 'the chart or values' : 'the manifests';
  const edit = didYouMean
    ? `change ${String(path)} to ${String(didYouMean)}`
    : `remove ${String(path)}, unless a newer controller has it`;
  return [{ stage: 'objects', text: `In ${where}, ${edit}.` }];
}

/** A patch from a revision that failed would apply part of it; Helm should send the whole. */
function resendFix(
  { subject, details }: FindingOf<'field-dropped' | 'field-not-restored'>,
  text: string,
  { commands }: WordingContext,
): Fix[] {
  if (details.source === 'helm-release' && details.release.status === 'failed') {
    const { namespace, name } = details.release;
    return [
      {
        stage: 'retry',
        text: `Repeat the helm install or upgrade of ${namespace}/${name} that failed, and check again.`,
      },
    ];
  }
  return details.patch
    ? [{ stage: 'objects', text, command: commands.patch(details.resource, subject, details.patch) }]
    : [];
}

export const fieldWording: Wording<keyof FieldDetails> = {
  'field-dropped': (finding, context) => {
    const { details } = finding;
    const { fields, prerequisite } = details;
    const them = fields.length === 1 ? 'it' : 'them';
    const failed = details.source === 'helm-release' && details.release.status === 'failed';
    const effect =
      details.source === 'file'
        ? `would drop ${them}, or refuse the object`
        : failed
          ? `dropped ${them}, or refused the object`
          : `dropped ${them}`;
    const resend =
      'Put the dropped values back, which an unchanged helm upgrade would not. The controller then applies them to AWS:';
    return {
      summary: `The CRD does not know ${listOf(fields.map(({ path }) => path))}, so the API server ${effect}.`,
      evidence: [
        originLine(details),
        ...fieldDiff(fields, context),
        ...fields.map((field) => causeLine(field, details)),
        ...obstacleLines(fields),
      ],
      fix: [
        ...(prerequisite ? [prerequisiteFix(prerequisite, context), ...resendFix(finding, resend, context)] : []),
        ...fields.flatMap((field) => sourceFix(field, details, context)),
      ],
    };
  },

  'field-not-restored': (finding, context) => {
    const { details } = finding;
    const explanation = details.adopted
      ? 'Adoption replaces the spec with what AWS has, which is the likely reason.'
      : details.source === 'helm-release' && details.release.status !== 'deployed'
        ? 'That revision may never have sent it.'
        : 'Either it was dropped while the CRD was older, or a controller or a person removed it; the cluster does not record which.';
    return {
      summary: `The CRD knows ${listOf(details.fields.map(({ path }) => path))}, which was written, but the stored object lacks it.`,
      evidence: [
        originLine(details),
        ...fieldDiff(details.fields, context),
        explanation,
        ...obstacleLines(details.fields),
      ],
      fix: resendFix(
        finding,
        'If you still want the missing values, put them back. The controller then applies them to AWS:',
        context,
      ),
    };
  },

  'object-refused': ({ details }, context) => ({
    summary: `The API server would refuse this object because of ${listOf([...new Set(details.violations.map(({ path }) => String(path)))])}.`,
    evidence: [originLine(details), ...capped(details.violations.map(describeViolation), context)],
    fix: [
      details.prerequisite
        ? prerequisiteFix(details.prerequisite, context)
        : { stage: 'objects', text: 'Correct the refused values in the files.' },
    ],
  }),

  'kind-not-served': ({ subject, details }, context) => {
    const { apiVersion, servedVersions, didYouMean, prerequisite } = details;
    const advice =
      servedVersions.length > 0
        ? `Write ${subject.kind} as version ${servedVersions.join(' or ')}.`
        : didYouMean
          ? `Change the kind ${subject.kind} to ${didYouMean}.`
          : `Install a chart that ships ${subject.kind} in ${subject.group}, or correct the apiVersion and kind.`;
    return {
      summary: `No CRD serves ${subject.kind} in ${apiVersion}, so the API server would refuse this object.`,
      evidence: [originLine(details).replace(/:$/, '.')],
      fix: [prerequisite ? prerequisiteFix(prerequisite, context) : { stage: 'objects', text: advice }],
    };
  },
};
