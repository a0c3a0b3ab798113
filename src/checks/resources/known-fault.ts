import {
  citeFaultSource,
  faultSourceUrl,
  SIGN_STRENGTHS,
  type SignStrength,
} from '../../domain/ack/faults/known-faults.ts';
import { findCredentialsFault } from '../../domain/ack/errors/credentials.ts';
import { formatNoRelease } from '../../domain/ack/atlas/releases.ts';
import type { FaultMatch } from '../../domain/ack/faults/signs.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import { parseDenials } from '../../domain/iam/denial.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation, Question } from '../../model/explanation.ts';
import type { Finding } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { sentence, wideOnly, type Line } from '../../model/message.ts';
import { placeAtField } from '../../model/placement.ts';
import { findSpecFaults } from '../repository/spec-faults.ts';
import { toQuote, quoteLines } from '../shared/quote.ts';
import { NEEDS, findSubjectFaults, type SubjectFaults } from './faults/observe.ts';
import { untilUpgraded, upgradeController } from '../shared/upgrade-controller.ts';

export interface KnownFaultDetails {
  /** The fault's id in data/faults, prefixed by the name of its file. */
  fault: string;
  controller: string;
  /** Undefined if the running version is unknown, or not in the atlas (the built-in record of ACK releases). */
  version?: string;
  /** Undefined if no release has a fix yet. */
  fixedIn?: string;
  /** A later version that another finding about this controller needs. engine/upgrades.ts sets it. */
  upgradeTo?: string;
  source: string;
  match: 'certain' | 'likely';
  /** `hint`: an ordinary mistake looks the same, nothing shows the fault yet, or the object fails for another reason. */
  strength: SignStrength;
  says: string;
  /** The error message that matched the fault. */
  message?: string;
  workaround?: string;
  needs?: Fix['needs'];
  ifExternal?: string;
  /** The fields that identify the AWS resource and that the workaround changes. */
  edits?: string[];
  harm?: 'deletes' | 'orphans';
  /** The fault is in the recommended IAM policy, so upgrading the controller does not fix it. */
  inPolicy?: true;
  /** The fault shows, but does not account for the object's error. */
  unrelated?: boolean;
  /** The fault is that the controller stops trying after this error, whatever caused the error. */
  givesUp?: boolean;
  /** The objects that meet the fault's preconditions. Set only if no symptom has appeared yet. */
  affects?: Subject[];
}

const MAX_PER_OBJECT = 3;

export const knownFault: Code<KnownFaultDetails, 'known-fault'> = defineCode({
  code: 'known-fault',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'explanation',
    threatensData: ({ details }) => details.harm === 'deletes' && !details.affects,
  },
  manual: {
    title: 'The running controller has a known bug that matches',
    severity: 'error if certain, warning if likely; info for a hint, or if no harm shows yet',
    meaning: 'The object matches [a bug in this version](known-faults.md). It gets at most three.',
    whatToDo: 'Upgrade, or use the workaround.',
  },
  explains: explain,
  scope: ({ affects, controller, fault, strength }) => ({
    affects,
    knownFault: { service: controller, id: fault, observed: !affects && strength !== 'hint' },
  }),
  short: ({ fixedIn }) => `known bug${fixedIn ? `, fixed in ${fixedIn}` : ' of the controller'}`,
  describe: ({ details }, { inRepository }) => {
    const { says, controller, version, fixedIn, strength, affects = [], message, source } = details;
    const which = version
      ? `${controller} ${version}`
      : `the ${controller} controller${fixedIn ? ` before ${fixedIn}` : ''}`;
    const report = citeFaultSource(source).replace('aws-controllers-k8s/', 'ACK ');
    const quote = quoteLines({ message, source: 'Error' });
    // A likely fault leaves iam-denied standing, which spells the denial out.
    const isExplained = strength === 'likely' && parseDenials(message ?? '').length > 0;
    return {
      summary: `${inRepository ? `This spec may meet a known fault of ${which}` : formatConfidence(details, `known fault of ${which}`)}: ${says.replace(/\.$/, '')} (${report}).`,
      evidence: [
        ...(affects.length > 1 ? [sentence`It can affect ${{ names: affects.map(formatSubject) }}.`] : []),
        ...(strength === 'hint' ? [] : isExplained ? [wideOnly(...quote)] : quote),
        formatSource(details),
      ],
    };
  },
  fixes: ({ details }) => (hasSteps(details) ? faultFixes(details) : []),
});

/** The steps for a fault that can delete are precautions, which are needed before it shows. */
function hasSteps({ strength, harm }: KnownFaultDetails): boolean {
  return strength !== 'hint' || harm === 'deletes';
}

/** The short text leaves out the link, which the summary cites, and the version if a step gives it. */
function formatSource(details: KnownFaultDetails): Line {
  const { controller, fixedIn, source, inPolicy } = details;
  const release = fixedIn ? `Fixed in ${fixedIn}.` : `${formatNoRelease('fixes it', controller).replace(/^n/, 'N')}.`;
  const isInStep = hasSteps(details) && (fixedIn || inPolicy);
  return { items: [`${release} See ${source}`], notable: isInStep ? [] : [release] };
}

function formatConfidence({ affects, match, strength, unrelated, givesUp }: KnownFaultDetails, fault: string): string {
  if (affects) return `A ${fault}, not seen here yet`;
  if (strength !== 'hint') return match === 'certain' ? `A ${fault}` : `Likely a ${fault}`;
  if (givesUp) return `A ${fault} stops the retries`;
  return unrelated ? `A ${fault}, probably not behind the error` : `Possibly a ${fault}, or an ordinary mistake`;
}

function explain({ severity, details }: Finding<KnownFaultDetails>): Explanation[] {
  const { version, fixedIn, source, message, strength, harm, givesUp, affects = [] } = details;
  if (strength === 'hint') {
    // These do not compete, since they hold whatever else is wrong.
    if (affects.length > 1 || givesUp || harm === 'deletes') return [];
    const questions: Question[] = message ? ['error', 'error-origin'] : ['failure'];
    return questions.map((of) => ({ of, key: message, strength, byStrengthOnly: true }));
  }
  // With no fixed version to offer, yield to any other finding that cites the same bug report.
  const bug: Explanation = { of: 'bug', key: source, strength: fixedIn ? 'likely' : 'general' };
  if (severity === 'info') return fixedIn ? [] : [bug];
  const explanations: Explanation[] = [bug, { of: 'request', strength }];
  if (message === undefined) return explanations;
  // It silences weaker readings of its error. Beside an equal or better one it stays, as it may be the reason behind.
  const byStrengthOnly = strength === 'likely' || undefined;
  if (version) explanations.push({ of: 'error', key: message, strength, byStrengthOnly, ifOutranked: 'keep' });
  if (findCredentialsFault(message)) explanations.push({ of: 'credentials', strength });
  return explanations;
}

export const knownFaults = defineCheck({
  topic: 'resources',
  needs: NEEDS,
  emits: [knownFault],
  run: (facts) => {
    const offers = findSubjectFaults(facts).flatMap((found) => selectMatches(found).map((match) => ({ found, match })));
    const observed = offers.filter(({ match }) => !match.silent);
    const silent = groupBy(
      offers.filter(({ match }) => match.silent),
      ({ match: { fault } }) => `${fault.service} ${fault.id}`,
    );
    return [
      ...observed.map(({ found, match }) => {
        const details = toDetails(match, found);
        const isNote = match.strength === 'hint' || isHarmless(match, found);
        const severity = isNote ? 'info' : details.match === 'certain' ? 'error' : 'warning';
        return knownFault.finding(severity, found.subject, details, { key: details.fault });
      }),
      ...[...silent.values()].map((faultOffers) => {
        const [{ found, match }] = faultOffers;
        const identity = controllerSubject(match.fault.service);
        const affects = faultOffers.map((each) => each.found.subject);
        const details = { ...toDetails(match, found), affects };
        const subject = affects.length > 1 ? identity : found.subject;
        return knownFault.finding('info', subject, details, { key: details.fault, identity });
      }),
    ];
  },
});

export const faultsInManifests = defineRepositoryCheck([knownFault], (repository) =>
  repository.resolved.flatMap((resolved) =>
    findSpecFaults(resolved).map(({ path, isSure, ...match }) => {
      const subject = subjectOf(resolved.manifest.object);
      const details = {
        ...toDetails(match, resolved.controllerVersion.chart),
        match: 'likely' as const,
        strength: 'likely' as const,
        affects: [subject],
      };
      return {
        ...knownFault.finding(isSure ? 'warning' : 'info', subject, details, { key: details.fault }),
        ...placeAtField(repository, resolved, path),
        duplicateKey: `${String(path)} ${details.fault}`,
      };
    }),
  ),
);

/** A fault that nothing shows yet is offered only for an object that was named, unless it can delete. */
function selectMatches({ matches, named }: SubjectFaults): FaultMatch[] {
  const canDelete = ({ fault }: FaultMatch): boolean => fault.harm === 'deletes';
  const isOutranked = (match: FaultMatch): boolean =>
    match.error !== undefined &&
    !(match.strength === 'hint' && stopsRetrying(match)) &&
    matches.some(
      ({ error, strength }) =>
        error?.text === match.error?.text && SIGN_STRENGTHS.indexOf(strength) < SIGN_STRENGTHS.indexOf(match.strength),
    );
  // Several entries can cite the same bug report, so keep only one.
  return uniqueBy(matches, (match) => (canDelete(match) ? match.fault.id : faultSourceUrl(match.fault)))
    .filter((match) => canDelete(match) || ((!match.silent || named === true) && !isOutranked(match)))
    .filter((match, index) => canDelete(match) || index < MAX_PER_OBJECT);
}

function stopsRetrying({ error, sign }: FaultMatch): boolean | undefined {
  return error && sign.object?.includes('terminal');
}

/** A loop on unset fields of a healthy object is harmless: AWS already has everything that the spec asks for. */
function isHarmless({ fault, sign }: FaultMatch, { healthy = false }: SubjectFaults): boolean {
  const tests = Object.values(sign.fields ?? {});
  return (
    healthy && !fault.harm && sign.loop !== undefined && tests.length > 0 && tests.every((test) => test === 'unset')
  );
}

function toDetails(match: FaultMatch, { version }: { version?: string }): KnownFaultDetails {
  const { fault, strength, error, unrelated } = match;
  const { id, service, fixedIn, says, workaround, needs, ifExternal, edits, harm, inPolicy } = fault;
  const isCertain = strength === 'proven' && version !== undefined;
  return {
    fault: id,
    controller: service,
    version,
    fixedIn,
    source: faultSourceUrl(fault),
    match: isCertain ? 'certain' : 'likely',
    strength: strength === 'proven' && !isCertain ? 'likely' : strength,
    unrelated,
    givesUp: stopsRetrying(match),
    says,
    workaround,
    needs,
    ifExternal,
    edits,
    harm,
    inPolicy,
    message: error && toQuote({ text: error.text, source: '' }).message,
  };
}

function faultFixes(details: KnownFaultDetails): Fix[] {
  const { controller, version, fixedIn, workaround, edits, harm, source } = details;
  const urgent = harm === 'deletes';
  const { needs, ifExternal = needs ? undefined : workaround } = details;
  const workaroundFix = (text: string): Fix => ({
    ...(urgent ? { stage: 'protect' } : { stage: 'objects', fallback: true }),
    text,
    edits,
    needs,
    ifExternal,
  });
  if (details.inPolicy)
    return [
      workaroundFix(
        workaround ?? `Add the missing actions to the ${controller} controller's IAM role. An upgrade alone does not.`,
      ),
    ];
  if (!fixedIn)
    return [
      workaround
        ? workaroundFix(workaround)
        : { stage: 'lasting', text: `For a fix in the ${controller} controller, follow ${source}` },
    ];
  return [
    ...(workaround ? [workaroundFix(untilUpgraded(workaround, urgent))] : []),
    upgradeController({ service: controller, version: fixedIn, ifOlder: !version, canDelete: urgent }),
  ];
}
