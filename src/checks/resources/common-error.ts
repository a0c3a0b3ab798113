import { matches, type Patterns } from '../../domain/ack/errors/patterns.ts';
import { subjectKey, type Subject } from '../../domain/kube/subject.ts';
import { groupBy, remember, uniqueBy } from '../../lib/collections.ts';
import { isFields } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code, type OtherFindings } from '../../model/code.ts';
import type { Finding, Severity } from '../../model/finding.ts';
import { crdMissing } from '../crds/crd-missing.ts';
import { ofKind, quote, quoted, type Quote } from '../shared/quote.ts';
import { errorRuleById, findErrorRule, formatErrorRule, type ErrorRule } from './common/error-rules.ts';
import { answerIn, type AwsAnswer } from './common/remainder.ts';
import { knownFault } from './known-fault.ts';

export interface CommonErrorDetails extends Quote, AwsAnswer {
  /** The row of the table of common errors, such as `throttled` or `quota`. */
  meaning: string;
  controller?: string;
  /** Where a failed request went. */
  host?: string;
  deleting?: true;
}

const meaningIn = ({ meaning }: CommonErrorDetails): ErrorRule => errorRuleById(meaning);

export const commonError: Code<CommonErrorDetails, 'common-error'> = defineCode({
  code: 'common-error',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'A common error, with a known meaning',
    severity:
      "error; warning if it often passes by itself; info if it is from a running controller's log and names no object",
    meaning:
      'The error is one of [those that many services share](why.md#common-errors), such as a quota, throttling, a ' +
      'refused deletion or a network failure. `details.meaning` says which.',
    whatToDo:
      "Follow the finding's step. If the object is Terminal and your fix leaves its spec alone, restart the controller.",
  },
  isOverruled: givesWay,
  short: ({ awsCode, meaning }) => awsCode ?? meaning.replaceAll('-', ' '),
  describe: ({ details, severity }) => {
    const meaning = meaningIn(details);
    const { summary, step: text } = formatErrorRule(meaning, details);
    return {
      summary,
      evidence: quoted(details),
      fix: severity === 'info' ? [] : [{ stage: meaning.stage, text, edits: meaning.renames && 'name' }],
      groupKey: details.awsCode,
    };
  },
});

/** The table knows an error only in general, so a finding that knows this case has the last word. */
function givesWay({ id, subject, details }: Finding<CommonErrorDetails>, others: OtherFindings): boolean {
  const { nature } = meaningIn(details);
  if (nature === 'consequence') {
    const isCause = (other: Finding): boolean =>
      other.id !== id &&
      (other.code !== commonError.code || meaningIn(other.details as CommonErrorDetails).nature !== nature);
    const lacksCrd = others.withCode(crdMissing).some((crd) => crd.details.neededBy.includes(details.controller ?? ''));
    return others.about(subject, 'blocker').some(isCause) || (details.meaning === 'cache-sync-timeout' && lacksCrd);
  }
  const rivals = others
    .about(subject, 'explanation')
    .filter(({ code }) => code !== commonError.code)
    .filter((rival) => rival.code !== 'aws-rule-broken' || !outranksTrace(details, rival.details as Traced));
  return rivals.some(
    (rival) =>
      nature === 'spec' ||
      ((rival.code !== knownFault.code || rival.severity === 'error') &&
        (rival.details as Partial<Quote>).message === details.message),
  );
}

type Traced = { message?: string; match?: string; rule?: string };

/** An error may name a field although its cause lies outside the spec, as with a role that cannot be assumed. */
export function outranksTrace(details: CommonErrorDetails, { message, match, rule }: Traced): boolean {
  if (message !== details.message) return false;
  if (details.deleting || details.meaning === 'resource-gone') return true;
  return meaningIn(details).nature === undefined && (match === 'likely' || rule === 'unusable');
}

const indexes = new WeakMap<OtherFindings, Map<string, Finding<CommonErrorDetails>[]>>();

/** Whether a common-error finding about this error stands. */
export function isToldAsCommon(subject: Subject, { message }: Quote, others: OtherFindings): boolean {
  const bySubject = remember(indexes, others, () =>
    groupBy(others.withCode(commonError), (common) => subjectKey(common.subject)),
  );
  return (bySubject.get(subjectKey(subject)) ?? []).some(
    (common) => common.details.message === message && !givesWay(common, others),
  );
}

export const commonErrors = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers', 'namespaces'],
  emits: [commonError],
  run: ({ errors, controllers, namespaces }) => {
    const down = new Set(controllers.filter(({ outage }) => outage).map(({ controller }) => controller));
    const unknown = ofKind(errors, 'unknown');
    const withEarlierError = new Set(
      unknown.flatMap(({ resource, subject, parsed }) =>
        resource || parsed.isShutdownError ? [] : subjectKey(subject),
      ),
    );
    const findings = unknown.flatMap((error) => {
      const meaning = findErrorRule(error, namespaces);
      if (!meaning) return [];
      const { controller, resource, subject, parsed } = error;
      if (meaning.id === 'cache-sync-timeout' && withEarlierError.has(subjectKey(subject))) return [];
      const isDown = controller !== undefined && down.has(controller);
      let severity: Severity = meaning.nature === 'passing' ? 'warning' : 'error';
      if (controller && !resource) severity = isDown ? 'error' : 'info';
      const answer = answerIn(error);
      const details: CommonErrorDetails = {
        meaning: meaning.id,
        controller: controller?.service,
        ...answer,
        mentions: answer.mentions ?? onlyFieldLike(meaning.field, resource?.object.spec),
        host: parsed.host,
        deleting: resource?.object.metadata.deletionTimestamp ? true : undefined,
        ...quote(error),
      };
      return commonError.finding(severity, subject, details, { key: meaning.id });
    });
    return uniqueBy(findings, ({ subject, details }) => `${subjectKey(subject)} ${details.meaning}`);
  },
});

function onlyFieldLike(pattern: Patterns | undefined, spec: unknown): string | undefined {
  const [name, another] = isFields(spec) ? Object.keys(spec).filter((key) => matches(pattern, key)) : [];
  return name && !another ? `spec.${name}` : undefined;
}
