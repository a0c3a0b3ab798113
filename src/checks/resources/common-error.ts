// Reports the errors that match a rule in data/errors.
import { errorRuleById, findErrorRule, type ErrorRule } from '../../domain/ack/errors/error-rules.ts';
import { matches } from '../../domain/ack/errors/patterns.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import { isTerminal } from '../../domain/ack/lifecycle/conditions.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { Path } from '../../domain/crd/path.ts';
import { getAwsParameters, listSpecValues } from '../../domain/ack/values/fields.ts';
import { failsAtEveryUpdate } from '../../domain/ack/values/refused-update.ts';
import { countOperationWords } from '../../domain/ack/values/mentions.ts';
import { DELETION_POLICY } from '../../domain/ack/lifecycle/protection.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import { subjectKey } from '../../domain/kube/subject.ts';
import { narrow, uniqueBy } from '../../lib/collections.ts';
import { fillTemplate, listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Finding, Severity } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { failingState, historyLines, toAwsErrorDetails, type AwsErrorDetails } from './shared/unknown-error.ts';

export interface CommonErrorDetails extends Quote, AwsErrorDetails {
  /** The id of the rule in data/errors, such as `throttled` or `quota`. */
  meaning: string;
  controller?: string;
  /** The host that the failed request was sent to. */
  host?: string;
  /** That host is not AWS's own choice: the controller's --aws-endpoint-url names it. */
  overridden?: true;
  deleting?: true;
  /** The error follows the same update at every reconcile. */
  repeated?: true;
  /** The error is in the status of an object that the controller keeps trying to sync. */
  retried?: true;
}

export const commonError: Code<CommonErrorDetails, 'common-error'> = defineCode({
  code: 'common-error',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'A common error, with a known meaning',
    severity:
      "error; warning if it often clears by itself; info if it is from a running controller's log and names no object",
    meaning:
      'The error is [one that many services share](why.md#common-errors), such as a quota or throttling. ' +
      '`details.meaning` says which.',
    whatToDo: "Follow the finding's step.",
  },
  explains: explain,
  short: ({ awsCode, meaning }) => awsCode ?? meaning.replaceAll('-', ' '),
  describe: ({ details }, { now }) => ({
    summary: formatRule(details).summary,
    ...(details.retried && failingState(details, now)),
    evidence: [...quoteLines(details), ...historyLines(details, now)],
    groupKey: details.awsCode,
  }),
  fixes: ({ details, severity }) => {
    const { stage, step: text, renames, field, needs, ifExternal, editsSpec } = formatRule(details);
    const edited = field && stage === 'objects' && details.mentions ? [details.mentions] : undefined;
    const reconciles = editsSpec ?? (stage === 'objects' ? 'perhaps' : undefined);
    const fix: Fix = { stage, text, edits: renames ? 'name' : edited, needs, ifExternal, reconciles };
    return severity === 'info' ? [] : [fix];
  },
});

type RuleWithStep = ErrorRule & Pick<Fix, 'stage' | 'needs' | 'ifExternal'>;

const ENDPOINT_OVERRIDE = {
  summary: 'The calls of {controller} go to {host|another endpoint}, which --aws-endpoint-url names, and fail there.',
  step:
    "Remove that flag (aws.endpoint_url in the chart), unless it is meant to replace AWS's endpoint. If it is, see " +
    'that the pod resolves the host, and trusts its certificate through AWS_CA_BUNDLE.',
};

function formatRule(details: CommonErrorDetails): RuleWithStep {
  const { meaning, controller, mentions: path, host, deleting, repeated, changes, overridden } = details;
  const rule = errorRuleById(meaning) as RuleWithStep;
  const values = {
    controller: `the ${controller ? `${controller} ` : ''}controller`,
    path: repeated && changes ? listOf(changes.paths) : path,
    host,
    code: details.awsCode,
    operation: details.operation,
    name: rule.name?.exec(details.message)?.[1],
    // For an object that was read, deletion-stuck gives this advice, and gives it first.
    retain: deleting ? '' : `To keep the resource instead, annotate the object with ${DELETION_POLICY}=retain.`,
  };
  const { summary, step } = {
    ...rule,
    ...(deleting && rule.whenDeleting),
    ...(repeated && rule.whenRepeated),
    ...(overridden && ENDPOINT_OVERRIDE),
  };
  return {
    ...rule,
    ...(repeated && { stage: 'objects' }),
    summary: fillTemplate(summary, values),
    step: fillTemplate(step, values).trimEnd(),
    ifExternal: rule.ifExternal && fillTemplate(rule.ifExternal, values),
  };
}

/** These rules are generic, so their strength is kept low enough for most specific findings to outrank them. */
function explain({ details }: Finding<CommonErrorDetails>): Explanation[] {
  const { message: key, controller } = details;
  const { id, nature } = errorRuleById(details.meaning);
  const strength = id === 'resource-gone' ? 'proven' : nature ? 'general' : 'likely';
  const explanations: Explanation[] = [{ of: 'error-meaning', key, strength: 'likely' }];
  if (nature === 'consequence') explanations.push({ of: 'failure', strength });
  else explanations.push({ of: 'error', key, strength }, { of: 'error-origin', key, strength: 'general' });
  if (nature === 'spec') explanations.push({ of: 'not-synced', strength });
  if (id === 'cache-sync-timeout' && controller)
    explanations.push({ of: 'startup', subject: controllerSubject(controller), strength });
  return explanations;
}

export const commonErrors = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers', 'namespaces', 'histories'],
  emits: [commonError],
  run: ({ errors, controllers, namespaces, histories }) => {
    const down = new Set(controllers.filter(({ outage }) => outage).map(({ controller }) => controller));
    const overrides = controllers.flatMap(({ settings }) => settings?.endpointHost ?? []);
    // S3 puts the bucket's name in front of the host.
    const isOverride = ({ parsed: { host = '' } }: ClassifiedError): boolean =>
      overrides.some((override) => `.${host.toLowerCase()}`.endsWith(`.${override}`));
    const unknown = errorsOfKind(errors, 'unknown');
    const withEarlierError = new Set(
      unknown.flatMap(({ resource, subject, parsed }) =>
        resource || parsed.isShutdownError ? [] : subjectKey(subject),
      ),
    );
    const findings = unknown.flatMap((error) => {
      const rule = findErrorRule(error, namespaces);
      if (!rule) return [];
      const { controller, resource, subject, parsed } = error;
      if (rule.id === 'cache-sync-timeout' && withEarlierError.has(subjectKey(subject))) return [];
      const isDown = controller !== undefined && down.has(controller);
      const aws = toAwsErrorDetails(error, histories);
      const history = resource && histories.get(resource.object);
      const repeated = rule.whenRepeated && aws.changes && history && failsAtEveryUpdate(error, history);
      const isTransient = rule.nature === 'transient' && !repeated;
      let severity: Severity = isTransient ? 'warning' : 'error';
      if (controller && !resource) severity = isDown ? 'error' : 'info';
      const object = error.source.startsWith('ACK.') ? resource?.object : undefined;
      const details: CommonErrorDetails = {
        meaning: rule.id,
        controller: controller?.service,
        ...aws,
        mentions: findRuleField(rule, aws, resource),
        // The rule gives the cause, so guesses have no place, and only a refusal says anything of the update.
        resembles: undefined,
        changes: isTransient || !parsed.awsCode ? undefined : aws.changes,
        repeated: repeated || undefined,
        retried: (object && !isTerminal(object) && !object.metadata.deletionTimestamp) || undefined,
        host: parsed.host,
        overridden: (rule.nature !== 'transient' && rule.id !== 'proxy' && isOverride(error)) || undefined,
        deleting: resource?.object.metadata.deletionTimestamp ? true : undefined,
        ...toQuote(error),
      };
      return commonError.finding(severity, subject, details, { key: rule.id });
    });
    return withoutConsequences(uniqueBy(findings, ({ id }) => id));
  },
});

/** Drops generic follow-on errors (nature `consequence`) if the same subject has a more specific error. */
function withoutConsequences(findings: Finding<CommonErrorDetails>[]): Finding[] {
  const isCause = ({ details }: Finding<CommonErrorDetails>): boolean =>
    errorRuleById(details.meaning).nature !== 'consequence';
  const causes = findings.filter((finding) => isCause(finding) && finding.severity !== 'info');
  const explained = new Set(causes.map(({ subject }) => subjectKey(subject)));
  return findings.filter((finding) => isCause(finding) || !explained.has(subjectKey(finding.subject)));
}

/** Of the fields that the rule may be about, prefers one that is quoted, changed, sent by the call, or outermost. */
function findRuleField(
  { field, nature }: ErrorRule,
  { awsCode, changes, mentions, operation }: AwsErrorDetails,
  resource?: Resource,
): string | undefined {
  // Whether AWS refuses a change is for aws-rule-broken to say, which weighs what speaks against it.
  const isAboutChange = nature === 'consequence' || (nature === 'spec' && !awsCode);
  if (!field || !resource)
    return mentions ?? (isAboutChange && changes?.paths.length === 1 ? changes.paths[0] : undefined);
  const parameters = getAwsParameters(resource.crd);
  const sentBy = (path: Path): string | undefined => parameters.find((each) => each.path.describes(path))?.operation;
  const paths = listSpecValues(resource.object.spec, { withReferences: true })
    .map(({ path }) => path)
    .filter((path) => matches(field, path.field ?? ''));
  const isQuoted = (path: Path): boolean => mentions?.startsWith(String(path)) ?? false;
  if (paths.length === 0 || paths.some(isQuoted)) return mentions;
  const countWords = (path: Path): number => countOperationWords(operation, path, resource.object.kind);
  const most = Math.max(...paths.map(countWords));
  const [only, another] = narrow(paths, [
    (path) => changes?.paths.some((changed) => String(path).startsWith(changed)) ?? false,
    (path) => operation !== undefined && sentBy(path) === operation,
    (path) => countWords(path) === most,
    (path) => operation !== undefined && sentBy(path) === undefined,
    (path) => path.segments.length === 2,
  ]);
  return only && !another ? String(only) : undefined;
}
