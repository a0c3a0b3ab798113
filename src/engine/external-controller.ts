// A step may restart, read, upgrade or configure a controller only if that controller runs in this cluster.
import type { ControllerLocation } from '../domain/ack/controller/reconciliation.ts';
import { existsInAws } from '../domain/ack/identity/aws-identity.ts';
import { groupOfCrdName, serviceOfGroup } from '../domain/ack/names.ts';
import { serviceNamedBy, type Resource } from '../domain/ack/resource.ts';
import { findTagsField } from '../domain/ack/values/manifest-field.ts';
import type { Subject } from '../domain/kube/subject.ts';
import { unique } from '../lib/collections.ts';
import { isEmpty } from '../lib/values.ts';
import { mapFixes, type Entry } from '../model/entry.ts';
import { affectedSubjects } from '../model/finding.ts';
import type { ControllerNeed, Fix, Stage } from '../model/fix.ts';
import type { FactProviders } from './run-checks.ts';

const NEED_OF_STAGE: Partial<Record<Stage, ControllerNeed>> = {
  access: 'access',
  'shared-crds': 'version',
  crds: 'version',
  chart: 'version',
  upgrade: 'version',
  controller: 'settings',
};

/** Each completes a sentence that begins "Under an EKS Capability,". */
const SUBSTITUTES: Record<Exclude<ControllerNeed, 'restart'>, string> = {
  log: 'deliver EKS_CAPABILITY_ACK_LOGS to CloudWatch Logs, and pass an export to `why --logs`.',
  version: "AWS chooses the controller's version and CRDs, so ask AWS Support for the one that you need.",
  settings: 'AWS runs and configures the controller, so take this to AWS Support if it lasts.',
  access: "grant rights to its role's access entry. For Secrets, AmazonEKSSecretReaderPolicy gives reading only.",
};

const NO_KNOWN_RETRY =
  'make ACK try again with a change to the spec that AWS can apply in place: another can fail, or replace the resource. A label or an annotation does not do it.';

const isBeingDeleted = ({ object }: Resource): boolean => Boolean(object.metadata.deletionTimestamp);

/** The substitute for a restart. The runtime filters its events by generation, which only a change of the spec raises. */
function formatRetry(resource: Resource): string {
  const { object } = resource;
  const exists = existsInAws(object);
  if (isBeingDeleted(resource))
    return 'any change to the spec makes ACK try the deletion again, which then deletes the AWS resource unless it is retained.';
  const tags = findTagsField(resource, exists);
  if (tags) return `add a tag to ${String(tags)} to make ACK try again. A label or an annotation does not do it.`;
  return exists || !isEmpty(object.metadata.finalizers ?? [])
    ? NO_KNOWN_RETRY
    : 'delete the object and apply it again to make ACK try again, but only while it still has no finalizer: until then it owns nothing in AWS.';
}

function formatSubstitute(need: ControllerNeed, resources: readonly Resource[]): string {
  if (need !== 'restart') return SUBSTITUTES[need];
  const [retry = NO_KNOWN_RETRY, another] = unique(resources.map(formatRetry));
  return another ? NO_KNOWN_RETRY : retry;
}

/** Stages imply a need, so that a new check's step is withheld even if its author never thought of a Capability. */
function findNeed({ needs, ifExternal, action, stage }: Fix): ControllerNeed | undefined {
  if (needs) return needs === 'nothing' ? undefined : needs;
  if (ifExternal !== undefined) return undefined;
  return action?.type === 'restart' ? 'restart' : NEED_OF_STAGE[stage];
}

function dependsOnLocation(fix: Fix): boolean {
  return fix.ifExternal !== undefined || findNeed(fix) !== undefined;
}

/** Replaces a step that cannot be done where the controller runs with one that can, for these objects. */
export function forLocation(fix: Fix, location: ControllerLocation, resources: readonly Resource[]): Fix[] {
  if (location === 'in-cluster' || !dependsOnLocation(fix)) return [fix];
  const need = findNeed(fix);
  const { stage, ifExternal, fallback, blocksResume, targets, sourceOf } = fix;
  // The substitute for a restart edits the spec, though no field in particular.
  const edits = fix.edits ?? (need === 'restart' ? [] : undefined);
  const substitute = need && `Under an EKS Capability, ${formatSubstitute(need, resources)}`;
  if (location === 'unknown') {
    // Nothing suggests a Capability. Rights get a hint all the same, as its role starts with none on Secrets.
    const isGrant = fix.needs === 'access' && !fix.action;
    return [isGrant ? { ...fix, text: `${fix.text} Under an EKS Capability, grant that to its access entry.` } : fix];
  }
  if (location !== 'external') {
    const bothWays = fix.action ? fix : { ...fix, text: `${fix.text} ${substitute}` };
    if (fix.needs === 'access') return [bothWays];
    // The user may be about to install a controller, or may have one that was not seen, so the other steps stand.
    if (need !== 'restart' && need !== 'log') return [fix];
    if (location === 'maybe-external') return [bothWays];
  }
  // The log can still be had, so a step that says what to look for in it stays.
  const text = [ifExternal ?? (need === 'log' ? fix.text : ''), substitute].filter(Boolean).join(' ');
  // To retry a deletion carries it out as a restart would, so the step must wait for the same protections.
  const needs = need === 'restart' && resources.some(isBeingDeleted) ? need : undefined;
  return text ? [{ stage, text, edits, needs, fallback, blocksResume, targets, sourceOf }] : [];
}

/** Keeps the steps as they are if the entry is about a Deployment, or about controllers that run in different places. */
export async function withStepsForLocation(
  entry: Entry,
  providers: FactProviders,
  resourceAt: (subject: Subject) => Resource | undefined,
): Promise<Entry> {
  if (entry.subject.kind === 'Deployment' && entry.subject.group === 'apps') return entry;
  if (!entry.fix.some(dependsOnLocation)) return entry;
  const serviceOf = (subject: Subject): string | undefined => {
    const { kind, name, group } = subject;
    if (!group) return kind === 'Controller' ? name : serviceOfGroup(groupOfCrdName(name));
    const object = resourceAt(subject)?.object;
    return serviceOfGroup(group) ?? (object && serviceNamedBy(object));
  };
  const services = unique(affectedSubjects(entry).flatMap((subject) => serviceOf(subject) ?? []));
  const [location, ...others] = unique(await Promise.all(services.map(await providers.locateController())));
  if (!location || others.length > 0) return entry;
  const resources = affectedSubjects(entry).flatMap((subject) => resourceAt(subject) ?? []);
  return mapFixes(entry, (fix) => forLocation(fix, location, resources));
}
