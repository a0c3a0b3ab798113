import { EMPTY_HISTORY } from '../../domain/ack/history/history.ts';
import { findUnsentSecret, type UnsentSecret } from '../../domain/ack/history/unsent-secret.ts';
import { secretRules, type SecretReference, type SecretRules } from '../../domain/ack/references/secret-references.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { timeSince } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Severity } from '../../model/finding.ts';
import { wideOnly } from '../../model/message.ts';

export interface SecretNotSentDetails
  extends Omit<UnsentSecret, 'time'>, Pick<SecretRules, 'resentOn' | 'harmless' | 'caution'> {
  reference: SecretReference;
  time: string;
}

const DOUBTS: Record<NonNullable<UnsentSecret['doubt']>, string> = {
  'other-key': "The Secret's metadata does not show which of its keys changed.",
  metadata: 'That write may have changed only a label or an annotation.',
  'new-secret': 'That write created the Secret, perhaps with the value that it had before.',
  order: 'Nothing that could be read shows whether the resource was created before that.',
};

export const secretNotSent: Code<SecretNotSentDetails, 'secret-not-sent'> = defineCode({
  code: 'secret-not-sent',
  // The value may have been set in AWS by hand, which nothing in the cluster shows, so this never fails a deploy.
  traits: { wait: 'report', status: 'failing', check: 'skip', role: 'none', threatensData: false },
  manual: {
    title: 'A Secret was changed, and ACK has not sent the new value to AWS',
    severity: 'warning; info if the change is in doubt',
    meaning: "ACK does not watch Secrets. This goes by managedFields' times, never by the data.",
    whatToDo: 'Make the named edit, or annotate `ack-doctor/ignore: secret-not-sent`.',
  },
  scope: ({ reference }) => ({ fields: [reference.path] }),
  short: ({ reference }) => `Secret ${reference.name} changed, and was not sent`,
  describe: ({ details: { reference, changed, time, manager, doubt } }, { now }) => {
    const [field, value] = [
      String(reference.path),
      `the key "${reference.key}" of Kubernetes Secret ${qualifiedName(reference)}`,
    ];
    const verb = doubt ? 'may have changed' : 'has changed';
    return {
      summary:
        changed === 'reference'
          ? `${field} now names ${value}, but the controller does not notice a new reference, and has not sent the value to AWS.`
          : `${field} names ${value}, which ${verb} since the controller sent it to AWS.`,
      evidence: [
        `The ${changed === 'key' ? 'Kubernetes Secret' : 'spec'} was written ${timeSince(time, now)} ago${manager ? ` (field manager ${manager})` : ''}.${doubt ? ` ${DOUBTS[doubt]}` : ''}`,
        wideOnly(`That was at ${time}. ACK does not watch Secrets.`),
      ],
    };
  },
  fixes: ({ severity, details: { reference, resentOn, harmless, caution } }) => {
    const field = String(reference.path);
    const how =
      resentOn === 'reference'
        ? `put the value under a new key or in a new Secret, and point ${field} at it`
        : resentOn === 'update' && harmless
          ? `force an update by editing ${harmless}; an edit of ${field} or of tags alone sends nothing`
          : `set it in AWS yourself: an edit of ${field} is not known to send it`;
    const text = `Once AWS has the new value, whatever uses the old one stops working. ${caution ? `${caution} ` : ''}Unless AWS has the new value, ${how}.`;
    return severity === 'info' ? [] : [{ stage: 'objects', text }];
  },
});

export const unsentSecrets = defineCheck({
  topic: 'resources',
  needs: ['resources', 'secrets', 'histories', 'now'],
  emits: [secretNotSent],
  run: ({ resources, secrets, histories, now }) =>
    resources.flatMap((resource) =>
      (secrets.get(resource.object) ?? []).flatMap((referenced) => {
        const unsent = findUnsentSecret(resource, referenced, histories.get(resource.object) ?? EMPTY_HISTORY);
        if (!unsent) return [];
        const { path, namespace, name, key } = referenced;
        const { resentOn, harmless, caution } = secretRules(resource);
        const time = new Date(unsent.time).toISOString();
        const details = { ...unsent, time, reference: { path, namespace, name, key }, resentOn, harmless, caution };
        return secretNotSent.finding(severityOf(unsent, now), subjectOf(resource.object), details, {
          key: String(path),
        });
      }),
    ),
});

/** Whoever wrote the Secret within this time still knows whether the value changed. */
const REMEMBERED_MS = 24 * 3_600_000;

function severityOf({ doubt, time }: UnsentSecret, now: number): Severity {
  if (doubt === 'metadata' || doubt === 'order') return 'info';
  return doubt && now - time > REMEMBERED_MS ? 'info' : 'warning';
}
