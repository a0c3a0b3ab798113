import { existsInAws } from '../../domain/ack/identity/aws-identity.ts';
import {
  TERMINAL,
  findAckFinalizer,
  hasNoStatus,
  isTerminal,
  isUnsent,
} from '../../domain/ack/lifecycle/conditions.ts';
import { adoptionPolicyOf, isAdopting, isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { findInterruptedCreate } from '../../domain/ack/errors/interrupted-create.ts';
import { classifyErrors, type ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import type { History } from '../../domain/ack/history/history.ts';
import { findSecretReferenceAt } from '../../domain/ack/references/secret-references.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import { traceDecidingField } from '../../domain/ack/values/deciding-fields.ts';
import { traceError } from '../../domain/ack/values/trace-error.ts';
import { findModelViolations, findRuleViolations } from '../../domain/ack/values/trace-limits.ts';
import { listTracedFields, type Trace } from '../../domain/ack/values/trace.ts';
import { isImmutable, schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import { Path } from '../../domain/crd/path.ts';
import { dig } from '../../lib/values.ts';
import { qualifiedName, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { isExpression } from '../../domain/repository/manifests.ts';
import { containsMask } from '../../domain/secrets/values.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, formatSentence, wideOnly, type Line } from '../../model/message.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { MAX_CHOICES, describeCorrection, describeTrace, fitsSummary } from './values/messages.ts';

export interface AwsRuleBrokenDetails extends Trace, Partial<Quote> {
  refusedBy: 'AWS' | 'The controller';
  operation?: string;
  /** The controller keeps sending the request, which cannot succeed. */
  retriedInVain?: true;
  /** The CRD does not let the field be edited. */
  immutable?: true;
  /** The object has no AWS resource and no finalizer, so deleting it does nothing in AWS. */
  ownsNothing?: true;
  /** The error ended a create halfway, and has since given way to "already exists". */
  interrupted?: true;
  /** The field refers to a Secret, whose value is what AWS refuses. */
  valueFrom?: { namespace?: string; name: string; key: string };
}

export const awsRuleBroken: Code<AwsRuleBrokenDetails, 'aws-rule-broken'> = defineCode({
  code: 'aws-rule-broken',
  traits: {
    wait: ({ severity }) => (severity === 'error' ? 'fail-if-current' : 'keep-waiting'),
    status: 'failing',
    check: 'report-if-value-known',
    role: 'explanation',
    threatensData: false,
  },
  manual: {
    title: 'AWS refuses, or will refuse, a value in the spec',
    severity: 'error; warning if the object has no status yet; info if another error comes first',
    meaning:
      "The error is [traced to a field](why.md#aws-refuses-a-value) of the spec, or the spec breaks a limit in AWS's API " +
      "model, in CloudFormation's schema or in AWS's documentation.",
    whatToDo: "Change the field in the object's source. Waiting does not help.",
  },
  explains: explain,
  // A field that is not set has no line, so the one that calls for it comes first.
  scope: ({ path, rule, given = [] }) => ({
    fields: [...(rule === 'missing' ? given.map((each) => each.path) : []), path],
  }),
  short: ({ path }) => `bad value in ${String(path)}`,
  describe: ({ details }) => {
    const { path, rule, message, allowed, retriedInVain } = details;
    const [summary] = describe(details);
    const value = sentence`${String(path)} is ${{ value: details.value, path }}.`;
    return {
      summary: formatSentence(summary, 'brief'),
      evidence: [
        ...(fitsSummary(details.value) ? [] : [details.of === 'length' ? wideOnly(value) : value]),
        ...quoteLines(details),
        ...(allowed && rule === 'enum' ? [allowedLine(allowed)] : []),
        ...(message === undefined || details.documentedIn ? sourceLines(details) : basisLines(details)),
        ...(details.fills ? [`The controller fills in ${String(details.fills)} from ${String(path)}.`] : []),
        ...(retriedInVain ? [wideOnly('The controller keeps retrying, but waiting will not help.')] : []),
      ],
    };
  },
  fixes: ({ details, causedBy }) => {
    const [, change] = describe(details);
    const replace = details.ownsNothing
      ? 'delete the object, which has no AWS resource, and apply it again'
      : 'that takes a new object, and deleting this one can delete its AWS resource';
    const step = details.immutable ? `${change} The field is immutable, so ${replace}.` : change;
    const text = causedBy.length > 0 ? `If the error remains, ${step.charAt(0).toLowerCase()}${step.slice(1)}` : step;
    // Going back to what AWS has is no edit.
    const keepsValue = details.rule === 'not-sent' || details.rule === 'not-in-spec' || details.rule === 'unchangeable';
    const edits = keepsValue || details.valueFrom ? [] : listTracedFields(details).map((field) => String(field.path));
    // A newer release, the only remedy for `not-sent`, starts a new pod.
    const reconciles = details.valueFrom ? false : details.rule === 'unusable' ? 'perhaps' : true;
    return [{ stage: 'objects', text, edits, reconciles }];
  },
});

/** The step gives a short list itself. */
function allowedLine(allowed: string[]): Line {
  const line = sentence`AWS allows ${{ names: allowed }}.`;
  return allowed.length > MAX_CHOICES ? line : wideOnly(line);
}

function describe(details: AwsRuleBrokenDetails): ReturnType<typeof describeTrace> {
  const { path, valueFrom, refusedBy } = details;
  if (!valueFrom) return describeTrace(details);
  const place = `key "${valueFrom.key}" of Secret ${qualifiedName(valueFrom)}`;
  return [
    sentence`${refusedBy} refuses the value that ${String(path)} takes from ${place}.`,
    `${describeCorrection(details, `the value in ${place}`)} Check too that it does not end in a line break.`,
  ];
}

function sourceLines({ documentedIn, rule }: AwsRuleBrokenDetails): Line[] {
  if (rule === 'decided-by') return [];
  return [documentedIn ? wideOnly(`The rule is from ${documentedIn}.`) : "That is by AWS's API model."];
}

function basisLines({ basis, path, actual, fills }: AwsRuleBrokenDetails): Line[] {
  const old = actual === null ? 'no value' : { value: actual, path: fills ?? path };
  switch (basis) {
    case 'difference':
      return [
        sentence`The error follows a logged difference in this field.${actual === undefined ? '' : sentence` AWS has ${old}.`}`,
      ];
    case 'edit':
      return [
        sentence`The last edit of the spec changed this field${actual === undefined ? '' : sentence`, from ${old}`}.`,
      ];
    case 'operation':
      return ['The call that failed sends this field and no other setting.'];
    case 'limit':
      return ['The error does not name the field, but this value breaks the limit.'];
    default:
      return [];
  }
}

function explain({ details, severity }: Finding<AwsRuleBrokenDetails>): Explanation[] {
  const { rule, match, message, interrupted } = details;
  // For these two rules the value may be right, and the problem may be in the AWS resource that it refers to.
  const blamesValue = rule !== 'unusable' && rule !== 'refused';
  const explanations = listTracedFields(details).map(({ path }): Explanation => ({
    of: 'field',
    key: String(path),
    strength: 'likely',
  }));
  if (blamesValue && severity !== 'info') explanations.push({ of: 'spec', strength: 'likely', ifOutranked: 'keep' });
  if (message === undefined) return explanations;
  if (!blamesValue) explanations.push({ of: 'error-origin', key: message, strength: 'general' });
  if (interrupted) explanations.push({ of: 'failed-call', strength: 'likely' });
  // A difference shows which field AWS refuses, but not why the controller sends it.
  const isProven = match === 'certain' && blamesValue && details.basis !== 'difference';
  const standsBesideFault = match === 'certain' || details.basis === 'difference';
  return [
    ...explanations,
    { of: 'error', key: message, strength: isProven ? 'proven' : 'likely' },
    { of: 'request', strength: 'general', ...(standsBesideFault && { ifOutranked: 'symptom' }) },
  ];
}

export const brokenRules = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources', 'errors', 'histories'],
  emits: [awsRuleBroken],
  run: ({ resources, errors, histories }) => {
    const failing = new Set(errors.flatMap(({ kind, resource }) => (kind === 'wait' ? [] : (resource?.object ?? []))));
    const predicted = resources
      .filter((resource) =>
        failing.has(resource.object)
          ? awaitsCreate(resource)
          : hasNoStatus(resource.object) && awaitsCreate(resource, onlyAdopts),
      )
      .flatMap((resource) => {
        const isFailing = failing.has(resource.object);
        const subject = subjectOf(resource.object);
        // Beside an error from AWS, the rules in data/rules serve only to explain that error.
        return (!isFailing && isUnsent(resource.object) ? predictRefusals(resource) : findModelViolations(resource))
          .filter(isAboutRealValue)
          .filter(({ rule }) => rule !== 'missing' || !isAdopting(resource.object))
          .map((trace) =>
            awsRuleBroken.finding(
              isFailing ? 'info' : 'warning',
              subject,
              { ...trace, refusedBy: 'AWS' },
              { key: String(trace.path) },
            ),
          );
      });
    const traced = errors.flatMap((error) => {
      const history = error.resource && histories.get(error.resource.object);
      const first =
        error.kind === 'already-exists' &&
        error.resource &&
        findInterruptedCreate(error.resource.object, history?.log ?? []);
      if (!first) return errorToFindings(error, history);
      return classifyErrors([{ ...error, text: first.text, source: 'log', context: undefined }]).flatMap((earlier) =>
        errorToFindings(earlier, undefined, true),
      );
    });
    return uniqueBy([...traced, ...predicted], ({ id }) => id);
  },
});

const isUnknown = (text: string): boolean => isExpression(text) || containsMask(text);

/** A field that the CRD drops, or a string where it wants something else, never reaches AWS. */
function fitsCrd({ path, value }: Trace, { crd }: Resource): boolean {
  if (!schemaOf(crd)?.properties?.spec?.properties) return true;
  const type = schemaAt(schemaOf(crd), path)?.type;
  return type !== undefined && (typeof value !== 'string' || type === 'string');
}

/** What AWS will refuse in the spec of an object that it has yet to create. */
export function predictRefusals(resource: Resource): Trace[] {
  const inModel = findModelViolations(resource);
  if (resource.mayBePatch) return inModel;
  const decided = traceDecidingField(undefined, resource);
  const isKnown = decided && decided.value !== '' && !isUnknown(String(decided.value));
  const inRules = [...(isKnown ? [decided] : []), ...findRuleViolations(resource, isUnknown)];
  return [...inModel, ...inRules.filter((trace) => fitsCrd(trace, resource))];
}

/** Whether the spec has yet to be sent in a create call. Only then is it held to AWS's rules. */
function awaitsCreate({ object }: Resource, adopts = isAdopting): boolean {
  return !existsInAws(object) && !object.metadata.deletionTimestamp && !isMarkedReadOnly(object) && !adopts(object);
}

/** ACK may send the spec under `adopt-or-create`, or a policy that a template leaves open. To adopt, part of one will do. */
function onlyAdopts(object: KubeObject): boolean {
  const policy = adoptionPolicyOf(object);
  return isAdopting(object) && policy !== 'adopt-or-create' && !policy?.includes('${');
}

/** False if a snapshot replaced the value with a placeholder, whose length and characters say nothing of the secret. */
function isAboutRealValue({ value, rule }: Trace): boolean {
  return typeof value !== 'string' || !containsMask(value) || rule === 'refused';
}

function errorToFindings(
  error: ClassifiedError,
  history?: History,
  interrupted?: true,
): Finding<AwsRuleBrokenDetails>[] {
  const { resource, subject, source, parsed } = error;
  // Skip an error from the controller's log that cannot be attributed to an object.
  if (!resource && error.controller) return [];
  const isRetried = resource !== undefined && source !== TERMINAL && !isTerminal(resource.object) && !interrupted;
  return traceError(error, history)
    .filter(isAboutRealValue)
    .map((trace) => {
      const { segments } = trace.path;
      const schemas = segments.map(
        (_, depth) => resource && schemaAt(schemaOf(resource.crd), Path.of(...segments.slice(0, depth + 1))),
      );
      // ACK's rule for an immutable field does not stop an unset one from being set.
      const isSet = (depth: number): boolean =>
        dig(resource?.object, ...trace.path.keys.slice(0, depth + 1)) !== undefined;
      const isAboutValue = !trace.others && ['refused', 'min', 'max', 'pattern'].includes(trace.rule);
      const secret = resource && isAboutValue ? findSecretReferenceAt(trace.path, resource.object) : undefined;
      const details: AwsRuleBrokenDetails = {
        ...trace,
        ...toQuote(error),
        refusedBy: parsed.awsCode || trace.parameter ? 'AWS' : 'The controller',
        operation: parsed.operation,
        retriedInVain:
          (isRetried &&
            !secret &&
            (trace.match === 'certain' || trace.rule !== 'refused' || /invalid|not valid/i.test(parsed.awsMessage)) &&
            !MAY_SUCCEED_LATER.has(trace.rule)) ||
          undefined,
        interrupted,
        valueFrom: secret && { namespace: secret.namespace, name: secret.name, key: secret.key },
        ownsNothing:
          (resource && !interrupted && awaitsCreate(resource) && !findAckFinalizer(resource.object)) || undefined,
        immutable: (!secret && schemas.some((schema, depth) => isImmutable(schema) && isSet(depth))) || undefined,
      };
      return awsRuleBroken.finding('error', subject, details, { key: String(trace.path) });
    });
}

/** These rules can depend on something outside the spec, so a retry may succeed. */
const MAY_SUCCEED_LATER = new Set<Trace['rule']>(['unusable', 'unchangeable', 'not-in-spec']);
