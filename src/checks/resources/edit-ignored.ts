import { holdsData } from '../../domain/ack/atlas/edits.ts';
import { findIgnoredEdits, type IgnoredEdit } from '../../domain/ack/edits/ignored-edits.ts';
import { says } from '../../domain/ack/errors/patterns.ts';
import { EMPTY_HISTORY } from '../../domain/ack/history/history.ts';
import { mayBeSecret } from '../../domain/ack/loops/loop-patterns.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { isReferenceField } from '../../domain/ack/references/reference-fields.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { isImmutable, schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import { patchAdding } from '../../domain/crd/patch.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { formatForStep } from '../../domain/secrets/step-value.ts';
import { dig, sameValue } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import { formatSourceOf, objectRef, type Fix } from '../../model/fix.ts';
import { sentence, type Line } from '../../model/message.ts';
import { groupErrorsByObject, quoteLines, toQuote, type Quote } from '../shared/quote.ts';

export interface EditIgnoredDetails extends IgnoredEdit, Partial<Quote> {
  /** Deleting a resource of this kind destroys data. */
  holdsData?: boolean;
  /** The object's resource type, if a patch can safely put AWS's value back. */
  patchable?: string;
}

const REASONS: Record<IgnoredEdit['limit'], string> = {
  'create-only': 'it can be set only at creation',
  'not-sent': 'the controller never sends a change of it',
  'drift-ignored': "the object's ignore-field-drift annotation lists it",
};

export const editIgnored: Code<EditIgnoredDetails, 'edit-ignored'> = defineCode({
  code: 'edit-ignored',
  traits: {
    wait: ({ details }) => (details.certain ? 'fail' : 'report'),
    status: 'failing',
    check: 'skip',
    role: ({ details }) => (details.seenIn === 'edit' && !details.message ? 'none' : 'explanation'),
    threatensData: false,
  },
  manual: {
    title: 'An edit of the spec will never reach AWS',
    severity: 'error; warning if AWS may have the value',
    meaning:
      'The edited field is create-only, is listed in `ignore-field-drift`, or is never sent. The object [may still ' +
      'say synced](why.md#while-it-says-synced).',
    whatToDo: 'Put the old value back. For the new one, add a second object, or change it in AWS.',
  },
  explains: ({ details: { path, loggedAt = [], message, certain } }) => {
    const strength = certain ? 'proven' : 'likely';
    return [
      ...[path, ...loggedAt].map((field): Explanation => ({ of: 'loop', key: String(field), strength })),
      ...(message ? [{ of: 'error', key: message, strength: 'likely', ifOutranked: 'keep' } as const] : []),
    ];
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ path }) => `${String(path)} never reached AWS`,
  describe: ({ details }) => ({
    summary: `${String(details.path)} was edited, but ${REASONS[details.limit]}, so AWS keeps the old value.`,
    evidence: [...describeValues(details), ...quoteLines(details)],
  }),
  fixes: ({ subject, details }): Fix[] => {
    const { path, actual, patchable } = details;
    if (details.limit === 'drift-ignored') {
      const text = `To send the edit, take the field out of that annotation in ${formatSourceOf(subject.kind)}. The controller then overwrites whatever else has set it in AWS.`;
      return [{ stage: 'objects', text, sourceOf: subject.kind, edits: [] }];
    }
    // The log has the ids that a reference resolves to, which are no value for the reference itself.
    const isResolved = details.seenIn === 'log' && isReferenceField(path.field ?? '');
    const value =
      (isResolved ? undefined : formatForStep(path, actual)) ??
      (details.seenIn === 'edit' || isResolved ? 'its former value' : "AWS's value");
    const putBack =
      actual === null
        ? `Take ${String(path)} out of ${formatSourceOf(subject.kind)} again.`
        : `Put ${String(path)} back to ${value} in ${formatSourceOf(subject.kind)}.`;
    const text = `${putBack} ${describeAlternative(subject.kind, details)}`;
    // The value is AWS's own, so this is no edit of the resource's name.
    if (!patchable) return [{ stage: 'objects', text, sourceOf: subject.kind, edits: [] }];
    return [
      {
        stage: 'objects',
        text: `${text} Put the live object back too, which changes nothing in AWS:`,
        step: `take-back ${text}`,
        action: { type: 'patch', target: objectRef(patchable, subject), patch: patchAdding([{ path, value: actual }]) },
        inSource: text,
        sourceOf: subject.kind,
        edits: [],
      },
    ];
  },
});

function describeValues({ path, desired, actual, seenIn, certain, overwritten }: EditIgnoredDetails): Line[] {
  const [wanted, kept] = [{ value: desired, path }, actual === null ? 'nothing' : { value: actual, path }];
  if (seenIn === 'status')
    return [sentence`The spec has ${wanted}, and the ARN in the status shows that AWS has ${kept}.`];
  if (seenIn === 'edit')
    return [
      sentence`The last edit changed it from ${kept} to ${wanted}.`,
      ...(certain ? [] : ["AWS's value was not seen. If AWS had the new value already, nothing is wrong."]),
    ];
  return overwritten
    ? [sentence`The edit asked for ${wanted}, and the controller has written AWS's ${kept} back into the spec.`]
    : [sentence`The spec has ${wanted}, and the log shows ${kept} in AWS.`];
}

function describeAlternative(kind: string, { limit, holdsData: hasData }: EditIgnoredDetails): string {
  if (limit === 'not-sent') return 'Or keep the edit, and make the same change in AWS yourself, if AWS allows that.';
  return hasData === false
    ? `Deleting this object can delete the resource, so for the new value, add a second ${kind} and switch its users over.`
    : `Do not delete this object: that can destroy the resource and its data. For the new value, add a second ${kind} and copy the data.`;
}

export const ignoredEdits = defineCheck({
  topic: 'resources',
  needs: ['resources', 'histories', 'errors'],
  emits: [editIgnored],
  run: ({ resources, histories, errors }) => {
    const errorsOf = groupErrorsByObject(errors);
    return resources.flatMap((resource) => {
      const { object, crd } = resource;
      const failures = (errorsOf.get(object) ?? []).filter(({ kind }) => kind !== 'wait');
      const error = failures.find(({ text }) => says('nothing-sent', text));
      // An error of AWS's may be its refusal of this very edit, which other checks trace to the field.
      if (!error && failures.some(({ kind, parsed }) => kind === 'unknown' && parsed.awsCode)) return [];
      return findIgnoredEdits(resource, histories.get(object) ?? EMPTY_HISTORY).map((edit) => {
        const details = {
          ...edit,
          ...(error && toQuote(error)),
          holdsData: holdsData(serviceOfGroup(crd.spec.group) ?? '', object.kind),
          patchable: isPatchable(edit, resource) ? crd.metadata.name : undefined,
        };
        const severity = edit.certain || error ? 'error' : 'warning';
        return editIgnored.finding(severity, subjectOf(object), details, { key: String(edit.path) });
      });
    });
  },
});

/** Only a plain value is copied: in a structure AWS adds fields, and a `...Ref` holds no id. */
function isPatchable(edit: IgnoredEdit, { object, crd }: Resource): boolean {
  const { path, desired, actual, certain } = edit;
  return (
    certain &&
    path.keys.every((key) => typeof key === 'string') &&
    [actual].flat().every((value) => typeof value !== 'object') &&
    sameValue(dig(object, ...path.keys), desired) &&
    !mayBeSecret(edit) &&
    !isImmutable(schemaAt(schemaOf(crd, versionOf(object)), path))
  );
}
