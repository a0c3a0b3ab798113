import { versionOf, type KubeObject } from '../../cluster/object.ts';
import type { JudgedIntent } from '../../facts/field-facts.ts';
import type { Restoration, WrittenField } from '../../report/details/fields.ts';
import { subjectOf, type Subject } from '../../report/finding.ts';
import type { AbsentField } from '../../schema/absent-fields.ts';
import { resourceTypeOf } from '../../schema/crd.ts';
import { guardsAlong, patchAdding } from '../../schema/patch.ts';
import type { Path } from '../../schema/path.ts';
import { idFieldOf } from '../../schema/references.ts';
import { dig, isFields } from '../../values.ts';

export function subjectOfIntent({ stored, written }: JudgedIntent): Subject {
  return subjectOf(stored ?? written);
}

/** Tells apart two documents that define one object, as overlays do. */
export function keyOfIntent({ origin }: Pick<JudgedIntent, 'origin'>): string {
  return origin.source === 'file' ? `${origin.file} ${origin.document}` : '';
}

/** A conversion webhook can move fields, so the written and stored shapes compare only without one. */
export function isComparable({ written, stored, crd }: JudgedIntent): boolean {
  return (
    stored !== undefined &&
    (versionOf(written) === versionOf(stored) || dig(crd.spec, 'conversion', 'strategy') !== 'Webhook')
  );
}

export function obstaclesTo(
  field: AbsentField | undefined,
  { stored, written }: JudgedIntent,
): Pick<WrittenField, 'frozen' | 'conflictsWith'> {
  if (!field || !stored) return {};
  return { ...(field.frozen && { frozen: true }), conflictsWith: conflictingId(field, stored, written) };
}

/** Someone has set the id in place of the lost reference, and ACK refuses an object with both. */
function conflictingId({ path, storedPath }: AbsentField, stored: KubeObject, written: KubeObject): Path | undefined {
  const siblings = dig(stored, ...storedPath.parent.keys);
  const id = isFields(siblings) ? idFieldOf(path.field ?? '', Object.keys(siblings)) : undefined;
  return id && dig(written, ...path.parent.keys, id) === undefined ? storedPath.parent.child(id) : undefined;
}

export function restoration(fields: AbsentField[], intent: JudgedIntent): Restoration {
  const { crd, stored } = intent;
  const { plural, version, group } = resourceTypeOf(crd);
  const resource = crd.spec.versions.length > 1 ? `${plural}.${version}.${group}` : crd.metadata.name;
  const restorable = fields.filter((field) => !field.frozen && !obstaclesTo(field, intent).conflictsWith);
  if (restorable.length === 0) return { resource };
  const additions = restorable.map(({ storedPath, value }) => ({ path: storedPath, value }));
  return {
    resource,
    patch: patchAdding(
      additions,
      additions.flatMap(({ path }) => guardsAlong(path, stored)),
    ),
  };
}
