// The actions that AWS checks beside that of the operation called.
import { uniqueBy } from '../../../lib/collections.ts';
import { tryParseJson } from '../../../lib/json.ts';
import { own } from '../../../lib/values.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import { LAST_APPLIED } from '../../kube/managed-fields.ts';
import { annotationOf, asObject, type KubeObject } from '../../kube/object.ts';
import type { KindFacts } from '../atlas/kinds.ts';
import { awsParameters } from '../atlas/parameters.ts';
import { findControllerRewrite } from '../values/authorship.ts';
import { passesTest, readRules, rulesOf, specValues, type ActionNeed, type KindInUse } from './rules.ts';

type Scope = Pick<ActionNeed, 'resources' | 'unknownField' | 'context'>;

export function listDependentActions(use: KindInUse): ActionNeed[] {
  const linked = (own(rulesOf(use.service).linked, use.kind) ?? []).map((name): ActionNeed => ({
    action: 'iam:CreateServiceLinkedRole',
    when: 'optional',
    reason: 'linked-role',
    resources: [`arn:*:iam::*:role/aws-service-role/${name}.amazonaws.com/*`],
  }));
  return [...listTagActions(use), ...linked, ...listKeyActions(use), ...listRelatedActions(use)];
}

function listTagActions({ service, kind, facts }: KindInUse): ActionNeed[] {
  const { tags, mayTag } = rulesOf(service);
  const action = (tags ?? mayTag)?.replace('{kind}', kind);
  const isTraced = (awsParameters(service, kind) ?? []).some(
    ({ path, name }) => path.segments.length === 2 && /tags$|^Tag(?:List|Specifications)/i.test(name),
  );
  // A release that cannot change tags may be too old to send ACK's own. A hook may send them where no field is traced.
  const canRetag = facts.operations.update.some((call) => call.action === action);
  if (!action || !(isTraced || canRetag)) return [];
  return [{ action, when: tags && canRetag ? 'always' : 'optional', reason: 'tags' }];
}

/** Undefined for an alias or a reference, whose key only AWS knows. */
function toKeyArn(value: unknown): string | undefined {
  const [, prefix = 'arn:*:kms:*:*:key/', id] =
    /^(arn:[a-z-]+:kms:[a-z\d-]+:\d{12}:key\/)?([\da-f-]{36}|mrk-[\da-f]{32})$/.exec(String(value)) ?? [];
  return id && prefix + id;
}

/** AWS's default key needs no permission. A spec names it by its alias, or the controller copies it there from AWS. */
function namesOwnKey(object: KubeObject, field: string, facts: KindFacts): boolean {
  if (specValues(object, field).every((value) => /(?:^|:)alias\/aws\//.test(String(value))))
    return specValues(object, field).length === 0 && passesTest(object, field, facts);
  // Without a record, a key that the controller wrote may be its rewording of the user's choice.
  const applied = asObject(tryParseJson(annotationOf(object, LAST_APPLIED) ?? 'null'));
  if (!applied || passesTest(applied, field, facts)) return true;
  return valuesAt(object, parseFieldPath(`spec.${field}`)).some(
    ([path]) => findControllerRewrite(path, object, applied)?.proof !== 'managed-fields',
  );
}

function listKeyActions({ service, kind, facts, objects }: KindInUse): ActionNeed[] {
  const { keys, via } = rulesOf(service);
  const { keyActions } = readRules();
  const actions = own(keyActions, via ?? '') ?? keyActions.default ?? [];
  const scopes = (own(keys, kind) ?? []).flatMap((field) =>
    objects.flatMap((object) => {
      if (!namesOwnKey(object, field, facts)) return [];
      const values = specValues(object, field);
      return (values.length > 0 ? values.map(toKeyArn) : [undefined]).map((arn): Scope => {
        if (arn) return { resources: [arn] };
        return via ? { context: { 'kms:ViaService': `${via}.*` } } : { resources: [], unknownField: field };
      });
    }),
  );
  return allowOn(scopes, actions, 'keys');
}

function allowOn(scopes: Scope[], actions: string[], reason: ActionNeed['reason']): ActionNeed[] {
  return uniqueBy(scopes, (scope) => JSON.stringify(scope)).flatMap((scope) =>
    actions.map((action) => ({ action, when: 'optional' as const, reason, ...scope })),
  );
}

/** Puts the spec's value for {field}, if that is a plain name and not a wildcard, a template or a reference. */
function fillIn(arn: string, object: KubeObject): Scope {
  const [slot, field = ''] = /\{(.+)\}/.exec(arn) ?? [];
  if (!slot) return { resources: [arn] };
  const name = specValues(object, field).join(' ');
  return /^[\w.-]+$/.test(name) ? { resources: [arn.replace(slot, name)] } : { resources: [], unknownField: field };
}

function listRelatedActions({ service, kind, facts, objects }: KindInUse): ActionNeed[] {
  return (rulesOf(service).also ?? []).flatMap(({ kinds = [kind], if: tests, actions, resources, context }) => {
    const users = objects.filter((object) => tests?.some((test) => passesTest(object, test, facts)));
    if (!kinds.includes(kind) || (tests && users.length === 0)) return [];
    const scopes = resources ? users.flatMap((object) => resources.map((arn) => fillIn(arn, object))) : [{ context }];
    return allowOn(scopes, actions, 'related');
  });
}
