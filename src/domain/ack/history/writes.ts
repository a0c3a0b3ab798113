// What managedFields and the status say about when an object's spec and its AWS resource came to be as they are.
import { entriesOf, textAt, timeAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { fieldsOwnedIn, specWritesOf, writesOf, type Write } from '../../kube/managed-fields.ts';
import type { KubeObject } from '../../kube/object.ts';
import { isControllerWrite } from '../crds/write-record.ts';

/** Kubernetes and AWS give times in whole seconds, so two times that differ by less may be one moment. */
export const SAME_MOMENT_MS = 2000;
/** Longer than a create, an update or a deletion takes, during which some controllers log nothing. */
export const SLOWEST_CHANGE_MS = 3_600_000;

export const creationOf = ({ metadata }: KubeObject): number | undefined => timeAt(metadata, 'creationTimestamp');

/** The controller's last write of the finalizer, an annotation or the spec. */
export function findControllerWrite(object: KubeObject): Write | undefined {
  return writesOf(object).find((write) => !write.subresource && isControllerWrite(write));
}

/** Whether the write owns values from AWS's reply. Some releases add their own tags before the resource exists. */
export function copiedFromAws(write: Write | undefined): boolean {
  return write?.spec !== undefined && fieldsOwnedIn(JSON.parse(write.spec)).some((field) => field !== 'tags');
}

/** Whether the object's generation shows that nobody but the controller had changed the spec by `generation`. */
export function wasNeverEdited(object: KubeObject, generation = Number(object.metadata.generation)): boolean {
  return generation === 1 || (object.metadata.generation === 2 && findControllerWrite(object)?.spec !== undefined);
}

/** The controller's one write to the spec, after a create, raises the generation too. */
export function wasEditedAtMostOnce(object: KubeObject): boolean {
  return Number(object.metadata.generation) <= (specWritesOf(object).some(isControllerWrite) ? 3 : 2);
}

/** The writes to the spec since the object was created, by anyone but the controller. One may have changed only a label. */
export function listUserWrites(object: KubeObject): Write[] {
  const created = creationOf(object) ?? 0;
  return wasNeverEdited(object)
    ? []
    : specWritesOf(object).filter((write) => !isControllerWrite(write) && (write.time ?? 0) > created);
}

export function latestOf(...times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.max(...known) : undefined;
}

const CREATION_FIELD = /creat(?:e|ed|ion)(?:At|Date|Time|Timestamp|DateTime)?$/i;

/** The route53 controller ends the token that makes its create idempotent with the time in milliseconds. */
const CALLER_REFERENCE = /(?:^|-)(1\d{12})$/;

/** When AWS says that it created the resource. A snapshot also has its source's time, so the earliest is taken. */
export function findAwsCreation({ status }: KubeObject): { path: Path; time: number } | undefined {
  const [, called] = CALLER_REFERENCE.exec(textAt(status, 'callerReference') ?? '') ?? [];
  if (called) return { path: Path.of('status', 'callerReference'), time: Number(called) };
  return entriesOf(status)
    .flatMap(([field, value]) => {
      const time = CREATION_FIELD.test(String(field)) && /^\d{4}-/.test(String(value)) && timeAt(status, field);
      return time ? { path: Path.of('status', field), time } : [];
    })
    .sort((a, b) => a.time - b.time)[0];
}
