import { citeFaultSource, faultSourceUrl, type KnownFault } from '../../domain/ack/faults/known-faults.ts';
import { findFaults } from '../../domain/ack/faults/fault-matching.ts';
import { TERMINAL, isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { findLoops, type Loop } from '../../domain/ack/loops/find-loops.ts';
import { isEquivalentPattern } from '../../domain/ack/loops/loop-patterns.ts';
import { loopRules } from '../../domain/ack/loops/rules.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { findEditEffect } from '../../domain/ack/values/manifest-field.ts';
import { schemaAt, schemaOf, type Crd } from '../../domain/crd/crd.ts';
import { isPlaceholderCrd } from '../../domain/crd/placeholder.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Facts } from '../../model/facts.ts';
import type { Severity } from '../../model/finding.ts';
import { sentence, type Line } from '../../model/message.ts';
import { findCrdPrerequisite } from '../shared/apply-crd.ts';
import { toQuote, quoteLines } from '../shared/quote.ts';
import { TERMINAL_STATE } from '../shared/restart.ts';
import { compareShortValues, formatValues } from './loops/values.ts';
import { loopFixes, loopSummary, type UpdateLoopDetails } from './loops/wording.ts';

export const updateLoop: Code<UpdateLoopDetails, 'update-loop'> = defineCode({
  code: 'update-loop',
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail-after-grace' : 'keep-waiting'),
    status: 'failing',
    check: 'report-if-value-known',
    role: ({ details }) => (details.effect === undefined ? 'blocker' : 'explanation'),
    threatensData: false,
  },
  manual: {
    title: 'The controller updates a resource for ever',
    severity: 'warning; error once AWS refuses the update; info for a harmless difference on a synced object',
    meaning:
      'The spec and AWS differ at every reconcile, often only in spelling. See [Update ' +
      'loops](why.md#update-loops).',
    whatToDo: 'Write the value as AWS returns it.',
  },
  explains: ({ details: { path, effect, message, faultSource } }) => {
    const explanations: Explanation[] = [{ of: 'loop', key: String(path), strength: 'likely' }];
    if (effect && message) explanations.push({ of: 'error', key: message, strength: 'likely', ifOutranked: 'keep' });
    if (faultSource) explanations.push({ of: 'bug', key: faultSource, strength: 'likely', ifOutranked: 'symptom' });
    return explanations;
  },
  // A second object managing the same resource can explain different values, but not two spellings of one value.
  causes: ({ subject, details }, others) =>
    isEquivalentPattern(details.pattern) ? [] : others.explaining(subject, 'drift'),
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ path }) => `loops on ${String(path)}`,
  describe: ({ subject, details, causedBy }, { inRepository }) => {
    const isLive = !inRepository && subject.kind !== 'Log' && subject.kind !== 'Message';
    const evidence = loopEvidence(details, causedBy.length > 0);
    return {
      summary: loopSummary(details),
      state: isLive ? loopState(details) : undefined,
      evidence:
        isLive && causedBy.length > 0
          ? [{ items: evidence, notable: [...evidenceUnderCause(details), ...quoteLines(details)] }]
          : evidence,
    };
  },
  fixes: (finding, context) =>
    finding.severity === 'info' && finding.details.pattern === 'trailing-mark' ? [] : loopFixes(finding, context),
});

function loopState({ source, repeats, resource }: UpdateLoopDetails): string {
  // The controller no longer reconciles a Terminal object, so its loop has ended.
  if (source === TERMINAL) return TERMINAL_STATE;
  return repeats && !resource ? 'likely in an update loop' : 'in an update loop';
}

function loopEvidence(details: UpdateLoopDetails, hasCause: boolean): Line[] {
  const { desired, repeats, generation, firstGeneration, alsoAt, message, pattern, faultSource } = details;
  const logged = `The log has ${pattern === 'back-and-forth' ? `${repeats} swings` : `this difference ${repeats} times`}`;
  const [whole, brief] =
    firstGeneration === undefined
      ? [` at generation ${generation}`, '']
      : [
          `, from generation ${firstGeneration} to ${generation}: the spec is rewritten in between`,
          ', and something writes the spec in between',
        ];
  const short = compareShortValues(details);
  return [
    ...(short ? [{ items: formatValues(details), notable: [sentence`It is ${short}.`] }] : formatValues(details)),
    ...(alsoAt ? [sentence`The same holds for ${{ names: alsoAt.map(String) }}.`] : []),
    ...(repeats ? [{ items: [`${logged}${whole}.`], notable: [`${logged}${brief}.`] }] : []),
    ...(repeats && !details.resource
      ? ['The object was not seen. If AWS is still applying a change to it, this is no loop.']
      : []),
    ...quoteLines(details),
    ...(message && desired === undefined ? ['The spec was not seen, but an alias is the usual cause.'] : []),
    ...(faultSource && !hasCause
      ? [
          {
            items: [`A known fault: see ${faultSource}`],
            notable: [`A known fault: see ${citeFaultSource(faultSource)}.`],
          },
        ]
      : []),
  ];
}

/** The cause has said why the field differs, so this adds only the object's own values. */
function evidenceUnderCause(details: UpdateLoopDetails): Line[] {
  const [path, short] = [String(details.path), compareShortValues(details)];
  if (short) return [sentence`${path} is ${short}.`];
  return details.repeats ? [`${path} differs ${details.repeats} times in the log.`] : [];
}

export const updateLoops = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources', 'errors', 'deltas', 'histories', 'crdsInAdvice'],
  emits: [updateLoop],
  run: (facts) =>
    findLoops(facts).map((loop) => {
      const fault = findFault(loop);
      const details = {
        ...loop.details,
        ...(loop.error && toQuote(loop.error)),
        resource: loop.resource?.crd.metadata.name,
        faultSource: fault && faultSourceUrl(fault),
        fault: fault && { fixedIn: fault.fixedIn, workaround: fault.workaround },
        ...keyAdvice(loop, facts.crdsInAdvice),
      };
      return updateLoop.finding(loopSeverity(loop), loop.subject, details, { key: String(details.path) });
    }),
});

/** A synced object's loop on an unset field is only info: many controllers log that harmless diff at every sync. */
function loopSeverity({ resource, details, error }: Loop): Severity {
  if (error) return 'error';
  if (!resource || !isSynced(resource.object)) return 'warning';
  // AWS adds a dot to a hosted zone's name, for example. No update sends such a field, and it cannot be edited.
  const isFixedSpelling =
    details.pattern === 'trailing-mark' && findEditEffect(details.path, resource) === 'create-only';
  return details.pattern === 'unset-against-default' || isFixedSpelling ? 'info' : 'warning';
}

function findFault({ subject: { kind }, resource, controller, details, error }: Loop): KnownFault | undefined {
  const service = resource ? serviceOfGroup(resource.crd.spec.group) : controller?.service;
  if (!service) return undefined;
  const { runningVersion } = resource?.owner?.controller ?? controller ?? {};
  const paths = [String(details.path)];
  const errors = error ? [{ text: error.text }] : [];
  const seen = { kind, object: resource?.object, errors, loops: paths, deltas: paths, inOrdinaryWait: true };
  return findFaults({ service, runningVersion }, seen).find(({ strength, fault }) => strength !== 'hint' && fault.kinds)
    ?.fault;
}

/** For a loop on a KMS key, decides whether to suggest the `...Ref` field, which an older CRD would silently drop. */
function keyAdvice(
  { resource, details: { path, pattern } }: Loop,
  crds: Facts['crdsInAdvice'],
): Pick<UpdateLoopDetails, 'keyField' | 'keyReference' | 'prerequisite'> {
  const keyField = loopRules().keyFields.find((field) => field.path.describes(path));
  if (!keyField || pattern !== 'alias-and-arn') return {};
  if (!resource || isPlaceholderCrd(resource.crd)) return { keyField, keyReference: 'unknown' };
  const hasReference = (crd: Crd): boolean =>
    schemaAt(schemaOf(crd, versionOf(resource.object)), path.parent.child(keyField.reference)) !== undefined;
  const status = crds.get(keyField.crd);
  // Check the running chart, not just the installed CRD: a controller that lacks the field would ignore it.
  if (!hasReference(status ? (status.running ?? status.target).crd : resource.crd))
    return { keyField, keyReference: 'needs-chart' };
  return status && !hasReference(resource.crd)
    ? { keyField, keyReference: 'needs-crd', prerequisite: findCrdPrerequisite(status) }
    : { keyField, keyReference: 'available' };
}
