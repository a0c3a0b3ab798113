import { valuesAt } from '../../domain/crd/field-path.ts';
import { findKindKnowledge } from '../../domain/ack/atlas/kind-knowledge.ts';
import { compareSpecs, type FieldChange } from '../../domain/ack/history/history.ts';
import { readReferencedValue } from '../../domain/ack/identity/adoption.ts';
import { isMarkedReadOnly } from '../../domain/ack/lifecycle/annotations.ts';
import { ignoredDriftSupport } from '../../domain/ack/lifecycle/ignored-drift.ts';
import { ackAnnotation } from '../../domain/ack/names.ts';
import { childSchema, isImmutable, schemaOf, type Schema } from '../../domain/crd/crd.ts';
import { Path } from '../../domain/crd/path.ts';
import { annotationOf, versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { isForced } from '../../domain/repository/deployers.ts';
import { listFixedInAws, type ImmutableField } from '../../domain/repository/immutable-fields.ts';
import { unique, uniqueBy } from '../../lib/collections.ts';
import { dig, entriesOf, fieldsAt, isFields, sameValue, textAt } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence } from '../../model/message.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Changes, Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import { requireApproval } from './shared.ts';

export interface ImmutableChangedDetails {
  path: Path;
  from: unknown;
  to: unknown;
  /**
   * `refused`: a CRD validation rule forbids the change. `replaces`: the field identifies the AWS resource.
   * `unsupported`: AWS cannot make the change, or the controller cannot send it.
   */
  effect: 'refused' | 'replaces' | 'unsupported';
  /** AWS may be able to make the change, but the controller never sends it. */
  notSent?: true;
  /** It is not sent because the object's ignore-field-drift annotation lists the field. */
  driftIgnored?: true;
  /** AWS can change the field, but not in this way. */
  limit?: keyof typeof LIMITS;
  /** Flux is set to force the apply, so it deletes and recreates the object when the change is refused. */
  forced?: true;
}

const EFFECTS: Record<ImmutableChangedDetails['effect'], string> = {
  refused: 'cannot change, so the API server will refuse this',
  replaces: 'names the AWS resource, so the controller may create another, and leave the old one behind, unmanaged',
  unsupported: 'cannot change in AWS, so the object will stop syncing, or the change will be ignored',
};
const LIMITS = {
  onlyGrows: 'cannot be made smaller in AWS, so the object will stop syncing',
  onlyUpgrades: 'cannot go back to an earlier version, so the object will stop syncing, or the change will be ignored',
  keepsFamily: 'cannot change to another family in AWS, so the object will stop syncing, or the change will be ignored',
} as const;
const NOT_SENT = 'is never sent by the controller in an update, so the change will not reach AWS';
const DRIFT_IGNORED = "is listed in the object's ignore-field-drift annotation, so the change will not reach AWS";

export const immutableChanged: Code<ImmutableChangedDetails, 'immutable-changed'> = defineCode({
  code: 'immutable-changed',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ details }) => details.forced === true,
  },
  manual: {
    title: 'A change to a field that cannot change',
    severity: 'error; warning for a field that the controller never sends; info if the change may be harmless',
    meaning:
      'Since `--base`, a field has changed that is create-only, immutable, never sent or in `ignore-field-drift`, ' +
      'or that names the AWS resource. Or storage has shrunk, or a version has gone down, where AWS refuses that.',
    whatToDo:
      'Revert it, add a second object, or [approve it](check.md#approving-a-change). Never force the apply: that ' +
      'can delete the resource.',
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ path }) => `${String(path)} is immutable`,
  describe: ({ details: { path, from, to, effect, notSent, driftIgnored, limit, forced } }) => ({
    summary: `${String(path)} ${limit ? LIMITS[limit] : driftIgnored ? DRIFT_IGNORED : notSent ? NOT_SENT : EFFECTS[effect]}.${forced ? ' Flux is set to force it, and so deletes the object, which can delete its AWS resource.' : ''}`,
    evidence: [
      from === null
        ? sentence`It is added as ${{ value: to, path }}, which is harmless if AWS has that value already.`
        : sentence`It changes from ${{ value: from, path }} to ${{ value: to, path }}.`,
      ...(effect === 'unsupported' && from !== null && limit !== 'keepsFamily' && path.segments[0] === 'spec'
        ? ['It is harmless if AWS has the new value already.']
        : []),
      ...(path.segments[0] === 'metadata' && (from === '' || to === '')
        ? ["An empty value means the controller's own, which the repository does not show."]
        : []),
    ],
  }),
  fixes: ({ details }) =>
    details.from === null && !details.driftIgnored ? [] : [{ stage: 'objects', text: formatFix(details) }],
});

function formatFix({ path, notSent, driftIgnored }: ImmutableChangedDetails): string {
  if (driftIgnored)
    return `To send it, take ${String(path)} out of that annotation. The controller then overwrites whatever else has set it in AWS.`;
  return notSent
    ? `Revert ${String(path)}, or make the same change in AWS yourself, if AWS allows that.`
    : `Do not force the apply or recreate the object: that can delete the AWS resource. Revert ${String(path)}; for another value, add a second object.`;
}

export const changedImmutables = defineCheck({
  topic: 'changes',
  needs: ['changes'],
  emits: [immutableChanged],
  run: ({ changes }) =>
    changes?.objects.flatMap(({ before: [before], after, isApplied }) =>
      // Skip a manifest that is no longer deployed: without its overlay's patches or Helm values, it looks changed.
      before && isApplied ? after.flatMap((next) => compareManifests(before, next, changes)) : [],
    ) ?? [],
});

type FieldComparison = ImmutableField & ImmutableChangedDetails;

function isForbidden({ effect, notSent, from = null, to, forbids }: FieldComparison): boolean {
  if (to === undefined || sameValue(from, to)) return false;
  // A CRD's immutability rule applies only if both values exist. A setting that is added may be AWS's default.
  if (from === null) return effect === 'unsupported' && !notSent && to === true;
  return forbids?.(from, to) ?? true;
}

function compareManifests(before: ResolvedManifest, after: ResolvedManifest, changes: Changes): Finding[] {
  const [old, { object }] = [before.manifest.object, after.manifest];
  const fields = (sameValue(old.spec, object.spec) ? [] : listImmutableFields(after)).map((field) => ({
    ...field,
    from: dig(old, ...field.path.keys) ?? findReferencedValue(old, field.path, changes.base),
    to: dig(object, ...field.path.keys),
  }));
  // Each engine numbers its versions in its own way.
  const keepsEngine = sameValue(dig(old.spec, 'engine'), dig(object.spec, 'engine'));
  const changed = fields.filter((field) => isForbidden(field) && (keepsEngine || field.limit !== 'onlyUpgrades'));
  // After a rename the controller creates another resource, with the whole of the new spec.
  const isRenamed = changed.some(({ effect }) => effect === 'replaces');
  const reported: FieldComparison[] = [
    ...changed.filter(({ effect }) => !isRenamed || effect !== 'unsupported'),
    ...compareRegionAndAccount(before, after).filter(isForbidden),
    ...(isRenamed ? [] : listDriftIgnoredEdits(old, after)).filter(
      (edit) => !changed.some(({ path }) => path.contains(edit.path) || edit.path.contains(path)),
    ),
  ];
  return reported.map(({ path, effect, notSent, driftIgnored, limit, from = null, to, isDoubtful }) => {
    const details = {
      path,
      from,
      to,
      effect,
      notSent,
      driftIgnored,
      limit,
      forced: (effect === 'refused' && isForced(after.manifest)) || undefined,
    };
    const severity = isDoubtful || (from === null && !driftIgnored) ? 'info' : notSent ? 'warning' : 'error';
    const finding = {
      ...immutableChanged.finding(severity, subjectOf(object), details, { key: String(path) }),
      ...placeAtField(changes.head, after, findFirstDifference(path, from, to)),
    };
    return severity === 'info'
      ? finding
      : requireApproval(finding, after.manifest, [String(path), from, to], changes.approvals);
  });
}

/** Unless the controller is known to disregard the annotation, it is taken to work, as its author expects. */
function listDriftIgnoredEdits(old: KubeObject, { resource }: ResolvedManifest): ImmutableChangedDetails[] {
  if (!resource || isMarkedReadOnly(resource.object)) return [];
  // The annotation may list one member of a structure that the change adds.
  const toMembers = (change: FieldChange): FieldChange[] =>
    change.before === undefined && isFields(change.after)
      ? compareSpecs({}, change.after, change.path).flatMap(toMembers)
      : [change];
  return compareSpecs(old.spec, resource.object.spec)
    .flatMap(toMembers)
    .flatMap(({ path, before: from, after: to }) =>
      to === undefined || (ignoredDriftSupport(resource, path) ?? 'ignored') === 'ignored'
        ? []
        : { path, from, to, effect: 'unsupported', notSent: true, driftIgnored: true },
    );
}

/** The value that a `...Ref` field resolved to for `path`, if the referenced object's spec contains it. */
function findReferencedValue(object: KubeObject, path: Path, repository: Repository): unknown {
  const link = repository.links.get(object)?.find(({ field }) => field?.twin.describes(path));
  return link?.field && typeof link.found === 'object' ? readReferencedValue(link.found, link.field) : undefined;
}

/** Lists the region and account settings before and after, including those inherited from namespace or controller. */
function compareRegionAndAccount(before: ResolvedManifest, after: ResolvedManifest): ImmutableChangedDetails[] {
  if (!after.resource || isMarkedReadOnly(after.manifest.object)) return [];
  const setsRegion = [before, after].some(({ manifest }) => annotationOf(manifest.object, ackAnnotation('region')));
  const readSetting = (
    { manifest: { object }, namespace, pins }: ResolvedManifest,
    name: string,
  ): string | undefined => {
    // An empty string stands for the controller's account, which a Namespace without the annotation uses.
    if (name !== 'region') return namespace && (annotationOf(namespace, ackAnnotation(name)) ?? '');
    const [pinned, another] = unique(pins.map(({ values }) => textAt(values, 'aws', 'region')));
    return (
      annotationOf(object, ackAnnotation(name)) ??
      annotationOf(namespace, ackAnnotation('default-region')) ??
      (another === undefined ? pinned : undefined) ??
      // If either revision sets a region, return '' (the controller's default) so that it counts as a change.
      (setsRegion ? '' : undefined)
    );
  };
  return ['region', 'owner-account-id', 'team-id'].map((name) => ({
    path: Path.of('metadata', 'annotations', ackAnnotation(name)),
    effect: 'unsupported',
    from: readSetting(before, name),
    to: readSetting(after, name),
  }));
}

function listImmutableFields(resolved: ResolvedManifest): ImmutableField[] {
  if (!resolved.resource) return [];
  const { object, crd } = resolved.resource;
  const knowledge = findKindKnowledge(crd, [resolved.controllerVersion.state.controller]);
  const refused = findImmutableByRule(
    object.spec,
    childSchema(schemaOf(crd, versionOf(object)), 'spec'),
    Path.of('spec'),
  );
  const { pins, isOverridden, newerThanAtlas } = resolved.controllerVersion;
  const isPinned = (pins.length > 0 || isOverridden) && newerThanAtlas === undefined;
  const inAws = knowledge ? listFixedInAws({ ...knowledge, kind: object.kind }, knowledge.exact && isPinned) : [];
  const direct = inAws.flatMap((field) => valuesAt(object, field.path).map(([path]) => ({ ...field, path })));
  // Pointing a `...Ref` at another object changes the field that it resolves to, so treat it like that field.
  const referenced = (knowledge?.references ?? []).flatMap(({ path, target }) => {
    const twin = inAws.find((field) => String(field.path) === String(target?.twin));
    if (!twin) return [];
    // The spellings of AWS's values do not apply to the name of an object.
    return valuesAt(object, path).map(([at, value]) =>
      Array.isArray(value)
        ? { ...twin, path: at, forbids: changesTargets }
        : { ...twin, path: at.child('from').child('name'), forbids: undefined },
    );
  });
  // A read-only object changes nothing in AWS, so only the CRD's rules apply to it.
  const sent = isMarkedReadOnly(object) ? [] : [...direct, ...referenced];
  return uniqueBy([...refused.map((path) => ({ path, effect: 'refused' }) as const), ...sent], ({ path }) =>
    String(path),
  );
}

/** Whether a list of references names other objects, in whatever order. */
function changesTargets(from: unknown, to: unknown): boolean {
  const [before, after] = [from, to].map((list) =>
    entriesOf(list)
      .map(([, item]) => textAt(item, 'from', 'name') ?? '')
      .sort(),
  );
  return !sameValue(before, after);
}

/** Finds the fields that a CRD rule makes immutable. Skips lists: Kubernetes bans such rules in unkeyed lists. */
function findImmutableByRule(value: unknown, schema: Schema | undefined, path: Path): Path[] {
  if (isImmutable(schema)) return [path];
  return Object.entries(schema ? fieldsAt(value) : {}).flatMap(([key, child]) =>
    findImmutableByRule(child, childSchema(schema, key), path.child(key)),
  );
}

/** Descends into a changed list or map, so that the finding points to the line of the first changed item. */
function findFirstDifference(path: Path, from: unknown, to: unknown): Path {
  const [key] = entriesOf(to).find(([item, value]) => !sameValue(dig(from, item), value)) ?? [];
  return key === undefined ? path : findFirstDifference(path.child(key), dig(from, key), dig(to, key));
}
