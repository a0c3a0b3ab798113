// Looks up the CloudTrail event of each denial that names no action, and adds what it says to the error.
import { setTimeout } from 'node:timers/promises';
import { lastReconciled } from '../../domain/ack/controller/reconciliation.ts';
import { withoutRequestIds } from '../../domain/ack/errors/aws-error.ts';
import { findCredentialsFault } from '../../domain/ack/errors/credentials.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import type { LoggedHistory } from '../../domain/ack/history/history.ts';
import { findOwnAwsNames, readResourceMetadata } from '../../domain/ack/identity/aws-identity.ts';
import { MAX_RECONCILE_MS } from '../../domain/ack/lifecycle/freshness.ts';
import { RECENT_MS } from '../../domain/ack/loops/repeated-deltas.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { listAwsServices } from '../../domain/aws/arn-matching.ts';
import { parseDeniedEvent, toDenialText, type DeniedEvent } from '../../domain/aws/cloudtrail.ts';
import type { RoleInUse } from '../../domain/aws/role.ts';
import { findGlobalRegion, parseArn, parsePrincipal } from '../../domain/iam/arn.ts';
import { findFailedOperation, parseDenials, withoutUserInput, type Denial } from '../../domain/iam/denial.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { groupBy, once, uniqueBy } from '../../lib/collections.ts';
import type { Sources } from '../sources.ts';
import type { AwsSession } from './session.ts';

const WHAT = 'CloudTrail';
/** LookupEvents allows two requests a second. */
const PAUSE_MS = 500;
const MAX_REQUESTS = 12;
const MAX_PAGES = 4;
/** A status is written just after the call that failed, and both times are in whole seconds. */
const SAME_MOMENT_MS = 5000;

interface Search {
  error: ClassifiedError;
  denial: Denial;
  region?: string;
  EventName?: string;
  EventSource?: string;
  /** Of the error and of its logged repeats: CloudTrail lags by minutes, so it often has only an earlier one. */
  requestIds: string[];
  times: number[];
  /** Set only if there is no request id. */
  caller?: string;
  service?: string;
  event?: DeniedEvent;
  wasRead?: boolean;
}

export async function addCloudTrailEvents(
  errors: ClassifiedError[],
  histories: ReadonlyMap<KubeObject, LoggedHistory>,
  findRoles: () => Promise<RoleInUse[]>,
  { aws, inventory }: Sources,
): Promise<ClassifiedError[]> {
  if (!aws) return errors;
  const roles = once(
    async () => new Map((await findRoles()).flatMap(({ arn, resources }) => resources.map((each) => [each, arn]))),
  );
  const planned = await Promise.all(errors.map((error) => planSearch(error, histories, roles, aws)));
  const searches = planned.filter((search) => search !== undefined);
  let requests = 0;

  const lookUp = async (AttributeKey: 'EventName' | 'EventSource', group: [Search, ...Search[]]): Promise<true> => {
    const [{ region, [AttributeKey]: AttributeValue }] = group;
    const times = group.some((each) => each.times.length === 0) ? [] : group.flatMap((each) => each.times);
    const [first, last] = [times.sort((a, b) => a - b)[0], times.at(-1)];
    const input = {
      LookupAttributes: [{ AttributeKey, AttributeValue }],
      StartTime: first === undefined ? undefined : new Date(first - MAX_RECONCILE_MS),
      EndTime: last === undefined ? undefined : new Date(last + MAX_RECONCILE_MS),
    };
    const events: DeniedEvent[] = [];
    const limit = Math.min(requests + MAX_PAGES, MAX_REQUESTS);
    if (requests > 0) await setTimeout(PAUSE_MS);
    for await (const { Events = [], NextToken } of aws.pages('cloudtrail:LookupEvents', input, region)) {
      events.push(...Events.flatMap(({ CloudTrailEvent }) => parseDeniedEvent(CloudTrailEvent) ?? []));
      const byId = new Map(events.map((event) => [event.requestId, event]));
      for (const search of group) {
        search.event = search.requestIds.map((id) => byId.get(id)).find(Boolean);
        // An unread page could hold a second candidate.
        if (!NextToken && search.caller) search.event = findOnlyMatch(search, events);
        search.wasRead ||= !NextToken;
      }
      if (++requests >= limit || !NextToken || group.every(({ event }) => event)) break;
      await setTimeout(PAUSE_MS);
    }
    return true;
  };
  // Some of S3's and Lambda's events are not named as their operations are, and version 1 of the Go SDK names none.
  for (const key of ['EventName', 'EventSource'] as const) {
    const open = searches.filter((search) => search[key] && !search.event);
    for (const group of groupBy(open, (search) => `${search.region} ${search[key]}`).values()) {
      if (requests >= MAX_REQUESTS) break;
      if (!(await inventory.gaps.attempt('aws-unread', WHAT, lookUp(key, group)))) return enrich(errors, searches);
    }
  }
  if (searches.some(({ event, wasRead }) => !event && !wasRead))
    inventory.gaps.add('aws-unread', WHAT, 'it has too many events to search for every denial');
  return enrich(errors, searches);
}

function enrich(errors: ClassifiedError[], searches: readonly Search[]): ClassifiedError[] {
  const byError = new Map(searches.map((search) => [search.error, search]));
  return errors.map((error): ClassifiedError => {
    const { event, denial, wasRead } = byError.get(error) ?? {};
    if (!event || !denial) return wasRead ? { ...error, cloudTrail: 'not-found' } : error;
    const { text, result } = toDenialText(event, denial);
    return { ...error, text: `${error.text} CloudTrail, RequestID: ${event.requestId}, ${text}`, cloudTrail: result };
  });
}

/** Undefined unless the error is a denial that names no action, and something would identify its event. */
async function planSearch(
  error: ClassifiedError,
  histories: ReadonlyMap<KubeObject, LoggedHistory>,
  roles: () => Promise<Map<ManagedResource, string>>,
  aws: AwsSession,
): Promise<Search | undefined> {
  const { kind, parsed, context = '', resource, controller, source } = error;
  if (kind !== 'aws-refusal' || parsed.kind !== 'aws-refusal') return undefined;
  const text = withoutUserInput(`${error.text}\n${context}`);
  const [denial] = parseDenials(text);
  const user = denial && !denial.action && !findCredentialsFault(text) && (await aws.caller());
  if (!denial || !user) return undefined;
  const recorded = (key: 'arn' | 'region' | 'ownerAccountID') => resource && readResourceMetadata(resource.object, key);
  if (!(await aws.isInAccount(recorded('ownerAccountID') ?? user.account, "a denial's CloudTrail event")))
    return undefined;

  const failure = withoutRequestIds(error.text);
  const logged = (resource && histories.get(resource.object)?.log) ?? [];
  const repeats = logged
    .filter((entry) => entry.type === 'error')
    .filter((entry) => (logged.at(-1)?.time ?? 0) - (entry.time ?? 0) <= 2 * RECENT_MS)
    .filter((entry) => withoutRequestIds(entry.text).includes(failure) && entry.text.includes(parsed.operation ?? ''))
    .reverse();
  const requestIds = [context, error.text, ...repeats.map((entry) => entry.text)].flatMap(
    (each) => parseDenials(withoutUserInput(each))[0]?.requestId ?? [],
  );
  const written = resource && source.startsWith('ACK.') ? lastReconciled(resource.object) : undefined;
  const times = [written, ...repeats.map(({ time }) => time)].filter((time) => time !== undefined);

  const EventName = parsed.operation;
  const called = findFailedOperation(text)?.replace(/ \w+$/, '').replaceAll(' ', '').toLowerCase();
  const service = parseArn(recorded('arn'))?.service ?? serviceOfGroup(resource?.crd.spec.group ?? '');
  const prefix = called ?? service ?? controller?.service;
  const region =
    findGlobalRegion(prefix ?? '', user.partition) ?? recorded('region') ?? resource?.owner?.settings?.region;
  const search = { error, denial, region, EventName, requestIds, times };
  if (requestIds.length > 0)
    return prefix || EventName ? { ...search, EventSource: prefix && `${prefix}.amazonaws.com` } : undefined;
  const caller = EventName && resource && times.length > 0 && (denial.principal ?? (await roles()).get(resource));
  return caller ? { ...search, caller, service: called } : undefined;
}

/**
 * One role is often denied a call for several objects, and a Capability's for several services with a call of one name.
 * So the event must be about this object if it names a resource, and the events of that moment must all say the same.
 */
function findOnlyMatch(search: Search, events: readonly DeniedEvent[]): DeniedEvent | undefined {
  const { caller, service, times, denial, error } = search;
  if (!error.resource) return undefined;
  const wanted = parsePrincipal(caller);
  const services = [service, ...listAwsServices(error.resource.crd)];
  const names = Object.values(findOwnAwsNames(error.resource)).flat();
  const matches = events.filter((event) => {
    const { caller: by, call, time = 0, isIndirect } = event;
    const { name, account } = parsePrincipal(by) ?? {};
    if (!wanted || name !== wanted.name || account !== wanted.account || isIndirect) return false;
    if (!services.includes(call.split(':')[0]) || times.every((each) => Math.abs(each - time) > SAME_MOMENT_MS))
      return false;
    const target = event.resource ?? parseDenials(event.message)[0]?.resource ?? '*';
    return (
      target.endsWith('*') ||
      names.some((each) => `:${target}`.replaceAll('/', ':').endsWith(`:${each.replaceAll('/', ':')}`))
    );
  });
  const [only, another] = uniqueBy(matches, (event) => toDenialText(event, denial).text);
  return another ? undefined : only;
}
