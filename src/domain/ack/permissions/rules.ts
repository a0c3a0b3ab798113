// Reads data/iam-needs.yaml, which explains each key, and applies its tests to specs.
import { readDataYaml } from '#data';
import { isEmpty, own } from '../../../lib/values.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import type { KubeObject } from '../../kube/object.ts';
import type { KindFacts } from '../atlas/kinds.ts';

type ByKind<T> = Record<string, T>;

export interface ServiceRules {
  calls?: ByKind<Record<string, string>>;
  instead?: ByKind<Record<string, string>>;
  tags?: string;
  mayTag?: string;
  linked?: ByKind<string[]>;
  keys?: ByKind<string[]>;
  via?: string;
  also?: {
    kinds?: string[];
    if?: string[];
    actions: string[];
    resources?: string[];
    context?: Record<string, string>;
  }[];
}

interface Rules {
  roles: { fields: string; notPassed: string[]; byName: string[]; indirect: string[]; passedTo: string[] };
  services: Record<string, ServiceRules>;
  keyActions: Record<string, string[]>;
}

export const readRules = (): Rules => readDataYaml('iam-needs.yaml') as Rules;

export const rulesOf = (service: string): ServiceRules => own(readRules().services, service) ?? {};

/** False for a service that a refresh has added to the atlas, and for which nobody has written any data yet. */
export const isReviewed = (service: string): boolean => own(readRules().services, service) !== undefined;

/** One kind of one release, with the objects that the controller may write to AWS. */
export interface KindInUse {
  service: string;
  version: string;
  kind: string;
  facts: KindFacts;
  objects: readonly KubeObject[];
}

export interface ActionNeed {
  action: string;
  /**
   * `always`: every object of the kind needs it, at the latest when it is deleted. `in-use`: one of the given specs does.
   * `optional`: only other specs or certain edits do, or a service-linked role or a key's own policy may make up for it.
   */
  when: 'always' | 'in-use' | 'optional';
  /** What the action is for, if it is no call of the controller's. */
  reason?: 'tags' | 'pass-role' | 'linked-role' | 'keys' | 'related';
  /** The ARNs that it is limited to, as iam:PassRole is to the roles in the specs. They may have wildcards. */
  resources?: string[];
  /** The field whose resource cannot be told. `resources` is then empty, since `*` would allow too much. */
  unknownField?: string;
  /** Context keys that the request is certain to have, each with a pattern for its value. */
  context?: Record<string, string>;
}

export const specValues = (object: KubeObject, field: string): unknown[] =>
  valuesAt(object, parseFieldPath(`spec.${field}`))
    .map(([, value]) => value)
    .filter((value) => value !== false && value !== '' && !isEmpty(value));

export function passesTest(object: KubeObject, test: string, { references }: KindFacts): boolean {
  const [field = '', pattern] = test.split('=');
  const values = specValues(object, field);
  if (pattern) return values.some((value) => new RegExp(pattern).test(String(value)));
  return (
    values.length > 0 ||
    references.some(({ path, target }) => String(target?.twin) === `spec.${field}` && valuesAt(object, path).length > 0)
  );
}
