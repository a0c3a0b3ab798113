// The ARNs on which a controller's role needs an action, for one object.
import { groupBy, unique } from '../../lib/collections.ts';
import { textAt } from '../../lib/values.ts';
import { hasNameInArn } from '../ack/atlas/edits.ts';
import { kindFacts } from '../ack/atlas/kinds.ts';
import { findOwnAwsNames, readResourceMetadata } from '../ack/identity/aws-identity.ts';
import { inheritedAnnotation, type Namespaces } from '../ack/lifecycle/protection.ts';
import { ackAnnotation } from '../ack/names.ts';
import type { NeededAction } from '../ack/permissions/needs.ts';
import type { ManagedResource } from '../ack/resource.ts';
import { isOfType, listArnShapes, listResourceTypes, takesNoResource } from '../iam/actions.ts';
import { allowForOtherType, fillName, locateShape, type ArnLocation, type RequiredPermission } from '../iam/allows.ts';
import { formatArn, parseArn } from '../iam/arn.ts';
import { hasWildcard } from '../iam/wildcard.ts';
import { annotationOf } from '../kube/object.ts';

export interface PermissionContext {
  service: string;
  version: string;
  /** The role's ARN. ACK's resources are in the account of the role that makes them. */
  roleArn?: string;
  /** ARNs from the object's denials, which may be all that names a resource not created yet. */
  denied?: readonly string[];
  /** With these, an object that has no status yet gets the region that its controller will use. */
  namespaces?: Namespaces;
}

export type PermissionFinder = (need: Pick<NeededAction, 'action' | 'purpose' | 'resources'>) => RequiredPermission[];

/** An action that takes more types than this gets one pattern for them all. */
const MAX_ALTERNATIVES = 3;
/** Without wildcards or variables, so that a forged status cannot widen a statement. A log group's ARN ends in `:*`. */
const PLAIN_ARN = /^arn:[^*?$<>]+(?:(?<=:log-group:.+):\*)?$/;

export function createPermissionFinder(resource: ManagedResource, context: PermissionContext): PermissionFinder {
  const { object } = resource;
  const { service, version, roleArn, denied = [], namespaces } = context;
  const deletes = kindFacts(service, version, object.kind)?.operations.delete ?? [];
  const main = deletes.find(({ name }) => name.toLowerCase() === `delete${object.kind.toLowerCase()}`);
  // The atlas does not give a kind's type in IAM, but its deletion is authorised against that type.
  const ownShapes = unique((main ? [main] : deletes).flatMap(({ action }) => (action ? listArnShapes(action) : [])));
  const fitting = (arn: string, shapes: string[]): string | undefined =>
    shapes.filter((shape) => isOfType(arn, { shape })).sort((a, b) => b.length - a.length)[0];
  const known = [readResourceMetadata(object, 'arn') ?? [], denied.filter((arn) => fitting(arn, ownShapes))]
    .flat()
    .find((arn) => PLAIN_ARN.test(arn));
  const { partition = '*', account = '*' } = parseArn(roleArn ?? known) ?? {};
  const region =
    parseArn(known)?.region ||
    readResourceMetadata(object, 'region') ||
    (namespaces && findChosenRegion(resource, namespaces)) ||
    '';
  const location = { partition, account, region: /^[a-z\d-]+$/.test(region) ? region : '*' };

  const { asked } = findOwnAwsNames(resource);
  const [shape, otherShape] = ownShapes;
  // IAM puts a path before the name.
  const isNamed = asked.length === 1 && hasNameInArn(service, object.kind) && !textAt(object.spec, 'path');
  const derived = isNamed && shape && !otherShape ? fillName(locateShape(shape, location), asked[0]) : undefined;
  const arn = known ?? derived;

  return ({ action, purpose, resources }) => {
    const on = ([first = '<ARN>', ...alternatives]: string[]): RequiredPermission => {
      const isExact = parseArn(first) && !hasWildcard(first) && alternatives.length === 0;
      const basis = !isExact ? 'unknown' : first === derived && !known ? 'derived' : 'object';
      return { action, resource: first, basis, ...(alternatives.length > 0 && { alternatives }) };
    };
    if (resources) return resources.map((each) => on([inAccount(each, location)]));
    if (takesNoResource(action)) return [{ action, resource: '*', basis: 'derived' }];

    const onOneOf = (shapes: string[]): RequiredPermission => {
      const fit = arn && fitting(arn, shapes);
      const parent = fit && findParent(arn, fit, fitting(arn, ownShapes));
      if (parent) return on([parent, arn]);
      // The next resource of the kind gets another id, so the present one says nothing about a create.
      if (fit && (purpose !== 'create' || asked.some((name) => arn.toLowerCase().includes(name.toLowerCase()))))
        return on([arn]);
      const own = fit ? [fit] : shapes.filter((each) => ownShapes.includes(each));
      return on(condense((own.length > 0 ? own : shapes).map((each) => locateShape(each, location))));
    };
    const joined = listResourceTypes(action).filter(({ required }) => required);
    if (joined.length === 0) return [onOneOf(listArnShapes(action))];
    return joined.map((type) =>
      (arn ? isOfType(arn, type) : ownShapes.includes(type.shape))
        ? onOneOf([type.shape])
        : on([allowForOtherType(action, type, location, object).resource]),
    );
  };
}

function findChosenRegion(resource: ManagedResource, namespaces: Namespaces): string | undefined {
  const { object, owner } = resource;
  return (
    annotationOf(object, ackAnnotation('region')) ??
    inheritedAnnotation(resource, ackAnnotation('default-region'), namespaces) ??
    (namespaces.has(object.metadata.namespace ?? '') ? owner?.settings?.region : undefined)
  );
}

function inAccount(pattern: string, { partition, account }: ArnLocation): string {
  const arn = parseArn(pattern);
  const isRole = arn?.service === 'iam' && arn.account === '*';
  return arn ? formatArn({ ...arn, ...(arn.partition === '*' && { partition }), ...(isRole && { account }) }) : pattern;
}

/** An alias's ARN, or a backup's, extends that of its parent. AWS does not say which of the two it checks. */
function findParent(arn: string, shape: string, ownShape = ''): string | undefined {
  const cut = (separator: string): string =>
    arn.split(separator).slice(0, shape.split(separator).length).join(separator);
  return [cut(':'), ownShape.startsWith(`${shape}/`) ? cut('/') : arn].find((parent) => parent !== arn);
}

/** Many shapes become one pattern, for the service, region and account that most of them have. */
function condense(patterns: string[]): string[] {
  if (patterns.length <= MAX_ALTERNATIVES) return patterns;
  const wide = patterns.map((pattern) => pattern.replace(/^((?:[^:]*:){5}\/?).*/, '$1*'));
  return [...groupBy(wide, String).values()].sort((a, b) => b.length - a.length)[0]?.slice(0, 1) ?? [];
}
