import { serviceOfGroup } from '../../domain/ack/names.ts';
import { findUndecodableValues, describeGoType, type UndecodableValue } from '../../domain/ack/errors/undecodable.ts';
import { schemaAt, schemaOf, type Crd } from '../../domain/crd/crd.ts';
import type { Path } from '../../domain/crd/path.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { formatSourceOf, type Fix } from '../../model/fix.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { attributeError, errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { CHECK_CRDS } from '../shared/run-plugin.ts';

export interface ObjectUndecodableDetails extends Quote {
  kind?: string;
  /** The field's name as it appears in the decode error. */
  field: string;
  /** `path` and `value` are undefined if no examined object matches the error. */
  path?: Path;
  value?: unknown;
  /** The type that the controller expects. */
  wanted: string;
  /** The installed CRD declares the stored value's type, so the CRD and the controller are from different versions. */
  crdDisagrees?: true;
  /** The controller's Deployment, or the log itself if the controller is unknown. */
  affects: Subject[];
}

export const objectUndecodable: Code<ObjectUndecodableDetails, 'object-undecodable'> = defineCode({
  code: 'object-undecodable',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'stalls-controller',
    check: 'report',
    role: 'explanation',
    threatensData: false,
  },
  manual: {
    title: 'The controller cannot decode a stored object',
    severity: 'error',
    meaning: 'One value of the wrong type stops every object of its kind.',
    whatToDo:
      'Apply the new CRD if its type changed, then rewrite the value. Deleting the object can delete its AWS ' +
      'resource.',
  },
  scope: ({ affects, path }) => ({ affects, fields: path && [path] }),
  short: () => 'object cannot be decoded',
  describe: ({ details }) => {
    const { kind = 'object', field, path, value, wanted } = details;
    return {
      summary: path
        ? `${path.toString()} is not stored as ${wanted}, so the controller cannot list any ${kind}.`
        : `In a stored ${kind}, ${field} is not ${wanted}, so the controller cannot list any ${kind}.`,
      evidence: path
        ? [sentence`The stored value is ${{ value, path }}.`, wideOnly(...quoteLines(details))]
        : quoteLines(details),
    };
  },
  fixes: ({ subject, details: { kind = 'object', field, path, value, wanted, crdDisagrees } }) => {
    const quoteHint = wanted === 'a string' && typeof value !== 'object' ? ', in quotes' : '';
    const crdFix: Fix = {
      stage: 'inspect',
      text: "Compare the CRDs with the controller's chart, as they disagree on the field's type:",
      step: 'compare-retyped-crd',
      action: CHECK_CRDS,
    };
    return [
      ...(crdDisagrees ? [crdFix] : []),
      {
        stage: 'controller',
        needs: 'nothing',
        sourceOf: path && 'object',
        text: path
          ? `Write ${path.toString()} as ${wanted}${quoteHint}, in the ${subject.kind} and in ${formatSourceOf('object')}. The controller then recovers, and acts on AWS. Do not delete the object: that can delete its AWS resource.`
          : `Find the ${kind} in any namespace whose ${field} is not ${wanted}, and rewrite that value. \`kubectl ack-doctor why -A\`, with this log, names it.`,
      },
    ];
  },
});

export const undecodableObjects = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers', 'resources'],
  emits: [objectUndecodable],
  run: ({ errors, controllers, resources }) => {
    const findings = errorsOfKind(errors, 'undecodable').flatMap((error) => {
      const failure = error.parsed.decodeFailure;
      if (!failure) return [];
      const { subject, controller } = attributeError(error, controllers);
      const crds = new Map(
        resources
          .filter(({ object }) => object.kind === failure.kind)
          .filter(({ crd }) => !controller || [controller.service, undefined].includes(serviceOfGroup(crd.spec.group)))
          .map(({ object, crd }) => [object, crd]),
      );
      const field = failure.fields.join('.');
      const wanted = describeGoType(failure.wanted);
      const details = { kind: failure.kind, field, wanted, affects: [subject], ...toQuote(error) };
      const wrongValues = findUndecodableValues([...crds.keys()], failure);
      if (wrongValues.length === 0) return objectUndecodable.finding('error', subject, details, { key: field });
      return wrongValues.map((wrongValue) => {
        const { object, path, value } = wrongValue;
        const crdDisagrees = declaresStoredType(crds.get(object), wrongValue) || undefined;
        const located = { ...details, path, value, crdDisagrees };
        return objectUndecodable.finding('error', subjectOf(object), located, { key: path.toString() });
      });
    });
    return uniqueBy(findings, ({ id }) => id);
  },
});

function declaresStoredType(crd: Crd | undefined, { object, path, value }: UndecodableValue): boolean {
  const declared = crd && schemaAt(schemaOf(crd, versionOf(object)), path)?.type;
  return (
    declared === (Array.isArray(value) ? 'array' : typeof value) || (declared === 'integer' && Number.isInteger(value))
  );
}
