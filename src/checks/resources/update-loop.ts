import { sourceOf } from '../../domain/ack/atlas/faults.ts';
import { isSynced } from '../../domain/ack/lifecycle/conditions.ts';
import { matchFaults } from '../../domain/ack/faults/fault-matching.ts';
import { isSameValue } from '../../domain/ack/loops/loop-patterns.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { TABLE_KEY } from '../../domain/ack/loops/table-key.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Severity } from '../../model/finding.ts';
import { sentence } from '../../model/message.ts';
import { quoted } from '../shared/quote.ts';
import { faultsIn } from './faults/observe.ts';
import type { Loop, UpdateLoopDetails } from './loops/details.ts';
import { loopsIn } from './loops/detect.ts';
import { keyReferenceAdvice } from './loops/table-key.ts';
import { valueLines } from './loops/values.ts';
import { loopFixes, loopSummary } from './loops/words.ts';

export const updateLoop: Code<UpdateLoopDetails, 'update-loop'> = defineCode({
  code: 'update-loop',
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail-after-grace' : 'keep-waiting'),
    status: 'failing',
    check: 'report',
    role: ({ details }) => (details.effect === undefined ? 'blocker' : 'explanation'),
    threatensData: false,
  },
  manual: {
    title: 'The controller updates a resource for ever',
    severity: 'warning; error once AWS refuses the update; info for an unset field of a synced object',
    meaning:
      "The spec and AWS spell one value differently, such as a key's alias against its ARN, so the controller finds " +
      'a difference at every sync and sends the same update again. It is found in the spec, or as a delta that ' +
      'repeats in the log. A value that goes back and forth counts too.',
    whatToDo:
      "Write the value in the object's source as AWS returns it. Where the two provably mean the same, a patch for " +
      'the live object is printed too. See [Update loops](loops.md#update-loops).',
  },
  explains: ({ details: { path, effect, message, knownFault } }) => {
    const explanations: Explanation[] = [{ of: 'loop', key: String(path), strength: 'likely' }];
    if (effect && message) explanations.push({ of: 'error', key: message, strength: 'likely', ifOutranked: 'keep' });
    if (knownFault)
      explanations.push({ of: 'bug', key: knownFault.source, strength: 'likely', ifOutranked: 'symptom' });
    return explanations;
  },
  // Another object with a spec of its own explains a difference, but not two spellings of one value.
  causes: ({ subject, details }, others) => (isSameValue(details.pattern) ? [] : others.explaining(subject, 'drift')),
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ path }) => `loops on ${String(path)}`,
  describe: (finding, context) => {
    const { details } = finding;
    const { desired, repeats, generation, firstGeneration, alsoAt, message, pattern } = details;
    const what = pattern === 'back-and-forth' ? `${repeats} swings` : `this delta ${repeats} times`;
    const when =
      firstGeneration === undefined
        ? ` at generation ${generation}`
        : `, from generation ${firstGeneration} to ${generation}: the spec is rewritten in between`;
    return {
      summary: loopSummary(details),
      evidence: [
        ...valueLines(details),
        ...(alsoAt ? [sentence`The same holds for ${{ names: alsoAt.map(String) }}.`] : []),
        ...(repeats ? [`The log has ${what}${when}.`] : []),
        ...(repeats && !details.resource
          ? ['The object was not seen. If AWS is still applying a change to it, this is no loop.']
          : []),
        ...quoted(details),
        ...(message && desired === undefined
          ? ['The spec was not seen: an alias is the usual cause of this error, and is inferred.']
          : []),
        ...(details.knownFault && finding.causedBy.length === 0
          ? [`A known fault: see ${details.knownFault.source}`]
          : []),
      ],
      fix: loopFixes(finding, context),
    };
  },
});

export const updateLoops = defineCheck({
  topic: 'resources',
  needs: ['resources', 'errors', 'deltas', 'logged', 'crdsInAdvice'],
  emits: [updateLoop],
  run: (facts) =>
    loopsIn(facts).map((loop) => {
      const { subject, resource, details } = loop;
      const path = String(details.path);
      const isTableKey = path === String(TABLE_KEY.path) && details.pattern === 'alias-and-arn';
      const advice = isTableKey ? keyReferenceAdvice(resource, facts.crdsInAdvice) : {};
      return updateLoop.finding(
        severityOf(loop),
        subject,
        { ...details, knownFault: faultBehind(loop), ...advice },
        { key: path },
      );
    }),
});

/** Many controllers log a delta at every check for a field that is left to AWS's default. Nothing that was asked for is unmet. */
function severityOf({ resource, details }: Loop): Severity {
  if (details.message) return 'error';
  return details.pattern === 'unset-against-default' && resource && isSynced(resource.object) ? 'info' : 'warning';
}

function faultBehind({ subject, resource, controller, details }: Loop): UpdateLoopDetails['knownFault'] {
  const service = resource ? serviceOfGroup(resource.crd.spec.group) : controller?.service;
  const version = (resource?.owner?.controller ?? controller)?.runningVersion;
  const faults = (service ? faultsIn(service, version) : []).filter(({ kinds }) => kinds?.includes(subject.kind));
  const errors = details.message ? [{ text: details.message }] : [];
  const seen = {
    kind: subject.kind,
    object: resource?.object,
    errors,
    loops: [String(details.path)],
    deltas: [String(details.path)],
    createdTwice: false,
    inOrdinaryWait: true,
  };
  const fault = matchFaults(faults, seen).find(({ silent }) => !silent)?.fault;
  return (
    fault && {
      note: fault.says,
      source: sourceOf(fault),
      affects: fault.fixedIn ? `>=${fault.brokenIn} <${fault.fixedIn}` : '*',
    }
  );
}
