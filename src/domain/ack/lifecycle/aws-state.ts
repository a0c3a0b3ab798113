// What an object's status says of its AWS resource: the state, and AWS's reasons for it.
import { remember } from '../../../lib/collections.ts';
import { dig, isFields } from '../../../lib/values.ts';
import { Path } from '../../crd/path.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { StateField } from '../atlas/kinds.ts';
import { knowledgeOf } from '../atlas/kind-knowledge.ts';
import type { ManagedResource } from '../resource.ts';

export interface AwsState {
  path: Path;
  value: string;
  /** `creating` and `changing` pass by themselves. `awaiting` passes once a person has done something. */
  nature: 'steady' | 'creating' | 'changing' | 'awaiting' | 'bad' | 'unknown';
  /** Whether the controller takes this state for synced, where the atlas says which it does. */
  countsAsSynced?: boolean;
}

/** For the states that the atlas has not labelled. The first match wins. */
const NATURES: [AwsState['nature'], RegExp][] = [
  ['changing', /^(?:failing|switching).?over$/i],
  [
    'bad',
    /fail|incompatible|inaccessible|error|storage-full|degraded|insufficient|impaired|unhealthy|timed.?out|revoked|rejected/i,
  ],
  ['awaiting', /pending.?(?:validation|acceptance|confirmation|certificate|import|verification)/i],
  ['creating', /^creat(?:ing|(?:e|ion).?in.?progress)|^provisioning/i],
  [
    'changing',
    /(?:updat|modify|upgrad|pend|reboot|start|stopp|scal|resiz|renam|resett|configur|snapshott|back|process|delet|restor|initializ|prepar|enabl|disabl)ing|maintenance|optimiz|in.?progress/i,
  ],
  [
    'steady',
    /^(?:available|active|inactive|stopped|enabled|disabled|running|ready|issued|in.?service|deployed|insync|completed?)$/i,
  ],
];

const natures = new Map<string, AwsState['nature']>();

function natureOf(value: string, field: StateField | undefined): AwsState['nature'] {
  const byName = remember(natures, value, () => NATURES.find(([, pattern]) => pattern.test(value))?.[0] ?? 'unknown');
  if (field?.bad.includes(value)) return 'bad';
  if (field?.steady.includes(value)) return 'steady';
  return field?.passing.includes(value) && byName !== 'creating' && byName !== 'awaiting' ? 'changing' : byName;
}

/** The kind's state fields from the atlas, or else the status's fields that are named like one. */
export function awsStatesOf({ object, crd, owner }: ManagedResource): AwsState[] {
  const known = knowledgeOf(crd, owner ? [owner.controller] : []);
  const fields = known?.states.length
    ? known.states.map((field) => ({ path: field.path, field }))
    : Object.keys(isFields(object.status) ? object.status : {})
        .filter((key) => /stat(?:us|e)$/i.test(key))
        .map((key) => ({ path: Path.of('status', key), field: undefined }));
  return fields.flatMap(({ path, field }) => {
    const value = dig(object, ...path.keys);
    if (typeof value !== 'string' || value === '') return [];
    const countsAsSynced = known?.exact && field?.synced.length ? field.synced.includes(value) : undefined;
    return { path, value, nature: natureOf(value, field), countsAsSynced };
  });
}

export function isPassing({ nature }: AwsState): boolean {
  return nature === 'creating' || nature === 'changing' || nature === 'awaiting';
}

/** Only a person, or their schedule, stops a resource. */
export function isStopped({ value }: AwsState): boolean {
  return /^stopped$/i.test(value);
}

/** Whether AWS is working on the resource. */
export function isInTransition(resource: ManagedResource): boolean {
  return awsStatesOf(resource).some(isPassing);
}

export interface AwsReason {
  path: Path;
  value: string;
}

const EXPLAINS = /reason|message|issue|error|failure|statusInfo|stateInfo/i;
const SAYS_WHAT = /reason|message|code|cause|description|error|issue/i;
const [MOST_REASONS, DEEPEST] = [6, 5];

/** The texts in which AWS explains a state, such as status.health.issues[0].message. */
export function awsReasonsIn({ status }: KubeObject): AwsReason[] {
  const visit = (value: unknown, path: Path, explains: boolean): AwsReason[] => {
    const key = path.keys.findLast((segment) => typeof segment === 'string') ?? '';
    if (typeof value === 'string') return explains && value !== '' && SAYS_WHAT.test(key) ? [{ path, value }] : [];
    if (typeof value !== 'object' || value === null || path.segments.length > DEEPEST || key === 'conditions')
      return [];
    const children = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return children.flatMap(([name, child]) => visit(child, path.child(name), explains || EXPLAINS.test(String(name))));
  };
  return visit(status, Path.of('status'), false).slice(0, MOST_REASONS);
}
