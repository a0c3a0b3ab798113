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
