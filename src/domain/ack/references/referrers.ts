// Which objects refer to a given one: by a `...Ref` field, or by the plain id, ARN or name of its AWS resource.
import { groupBy, remember, uniqueBy } from '../../../lib/collections.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import type { Path } from '../../crd/path.ts';
import { subjectKey, subjectOf } from '../../kube/subject.ts';
import { findKindKnowledge } from '../atlas/kind-knowledge.ts';
import type { Controller } from '../controller/controller.ts';
import { findDependencies, isDependencyTarget, isAssignedByAws } from '../errors/siblings.ts';
import { findOwnAwsNames, isUnresolved, resolveSpecField, type TargetFinder } from '../identity/aws-identity.ts';
import { namingRules } from '../identity/naming-rules.ts';
import { createTargetFinder } from '../identity/competing-claims.ts';
import { serviceOfGroup } from '../names.ts';
import type { Resource } from '../resource.ts';
import { listSpecValues } from '../values/fields.ts';
import { findReferences, guessTargetKind, type TargetKind } from './reference-targets.ts';

export interface Referrer {
  resource: Resource;
  /** The field of its spec that refers to the target. */
  path: Path;
}

/** A name means the target only in the same account and region, so such an entry has the plain value to compare. */
type Entry = Referrer & { name?: string };

/** Fields that may repeat an id without using the resource. */
const FREE_TEXT = /^(?:tags?|tagging|tagSpecifications|description|comment|environment)$/i;

const kindOf = ({ crd: { spec } }: Resource): TargetKind => ({
  service: serviceOfGroup(spec.group) ?? '',
  kind: spec.names.kind,
});
const objectKey = ({ service, kind }: TargetKind, namespace = '', name = ''): string =>
  `object ${service} ${kind} ${namespace} ${name}`;
/** Route 53 returns a zone's id with a prefix, and takes it without. */
const nameKey = ({ service, kind }: TargetKind, name: string): string =>
  `name ${service} ${kind} ${name.replace(/^\/hostedzone\//, '')}`;

const fieldsKey = (kind: string, fields: string[], values: unknown[]): string =>
  `fields ${kind} ${JSON.stringify([fields, values])}`;

/** Reads each spec once, so that a search costs only as much as it finds. */
export class ReferrerIndex {
  private readonly entries = new Map<string, Entry[]>();
  /** For each kind, the lists of its spec fields by which others name it, keyed by their text. */
  private readonly namedBy = new Map<string, Map<string, string[]>>();
  private readonly findTarget: TargetFinder;

  /** `controllers` choose the release whose reference fields apply. Without any, it is the newest. */
  constructor(resources: readonly Resource[], controllers: readonly Controller[]) {
    this.findTarget = createTargetFinder(resources);
    const byService = groupBy(uniqueBy(resources, ({ crd }) => crd).map(kindOf), ({ service }) => service);
    const kindsOf = (service: string): string[] => byService.get(service)?.map(({ kind }) => kind) ?? [];
    for (const resource of resources) this.add(resource, controllers, kindsOf);
  }

  /**
   * Each object is listed once, with the first field that refers to the target. Searches that share `searched` follow
   * each id or name only once between them.
   */
  referrersOf(target: Resource, searched = new Set<string>()): Referrer[] {
    const { object } = target;
    const kind = kindOf(target);
    const { asked, recorded } = findOwnAwsNames(target);
    const self = subjectKey(subjectOf(object));
    const found = [
      objectKey(kind, object.metadata.namespace, object.metadata.name),
      ...recorded.map((id) => `id ${id}`),
      ...[...recorded, ...asked].map((name) => nameKey(kind, name)),
      ...[...(this.namedBy.get(`${kind.service} ${kind.kind}`)?.values() ?? [])].map((fields) =>
        fieldsKey(
          `${kind.service} ${kind.kind}`,
          fields,
          fields
            .map((field) => this.readField(target, field).value)
            .map((value) => (value && isUnresolved(value) ? undefined : value)),
        ),
      ),
    ]
      .filter((key) => !searched.has(key) && searched.add(key))
      .flatMap((key) => this.entries.get(key) ?? [])
      .filter(({ resource, name }) => !name || isDependencyTarget({ value: name, kind }, resource.object, object))
      .filter(({ resource }) => subjectKey(subjectOf(resource.object)) !== self);
    return uniqueBy(found, ({ resource }) => resource).map(({ resource, path }) => ({ resource, path }));
  }

  private add(resource: Resource, controllers: readonly Controller[], kindsOf: (service: string) => string[]): void {
    const { object, crd } = resource;
    const { service } = kindOf(resource);
    const known = findKindKnowledge(crd, controllers)?.references ?? [];
    const put = (key: string, path: Path, name?: string): unknown =>
      remember(this.entries, key, () => []).push({ resource, path, name });

    for (const { path, fieldPath, name, namespace = object.metadata.namespace } of findReferences(object.spec)) {
      const listed = known.find((field) => field.path.describes(fieldPath));
      const kind = listed ? listed.target : guessTargetKind(fieldPath.field ?? '', service, kindsOf(service));
      if (kind) put(objectKey(kind, namespace, name), path);
    }
    for (const { path, value } of listSpecValues(object.spec)) {
      if (typeof value === 'string' && isAssignedByAws(value) && !path.keys.some((key) => FREE_TEXT.test(String(key))))
        put(`id ${value}`, path);
    }
    for (const { path, value, kind } of findDependencies(object, service, known, kindsOf)) {
      if (!isAssignedByAws(value)) put(nameKey(kind, value), path, value);
    }
    for (const [kind, rule] of Object.entries(namingRules(crd).refersBy ?? {})) {
      const [fields, found] = [Object.keys(rule), Object.values(rule).map((field) => this.readField(resource, field))];
      if (!found[0] || found.some(({ value }) => !value)) continue;
      remember(this.namedBy, kind, () => new Map()).set(String(fields), fields);
      const { path, value: name } = found[0];
      // A target that leaves a field out gets a default that is not known here, so any value may match it.
      let variants = [[name]];
      for (const { value } of found.slice(1))
        variants = variants.flatMap((start) => [value, undefined].map((last) => [...start, last]));
      for (const values of variants) put(fieldsKey(kind, fields, values), path, name);
    }
  }

  /** `rule` is a field of `refersBy`, which data/aws-names.yaml explains. An ARN counts as the name that it ends in. */
  private readField(resource: Resource, rule: string): { path: Path; value?: string } {
    const [field, pattern = '^(?:arn:.*[:/])?(.+)'] = rule.split(' ');
    const declared = parseFieldPath(`spec.${field}`);
    const [path, value] = valuesAt(resource.object, declared)[0] ?? [
      declared,
      resolveSpecField(resource, declared, this.findTarget),
    ];
    return { path, value: typeof value === 'string' ? new RegExp(pattern).exec(value)?.[1] : undefined };
  }
}
