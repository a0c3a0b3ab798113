import type { History } from '../../domain/ack/history/history.ts';
import { isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import {
  resolveSecretReferences,
  secretRules,
  stateOfSecret,
  type ReferencedSecret,
  type SecretReference,
  type SecretState,
} from '../../domain/ack/references/secret-references.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { areAppliedTogether } from '../../domain/repository/manifest-index.ts';
import { containsExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Repository } from '../../model/repository-facts.ts';
import { isSentToAws, secretsOf } from '../repository/related-objects.ts';
import { toQuote, type Quote } from '../shared/quote.ts';
import { retryFix, terminalRetry, type TerminalRetry } from '../shared/restart.ts';

export interface SecretStatus extends SecretReference {
  state: SecretState;
  /** The controller writes to the Secret. */
  isOutput?: true;
  /** For a missing key: the keys that the Secret has. */
  keys?: string[];
  /** For a missing Secret: the other namespaces that have one of its name. */
  foundIn?: string[];
  /** For a missing Secret in a repository: the name that Kustomize gives it. */
  renamedTo?: string;
}

export interface SecretMissingDetails extends Partial<Quote> {
  /** `unused` is for a synced object, whose controller has not needed the Secret since it went missing. */
  problem: 'unreadable' | 'not-opaque' | 'other-namespace' | 'unused';
  /** The references at fault. ACK does not say which one failed, so all of them if the Secrets do not show it. */
  references: SecretStatus[];
  retry?: TerminalRetry;
}

export const secretMissing: Code<SecretMissingDetails, 'secret-missing'> = defineCode({
  code: 'secret-missing',
  traits: {
    wait: 'fail-after-grace',
    status: 'failing',
    check: 'report',
    role: 'explanation',
    threatensData: false,
  },
  manual: {
    title: 'A Secret that the spec names cannot be read',
    severity:
      'error; for a synced object, warning if the reference was just edited, and otherwise info; in a repository, warning unless the Secret is applied with the object',
    meaning:
      'The Secret, its key or the permission is missing. Its data is never read from a cluster, and never printed.',
    whatToDo: 'Create it, correct the reference, or grant [access](capabilities.md#steps).',
  },
  explains: ({ details: { message, problem, references } }) => {
    const isProven = problem === 'other-namespace' || references.some(isBroken);
    return message
      ? [{ of: 'error', key: message, strength: isProven ? 'proven' : 'likely', ifOutranked: 'keep' }]
      : [];
  },
  scope: ({ references }) => ({ fields: references.map(({ path }) => path) }),
  short: ({ references: [first] }) => (first ? `cannot read Secret ${first.name}` : 'cannot read a Secret'),
  describe: ({ details: { problem, references } }, { inRepository }) => {
    const lines = references.map((reference) => formatFault(problem, reference, inRepository));
    const [only] = lines.length === 1 ? lines : [];
    return {
      summary:
        only ?? `${references.some(isBroken) ? 'Several' : 'One'} of the Secrets that the spec names cannot be used.`,
      evidence: [
        ...(only ? [] : lines),
        ...(problem === 'unused' ? ['The object stays synced until the controller next needs the value.'] : []),
      ],
    };
  },
  fixes: ({ severity, details }, { inRepository }) => {
    if (severity === 'info') return [];
    const [first] = details.references;
    if (inRepository && first && details.problem === 'unreadable')
      return [{ stage: 'objects', text: formatEdit(first) }];
    return [toFix(details), ...(details.retry ? retryFix(details.retry) : [])];
  },
});

const isBroken = ({ state }: SecretStatus): boolean => state === 'no-secret' || state === 'no-key';

function formatFault(problem: SecretMissingDetails['problem'], reference: SecretStatus, inRepository = false): string {
  const { path, key, state, keys = [], foundIn = [], renamedTo } = reference;
  const names = `${String(path)} names the key "${key}" of Secret ${qualifiedName(reference)}`;
  if (problem === 'not-opaque') return `${names}. ACK reads only Secrets of type Opaque.`;
  if (problem === 'other-namespace') return `${names}, and the controller may not read from another namespace.`;
  if (renamedTo) return `${names}, but Kustomize renames that Secret, and not the reference.`;
  const faults: Record<SecretState, string> = {
    'no-secret': `, and that Secret ${inRepository ? 'is not in the repository' : 'does not exist'}.${foundIn.length > 0 ? ` There is one of that name in namespace ${listOf(foundIn)}.` : ''}`,
    'no-key': `, which has no such key. It has ${keys.length > 0 ? listOf(keys, 6) : 'none'}.`,
    present: '. The Secret exists, but the controller could not read it at its last try.',
    unknown: ', which cannot be read.',
  };
  return names + faults[state];
}

function formatEdit({ path, state, key, keys = [], renamedTo }: SecretStatus): string {
  const at = String(path);
  if (renamedTo)
    return `Add ${at}.name to a nameReference in the kustomization's configurations, or keep the Secret's name fixed with disableNameSuffixHash and write it in full.`;
  if (state === 'no-secret')
    return `Unless the Secret comes from elsewhere, correct ${at}.namespace, or move the Secret.`;
  return `Set ${at}.key to ${likelySpelling(key, keys) ?? 'one of those'}, or add the key to the Secret.`;
}

const SAME_VALUE = "ACK may send the Secret's value to AWS, so for a resource in use it must be the current one.";

function toFix({ problem, references, retry }: SecretMissingDetails): Fix {
  const paths = listOf(references.map(({ path }) => path));
  const where = `in namespace ${listOf(unique(references.map(({ namespace }) => namespace)))}`;
  const all = (wanted: SecretState): boolean => references.every(({ state }) => state === wanted);
  const manual = (text: string): Fix => ({ stage: 'objects', text });
  if (problem === 'not-opaque')
    return manual('Put the value in a Secret of type Opaque, and name that Secret in the spec.');
  if (problem === 'other-namespace')
    return manual(`Copy the Secret into the object's own namespace, and remove the namespace from ${paths}.`);
  if (references.some(isBroken))
    return manual(
      `${SAME_VALUE} Correct ${paths}, or ${all('no-key') ? 'add the key to the Secret' : `create the Secret ${where}`}.`,
    );

  const opening = all('present')
    ? `${retry?.terminal ? '' : 'The controller tries again within 17 minutes. '}If the Secret and its key are older than the error,`
    : `${SAME_VALUE} Create the Secret or its key, or correct ${paths}. If both exist,`;
  const writes = references.some(({ isOutput }) => isOutput);
  const verbs = writes ? 'get and patch' : 'get';
  return {
    stage: 'objects',
    targets: [],
    text: `${opening} let the controller's ServiceAccount ${verbs} Secrets ${where}.`,
    needs: 'access',
    ifExternal: `${opening} let the controller ${verbs} Secrets ${where}.`,
  };
}

const PROBLEMS: [phrase: string, SecretMissingDetails['problem']][] = [
  ['kubernetes secret not found', 'unreadable'],
  ['only opaque secrets can be used', 'not-opaque'],
  ['cross-namespace resource reference is not allowed', 'other-namespace'],
];

export const missingSecrets = defineCheck({
  topic: 'resources',
  needs: ['errors', 'secrets', 'histories'],
  emits: [secretMissing],
  run: ({ errors, secrets, histories }) => {
    const failing = new Set<KubeObject>();
    const fromErrors = errors.flatMap((error) => {
      const { text, resource, subject, controller } = error;
      const problem = PROBLEMS.find(([phrase]) => text.includes(phrase))?.[1];
      if (!problem || !resource) return [];
      const references = selectSuspects(problem, text, secrets.get(resource.object)?.map(toStatus) ?? []);
      if (references.length === 0) return [];
      failing.add(resource.object);
      // Only a Secret that is created leaves the spec alone, and so needs a Terminal object to be woken.
      const retry = problem === 'unreadable' ? terminalRetry(resource.object, controller) : undefined;
      return secretMissing.finding('error', subject, { problem, references, retry, ...toQuote(error) });
    });
    const unused = [...secrets].flatMap(([object, referenced]) =>
      failing.has(object) ? [] : findUnused(object, referenced, histories.get(object)),
    );
    return [...fromErrors, ...unused];
  },
});

function toStatus(referenced: ReferencedSecret): SecretStatus {
  const { path, namespace, name, key, secret, foundIn } = referenced;
  const state = stateOfSecret(referenced);
  const keys = state === 'no-key' && typeof secret === 'object' ? secret.keys : undefined;
  return { path, namespace, name, key, state, keys, foundIn, isOutput: referenced.isOutput || undefined };
}

function selectSuspects(problem: SecretMissingDetails['problem'], error: string, all: SecretStatus[]): SecretStatus[] {
  if (problem === 'other-namespace')
    return all.filter(({ namespace, name }) => `${error} `.includes(`targetNamespace:${namespace}, name:${name} `));
  const broken = all.filter(isBroken);
  return problem === 'unreadable' && broken.length > 0 ? broken : all;
}

/** Some people delete a Secret once AWS has its value, so this is only a note unless the reference has just changed. */
function findUnused(
  object: KubeObject,
  referenced: readonly ReferencedSecret[],
  history: History | undefined,
): Finding<SecretMissingDetails, 'secret-missing'> | [] {
  const references = referenced.map(toStatus).filter(isBroken);
  if (references.length === 0 || !isSynced(object) || object.metadata.deletionTimestamp) return [];
  const wasEdited = history?.lastEdit?.changes?.some((change) =>
    references.some(({ path }) => path.overlaps(change.path)),
  );
  return secretMissing.finding(wasEdited ? 'warning' : 'info', subjectOf(object), { problem: 'unused', references });
}

export const secretsInManifests = defineRepositoryCheck([secretMissing], (repository) =>
  repository.resolved.flatMap((resolved) => {
    const { resource, manifest } = resolved;
    const references = resource && isSentToAws(manifest) ? resolveSecretReferences(resource) : [];
    return references.flatMap((reference) => {
      const isOutput = resource && secretRules(resource).outputs?.includes(String(reference.path));
      const fault = isOutput ? undefined : checkDeclaredSecret(reference, manifest, repository);
      if (!fault) return [];
      const { problem = 'unreadable', field, isSure, ...status } = fault;
      const details: SecretMissingDetails = { problem, references: [{ ...reference, ...status }] };
      return {
        ...secretMissing.finding(isSure ? 'error' : 'warning', subjectOf(manifest.object), details, {
          key: String(reference.path),
        }),
        ...placeAtField(repository, resolved, reference.path.child(field)),
      };
    });
  }),
);

interface DeclaredFault extends Pick<SecretStatus, 'state' | 'keys' | 'foundIn' | 'renamedTo'> {
  problem?: 'not-opaque';
  /** The part of the reference to edit. */
  field: 'namespace' | 'name' | 'key';
  isSure?: boolean;
}

/** Most Secrets are made outside the repository, so one that is simply absent is no fault. */
function checkDeclaredSecret(
  reference: SecretReference,
  from: RepoManifest,
  repository: Repository,
): DeclaredFault | undefined {
  const { name, key } = reference;
  if (containsExpression([name, key])) return undefined;
  const { made, additions, generated } = secretsOf(repository);
  const secrets = made.findNearest(from, reference);
  if (secrets.length === 0) {
    const [renamed] = generated.findBeside(from, name);
    const renamedTo = renamed?.manifest.object.metadata.name;
    if (renamedTo && renamedTo !== name) return { state: 'no-secret', field: 'name', renamedTo };
    // A Secret whose keys are not visible may have an annotation that copies it.
    const elsewhere = made.findFirst(name, reference.namespace, from.bundle)
      ? []
      : made.findBeside(from, name).filter(({ keys }) => keys);
    const foundIn = unique(elsewhere.flatMap(({ namespace }) => namespace ?? []));
    return foundIn.length > 0 ? { state: 'no-secret', field: 'namespace', foundIn } : undefined;
  }
  // Values that a pipeline passes may turn on more keys in a chart.
  const isSure = secrets.every(
    ({ manifest }) => areAppliedTogether(from, manifest) && manifest.bundle.type !== 'chart',
  );
  if (secrets.every(({ type }) => type?.startsWith('kubernetes.io/')))
    return { problem: 'not-opaque', state: 'present', field: 'name', isSure };
  const all = [...secrets, ...additions.findNearest(from, reference)];
  const keys = unique(all.flatMap((secret) => secret.keys ?? key));
  return keys.includes(key) ? undefined : { state: 'no-key', field: 'key', keys, isSure };
}
