// Identifies the errors that no check explains, and builds a generic summary and fix for them.
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import { readRefusedStates } from '../../../domain/ack/errors/own-state.ts';
import { says } from '../../../domain/ack/errors/patterns.ts';
import { findRecentDeletion } from '../../../domain/ack/errors/recent-deletion.ts';
import type { Path } from '../../../domain/crd/path.ts';
import { EMPTY_HISTORY } from '../../../domain/ack/history/history.ts';
import { readAwsStates, showsWorkUnderWay } from '../../../domain/ack/lifecycle/aws-state.ts';
import { findLoopingKey } from '../../../domain/ack/loops/rules.ts';
import { toManifestField } from '../../../domain/ack/values/manifest-field.ts';
import { findRefusedUpdate } from '../../../domain/ack/values/refused-update.ts';
import { findLongestQuotedField, findSuspects, isOwnName } from '../../../domain/ack/values/signs.ts';
import { traceError } from '../../../domain/ack/values/trace-error.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf, timeSince } from '../../../lib/phrases.ts';
import type { Facts } from '../../../model/facts.ts';
import type { Fix } from '../../../model/fix.ts';
import { sentence, type Line } from '../../../model/message.ts';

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
  namesakeDeleted?: string;
}

const MAX_GUESSES = 3;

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
  const suspects = isUntraced && paths.length === 0 ? findSuspects(parsed, resource) : [];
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
    namesakeDeleted: deleted === undefined ? undefined : new Date(deleted).toISOString(),
  };
}

/** What came before the error. */
export function historyLines({ changes, resembles, state, namesakeDeleted }: AwsErrorDetails, now: number): Line[] {
  const source =
    changes?.source === 'log'
      ? 'Just before the error, the controller logged a difference in'
      : 'The last edit of the spec changed';
  return [
    ...(changes ? [sentence`${source} ${{ names: changes.paths }}.`] : []),
    ...(state ? [`${state.path} is ${state.value}.`] : []),
    ...(namesakeDeleted
      ? [
          `The controller deleted the resource of an earlier object of this name ${timeSince(namesakeDeleted, now)} ago.`,
        ]
      : []),
    ...(resembles ? [sentence`The error's words suggest ${{ names: resembles }}, but nothing confirms that.`] : []),
  ];
}

export function summarizeAwsError({ awsCode, operation }: AwsErrorDetails): string | undefined {
  return awsCode && `AWS refuses ${operation ?? 'the call'} with ${awsCode}`;
}

export function unknownErrorFix({ awsCode, operation, mentions, changes, steady }: AwsErrorDetails): Fix {
  const edits = mentions ? [mentions] : undefined;
  if (!awsCode) {
    const search = `The message is the controller's own, not AWS's.${mentions ? ` It repeats the value of ${mentions}, so start there.` : ''} Search aws-controllers-k8s/community for it`;
    const text = `${search}; log.level=debug in the chart's values shows the step that fails.`;
    return { stage: 'objects', edits, text, ifExternal: `${search}.` };
  }
  if (steady && changes?.source === 'log')
    return {
      stage: 'objects',
      text: `Nothing is under way in AWS, so if the error lasts, AWS does not take this update for this resource. The controller stops sending it once the spec has AWS's value for ${listOf(changes.paths, Infinity)}.`,
    };
  if (says('state-code', awsCode) || /InUse|Conflict/.test(awsCode))
    return {
      stage: 'aws',
      text: `Look up the resource's state in AWS, and that of anything the message names: ${awsCode} usually means that one of them must change state first.`,
    };
  const reference = `AWS's API reference for ${operation ?? 'the call'}`;
  if (changes)
    return {
      stage: 'objects',
      text: `The cause is not known. Check ${listOf(changes.paths, Infinity)} against ${reference}.`,
    };
  return {
    stage: 'objects',
    edits,
    text: mentions
      ? `Check ${mentions}, whose value AWS's message repeats, against ${reference}.`
      : `The cause is not known. CloudTrail's event for the call shows what the controller sent: check that against ${reference}.`,
  };
}
