// Tells an object's own AWS resource being gone from a dependency that is not found.
import { dig, isFields, textAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import { annotationOf, type KubeObject } from '../../kube/object.ts';
import { awsErrorIn, saysNotFound, type AwsError } from './aws-error.ts';
import { awsNamesOf } from '../identity/aws-identity.ts';
import { ackAnnotation } from '../names.ts';
import type { Namespaces } from '../lifecycle/protection.ts';
import type { ReportedError } from './reported-error.ts';
import type { ManagedResource, Resource } from '../resource.ts';
import { supportOf } from '../controller/runtime.ts';

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** Whether the words hold the value whole, and not as part of a longer name. */
function mentions(words: string, value: string): boolean {
  const at = words.indexOf(value);
  if (at < 0) return false;
  return !/[\w-]/.test(words[at - 1] ?? '') && !/^(?:[\w/-]|[.:]\w)/.test(words.slice(at + value.length));
}

function identifiersOf(resource: Resource): string[] {
  const { asked, recorded } = awsNamesOf(resource);
  return [...recorded, ...asked];
}

const PART =
  '(?:polic|config|tag|rule|permission|alias|version|attachment|association|snapshot|subnet|parameter|index)';

/** Whether AWS says that the object's own resource does not exist. A doubt is a no. */
function isAboutOwnResource(error: AwsError, resource: Resource): boolean {
  const { object } = resource;
  const { code = '', operation, words } = error;
  if (!saysNotFound(error) || /\b(?:access|permission|authori[sz]ed)\b/i.test(words.replace(/\S*[:/]\S*/g, '')))
    return false;
  const kind = letters(object.kind);
  const ownCall = new RegExp(`^(?:describe|get|head|delete)${kind}(?:e?s|attributes|url)?$`);
  if (operation !== undefined && !ownCall.test(letters(operation))) return false;
  const codeNamesKind = letters(code.replace(/^AWS\.\w+\./, '')).replace(
    /^(?:invalid|nosuch|nonexistent)|(?:id|name)?(?:notfound|doesnotexist)(?:fault|exception)?$/g,
    '',
  );
  const identifiers = identifiersOf(resource);
  if (!identifiers.some((identifier) => mentions(words, identifier))) {
    // Some services name nothing. Only a deletion is sure to ask about no other queue or bucket.
    const nameless = /^The specified \w+ does not exist/.test(words);
    return nameless && codeNamesKind === kind && (operation !== undefined || !!object.metadata.deletionTimestamp);
  }
  // Related resources often share a name, so the error must name the kind too, and no part of it.
  const prose = letters(
    identifiers.reduce((rest, identifier) => rest.replaceAll(identifier, ''), words).replace(/arn:\S*/g, ''),
  );
  const isGeneric = /^(?:resource|entity|notfound|validation\w*|)$/.test(codeNamesKind);
  if (!isGeneric && !kind.endsWith(codeNamesKind)) return false;
  return !new RegExp(PART).test(prose.replace(kind, '')) && (codeNamesKind === kind || prose.includes(kind));
}

/** A controller that now looks in another region or account finds nothing there, while the resource lives on. */
function mayLookElsewhere({ object, owner }: ManagedResource, namespaces: Namespaces): boolean {
  const namespace = namespaces.get(object.metadata.namespace ?? '');
  const differs = (field: string, asked: string | undefined): boolean => {
    const recorded = textAt(object, 'status', 'ackResourceMetadata', field);
    return recorded !== undefined && asked !== undefined && recorded !== asked;
  };
  const region =
    annotationOf(object, ackAnnotation('region')) ??
    annotationOf(namespace, ackAnnotation('default-region')) ??
    owner?.settings?.region;
  return (
    differs('region', region) || differs('ownerAccountID', annotationOf(namespace, ackAnnotation('owner-account-id')))
  );
}

/** The region and account of each ARN in the words. Either is empty for a resource that has none. */
function placesIn(words: string): { region?: string; account?: string }[] {
  return [...words.matchAll(/\barn:[\w-]{1,20}:[\w-]{1,60}:([\w-]{0,30}):(\d{0,12}):/g)].map(([, region, account]) => ({
    region,
    account,
  }));
}

/** Whether the words have an ARN of another account or region than the object's status. */
export function namesAnotherPlace(words: string, object: KubeObject): boolean {
  const differs = (field: string, asked: string | undefined): boolean =>
    !!asked && asked !== (textAt(object, 'status', 'ackResourceMetadata', field) ?? asked);
  return placesIn(words).some(({ region, account }) => differs('region', region) || differs('ownerAccountID', account));
}

/**
 * Proof that a call went to the account and region of the status. A team map, an IAMRoleSelector or new credentials can
 * each change the account with no trace on the object, so either AWS must repeat the ARN, or the controller must be one
 * that refuses to call another. With CARM off, it takes its own account for the recorded one unchecked.
 */
export function looksWhereRecorded({ text, context, resource }: ReportedError): boolean {
  const recorded = dig(resource?.object, 'status', 'ackResourceMetadata');
  const [region, account] = [textAt(recorded, 'region'), textAt(recorded, 'ownerAccountID')];
  if (!resource || !region || !account) return false;
  const { settings } = resource.owner ?? {};
  return (
    placesIn(awsErrorIn(text, context).words).some((place) => place.account === account && place.region === region) ||
    (supportOf('drift-guards', resource) === 'works' &&
      settings?.carm === true &&
      !settings.unreadFlags.has('enable-carm'))
  );
}

/** Whether the call may have asked for another resource than the status records: under an edited name, or in another place. */
function mayAskForAnother({ words }: AwsError, resource: Resource): boolean {
  const { object } = resource;
  const { asked: names, recorded } = awsNamesOf(resource);
  if (namesAnotherPlace(words, object)) return true;
  const arn = textAt(object, 'status', 'ackResourceMetadata', 'arn')?.toLowerCase();
  if (!arn || recorded.some((id) => mentions(words, id))) return false;
  return (
    names.length > 0 &&
    !names.some((name) => mentions(arn, name.toLowerCase()) || arn.endsWith(`:${name.toLowerCase()}`))
  );
}

/** Whether AWS says that the resource is gone, and nothing shows that it was asked about another, or in another place. */
export function saysGone({ text, context, resource }: ReportedError, namespaces: Namespaces): boolean {
  const error = awsErrorIn(text, context);
  return (
    resource !== undefined &&
    isAboutOwnResource(error, resource) &&
    !mayAskForAnother(error, resource) &&
    !mayLookElsewhere(resource, namespaces)
  );
}

const SHORTEST_NAME = 4;

/** The field of the spec whose value the words repeat, other than the object's own name. The longest value wins. */
export function fieldMentionedIn(words: string, resource: Resource): Path | undefined {
  const identifiers = identifiersOf(resource);
  let best: { path: Path; length: number } | undefined;
  const visit = (value: unknown, path: Path): void => {
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, path.child(index)));
    else if (isFields(value)) {
      for (const [key, item] of Object.entries(value))
        if (!/^(?:tags|description)$/.test(key)) visit(item, path.child(key));
    } else if (typeof value === 'string' && value.length >= Math.max(SHORTEST_NAME, (best?.length ?? 0) + 1)) {
      if (mentions(words, value) && !identifiers.includes(value)) best = { path, length: value.length };
    }
  };
  visit(resource.object.spec, Path.of('spec'));
  return best?.path;
}
