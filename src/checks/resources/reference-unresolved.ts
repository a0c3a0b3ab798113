import { isSynced, isTerminal, isUntouched } from '../../domain/ack/lifecycle/conditions.ts';
import { goNamesToPath } from '../../domain/ack/errors/go-names.ts';
import { groupOfService } from '../../domain/ack/names.ts';
import { ReferenceChains } from '../../domain/ack/references/reference-chains.ts';
import { findPairedField } from '../../domain/ack/references/reference-fields.ts';
import {
  awaitsTarget,
  findReferences,
  looksLikeAwsId,
  parseNamedTargets,
  type Link,
} from '../../domain/ack/references/reference-targets.ts';
import { ReferenceWaits, type BackOff } from '../../domain/ack/references/reference-waits.ts';
import type { ReportedError } from '../../domain/ack/errors/reported-error.ts';
import { downControllersOf, type ManagedResource } from '../../domain/ack/resource.ts';
import { schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import { subjectOf, kindSubject, formatSubject, type Subject } from '../../domain/kube/subject.ts';
import { timeSince } from '../../lib/phrases.ts';
import { dig } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { wideOnly } from '../../model/message.ts';
import { groupErrorsByObject, errorsOfKind, toQuote, quoteLines } from '../shared/quote.ts';
import { formatProblem, type ReferenceProblem, type ReferenceUnresolvedDetails } from './references/wording.ts';
import { MAX_CAUSES, findFaultsOf } from './shared/causes.ts';

export const referenceUnresolved: Code<ReferenceUnresolvedDetails, 'reference-unresolved'> = defineCode({
  code: 'reference-unresolved',
  traits: {
    // `wait` watches the target too and fails on the target's findings, so this finding need not fail it.
    wait: ({ details: { problem } }) =>
      ['target-unsynced', 'target-terminal', 'retry-overdue'].includes(problem) ? 'keep-waiting' : 'fail-after-grace',
    status: 'failing',
    // A manifest has no status, so skip the problems that depend on the target's status.
    check: ({ details: { problem } }) =>
      problem.startsWith('target-') ? 'skip' : problem === 'both-set' ? 'report' : 'report-if-value-known',
    role: 'blocker',
    threatensData: false,
  },
  manual: {
    title: 'A reference cannot be followed',
    severity: 'error; info for an ordinary wait; warning if a retry is overdue',
    meaning:
      'A `...Ref` field names an object that is missing, Terminal or not synced, or is set beside the id that it ' +
      'replaces.',
    whatToDo: 'Fix the object at the end of the chain, or the reference.',
  },
  causes: ({ details: { problem, target, targetKind } }, others) => {
    if (problem === 'missing-crd' && targetKind) {
      const kind = kindSubject({ group: groupOfService(targetKind.service), kind: targetKind.kind });
      return others.explaining(kind, 'not-served');
    }
    if (!target || (problem !== 'target-terminal' && problem !== 'target-unsynced')) return [];
    return findFaultsOf(target, others).slice(0, MAX_CAUSES);
  },
  // Only a hint, because this check cannot tell which of the two fields to remove.
  explains: ({ details: { problem, path } }) =>
    problem === 'both-set' ? [{ of: 'field', key: String(path.field ? path : path.parent), strength: 'general' }] : [],
  scope: ({ path, problem }) => ({
    fields: [path],
    editAt: { path: problem === 'both-set' || problem === 'empty' ? path : path.child('from').child('name') },
  }),
  short: ({ problem, target, path }) =>
    target
      ? `${/^(?:target|retry)-/.test(problem) ? 'waits for' : problem === 'missing-target' ? 'cannot find' : 'cannot use'} ${target.kind} ${target.name}`
      : `bad ${String(path)}`,
  describe: ({ details, causedBy }, { now }) => {
    const { path, problem, target, targetKind, targetKindGuessed, chain = [] } = details;
    const [fault] = formatProblem(details);
    const guess = `That the target is of kind ${targetKind?.kind} is a guess: what the running version takes here is not known.`;
    const followed = chain.length > 1 ? [`Followed: ${chain.map(formatSubject).join(' -> ')}`] : [];
    const hasCause = causedBy.length > 0;
    return {
      summary: `${String(path)} ${fault}${fault.endsWith('?') ? '' : '.'}`,
      state: hasCause && target ? `waiting for ${formatSubject(target)}` : undefined,
      evidence: [
        ...(details.readySince ? [`The target last synced ${timeSince(details.readySince, now)} ago.`] : []),
        ...(hasCause ? [wideOnly(...followed)] : followed),
        ...(targetKindGuessed && !WRONG_FOR_ANY_KIND.has(problem) ? [guess] : []),
        // Where the reference was followed, the controller's error only repeats the summary.
        ...(target ? [wideOnly(...quoteLines(details))] : quoteLines(details)),
      ],
    };
  },
  fixes: ({ details, causedBy, severity }) =>
    causedBy.length > 0 || severity === 'info' ? [] : [{ stage: 'objects', text: formatProblem(details)[1] }],
});

export const unresolvedReferences = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources', 'errors', 'links', 'histories', 'now'],
  emits: [referenceUnresolved],
  run: (facts) => {
    const reported = groupErrorsByObject(errorsOfKind(facts.errors, 'reference'));
    const chains = new ReferenceChains(facts.links);
    const waits = new ReferenceWaits(facts.resources, facts.links, facts.histories, facts.now);
    const followed = facts.resources.flatMap((resource) => {
      const error = reported.get(resource.object)?.[0];
      const found = (facts.links.get(resource.object) ?? []).flatMap(
        (link) => checkLink(link, resource, error, chains, waits) ?? [],
      );
      if (found.length > 0 || !error) return found;
      return errorToFinding(error, waits.findBackOff(resource.object));
    });
    return [...followed, ...(reported.get(undefined) ?? []).map((each) => errorToFinding(each))];
  },
});

/** Matches a character that is invalid in a Kubernetes object name. */
const INVALID_NAME_CHARACTER = /[^a-z\d.-]/;

/** A chart's empty value, or a kro expression that can yield no value. Either leaves the field unset. */
function mayBeLeftOut(value: unknown): boolean {
  return typeof value === 'string' && /^\$\([\w.-]+\)$|^\$\{.*(?:\bomit\(\)|[?:(]\s*null\b)/s.test(value);
}

function findProblem(
  link: Link,
  { object, owner }: ManagedResource,
  chains: ReferenceChains,
  error: ReportedError | undefined,
): ReferenceProblem | undefined {
  const { name, namespace = object.metadata.namespace, kind, found } = link;
  if (!name) return 'empty';
  if (namespace !== object.metadata.namespace && owner?.settings?.crossNamespace === false) return 'cross-namespace';
  if (typeof found === 'string') {
    if (looksLikeAwsId(name) && (found !== 'unknown' || /[:/]/.test(name))) return 'aws-id-as-name';
    if (INVALID_NAME_CHARACTER.test(name)) return 'aws-name-as-name';
    // A dump may leave a CRD out, but the controller's error shows that the cluster lacks it too.
    const unserved = kind && `no matches for kind "${kind.kind}" in version "${groupOfService(kind.service)}/`;
    if (found === 'unknown' && unserved && error?.text.includes(unserved)) return 'missing-crd';
    return ({ 'no-crd': 'missing-crd', 'no-object': 'missing-target', unknown: undefined } as const)[found];
  }
  if (!awaitsTarget(link)) return undefined;
  if (chains.isCycle(object, found.object)) return 'cycle';
  if (isTerminal(found.object)) return 'target-terminal';
  // An unsynced target is not reported for an untouched object whose controller is down: the outage explains it.
  return isSynced(found.object) || (isUntouched(object) && owner?.outage) ? undefined : 'target-unsynced';
}

function checkLink(
  link: Link,
  resource: ManagedResource,
  error: ReportedError | undefined,
  chains: ReferenceChains,
  waits: ReferenceWaits,
): Finding | undefined {
  const { object, crd } = resource;
  const { path, fieldPath, name, namespace = object.metadata.namespace, kind, found } = link;
  const declared = schemaAt(schemaOf(crd), fieldPath.parent)?.properties;
  const siblings = Object.keys(declared ?? dig(object, ...fieldPath.parent.keys) ?? {});
  const id = link.field?.twin.field ?? findPairedField(fieldPath, siblings);
  const idField = id === undefined ? undefined : fieldPath.parent.child(id);
  const idValue = idField && dig(object, ...idField.keys);
  const hasId = Array.isArray(idValue) ? idValue.length > 0 : idValue !== undefined;
  const problem = hasId && !mayBeLeftOut(idValue) ? 'both-set' : findProblem(link, resource, chains, error);
  if (!problem) return undefined;

  const target: Subject | undefined =
    kind && name ? { kind: kind.kind, group: groupOfService(kind.service), namespace, name } : undefined;
  const referent = typeof found === 'object' ? found.object : undefined;
  const waiting =
    problem === 'missing-target'
      ? waits.isBeingApplied(object)
      : problem === 'target-unsynced' && referent && waits.isOrdinary(chains.rootOf(referent));
  const absent = problem === 'missing-target' ? link.notInRepository?.() : undefined;
  const mayBeElsewhere = absent && !absent.didYouMean;
  const severity = waiting ? 'info' : mayBeElsewhere ? (absent.isExpectedHere ? 'warning' : 'info') : 'error';
  const details: ReferenceUnresolvedDetails = {
    path,
    problem: absent ? 'not-in-repository' : problem,
    didYouMean: absent?.didYouMean ?? link.similar,
    name,
    targetKind: kind,
    targetKindGuessed: link.guessed || undefined,
    target,
    idField,
    chain: referent ? chains.chain(object, referent) : [],
    ...(error && toQuote(error)),
  };
  return referenceUnresolved.finding(severity, subjectOf(object), details, {
    key: String(path),
    dependsOn: details.chain,
  });
}

/** A finding that quotes the controller's error, for when following the references found no fault. */
function errorToFinding(error: ReportedError, backOff?: BackOff): Finding {
  const { text, subject, resource } = error;
  if (backOff) {
    const { link, since, overdue } = backOff;
    const details: ReferenceUnresolvedDetails = {
      path: link.path,
      problem: overdue ? 'retry-overdue' : 'retry-pending',
      name: link.name,
      target: typeof link.found === 'object' ? subjectOf(link.found.object) : undefined,
      readySince: since === undefined ? undefined : new Date(since).toISOString(),
      ...toQuote(error),
    };
    const options = { key: String(link.path), dependsOn: downControllersOf(resource) };
    return referenceUnresolved.finding(overdue ? 'warning' : 'info', subject, details, options);
  }
  const fields = /(?:together|required|empty): ([\w.,]{1,400})/.exec(text)?.[1]?.split(',') ?? [];
  const [named] = parseNamedTargets(text);
  const reference = named && findReferences(resource?.object.spec).find(({ name }) => name === named.name);
  const path =
    reference?.path ??
    goNamesToPath(
      ['Spec', ...((fields.find((field) => /Refs?$/.test(field)) ?? fields[0])?.split('.') ?? [])],
      resource && schemaOf(resource.crd),
    );
  const isUnset = text.includes('wrapper or ID required');
  const problem = text.includes('cannot be used together') ? 'both-set' : isUnset ? 'neither-set' : 'reported';
  return referenceUnresolved.finding(
    text.includes('not synced yet') ? 'info' : 'error',
    subject,
    { path, problem, ...toQuote(error) },
    { key: String(path) },
  );
}

const WRONG_FOR_ANY_KIND = new Set<ReferenceProblem>([
  'both-set',
  'empty',
  'aws-id-as-name',
  'aws-name-as-name',
  'cross-namespace',
]);
