// Finds the rule in data/errors that gives an error's meaning.
import type { Namespaces } from '../lifecycle/protection.ts';
import { beforeQuotedValue } from './aws-error.ts';
import { matches, readErrorData, type Patterns } from './patterns.ts';
import type { ClassifiedError } from './reported-error.ts';
import { isOwnResourceGone } from './resource-gone.ts';

/** An entry of data/errors/aws.yaml or controller.yaml. The README there describes each field. */
export interface ErrorRule {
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
  name?: RegExp;
  renames?: true;
  editsSpec?: true;
  summary: string;
  step: string;
  whenDeleting?: { summary?: string; step?: string };
  whenRepeated?: { summary: string; step: string };
}

const awsRules = (): ErrorRule[] => readErrorData('aws');
export const errorRules = (): ErrorRule[] => [...readErrorData<ErrorRule[]>('controller'), ...awsRules()];
export const errorRuleById = (id: string): ErrorRule => errorRules().find((rule) => rule.id === id) as ErrorRule;

/** Without `namespaces`, nothing proves that the object's own resource is gone. */
export function findErrorRule(error: ClassifiedError, namespaces?: Namespaces): ErrorRule | undefined {
  const { parsed, resource, subject } = error;
  const { awsCode, operation } = parsed;
  const message = beforeQuotedValue(parsed.awsMessage);
  const wholeText = `${error.text}\n${error.context ?? ''}`;
  const hasNoObject = !resource && ['Log', 'Message', 'Deployment'].includes(subject.kind);
  const subjectKinds = hasNoObject ? ['no-object'] : ['object', subject.kind];
  const conditions = {
    'from-aws': () => awsCode !== undefined,
    'not-found': () => parsed.saysNotFound,
    'own-resource-gone': () => namespaces !== undefined && isOwnResourceGone(error, namespaces),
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
