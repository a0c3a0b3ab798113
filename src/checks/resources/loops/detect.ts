// Finds loops in specs, in quota errors and in logs.
import { isMarkedReadOnly } from '../../../domain/ack/lifecycle/read-only.ts';
import { supportOf } from '../../../domain/ack/controller/runtime.ts';
import { TABLE_KEY, loopingKeyOf } from '../../../domain/ack/loops/table-key.ts';
import { subjectKey, subjectOf } from '../../../domain/kube/subject.ts';
import type { Facts } from '../../../model/facts.ts';
import { ofKind, quote } from '../../shared/quote.ts';
import type { Loop } from './details.ts';
import { loggedLoops } from './logged.ts';

export type LoopEvidence = Pick<Facts, 'resources' | 'errors' | 'deltas' | 'logged'>;

/** Evidence from the spec, a quota error and the log about the same field of an object is merged into one loop. */
export function loopsIn(facts: LoopEvidence): Loop[] {
  const loops = new Map<string, Loop>();
  for (const loop of [...inSpecs(facts), ...inQuotaErrors(facts), ...loggedLoops(facts)]) {
    const key = `${subjectKey(loop.subject)} ${String(loop.details.path)}`;
    loops.set(key, { ...loop, details: { ...loops.get(key)?.details, ...loop.details } });
  }
  return [...loops.values()];
}

function inSpecs({ resources }: LoopEvidence): Loop[] {
  return resources.flatMap((resource): Loop[] => {
    const { object, owner } = resource;
    const desired = loopingKeyOf(resource);
    const updates =
      (!isMarkedReadOnly(object) || supportOf('read-only', resource) === 'ignored') &&
      !object.metadata.deletionTimestamp;
    const details = { path: TABLE_KEY.path, pattern: 'alias-and-arn', desired } as const;
    return desired && updates ? [{ subject: subjectOf(object), resource, controller: owner?.controller, details }] : [];
  });
}

function inQuotaErrors(facts: LoopEvidence): Loop[] {
  return ofKind(facts.errors, 'encryption-quota')
    .filter(({ resource }) => !resource || loopingKeyOf(resource))
    .map((reportedError) => ({
      ...reportedError,
      details: { path: TABLE_KEY.path, pattern: 'alias-and-arn', ...quote(reportedError) },
    }));
}
