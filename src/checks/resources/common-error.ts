// Reports the errors that match a rule in data/errors.
import { beforeQuotedValue } from '../../domain/ack/errors/aws-error.ts';
import { matches, readErrorData, type Patterns } from '../../domain/ack/errors/patterns.ts';
import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import { isOwnResourceGone } from '../../domain/ack/errors/resource-gone.ts';
import type { Namespaces } from '../../domain/ack/lifecycle/protection.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import { subjectKey } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { fillTemplate } from '../../lib/phrases.ts';
import { isFields } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Finding, Severity } from '../../model/finding.ts';
import type { Fix, Stage } from '../../model/fix.ts';
import { errorsOfKind, toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { toAwsErrorDetails, type AwsErrorDetails } from './shared/unknown-error.ts';

export interface CommonErrorDetails extends Quote, AwsErrorDetails {
  /** The id of the rule in data/errors, such as `throttled` or `quota`. */
  meaning: string;
  controller?: string;
  /** The host that the failed request was sent to. */
  host?: string;
  deleting?: true;
}

/** An entry of data/errors/aws.yaml or controller.yaml. The README there describes each field. */
interface ErrorRule {
  /** Appears in the JSON output, so it must never change. */
  id: string;
  code?: Patterns;
  message?: Patterns;
  requires?: Patterns;
  unless?: Patterns;
  about?: string[];
  when?: ('from-aws' | 'not-found' | 'own-resource-gone' | 'deleting')[];
  deletionHint?: Patterns;
  field?: Patterns;
  nature?: 'transient' | 'spec' | 'consequence';
  renames?: true;
  stage: Stage;
  summary: string;
  step: string;
  needs?: Fix['needs'];
  ifExternal?: string;
  whenDeleting?: { summary?: string; step?: string };
}

const awsRules = (): ErrorRule[] => readErrorData('aws');
export const errorRules = (): ErrorRule[] => [...readErrorData<ErrorRule[]>('controller'), ...awsRules()];
const errorRuleById = (id: string): ErrorRule => errorRules().find((rule) => rule.id === id) as ErrorRule;

export const commonError: Code<CommonErrorDetails, 'common-error'> = defineCode({
  code: 'common-error',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'A common error, with a known meaning',
    severity:
      "error; warning if it often clears by itself; info if it is from a running controller's log and names no object",
    meaning:
      'The error is one of [those that many services share](why.md#common-errors), such as a quota, throttling, a ' +
      'refused deletion or a network failure. `details.meaning` says which.',
    whatToDo:
      "Follow the finding's step. If the object is Terminal and your fix leaves its spec alone, restart the controller.",
  },
  explains: explain,
  short: ({ awsCode, meaning }) => awsCode ?? meaning.replaceAll('-', ' '),
  describe: ({ details }) => ({
    summary: formatRule(details).summary,
    evidence: quoteLines(details),
    groupKey: details.awsCode,
  }),
  fixes: ({ details, severity }) => {
    const { stage, step: text, renames, needs, ifExternal } = formatRule(details);
    return severity === 'info' ? [] : [{ stage, text, edits: renames && 'name', needs, ifExternal }];
  },
});

function formatRule({ meaning, controller, mentions: path, host, deleting }: CommonErrorDetails): ErrorRule {
  const rule = errorRuleById(meaning);
  const values = { controller: `the ${controller ? `${controller} ` : ''}controller`, path, host };
  const { summary, step } = { ...rule, ...(deleting && rule.whenDeleting) };
  return { ...rule, summary: fillTemplate(summary, values), step: fillTemplate(step, values) };
}

/** These rules are generic, so their strength is kept low enough for most specific findings to outrank them. */
function explain({ details }: Finding<CommonErrorDetails>): Explanation[] {
  const { message: key, controller } = details;
  const { id, nature } = errorRuleById(details.meaning);
  const strength = id === 'resource-gone' ? 'proven' : nature ? 'hint' : 'likely';
  const explanations: Explanation[] = [{ of: 'error-meaning', key, strength: 'likely' }];
  if (nature === 'consequence') explanations.push({ of: 'failure', strength });
  else explanations.push({ of: 'error', key, strength }, { of: 'error-origin', key, strength: 'hint' });
  if (nature === 'spec') explanations.push({ of: 'not-synced', strength });
  if (id === 'cache-sync-timeout' && controller)
    explanations.push({ of: 'startup', subject: controllerSubject(controller), strength });
  return explanations;
}

export const commonErrors = defineCheck({
  topic: 'resources',
  needs: ['errors', 'controllers', 'namespaces'],
  emits: [commonError],
  run: ({ errors, controllers, namespaces }) => {
    const down = new Set(controllers.filter(({ outage }) => outage).map(({ controller }) => controller));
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
      let severity: Severity = rule.nature === 'transient' ? 'warning' : 'error';
      if (controller && !resource) severity = isDown ? 'error' : 'info';
      const aws = toAwsErrorDetails(error);
      const details: CommonErrorDetails = {
        meaning: rule.id,
        controller: controller?.service,
        ...aws,
        mentions: aws.mentions ?? findSoleMatchingField(rule.field, resource?.object.spec),
        host: parsed.host,
        deleting: resource?.object.metadata.deletionTimestamp ? true : undefined,
        ...toQuote(error),
      };
      return commonError.finding(severity, subject, details, { key: rule.id });
    });
    return withoutConsequences(uniqueBy(findings, ({ id }) => id));
  },
});

function findErrorRule(error: ClassifiedError, namespaces: Namespaces): ErrorRule | undefined {
  const { parsed, resource, subject } = error;
  const { awsCode, operation } = parsed;
  const message = beforeQuotedValue(parsed.awsMessage);
  const wholeText = `${error.text}\n${error.context ?? ''}`;
  const hasNoObject = !resource && ['Log', 'Message', 'Deployment'].includes(subject.kind);
  const subjectKinds = hasNoObject ? ['no-object'] : ['object', subject.kind];
  const conditions = {
    'from-aws': () => awsCode !== undefined,
    'not-found': () => parsed.saysNotFound,
    'own-resource-gone': () => isOwnResourceGone(error, namespaces),
    deleting: ({ deletionHint }: ErrorRule): boolean => {
      if (resource?.object.metadata.deletionTimestamp) return true;
      if (operation) return /^(?:Delete|Terminate|Release|Deregister)/.test(operation);
      return hasNoObject && (!deletionHint || matches(deletionHint, error.text));
    },
  };
  // An AWS error can quote arbitrary text, so do not match it against the network and Kubernetes rules.
  return (awsCode ? awsRules() : errorRules()).find(
    (rule) =>
      (!(rule.code ?? rule.message) || matches(rule.code, awsCode ?? '') || matches(rule.message, message)) &&
      (!rule.requires || matches(rule.requires, wholeText)) &&
      !matches(rule.unless, wholeText) &&
      (rule.about?.some((kind) => subjectKinds.includes(kind)) ?? true) &&
      (rule.when ?? []).every((name) => conditions[name](rule)),
  );
}

/** Drops generic follow-on errors (nature `consequence`) if the same subject has a more specific error. */
function withoutConsequences(findings: Finding<CommonErrorDetails>[]): Finding[] {
  const isCause = ({ details }: Finding<CommonErrorDetails>): boolean =>
    errorRuleById(details.meaning).nature !== 'consequence';
  const causes = findings.filter((finding) => isCause(finding) && finding.severity !== 'info');
  const explained = new Set(causes.map(({ subject }) => subjectKey(subject)));
  return findings.filter((finding) => isCause(finding) || !explained.has(subjectKey(finding.subject)));
}

function findSoleMatchingField(pattern: Patterns | undefined, spec: unknown): string | undefined {
  const [name, another] = isFields(spec) ? Object.keys(spec).filter((key) => matches(pattern, key)) : [];
  return name && !another ? `spec.${name}` : undefined;
}
