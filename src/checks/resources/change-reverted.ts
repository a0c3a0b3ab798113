import { findRevertedChange, type RevertedField } from '../../domain/ack/history/reverted-change.ts';
import { isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { ignoredDriftSupport } from '../../domain/ack/lifecycle/ignored-drift.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { formatForStep } from '../../domain/secrets/step-value.ts';
import { unique } from '../../lib/collections.ts';
import { listOf, timeSince } from '../../lib/phrases.ts';
import { isEmpty } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { formatSourceOf } from '../../model/fix.ts';
import { sentence, type Line } from '../../model/message.ts';
import { ownsData } from '../../domain/ack/lifecycle/lost-data.ts';

export interface ChangeRevertedDetails {
  time: string;
  fields: RevertedField[];
  /** AWS has not finished the update. */
  underWay: boolean;
  /** A resource that holds data had lost several settings at once. Some controllers, such as S3's, log no create. */
  mayBeRecreated: boolean;
  /** The object's ignore-field-drift annotation lists one of the fields, but the controller does not obey it. */
  annotationIgnored?: true;
}

/** After this long, whoever made the change has noticed, or can do without it. */
const WARN_FOR_MS = 24 * 3_600_000;

const DOUBTS: Record<NonNullable<RevertedField['doubt']>, string> = {
  reference: 'The value comes from a reference, so its target may have changed instead.',
  upgrade: 'The controller had just been upgraded or reconfigured, and may now compare the field differently.',
  'never-applied':
    'The log does not show that AWS ever had the value. This may be a first update that had been held up.',
  'never-equal': 'AWS may also have always reported it so. The same update then comes at each resync.',
};

const ANNOTATION_IGNORED =
  'Its ignore-field-drift annotation has no effect: that needs ACK runtime 0.62, and featureGates.IgnoreFieldDrift set to true.';

export const changeReverted: Code<ChangeRevertedDetails, 'change-reverted'> = defineCode({
  code: 'change-reverted',
  // The resource is now as its spec says, which is all that a deploy asks.
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'ACK undid a change that was made in AWS',
    severity: 'warning for a day; info after that, or if in doubt',
    meaning: 'The log shows the controller updating a synced field that nobody had edited.',
    whatToDo: "To keep the change, put it in the object's source.",
  },
  // A difference that keeps coming back is a loop. Possible data loss comes first, but `info` must not hide a loop.
  explains: ({ details, severity }) =>
    details.fields.map(({ path, doubt }) => ({
      of: 'loop',
      key: String(path),
      strength:
        details.mayBeRecreated && (!doubt || (doubt === 'never-equal' && severity !== 'info')) ? 'proven' : 'general',
    })),
  scope: ({ fields }) => ({ fields: fields.map(({ path }) => path) }),
  short: () => 'a change made in AWS was undone',
  describe: ({ details: { time, fields, underWay, mayBeRecreated, annotationIgnored } }, { now }) => {
    const doubts = unique(fields.flatMap(({ doubt }) => (doubt ? DOUBTS[doubt] : [])));
    const [paths, ago] = [listOf(listManifestFields(fields)), timeSince(time, now)];
    return {
      summary: mayBeRecreated
        ? `AWS had lost ${paths} at once, so the resource may have been deleted outside ACK and created again, empty.`
        : doubts.length > 0
          ? `The controller updated ${paths} in AWS with no edit of the spec, so it may have undone a change made outside ACK.`
          : `Something outside ACK changed ${paths} in AWS, and the controller ${underWay ? "is putting the spec's value back" : "put the spec's value back"}.`,
      evidence: [
        { items: fields.map(formatField), most: 5 },
        { items: [`The update was ${ago} ago, at ${time}.`], notable: [`The update was ${ago} ago.`] },
        ...doubts,
        ...(annotationIgnored ? [ANNOTATION_IGNORED] : []),
      ],
    };
  },
  fixes: ({ severity, details: { fields, mayBeRecreated } }) => {
    if (mayBeRecreated && severity !== 'info') {
      const text =
        'See whether the resource still has its data, and look in CloudTrail for a deletion. If there was one, secure its backups before you change anything.';
      return [{ stage: 'inspect', text }];
    }
    const paths = listManifestFields(fields);
    const isCount = fields.some(({ path }) => /(?:capacity\w*|count|desiredSize)$/i.test(path.field ?? ''));
    const scaling = isCount
      ? ' If it was an autoscaler, the two will keep overwriting each other, whatever you set.'
      : '';
    const [only, another] = fields;
    const value = only && !another && !only.reference ? formatForStep(only.path, only.actual) : undefined;
    const setTo = value ? `to ${value}` : `as AWS had ${paths.length > 1 ? 'them' : 'it'}`;
    const text = `To keep the change, set ${listOf(paths)} ${setTo} in ${formatSourceOf('object')}. CloudTrail shows who made it.${scaling}`;
    return severity === 'info' ? [] : [{ stage: 'objects', text, sourceOf: 'object' }];
  },
});

const listManifestFields = (fields: RevertedField[]): string[] =>
  unique(fields.map(({ path, reference }) => String(reference ?? path)));

function formatField({ path, desired, actual }: RevertedField): Line {
  const show = (value: unknown): string | { value: unknown; path: typeof path } =>
    isEmpty(value) ? 'nothing' : { value, path };
  return desired === null
    ? sentence`${String(path)}: AWS had ${show(actual)}, which the spec lacks.`
    : sentence`${String(path)}: AWS had ${show(actual)}, and the spec has ${show(desired)}.`;
}

export const revertedChanges = defineCheck({
  topic: 'resources',
  needs: ['resources', 'histories', 'earlierVersions', 'now'],
  emits: [changeReverted],
  run: ({ resources, histories, earlierVersions, now }) =>
    resources.flatMap((resource) => {
      const { object } = resource;
      const history = histories.get(object);
      const change = history && findRevertedChange(resource, history, earlierVersions.get(object));
      if (!change?.hadSettled) return [];
      const certain = change.fields.filter(({ doubt }) => !doubt);
      const lost = change.fields.filter(({ path, actual }) => path.keys.length === 2 && isEmpty(actual));
      const mayBeRecreated = unique(lost.map(({ path }) => String(path))).length > 1 && ownsData(resource);
      const isAlarming = certain.length > 0 || (mayBeRecreated && lost.some(({ doubt }) => doubt !== 'never-applied'));
      const fields = mayBeRecreated ? lost : certain.length > 0 ? certain : change.fields;
      const supports = fields.map(({ path }) => ignoredDriftSupport(resource, path));
      // The annotation was added since, so it will not happen again.
      const isSettled = !mayBeRecreated && supports.every((support) => support === 'works');
      const severity = isAlarming && !isSettled && now - change.time < WARN_FOR_MS ? 'warning' : 'info';
      return changeReverted.finding(severity, subjectOf(object), {
        time: new Date(change.time).toISOString(),
        fields,
        mayBeRecreated,
        underWay: !isSynced(object),
        annotationIgnored: supports.includes('ignored') || undefined,
      });
    }),
});
