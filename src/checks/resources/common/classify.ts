import { awsErrorIn, beforeQuotedValue } from '../../../domain/ack/errors/aws-error.ts';
import type { ReportedError } from '../../../domain/ack/errors/reported-error.ts';
import { AWS_MEANINGS } from './aws-meanings.ts';
import { CONTROLLER_MEANINGS } from './controller-meanings.ts';
import type { Meaning, Sighting } from './meaning.ts';

export const MEANINGS: readonly Meaning[] = [...CONTROLLER_MEANINGS, ...AWS_MEANINGS];

export function sightingOf({ text, context, resource, subject }: ReportedError): Sighting {
  return {
    ...awsErrorIn(text, context),
    text,
    kind: subject.kind,
    deleting: Boolean(resource?.object.metadata.deletionTimestamp),
    loose: !resource && ['Log', 'Message', 'Deployment'].includes(subject.kind),
  };
}

/** An answer from AWS may quote anything, so it is never read as an error of the network or of Kubernetes. */
export function meaningOf(sighting: Sighting): Meaning | undefined {
  const { code } = sighting;
  const words = beforeQuotedValue(sighting.words);
  return (code === undefined ? MEANINGS : AWS_MEANINGS).find(
    (meaning) => (meaning.code?.test(code ?? '') || meaning.words?.test(words)) && (meaning.when?.(sighting) ?? true),
  );
}
