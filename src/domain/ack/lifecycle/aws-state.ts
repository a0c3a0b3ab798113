// What an object's status says of its AWS resource: the state, and AWS's reasons for it.
import { readDataYaml } from '#data';
import { remember } from '../../../lib/collections.ts';
import { dig, entriesOf, fieldsAt } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { StateField } from '../atlas/kinds.ts';
import { findRunningKnowledge, type KindKnowledge } from '../atlas/kind-knowledge.ts';
import type { ManagedResource } from '../resource.ts';

/** `creating` and `changing` end by themselves. `awaiting` and `stopped` end once a person has acted. */
type Nature = 'steady' | 'stopped' | 'creating' | 'changing' | 'awaiting' | 'bad' | 'unknown';

export interface AwsState {
  path: Path;
  value: string;
  nature: Nature;
  /** Whether the controller counts this state as synced. Undefined if the atlas of ACK's releases does not say. */
  countsAsSynced?: boolean;
}

const natureCache = new Map<string, Nature>();

/** The entry of data/states.yaml for a state's name. */
export function findStateRule(value: string): { nature: Nature; step?: string } | undefined {
  const rules = readDataYaml<{ nature: Nature; pattern: string; step?: string }[]>('states.yaml');
  return rules?.find(({ pattern }) => new RegExp(pattern, 'i').test(value));
}

function classifyState(value: string, field: StateField | undefined): Nature {
  const byName = remember(natureCache, value, () => findStateRule(value)?.nature ?? 'unknown');
  if (field?.bad.includes(value)) return 'bad';
  if (byName === 'stopped') return byName;
  if (field?.steady.includes(value)) return 'steady';
  return field?.passing.includes(value) && byName !== 'creating' && byName !== 'awaiting' ? 'changing' : byName;
}

/** The kind's state fields from the atlas, or else the status's fields that are named like one. */
export function readAwsStates(resource: ManagedResource): AwsState[] {
  const { object } = resource;
  const facts = findRunningKnowledge(resource);
  const fields = facts?.states.length
    ? facts.states.map((field) => ({ path: field.path, field }))
    : Object.keys(fieldsAt(object.status))
        .filter((key) => /stat(?:us|e)$/i.test(key) || isAwaitingFlag(object, key))
        .map((key) => ({ path: Path.of('status', key), field: undefined }));
  return fields.flatMap(({ path, field }) => {
    const value = isAwaitingFlag(object, path.field) ? path.field : dig(object, ...path.keys);
    if (typeof value !== 'string' || value === '') return [];
    const countsAsSynced = facts?.exact && field?.synced.length ? field.synced.includes(value) : undefined;
    const nature = classifyState(value, field);
    const isNoObstacle = nature === 'stopped' && worksWhileStopped(object, facts, field?.synced.includes(value));
    return { path, value, nature: isNoObstacle ? 'steady' : nature, countsAsSynced };
  });
}

/** A flag that stands for a state, such as a subscription's `pendingConfirmation: "true"`. */
function isAwaitingFlag({ status }: KubeObject, key = ''): boolean {
  return dig(status, key) === 'true' && findStateRule(key)?.nature === 'awaiting';
}

/** Some controllers update a stopped resource, or start it: by themselves, or as the spec says. */
function worksWhileStopped({ kind, spec }: KubeObject, facts: KindKnowledge | undefined, isSynced = false): boolean {
  const { read = [], update = [] } = facts?.operations ?? {};
  const canStart = [...read, ...update].some(({ name }) => name === `Start${kind}`);
  return isSynced || canStart || dig(spec, 'desiredState') !== undefined;
}

export function isTransient({ nature }: AwsState): boolean {
  return nature === 'creating' || nature === 'changing' || nature === 'awaiting';
}

/** Whether any part of the status, such as an index or a pending value, shows that AWS is still at work. */
export function showsWorkUnderWay({ status }: KubeObject): boolean {
  const visit = (value: unknown, key: string, depth: number): boolean => {
    if (typeof value === 'string')
      return /stat(?:us|e)$/i.test(key) && ['creating', 'changing'].includes(classifyState(value, undefined));
    const children = depth > MAX_DEPTH || key === 'conditions' ? [] : entriesOf(value);
    if (/^pending/i.test(key) && children.length > 0) return true;
    return children.some(([name, child]) => visit(child, String(name), depth + 1));
  };
  return visit(status, '', 0);
}

/** Whether AWS is working on the resource. */
export function isInTransition(resource: ManagedResource): boolean {
  return readAwsStates(resource).some(isTransient);
}

/** Narrow on purpose: after DELETE_FAILED, retain can still keep the resource. */
const DELETING = /(?:deleting|terminating|pending.?(?:replica)?deletion|delet(?:e|ion).?in.?progress|shutting.?down)$/i;

export function saysDeleting(state: string): boolean {
  return DELETING.test(state);
}

/** Whether AWS has accepted a deletion of the resource. No deletion policy stops it then. */
export function isDeletingInAws(resource: ManagedResource): boolean {
  // A Stage's only state is that of its cache, which is deleted when it is turned off.
  return resource.object.kind !== 'Stage' && readAwsStates(resource).some(({ value }) => saysDeleting(value));
}

export interface AwsReason {
  path: Path;
  value: string;
}

/** A reason is a string whose key matches REASON_KEY, with REASON_PARENT matching that key or one above it. */
const REASON_PARENT = /reason|message|issue|error|failure|statusInfo|stateInfo/i;
const REASON_KEY = /reason|message|code|cause|description|error|issue/i;
const [MAX_REASONS, MAX_DEPTH] = [6, 5];

/** The texts in which AWS explains a state, such as status.health.issues[0].message. */
export function findAwsReasons({ status }: KubeObject): AwsReason[] {
  const visit = (value: unknown, path: Path, inReason: boolean): AwsReason[] => {
    const key = path.keys.findLast((segment) => typeof segment === 'string') ?? '';
    if (typeof value === 'string') return inReason && value !== '' && REASON_KEY.test(key) ? [{ path, value }] : [];
    if (path.segments.length > MAX_DEPTH || key === 'conditions') return [];
    return entriesOf(value).flatMap(([name, child]) =>
      visit(child, path.child(name), inReason || REASON_PARENT.test(String(name))),
    );
  };
  return visit(status, Path.of('status'), false).slice(0, MAX_REASONS);
}
