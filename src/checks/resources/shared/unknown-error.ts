// Identifies the errors that no check explains, and says what is known of them.
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import { readRefusedStates } from '../../../domain/ack/errors/own-state.ts';
import { says } from '../../../domain/ack/errors/patterns.ts';
import type { Path } from '../../../domain/crd/path.ts';
import { findRecentDeletion, EMPTY_HISTORY, type History } from '../../../domain/ack/history/history.ts';
import { readAwsStates, showsWorkUnderWay } from '../../../domain/ack/lifecycle/aws-state.ts';
import { MAX_RECONCILE_MS } from '../../../domain/ack/lifecycle/freshness.ts';
import { findLoopingKey } from '../../../domain/ack/loops/rules.ts';
import { MAX_BACKOFF_MS } from '../../../domain/ack/references/reference-targets.ts';
import { toManifestField } from '../../../domain/ack/values/manifest-field.ts';
import { findRefusedUpdate } from '../../../domain/ack/values/refused-update.ts';
import { findLongestQuotedField, findMentions, isOwnName } from '../../../domain/ack/values/mentions.ts';
import { traceError } from '../../../domain/ack/values/trace-error.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf, timeSince } from '../../../lib/phrases.ts';
import { timeAt } from '../../../lib/values.ts';
import type { Facts } from '../../../model/facts.ts';
import type { Fix } from '../../../model/fix.ts';
import { type Message, sentence, type Line } from '../../../model/message.ts';

/** Whether no dedicated check handles this kind of error. */
export function isUnexplained({ kind, resource }: ClassifiedError): boolean {
  return (
    kind === 'unknown' ||
    kind === 'missing-crd' ||
    (kind === 'encryption-quota' && resource !== undefined && !findLoopingKey(resource))
  );
}

export interface AwsErrorDetails {
  /** AWS's error code, if the error came from AWS. */
  awsCode?: string;
  operation?: string;
  /** The spec field whose value appears in the error message. */
  mentions?: string;
  /** The fields that the failing update is for, by the controller's log or by the last edit. */
  changes?: { source: 'log' | 'edit'; paths: string[] };
  /** The fields whose names the message has words of. It is a guess, which nothing else confirms. */
  resembles?: string[];
  /** The resource's state, if the error is about a state. */
  state?: { path: string; value: string };
  /** The error is about the resource's own state, and that state does not pass by itself. */
  steady?: true;
  /** When the controller deleted the AWS resource of an earlier object of this name, if that was just before. */
  previousDeletedAt?: string;
  failures?: Failures;
}

/** The unbroken series of failed reconciles with which the object's log ends. */
interface Failures {
  first: string;
  last: string;
  /** The log begins too late to show that `first` was the first. */
  cutOff: boolean;
}

const MAX_GUESSES = 3;
/** A reconcile that finds nothing to do logs nothing, so a longer silence than the longest back-off may hide one. */
const MAX_SILENCE_MS = MAX_BACKOFF_MS + MAX_RECONCILE_MS;

function findFailures({ reconciles, logStart }: History, created = 0): Failures | undefined {
  const times = reconciles.map(({ outcome, time }) => (outcome === 'failed' ? time : undefined));
  const start = times.findLastIndex((time = 0, index) => time - (times[index - 1] ?? -Infinity) > MAX_SILENCE_MS);
  const [first, last] = [times[start], times.at(-1)];
  if (first === undefined || last === undefined) return undefined;
  const cutOff = start === 0 && created < (logStart ?? first) && first - (logStart ?? first) <= MAX_SILENCE_MS;
  return { first: new Date(first).toISOString(), last: new Date(last).toISOString(), cutOff };
}

/** The state of an object that the controller keeps retrying, with its age if the log reaches up to the present. */
export function failingState({ failures }: AwsErrorDetails, now: number): Pick<Message, 'state' | 'age'> {
  if (!failures || now - Date.parse(failures.last) > MAX_SILENCE_MS || now - Date.parse(failures.first) < 60_000)
    return { state: 'failing' };
  return { state: 'failing', age: `${failures.cutOff ? 'over ' : ''}${timeSince(failures.first, now)}` };
}

export function toAwsErrorDetails(error: ClassifiedError, histories: Facts['histories']): AwsErrorDetails {
  const { parsed, resource } = error;
  const { awsCode, operation } = parsed;
  if (!resource) return { awsCode, operation };
  const history = histories.get(resource.object) ?? EMPTY_HISTORY;
  const inManifest = (fields: { path: Path }[]): string[] =>
    unique(fields.map(({ path }) => String(toManifestField(path, resource))));
  const update = findRefusedUpdate(error, history);
  const paths = inManifest(update?.changes.map((change) => change.whole ?? change) ?? []);
  const isUntraced = parsed.rejectsValues && traceError(error, history).length === 0;
  const suspects = isUntraced && paths.length === 0 ? findMentions(parsed, resource) : [];
  const named = suspects.filter(({ given, named: how, value }) => given && how && !isOwnName(value, resource));
  const guesses = named.some((each) => each.named !== 'word') ? named.filter((each) => each.named !== 'word') : named;
  const [state] = says('state-code', awsCode ?? '') ? readAwsStates(resource) : [];
  const ownStates = readRefusedStates(parsed, resource);
  const isSteady = ownStates.length > 0 && ownStates.every(({ nature }) => nature === 'steady');
  const deleted = findRecentDeletion(resource.object, history);
  return {
    awsCode,
    operation,
    mentions: findLongestQuotedField(parsed, resource)?.toString(),
    changes: update && paths.length > 0 ? { source: update.source, paths } : undefined,
    resembles: guesses.length > 0 && guesses.length <= MAX_GUESSES ? inManifest(guesses) : undefined,
    state: state && { path: String(state.path), value: state.value },
    steady: (isSteady && !showsWorkUnderWay(resource.object)) || undefined,
    previousDeletedAt: deleted === undefined ? undefined : new Date(deleted).toISOString(),
    failures: findFailures(history, timeAt(resource.object.metadata, 'creationTimestamp')),
  };
}

/** What came before the error. */
export function historyLines({ changes, resembles, state, previousDeletedAt }: AwsErrorDetails, now: number): Line[] {
  const source =
    changes?.source === 'log' ? 'The error follows a logged difference in' : 'The last edit of the spec changed';
  return [
    ...(changes ? [sentence`${source} ${{ names: changes.paths }}.`] : []),
    ...(state ? [`${state.path} is ${state.value}.`] : []),
    ...(previousDeletedAt
      ? [
          `The controller deleted the resource of an earlier object of this name ${timeSince(previousDeletedAt, now)} ago.`,
        ]
      : []),
    ...(resembles ? [sentence`The error's words suggest ${{ names: resembles }}, but nothing confirms that.`] : []),
  ];
}

export function summarizeAwsError({ awsCode, operation }: AwsErrorDetails): string | undefined {
  return awsCode && `AWS refuses ${operation ?? 'the call'} with ${awsCode}`;
}

export function formatApiReference(operation: string | undefined): string {
  return `AWS's API reference${operation ? ` for ${operation}` : ''}`;
}

export function unknownErrorFix({ awsCode, operation, mentions, changes, steady }: AwsErrorDetails): Fix {
  const suspect = { stage: 'objects', edits: mentions ? [mentions] : undefined, reconciles: 'perhaps' } as const;
  const changed = changes && listOf(changes.paths, Infinity);
  if (!awsCode) {
    const start = mentions ? `Check ${mentions}, whose value the error repeats, and search` : 'Search';
    const search = `The cause is not known. ${start} aws-controllers-k8s/community for the error`;
    const text = `${search}; log.level=debug in the chart's values shows the step that fails.`;
    return { ...suspect, text, ifExternal: `${search}.` };
  }
  if (steady && changes?.source === 'log')
    return {
      stage: 'objects',
      reconciles: true,
      text: `If the error lasts, set ${changed} to what AWS has. Nothing is under way in AWS, so it does not take this update for this resource.`,
    };
  if (says('state-code', awsCode) || /InUse|Conflict/.test(awsCode))
    return {
      stage: 'aws',
      text: `Look up the state of the resource in AWS, and of those that it uses: ${awsCode} usually means that one of them must change state first.`,
    };
  const reference = formatApiReference(operation);
  if (changed) return { stage: 'objects', text: `The cause is not known. Check ${changed} against ${reference}.` };
  return {
    ...suspect,
    text: mentions
      ? `The cause is not known. Check ${mentions}, whose value the error repeats, against ${reference}.`
      : `The cause is not known. Find the failed ${operation ? `${operation} ` : ''}call in CloudTrail, and check what it sent against AWS's API reference.`,
  };
}
