// Whether a "not found" from AWS means that the object's own resource is gone, or only a resource that it depends on.
import { lettersAndDigits } from '../../../lib/spelling.ts';
import { entriesOf } from '../../../lib/values.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { featureSupport } from '../controller/runtime.ts';
import { findRunningKnowledge, findKindKnowledge } from '../atlas/kind-knowledge.ts';
import type { History } from '../history/history.ts';
import { mayFollowRename } from '../history/recreation.ts';
import { existsInAws, findOwnAwsNames, readResourceMetadata } from '../identity/aws-identity.ts';
import type { Namespaces } from '../lifecycle/protection.ts';
import { ackAnnotation } from '../names.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import type { ParsedError } from './parsed-error.ts';
import { findQuotedValue } from './quoted-values.ts';
import type { ClassifiedError } from './reported-error.ts';

/** Whether AWS says that the resource is gone, with no sign that the call used another name, account or region. */
export function isOwnResourceGone({ parsed, resource }: ClassifiedError, namespaces: Namespaces): boolean {
  return (
    resource !== undefined &&
    isAboutOwnResource(parsed, resource) &&
    !mayAskForOtherResource(parsed, resource) &&
    !mayLookElsewhere(resource, namespaces)
  );
}

/** Whether the call that fails is the create of a resource that the object already had, and that no edit renamed. */
export function failsToCreateAgain(error: ClassifiedError, history: History, namespaces: Namespaces): boolean {
  const { parsed, resource, text } = error;
  if (!resource || resource.object.metadata.deletionTimestamp || !existsInAws(resource.object)) return false;
  // A name that is taken leaves the other resource's id in the status.
  if (parsed.kind === 'already-exists' || !isOwnCreate(parsed.operation ?? '', resource)) return false;
  // A role in another account does not see the resource, and a denial names that role.
  if (mentionsOtherAccountOrRegion(text, resource.object)) return false;
  return !mayFollowRename(resource, history, undefined, -Infinity) && !mayLookElsewhere(resource, namespaces);
}

/** The create of a part, such as a route or a tag, is also made by an update, and does not count. */
function isOwnCreate(operation: string, resource: ManagedResource): boolean {
  const updates = findRunningKnowledge(resource)?.operations.update ?? [];
  const noun = lettersAndDigits(/^(?:Create|Run|Request|Register)(\w+)$/.exec(operation)?.[1] ?? '');
  const kind = lettersAndDigits(resource.object.kind);
  return [kind, `${kind}s`].includes(noun) && !updates.some(({ name }) => name === operation);
}

/** Whether `name` first occurs as a whole name. An error that opens with a longer name is about another resource. */
function quotesWhole(text: string, name: string): boolean {
  return text.includes(name) && findQuotedValue(text, name, { insideArn: true }) === text.indexOf(name);
}

const RESOURCE_PART =
  /polic|config|tag|rule|permission|alias|version|attachment|association|snapshot|subnet|parameter|index/;

/** EC2 names the id and not the kind, as in InvalidAllocationID.NotFound for an address's status.allocationID. */
function isOwnIdNotFound({ awsCode = '', operation, awsMessage }: ParsedError, resource: Resource): boolean {
  const [, field] = /^Invalid(\w+ID)\.NotFound$/i.exec(awsCode) ?? [];
  const [, id] =
    entriesOf(resource.object.status).find(([key]) => String(key).toLowerCase() === field?.toLowerCase()) ?? [];
  if (typeof id !== 'string' || !findOwnAwsNames(resource).recorded.includes(id)) return false;
  const reads = findKindKnowledge(resource.crd, [])?.operations.read ?? [];
  return quotesWhole(awsMessage, id) && reads.some(({ name }) => name === operation);
}

/** False if there is any doubt. */
function isAboutOwnResource(error: ParsedError, resource: Resource): boolean {
  const { object } = resource;
  const { awsCode = '', operation, awsMessage } = error;
  if (!error.saysNotFound || /\b(?:access|permission|authori[sz]ed)\b/i.test(awsMessage.replace(/\S*[:/]\S*/g, '')))
    return false;
  const kind = lettersAndDigits(object.kind);
  if (isOwnIdNotFound(error, resource)) return true;
  const ownCall = new RegExp(`^(?:describe|get|head|delete)${kind}(?:e?s|attributes|url)?$`);
  if (operation !== undefined && !ownCall.test(lettersAndDigits(operation))) return false;
  const kindInCode = lettersAndDigits(awsCode.replace(/^AWS\.\w+\./, '')).replace(
    /^(?:invalid|nosuch|nonexistent)|(?:id|name)?(?:notfound|doesnotexist)(?:fault|exception)?$/g,
    '',
  );
  const { asked, recorded } = findOwnAwsNames(resource);
  const identifiers = [...recorded, ...asked];
  if (!identifiers.some((identifier) => quotesWhole(awsMessage, identifier))) {
    // Some services quote no name. Trust that only for a known operation, or a deletion, which asks about nothing else.
    const nameless = /^The specified \w+ does not exist/.test(awsMessage);
    return nameless && kindInCode === kind && (operation !== undefined || !!object.metadata.deletionTimestamp);
  }
  // Related resources often share a name, so the error must also mention the kind, and no sub-resource of it.
  const prose = lettersAndDigits(
    identifiers.reduce((rest, identifier) => rest.replaceAll(identifier, ''), awsMessage).replace(/arn:\S*/g, ''),
  );
  const isGeneric = /^(?:resource|entity|notfound|validation\w*|)$/.test(kindInCode);
  if (!isGeneric && !kind.endsWith(kindInCode)) return false;
  return !RESOURCE_PART.test(prose.replace(kind, '')) && (kindInCode === kind || prose.includes(kind));
}

/** Whether the call may have been for a different resource than the status records: another name, account or region. */
function mayAskForOtherResource({ awsMessage }: ParsedError, resource: Resource): boolean {
  if (mentionsOtherAccountOrRegion(awsMessage, resource.object)) return true;
  const { asked, recorded } = findOwnAwsNames(resource);
  const arn = readResourceMetadata(resource.object, 'arn')?.toLowerCase();
  if (!arn || recorded.some((id) => quotesWhole(awsMessage, id))) return false;
  const names = asked.map((name) => name.toLowerCase());
  return names.length > 0 && !names.some((name) => quotesWhole(arn, name) || arn.endsWith(`:${name}`));
}

interface AccountAndRegion {
  region?: string;
  account?: string;
}

function differsFromStatus({ region, account }: AccountAndRegion, object: KubeObject): boolean {
  const differs = (asked?: string, recorded?: string): boolean =>
    asked !== undefined && recorded !== undefined && asked !== recorded;
  return (
    differs(region, readResourceMetadata(object, 'region')) ||
    differs(account, readResourceMetadata(object, 'ownerAccountID'))
  );
}

/** A controller that now looks in another region or account finds nothing there, while the resource lives on. */
function mayLookElsewhere({ object, owner }: ManagedResource, namespaces: Namespaces): boolean {
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  const region =
    annotationOf(object, ackAnnotation('region')) ??
    annotationOf(namespace, ackAnnotation('default-region')) ??
    owner?.settings?.region;
  return differsFromStatus({ region, account: annotationOf(namespace, ackAnnotation('owner-account-id')) }, object);
}

function parseArnLocations(text: string): AccountAndRegion[] {
  const arns = text.matchAll(/\barn:[\w-]{1,20}:[\w-]{1,60}:([\w-]{1,30})?:(\d{1,12})?:/g);
  return Array.from(arns, ([, region, account]) => ({ region, account }));
}

/** Whether the text has an ARN whose account or region differs from the object's status. */
export function mentionsOtherAccountOrRegion(text: string, object: KubeObject): boolean {
  return parseArnLocations(text).some((place) => differsFromStatus(place, object));
}

/**
 * Whether the call provably went to the account and region in the status. A team map, an IAMRoleSelector or new
 * credentials can change the account with no trace on the object, so either AWS must echo the ARN, or the controller
 * must refuse calls to another account. It does so only with cross-account resource management (CARM) on.
 */
export function calledRecordedAccountAndRegion({ parsed, resource }: ClassifiedError): boolean {
  if (!resource) return false;
  const region = readResourceMetadata(resource.object, 'region');
  const account = readResourceMetadata(resource.object, 'ownerAccountID');
  if (!region || !account) return false;
  if (parseArnLocations(parsed.awsMessage).some((place) => place.account === account && place.region === region))
    return true;
  const { carm, unreadFlags } = resource.owner?.settings ?? {};
  return featureSupport('drift-guards', resource) === 'works' && carm === true && !unreadFlags?.has('enable-carm');
}
