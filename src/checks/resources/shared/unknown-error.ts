// Identifies the errors that no check explains, and builds a generic summary and fix for them.
import { findLongestQuotedField } from '../../../domain/ack/values/mentions.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import { findLoopingKey } from '../../../domain/ack/loops/rules.ts';
import type { Fix } from '../../../model/fix.ts';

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
}

export function toAwsErrorDetails({ parsed, resource }: ClassifiedError): AwsErrorDetails {
  const { awsCode, operation, awsMessage } = parsed;
  return { awsCode, operation, mentions: resource && findLongestQuotedField(awsMessage, resource)?.toString() };
}

export function summarizeAwsError({ awsCode, operation }: AwsErrorDetails): string | undefined {
  return awsCode && `AWS refuses ${operation ?? 'the call'} with ${awsCode}`;
}

export function unknownErrorFix({ awsCode, operation, mentions }: AwsErrorDetails): Fix {
  const edits = mentions ? [mentions] : undefined;
  if (!awsCode) {
    const search = `The message is the controller's own, not AWS's.${mentions ? ` It repeats the value of ${mentions}, so start there.` : ''} Search aws-controllers-k8s/community for it`;
    const text = `${search}; log.level=debug in the chart's values shows the step that fails.`;
    return { stage: 'objects', edits, text, ifExternal: `${search}.` };
  }
  if (/State|Status|NotReady|InUse|Conflict/.test(awsCode))
    return {
      stage: 'aws',
      text: `Look up the resource's state in AWS, and that of anything the message names: ${awsCode} usually means that one of them must change state first.`,
    };
  const reference = `AWS's API reference for ${operation ?? 'the call'}`;
  return {
    stage: 'objects',
    edits,
    text: mentions
      ? `Check ${mentions}, whose value AWS's message repeats, against ${reference}.`
      : `Check the field that AWS's message names against ${reference}. If the spec does not set it, CloudTrail's event for the call shows what the controller sent.`,
  };
}
