// Looks an error up in data/errors/aws.yaml and controller.yaml. The README there describes each field of a rule.
import { beforeQuotedValue } from '../../../domain/ack/errors/aws-error.ts';
import { isOwnResourceGone } from '../../../domain/ack/errors/resource-gone.ts';
import { matches, readErrorData, type Patterns } from '../../../domain/ack/errors/patterns.ts';
import type { ClassifiedError } from '../../../domain/ack/errors/reported-error.ts';
import type { Namespaces } from '../../../domain/ack/lifecycle/protection.ts';
import { fillTemplate } from '../../../lib/phrases.ts';
import type { Stage } from '../../../model/fix.ts';

interface RuleText {
  summary: string;
  step: string;
}

export interface ErrorRule extends RuleText {
  /** Printed in the JSON output, so it never changes. */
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
  whenDeleting?: Partial<RuleText>;
}

const awsRules = (): ErrorRule[] => readErrorData('aws');
export const errorRules = (): ErrorRule[] => [...readErrorData<ErrorRule[]>('controller'), ...awsRules()];
export const errorRuleById = (id: string): ErrorRule => errorRules().find((rule) => rule.id === id) as ErrorRule;

export function findErrorRule(error: ClassifiedError, namespaces: Namespaces): ErrorRule | undefined {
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
  // An answer from AWS may quote anything, so it is never read as an error of the network or of Kubernetes.
  return (awsCode ? awsRules() : errorRules()).find(
    (rule) =>
      (!(rule.code ?? rule.message) || matches(rule.code, awsCode ?? '') || matches(rule.message, message)) &&
      (!rule.requires || matches(rule.requires, wholeText)) &&
      !matches(rule.unless, wholeText) &&
      (rule.about?.some((kind) => subjectKinds.includes(kind)) ?? true) &&
      (rule.when ?? []).every((name) => conditions[name](rule)),
  );
}

export function formatErrorRule(
  rule: ErrorRule,
  details: { controller?: string; mentions?: string; host?: string; deleting?: true },
): RuleText {
  const { controller, mentions: path, host, deleting } = details;
  const values = { controller: `the ${controller ? `${controller} ` : ''}controller`, path, host };
  const { summary, step } = { ...rule, ...(deleting && rule.whenDeleting) };
  return { summary: fillTemplate(summary, values), step: fillTemplate(step, values) };
}
