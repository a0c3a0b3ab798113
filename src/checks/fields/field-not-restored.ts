import { classifyAbsence } from '../../domain/ack/crds/missing-fields.ts';
import { findAckFinalizer } from '../../domain/ack/lifecycle/conditions.ts';
import { findPairedField, isReferenceField } from '../../domain/ack/references/reference-fields.ts';
import { findControllerRewrite } from '../../domain/ack/values/authorship.ts';
import type { Path } from '../../domain/crd/path.ts';
import { dig, fieldsAt } from '../../lib/values.ts';
import { absentFields, type AbsentField } from '../../domain/crd/absent-fields.ts';
import { schemaOf } from '../../domain/crd/crd.ts';
import { versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { wideOnly } from '../../model/message.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';
import { describeOrigin, fieldPaths, intentSubject } from './origin.ts';
import {
  findObstacles,
  isComparable,
  isSpecAdopted,
  obstacleLines,
  planRestoration,
  restoreFixes,
  type Restoration,
  type WrittenField,
} from './restore.ts';

export type FieldNotRestoredDetails = Origin &
  Restoration & {
    fields: WrittenField[];
    adopted: boolean;
    /** The fields are references, and the controller wrote these ids in their place. */
    replacedBy?: Path[];
  };

export const fieldNotRestored: Code<FieldNotRestoredDetails, 'field-not-restored'> = defineCode({
  code: 'field-not-restored',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'A written field is missing from the object',
    severity: 'warning; info where nothing proves that the API server dropped the field',
    meaning:
      'A dropped value does not come back when its CRD is upgraded. Fields that someone is seen to have removed are ' +
      'not reported.',
    whatToDo: 'Paste the [patch](crds.md#dropped-fields). The controller then sends the value to AWS.',
  },
  scope: ({ fields }) => ({ fields: fieldPaths(fields) }),
  short: ({ fields }) => `lost ${listOf(fieldPaths(fields), 1)}`,
  describe: ({ details }) => {
    const { adopted, fields, replacedBy } = details;
    const paths = listOf(fieldPaths(fields));
    const written = [`${describeOrigin(details)}:`, { lost: fields }];
    if (replacedBy)
      return {
        summary: `The controller replaced ${paths} with ${listOf(replacedBy)}. Applying the source again sets both, and ACK then stops reconciling the object.`,
        evidence: [wideOnly(...written)],
      };
    const reason = adopted
      ? ', likely because adoption replaced the spec with what AWS has'
      : fields.some(({ doubt }) => !doubt)
        ? ': the API server dropped what was sent before the CRD knew it'
        : ', although the CRD knows it';
    return { summary: `The stored object lacks ${paths}${reason}.`, evidence: [...written, ...obstacleLines(fields)] };
  },
  fixes: (finding) => {
    const { fields, replacedBy } = finding.details;
    if (!replacedBy) return restoreFixes(finding);
    const [ids, references] = [listOf(replacedBy), listOf(fieldPaths(fields))];
    const text = `Before the source is applied again, replace ${ids} with ${references} in the live object, in one edit. If that does not last, upgrade the controller.`;
    return [{ stage: 'lasting', text, ifExternal: `Give ${ids} in the source, in place of ${references}.` }];
  },
});

export const unrestoredFields = defineCheck({
  topic: 'fields',
  needs: ['writes'],
  emits: [fieldNotRestored],
  run: ({ writes: { intents } }) =>
    intents.flatMap((intent) => {
      const { kept, stored, origin, crd } = intent;
      if (!stored || !isComparable(intent) || stored.metadata.deletionTimestamp) return [];
      // Controllers omit empty lists when they write an object, so a missing empty list is not a loss.
      const absent = absentFields(kept, stored, schemaOf(crd, versionOf(stored)) ?? {}).filter(
        ({ declared, value }) => declared && !(Array.isArray(value) && value.length === 0),
      );
      const verdicts = new Map(absent.map((field) => [field, classifyAbsence(field, { ...intent, stored }, absent)]));
      const isLoss = (field: AbsentField): boolean =>
        verdicts.get(field) === 'dropped' || (verdicts.get(field) === 'unproven' && !mayBeRebuilt(field, stored));
      const missing = absent.filter((field) => isLoss(field) || isFailedRevision(origin));
      if (missing.length === 0) return findReplacedReferences(absent, intent);
      const dropped = missing.filter((field) => verdicts.get(field) === 'dropped');
      const fields = missing.map((field): WrittenField => {
        const obstacles = findObstacles(field, intent);
        const doubt = obstacles.doubt ?? (dropped.includes(field) ? undefined : 'unproven');
        return { path: field.path, value: field.value, source: origin.source, ...obstacles, doubt };
      });
      const details = { ...origin, fields, adopted: isSpecAdopted(stored), ...planRestoration(dropped, intent) };
      const certain = isFailedRevision(origin) || fields.some(({ doubt }) => !doubt);
      return fieldNotRestored.finding(certain ? 'warning' : 'info', intentSubject(intent), details);
    }),
});

/** Reports the nested references for which the controller has written ids that the user never wrote. */
function findReplacedReferences(absent: readonly AbsentField[], intent: EvaluatedIntent): Finding[] {
  const { kept, stored, origin } = intent;
  const pairs = absent.flatMap((field): [AbsentField, Path][] => {
    const { path } = field;
    // An apply replaces a list whole, ids and all, so a reference in a list's item never ends up beside its id.
    const isInList = path.keys.some((key) => typeof key === 'number');
    if (!stored || isInList || !mayBeRebuilt(field, stored) || !isReferenceField(path.field ?? '')) return [];
    const name = findPairedField(path, Object.keys(fieldsAt(stored, ...path.parent.keys)));
    const id = name === undefined ? undefined : path.parent.child(name);
    return id && dig(kept, ...id.keys) === undefined && findControllerRewrite(id, stored, kept as KubeObject)
      ? [[field, id]]
      : [];
  });
  if (pairs.length === 0) return [];
  const fields = pairs.map(([{ path, value }]): WrittenField => ({
    path,
    value,
    source: origin.source,
    doubt: 'unproven',
  }));
  const details = {
    ...origin,
    fields,
    adopted: false,
    ...planRestoration([], intent),
    replacedBy: pairs.map(([, id]) => id),
  };
  return [fieldNotRestored.finding('info', intentSubject(intent), details)];
}

/** Whether the controller may have removed the field: it rebuilds nested objects from AWS's incomplete replies. */
function mayBeRebuilt({ path }: AbsentField, stored: KubeObject): boolean {
  return path.segments.length > 2 && Number(stored.metadata.generation) > 1 && findAckFinalizer(stored) !== undefined;
}

/** Whether the Helm revision failed, which leaves the object without the new values whatever the CRD declares. */
function isFailedRevision(origin: Origin): boolean {
  return origin.source === 'helm-release' && origin.release.status === 'failed';
}
