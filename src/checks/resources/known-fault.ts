import { sourceOf } from '../../domain/ack/atlas/faults.ts';
import { noReleaseThat } from '../../domain/ack/atlas/releases.ts';
import type { FaultMatch } from '../../domain/ack/faults/fault-matching.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import type { Subject } from '../../domain/kube/subject.ts';
import { groupBy, unique, uniqueBy } from '../../lib/collections.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Fix } from '../../model/fix.ts';
import { sentence } from '../../model/message.ts';
import { quote, quoted } from '../shared/quote.ts';
import { NEEDS, suspicionsIn, type Suspicion } from './faults/observe.ts';

export interface KnownFaultDetails {
  /** Its name in the atlas. */
  fault: string;
  controller: string;
  /** Absent where the running version is not known, or is not in the atlas. */
  version?: string;
  /** Absent while no release has a fix. */
  fixedIn?: string;
  /** A later version, which also fixes the other faults that the run found in this controller. */
  upgradeTo?: string;
  source: string;
  match: 'certain' | 'likely';
  says: string;
  /** The error that fits. */
  message?: string;
  workaround?: string;
  /** The fields that name the resource, and that the workaround changes. */
  edits?: string[];
  harm?: 'deletes' | 'orphans';
  /** It lies in the recommended IAM policy, which no upgrade applies. */
  inPolicy?: true;
  /** Another fault fits the object better. */
  runnerUp?: true;
  /** Nothing shows the fault yet. These objects have the shape that it needs. */
  affects?: Subject[];
}

const MOST_FOR_AN_OBJECT = 3;

export const knownFault: Code<KnownFaultDetails, 'known-fault'> = defineCode({
  code: 'known-fault',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'The running controller has a known bug that fits',
    severity:
      "error if the match is certain, warning if it is likely; info if another fits better, nothing shows the fault yet, or it only repeats an update of a synced object's unset field",
    meaning:
      "The object's error, state, log or spec fits [a bug in this version](known-faults.md) of the controller. An " +
      'object gets at most three, best first.',
    whatToDo:
      'Read the source. Then upgrade the controller and its CRDs to the version that the finding names, or use the ' +
      'workaround.',
  },
  explains: ({ severity, details: { fixedIn, source, message } }) => {
    // With no upgrade to offer, it has nothing to add to another finding that cites the same report.
    const bug: Explanation = { of: 'bug', key: source, strength: fixedIn ? 'likely' : 'hint' };
    if (severity === 'info') return fixedIn ? [] : [bug];
    if (severity === 'warning') return [bug, { of: 'misbehaviour', strength: 'likely' }];
    return [bug, { of: 'misbehaviour', strength: 'proven' }, { of: 'error', key: message, strength: 'proven' }];
  },
  scope: ({ affects, controller, fault, runnerUp }) => ({
    affects,
    knownFault: { service: controller, id: fault, observed: !affects && !runnerUp },
  }),
  short: ({ fixedIn }) => `known bug${fixedIn ? `, fixed in ${fixedIn}` : ' of the controller'}`,
  describe: ({ details }) => {
    const { says, controller, version, fixedIn, source, match, affects = [], message } = details;
    const which = version
      ? `${controller} ${version}`
      : `the ${controller} controller${fixedIn ? ` before ${fixedIn}` : ''}`;
    const sureness =
      affects.length > 0
        ? 'A known fault, not seen here yet,'
        : details.runnerUp
          ? 'Less likely, a known fault'
          : match === 'certain'
            ? 'A known fault'
            : 'Likely a known fault';
    return {
      summary: `${sureness} of ${which}: ${says}`,
      evidence: [
        ...(affects.length > 1
          ? [
              sentence`It can affect ${{ names: affects.map((subject) => `${subject.kind} ${qualifiedName(subject)}`) }}.`,
            ]
          : []),
        ...quoted({ message, source: 'Error' }),
        `${fixedIn ? `Fixed in ${fixedIn}` : noReleaseThat('fixes it', controller).replace(/^n/, 'N')}. See ${source}`,
      ],
      fix: details.runnerUp ? [] : fixesFor(details),
      threatensData: details.harm === 'deletes' && affects.length === 0,
    };
  },
});

export const knownFaults = defineCheck({
  topic: 'resources',
  needs: NEEDS,
  emits: [knownFault],
  run: (facts) => {
    const offered = suspicionsIn(facts).flatMap((suspicion) =>
      bestOf(suspicion).map((match, index, all) => ({
        suspicion,
        match,
        runnerUp: isRunnerUp(match, all.slice(0, index)),
      })),
    );
    const shown = offered.filter(({ match }) => !match.silent);
    const silent = groupBy(
      offered.filter(({ match }) => match.silent),
      ({ match: { fault } }) => `${fault.service} ${fault.id}`,
    );
    const fixes = groupBy(
      shown.filter(
        ({ suspicion, match, runnerUp }) => !runnerUp && !match.fault.inPolicy && !isHarmless(match, suspicion),
      ),
      ({ match }) => match.fault.service,
    );
    const latest = new Map(
      [...fixes].map(([service, same]) => [
        service,
        unique(same.flatMap(({ match }) => match.fault.fixedIn ?? []))
          .sort(compareVersions)
          .at(-1),
      ]),
    );
    return [
      ...shown.map(({ suspicion, match, runnerUp }) => {
        const { service, fixedIn, inPolicy } = match.fault;
        const later = !runnerUp && !inPolicy && compareVersions(latest.get(service), fixedIn) > 0;
        const details = {
          ...detailsOf(match, suspicion),
          upgradeTo: later ? latest.get(service) : undefined,
          runnerUp,
        };
        const severity =
          runnerUp || isHarmless(match, suspicion) ? 'info' : details.match === 'certain' ? 'error' : 'warning';
        return knownFault.finding(severity, suspicion.subject, details, { key: details.fault });
      }),
      ...[...silent.values()].map((same) => {
        const [{ suspicion, match }] = same;
        const identity = controllerSubject(match.fault.service);
        const affects = same.map((each) => each.suspicion.subject);
        const details = { ...detailsOf(match, suspicion), match: 'likely' as const, affects };
        return knownFault.finding('info', affects.length > 1 ? identity : suspicion.subject, details, {
          key: details.fault,
          identity,
        });
      }),
    ];
  },
});

/** A certain match leaves no room for guesses, except at a fault that deletes. */
function bestOf({ matches, named }: Suspicion): FaultMatch[] {
  const isSettled = matches.some(({ sign, silent }) => sign.certain && !silent);
  // A service's entry and the runtime's can describe one report.
  return uniqueBy(matches, ({ fault }) => (fault.fixedIn ? fault.id : sourceOf(fault)))
    .filter(
      ({ fault, sign, silent }) =>
        fault.harm === 'deletes' || (silent ? named && !isSettled : sign.certain || !isSettled),
    )
    .slice(0, MOST_FOR_AN_OBJECT);
}

/** A loop on fields that are left to AWS's defaults leaves nothing unmet that the spec asks for. */
function isHarmless({ fault, sign }: FaultMatch, { well }: Suspicion): boolean {
  const tests = Object.values(sign.fields ?? {});
  return well && !fault.harm && sign.loop !== undefined && tests.length > 0 && tests.every((test) => test === 'unset');
}

/** A fault that deletes is a danger whatever the cause, and so does not compete with the others. */
function isRunnerUp({ fault, sign }: FaultMatch, better: readonly FaultMatch[]): true | undefined {
  const isBeaten = better.some((match) => !match.silent && match.fault.harm !== 'deletes');
  return (isBeaten && !sign.certain && fault.harm !== 'deletes') || undefined;
}

function detailsOf({ fault, sign, error }: FaultMatch, { version }: Suspicion): KnownFaultDetails {
  const { id, service, fixedIn, says, workaround, edits, harm, inPolicy } = fault;
  return {
    fault: id,
    controller: service,
    version,
    fixedIn,
    source: sourceOf(fault),
    match: sign.certain && version ? 'certain' : 'likely',
    says,
    workaround,
    edits,
    harm,
    inPolicy,
    message: error && quote({ text: error.text, source: '' }).message,
  };
}

function fixesFor(details: KnownFaultDetails): Fix[] {
  const { controller, version, upgradeTo: fixedIn = details.fixedIn, workaround, edits, harm, source } = details;
  const urgent = harm === 'deletes';
  const wayRound = (text: string): Fix =>
    urgent ? { stage: 'protect', text, edits } : { stage: 'objects', text, edits, fallback: true };
  if (details.inPolicy)
    return [
      wayRound(
        workaround ?? `Add the missing actions to the ${controller} controller's IAM role. An upgrade alone does not.`,
      ),
    ];
  if (!fixedIn)
    return [
      workaround
        ? wayRound(workaround)
        : { stage: 'lasting', text: `For a fix in the ${controller} controller, follow ${source}` },
    ];
  const before = urgent ? ' Do this before you change or delete the object.' : '';
  const upgrade = `${version ? 'Upgrade' : `If it is older than ${fixedIn}, upgrade`} the ${controller} controller to ${fixedIn} or later.${before}`;
  return [
    ...(workaround ? [wayRound(`Until you can upgrade: ${workaround}`)] : []),
    {
      stage: urgent ? 'protect' : 'chart',
      step: `upgrade-for-fault ${upgrade}`,
      text: `${upgrade} This shows what that changes:`,
      inSource: upgrade,
      action: { type: 'review-upgrade', resource: controller, version: fixedIn },
    },
  ];
}
