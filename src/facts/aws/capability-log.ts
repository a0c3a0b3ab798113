// Reads the end of an EKS Capability's log from CloudWatch Logs.
import type { FilteredLogEvent } from '@aws-sdk/client-cloudwatch-logs';
import type { Log } from '../../domain/ack/logs/log.ts';
import { RECENT_MS } from '../../domain/ack/loops/repeated-deltas.ts';
import type { ManagedResource } from '../../domain/ack/resource.ts';
import { splitLog } from '../../domain/aws/capability-log.ts';
import { parseArn } from '../../domain/iam/arn.ts';
import type { Sources } from '../sources.ts';
import type { AwsSession } from './session.ts';

const WHAT = "the EKS Capability's log";
const LOG_TYPE = 'EKS_CAPABILITY_ACK_LOGS';
const STEP = `deliver ${LOG_TYPE} to a CloudWatch log group of its own, or pass an export to \`why --logs\``;
const WINDOW_MS = 3_600_000;
/** A page holds up to 1 MB. */
const MAX_PAGES = 10;

interface LogGroup {
  name: string;
  region: string;
  /** The log types of the other sources that deliver to it. */
  otherTypes: (string | undefined)[];
}

/** By service. Empty without --aws, and if none of the objects is left to a Capability. */
export async function readCapabilityLogs(
  resources: readonly ManagedResource[],
  sources: Sources,
  now: number,
): Promise<Map<string, Log>> {
  const { aws, inventory, request } = sources;
  const served = aws && !request.evidence?.logs.some(({ log }) => log.lines > 0) ? resources.filter(hasNoPod) : [];
  const capability = served.length > 0 ? await sources.capability() : undefined;
  if (!aws || !capability?.arn) return new Map();
  const addGap = (reason: string, affectsResult = true): void =>
    inventory.gaps.add('aws-unread', WHAT, reason, affectsResult);

  const group = await findLogGroup(capability.arn, aws);
  if (typeof group === 'string') addGap(`${group}; ${STEP}`);
  if (typeof group !== 'object') return new Map();
  // Another cluster may have objects of the same names, so only the lines that name this Capability can be used.
  const isShared = group.otherTypes.includes(LOG_TYPE);
  const read = readNewest(group, isShared ? `"${capability.arn}"` : undefined, aws, now);
  const { events, isCut } = (await inventory.gaps.attempt('aws-unread', WHAT, read)) ?? {};
  if (!events) return new Map();

  const lines = events.map(({ timestamp = now, message = '' }) => `${new Date(timestamp).toISOString()} ${message}`);
  const isMixed = !isShared && group.otherTypes.length > 0;
  const { byService, lacksFields } = splitLog(lines, served, isMixed);
  const coveredMs = now - (events[0]?.timestamp ?? now);
  if (isCut)
    addGap(`it is too long; only its last ${Math.floor(coveredMs / 60_000)} min were read`, coveredMs < RECENT_MS);
  else if (events.length === 0 && isShared) addGap(`another cluster's log is in ${group.name} too; ${STEP}`);
  else if (events.length === 0) addGap(`${group.name} has no line from the last hour`, false);
  if (isMixed) addGap(`other logs are in ${group.name} too, so only lines that name an ACK service were used`, false);
  if (lacksFields) addGap("some lines are not JSON, or lack the object's name or its differences");
  return byService;
}

/** AWS's migration guide has users scale their own controller to zero once the Capability runs. */
export const hasNoPod = ({ candidates }: ManagedResource): boolean =>
  candidates.every(({ outage }) => outage?.state === 'scaled-to-zero');

/** The log group, or why there is none. Undefined, with a gap, if that cannot be read. */
async function findLogGroup(capabilityArn: string, aws: AwsSession): Promise<LogGroup | string | undefined> {
  const { region } = parseArn(capabilityArn) ?? {};
  const sourcePages = await aws.list(WHAT, 'logs:DescribeDeliverySources', {}, region);
  if (!sourcePages) return undefined;
  const sources = sourcePages.flatMap(({ deliverySources = [] }) => deliverySources);
  const own = sources.find(
    ({ logType, resourceArns }) => logType === LOG_TYPE && resourceArns?.includes(capabilityArn),
  );
  if (!own) return 'it is not delivered';

  const [deliveryPages, destinationPages] = await Promise.all([
    aws.list(WHAT, 'logs:DescribeDeliveries', {}, region),
    aws.list(WHAT, 'logs:DescribeDeliveryDestinations', {}, region),
  ]);
  if (!deliveryPages || !destinationPages) return undefined;
  const destinations = destinationPages.flatMap(({ deliveryDestinations = [] }) => deliveryDestinations);
  const targets = new Map(
    destinations.map((each) => [each.arn, parseArn(each.deliveryDestinationConfiguration?.destinationResourceArn)]),
  );
  const deliveries = deliveryPages
    .flatMap((page) => page.deliveries ?? [])
    .map(({ deliverySourceName: source, deliveryDestinationArn, deliveryDestinationType: type }) => {
      const target = targets.get(deliveryDestinationArn);
      const name = target?.service === 'logs' ? /^log-group:([^:]+)/.exec(target.resource)?.[1] : undefined;
      return { source, type, name, region: target?.region ?? '' };
    });
  const ours = deliveries.filter(({ source }) => source === own.name);
  const types = new Map(sources.map(({ name, logType }) => [name, logType]));
  const groups = ours.flatMap(({ name, region: where }) => {
    const others = deliveries.filter((each) => each.name === name && each.source !== own.name);
    return name ? { name, region: where, otherTypes: others.map(({ source }) => types.get(source)) } : [];
  });
  const [best] = groups.sort((a, b) => a.otherTypes.length - b.otherTypes.length);
  if (best) return best;
  if (ours.length === 0) return 'it is not delivered';
  // Only an account's own destinations are listed.
  return `it goes to ${ours.some(({ type }) => type === 'CWL') ? 'another account' : 'S3 or Firehose'}`;
}

/** Returns the events oldest first. A page may be empty though more follow, so only the last one ends the log. */
async function readNewest(
  { name, region }: LogGroup,
  filterPattern: string | undefined,
  aws: AwsSession,
  now: number,
): Promise<{ events: FilteredLogEvent[]; isCut: boolean }> {
  const input = { logGroupName: name, startTime: now - WINDOW_MS, startFromHead: false, filterPattern };
  const pages: FilteredLogEvent[][] = [];
  let isCut = false;
  for await (const { events = [], nextToken } of aws.pages('logs:FilterLogEvents', input, region)) {
    isCut = pages.push(events) === MAX_PAGES && Boolean(nextToken);
    if (isCut) break;
  }
  const events = pages.flat();
  const timeOf = (event?: FilteredLogEvent): number => event?.timestamp ?? now;
  // `startFromHead` is recent. An endpoint that ignores it gives the oldest lines, whose errors may have cleared since.
  // So a cut log counts only if it is seen to run backwards.
  if (timeOf(events[0]) > timeOf(events.at(-1))) events.reverse();
  else if (isCut) return { events: [], isCut };
  return { events: events.sort((a, b) => timeOf(a) - timeOf(b)), isCut };
}
