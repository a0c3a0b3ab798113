// Collects errors from the objects' conditions, from logs and from --message.
import { findConditionError } from '../../domain/ack/lifecycle/conditions.ts';
import type { ControllerState } from '../../domain/ack/controller/controller-state.ts';
import type { Controller } from '../../domain/ack/controller/controller.ts';
import { isTransientDeletionError } from '../../domain/ack/errors/transient-deletion-error.ts';
import { isFirstFailure } from '../../domain/ack/history/history.ts';
import { findLogEvidence, type LogEvidence } from '../../domain/ack/logs/log-evidence.ts';
import type { Log } from '../../domain/ack/logs/log.ts';
import { classifyErrors, type ClassifiedError, type ReportedError } from '../../domain/ack/errors/reported-error.ts';
import { controllerSubject, serviceOfGroup } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { groupBy, once } from '../../lib/collections.ts';
import { hasNoPod } from '../aws/capability-log.ts';
import { addCloudTrailEvents } from '../aws/cloudtrail.ts';
import { findRolesInUse } from '../aws/roles.ts';
import type { Inventory } from '../cluster/inventory.ts';
import type { Providers, Sources } from '../sources.ts';
import { addLastEdits } from './last-edits.ts';

const EMPTY_LOG = { cause: 'absent', message: 'it is empty, which does not show that all is well' } as const;
/** Delivery to CloudWatch Logs is not immediate, so a shorter silence does not show that a loop has stopped. */
const DELIVERY_LAG_MS = 5 * 60_000;

export function errorProviders(
  sources: Sources,
  facts: Providers<'resources' | 'controllers' | 'named' | 'capabilityLogs'>,
  now: number,
): Providers<'errors' | 'deltas' | 'histories'> {
  const { request, inventory } = sources;
  const { messages = [], logs: givenLogs = [] } = request.evidence ?? {};
  const hasWords = Boolean(request.scope.objects?.words.length);

  const logged = once(async (): Promise<LogEvidence[]> => {
    const [resources, controllers] = await Promise.all([facts.resources(), facts.controllers()]);
    // An empty log leaves the run incomplete only if there is nothing else to go by.
    const hasOtherInput =
      request.scope.objects ??
      request.scope.access?.install ??
      messages[0] ??
      givenLogs.find(({ log }) => log.lines > 0);
    for (const { name } of givenLogs.filter(({ log }) => log.lines === 0))
      inventory.gaps.add('logs-unread', `the log in ${name}`, EMPTY_LOG, !hasOtherInput);
    const byOwner = groupBy(resources, ({ owner }) => owner);
    const byService = groupBy(resources.filter(hasNoPod), ({ crd }) => serviceOfGroup(crd.spec.group));
    const delivered = [...(await facts.capabilityLogs())].map(([service, log]) =>
      findLogEvidence({
        logs: [log],
        subject: controllerSubject(service),
        resources: byService.get(service) ?? [],
        wholeLog: false,
        anyObject: false,
        readAt: now - DELIVERY_LAG_MS,
      }),
    );
    return [
      ...controllers.flatMap((state) => {
        const { controller, logs, outage } = state;
        if (!controller.workload) return [];
        const [subject, owned] = [subjectOf(controller.workload.deployment), byOwner.get(state) ?? []];
        const wholeLog = outage !== undefined;
        const readAt = wholeLog ? undefined : now;
        return findLogEvidence({ logs, subject, controller, resources: owned, wholeLog, anyObject: false, readAt });
      }),
      ...delivered,
      ...givenLogs.map(({ name, log }) => {
        const evidence = findLogEvidence({
          logs: [log],
          subject: { kind: 'Log', name },
          resources,
          wholeLog: true,
          anyObject: !hasWords,
        });
        return attributeTo(evidence, guessFailingController(log, controllers));
      }),
    ];
  });

  const loggedHistories = once(async () => {
    // A log from --logs comes last, and replaces the pod's log for the objects that it mentions.
    const all = (await logged()).flatMap(({ histories }) => [...histories]);
    return new Map([...all, ...all.filter(([, { log, previousObject }]) => log.length + previousObject.length > 0)]);
  });

  return {
    deltas: async () => (await logged()).flatMap(({ deltas }) => deltas),
    histories: once(async () => {
      const [resources, named, fromLogs] = await Promise.all([facts.resources(), facts.named(), loggedHistories()]);
      return addLastEdits(resources, fromLogs, named, sources, now);
    }),
    errors: once(async () => {
      const resources = await facts.resources();
      const inLogs = (await logged()).flatMap(({ errors }) => errors);
      // If exactly one object was selected by name or type, assume that --message is about it.
      const only = hasWords && resources.length === 1 ? resources[0] : undefined;
      const errors = classifyErrors([
        ...resources.flatMap(readConditionError),
        ...(await dropErrorsForInstalledCrds(inLogs, inventory)),
        ...messages.map((text, index): ReportedError => ({
          text,
          source: 'message',
          subject: only ? subjectOf(only.object) : { kind: 'Message', name: String(index + 1) },
          resource: only,
          controller: only?.owner?.controller,
        })),
      ]);
      const histories = await loggedHistories();
      const findRoles = async () => findRolesInUse(await facts.controllers(), resources, sources);
      return (await addCloudTrailEvents(errors, histories, findRoles, sources)).map((error): ClassifiedError => {
        const { resource, source, kind } = error;
        if (!resource || kind !== 'unknown' || source === 'message') return error;
        const history = histories.get(resource.object);
        const mayClear =
          (history && isFirstFailure(resource.object, history, now)) || isTransientDeletionError(error, history, now);
        return mayClear ? { ...error, kind: 'wait' } : error;
      });
    }),
  };
}

const UNSERVED_KIND = /no matches for kind "(\w+)" in version "([\w.-]+\/\w+)"/;

/** A controller logs a missing CRD but not its arrival, so drop such errors if the CRD is now installed. */
async function dropErrorsForInstalledCrds(errors: ReportedError[], inventory: Inventory): Promise<ReportedError[]> {
  const unservedKind = ({ text, controller, resource }: ReportedError): string | undefined =>
    controller && !resource ? UNSERVED_KIND.exec(text)?.slice(1).join(' ') : undefined;
  if (!errors.some(unservedKind)) return errors;
  const kinds = [...((await inventory.definitions.crds())?.values() ?? [])].flatMap(({ spec }) =>
    spec.versions.flatMap(({ name, served }) => (served ? `${spec.names.kind} ${spec.group}/${name}` : [])),
  );
  return errors.filter((error) => !kinds.includes(unservedKind(error) ?? ''));
}

/** A log from --logs identifies no pod. If exactly one controller that could have written it is failing, assume it. */
function guessFailingController({ service }: Log, controllers: readonly ControllerState[]): Controller | undefined {
  const [suspect, another] = controllers.filter(
    ({ controller, outage }) =>
      (outage?.state === 'crashing' || outage?.state === 'not-ready') &&
      (service ?? controller.service) === controller.service,
  );
  return another ? undefined : suspect?.controller;
}

function attributeTo(evidence: LogEvidence, controller: Controller | undefined): LogEvidence {
  if (!controller?.workload) return evidence;
  const subject = subjectOf(controller.workload.deployment);
  const errors = evidence.errors.map((error) =>
    error.subject.kind === 'Log' ? { ...error, subject, controller } : error,
  );
  return { ...evidence, errors };
}

function readConditionError(resource: ManagedResource): ReportedError[] {
  const error = findConditionError(resource.object);
  return error
    ? [{ ...error, subject: subjectOf(resource.object), resource, controller: resource.owner?.controller }]
    : [];
}
