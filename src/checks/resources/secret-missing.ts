import { findSecretReferences, type SecretReference } from '../../domain/ack/references/secret-references.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { toQuote, type Quote } from '../shared/quote.ts';

export interface SecretMissingDetails extends Quote {
  problem: 'unreadable' | 'not-opaque';
  /** Every Secret reference in the spec, because ACK does not say which one failed. */
  references: SecretReference[];
}

export const secretMissing: Code<SecretMissingDetails, 'secret-missing'> = defineCode({
  code: 'secret-missing',
  traits: { wait: 'fail-after-grace', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'A Secret that the spec names cannot be read',
    severity: 'error',
    meaning:
      'ACK says `kubernetes secret not found` of a missing Secret, a missing key and a missing permission alike, and ' +
      'names none of them. The finding gives the Secret and the key from the spec. The plugin does not read it.',
    whatToDo: 'Create the Secret or the key, or correct the reference.',
  },
  explains: ({ details }) => [{ of: 'error', key: details.message, strength: 'likely', ifOutranked: 'keep' }],
  short: ({ references: [first] }) => (first ? `cannot read Secret ${first.name}` : 'cannot read a Secret'),
  describe: ({ details: { problem, references } }) => {
    const [only] = references.length === 1 ? references : [];
    const fault = problem === 'not-opaque' ? 'is not of type Opaque, which ACK requires' : 'cannot be read';
    return {
      summary: only
        ? `${String(only.path)} names ${formatReference(only)}, which ${fault}.`
        : `One of the Secrets that the spec names ${fault}.`,
      evidence: only
        ? []
        : references.map((reference) => `${String(reference.path)} names ${formatReference(reference)}.`),
    };
  },
  fixes: ({ details }) => [{ stage: 'objects', text: FIXES[details.problem] }],
});

export const missingSecrets = defineCheck({
  topic: 'resources',
  needs: ['errors'],
  emits: [secretMissing],
  run: ({ errors }) =>
    errors.flatMap((error) => {
      const { text, resource, subject } = error;
      const problem = PROBLEMS.find(([phrase]) => text.includes(phrase))?.[1];
      const references = problem && resource ? findSecretReferences(resource.object) : [];
      if (!problem || references.length === 0) return [];
      return secretMissing.finding('error', subject, { problem, references, ...toQuote(error) });
    }),
});

const PROBLEMS: [phrase: string, SecretMissingDetails['problem']][] = [
  ['kubernetes secret not found', 'unreadable'],
  ['only opaque secrets can be used', 'not-opaque'],
];

const FIXES: Record<SecretMissingDetails['problem'], string> = {
  unreadable:
    'Create the Secret or the key that is missing, or correct the reference. For a resource that is in use, give the value that it has now: the controller may send a new one to AWS. If the Secret and key both exist, the controller lacks the permission to get Secrets in that namespace.',
  'not-opaque': 'Put the value in a Secret of type Opaque, and name that in the spec.',
};

function formatReference(reference: SecretReference): string {
  return `the key ${reference.key} of Secret ${qualifiedName(reference)}`;
}
