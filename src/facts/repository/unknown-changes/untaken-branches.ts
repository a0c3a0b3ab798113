// Compares the lines of Helm templates that no rendering shows. A pipeline's values may take those branches.
import { rebuildReleaseCrds } from '../../../domain/ack/atlas/crds.ts';
import { kindFacts } from '../../../domain/ack/atlas/kinds.ts';
import { newestRelease } from '../../../domain/ack/atlas/releases.ts';
import { serviceOfGroup } from '../../../domain/ack/names.ts';
import { childSchema, isImmutable, schemaOf } from '../../../domain/crd/crd.ts';
import { Path } from '../../../domain/crd/path.ts';
import { listFixedInAws, type ImmutableField } from '../../../domain/repository/immutable-fields.ts';
import { PROTECTS } from '../../../domain/repository/template-branches.ts';
import type { Choice } from '../../../domain/repository/template-choices.ts';
import type { TemplateField, TemplateObject } from '../../../domain/repository/template-fields.ts';
import { groupBy, narrow, remember, unique, uniqueBy } from '../../../lib/collections.ts';
import { canonical, sameValue } from '../../../lib/values.ts';
import type { Revision } from '../revision.ts';

export interface BranchChange {
  /** The template, relative to the root. */
  name: string;
  path: Path;
  /** The field before and after, for the approval's digest. */
  content: string;
}

/** What a comparison of two versions of an object needs to know of the whole chart. */
interface Context {
  wasHidden: HiddenTest;
  isHidden: HiddenTest;
  /** The values that the base's conditions read, which a pipeline may therefore set. */
  tested: () => Set<string>;
  listLimits: () => ImmutableField[];
}

type FieldChange = Omit<BranchChange, 'name'>;

export function findBranchChanges(old: Revision, current: Revision): BranchChange[] {
  const [wasHidden, isHidden] = [createHiddenTest(old), createHiddenTest(current)];
  const [before, after] = [old.contents.templateObjects, current.contents.templateObjects];
  const [byId, oldByChart] = [groupBy(after, ({ id }) => id), groupBy(before, ({ bundle }) => bundle.source)];
  const byChart = groupBy(after, ({ bundle }) => bundle.source);
  const tests = new Map<TemplateObject[], Set<string>>();
  const limits = new Map<string, ImmutableField[]>();
  return before.flatMap((from) => {
    const { id, kind, apiVersion, bundle } = from;
    if (!bundle.selected) return [];
    const inOldChart = oldByChart.get(bundle.source) ?? [from];
    // An object whose name is now written in another way may be any new one of its kind.
    const listRewritten = (): typeof after =>
      byChart
        .get(bundle.source)
        ?.filter((each) => each.kind === kind && !inOldChart.some(({ id }) => id === each.id)) ?? [];
    const sameId = (byId.get(id) ?? []).filter(
      (each) => each.bundle.source === bundle.source || !byChart.has(bundle.source),
    );
    const successors = narrow(sameId.length > 0 ? sameId : listRewritten(), [
      (each) => each.bundle.id === bundle.id,
      (each) => current.nameOf(each.file) === old.nameOf(from.file),
      (each) => isAlike(from, each),
    ]);
    const context: Context = {
      wasHidden,
      isHidden,
      tested: () => remember(tests, inOldChart, () => new Set(inOldChart.flatMap(listAllTests))),
      listLimits: () => remember(limits, `${apiVersion} ${kind}`, () => listImmutableFields(from, current)),
    };
    const changes = successors.flatMap((to) =>
      uniqueBy([...compareFields(from, to, context), ...compareChoices(from, to, context)], ({ path }) => String(path)),
    );
    // The loss of a switched-off object is otherwise found through its gap, but an archive's templates leave none.
    const isLost =
      successors.length === 0 && /\.tgz[\\/]/.test(from.file) && from.fields.every((field) => wasHidden(from, field));
    if (isLost) changes.push({ path: Path.of(), content: id });
    return changes.map((change) => ({ ...change, name: old.nameOf(from.file) }));
  });
}

function compareFields(from: TemplateObject, to: TemplateObject, context: Context): FieldChange[] {
  if (isAlike(from, to)) return [];
  const { wasHidden, isHidden, tested, listLimits } = context;
  const lost = from.fields.filter((field) =>
    wasHidden(from, field) ? !to.fields.some((other) => isKeptBy(field, other)) : becomesOptional(field, to, tested),
  );
  const added = to.fields.filter((field) => !from.fields.some((other) => isKeptBy(other, field)));
  const isHarmedByLoss = (field: TemplateField): boolean => {
    if (isGuarded(field)) return !isOff(field);
    const later = findCounterparts(field, to);
    // A field that is only removed stays as it is in AWS, but an action may now print it.
    return (later.length > 0 ? later : added.filter((other) => overlaps(field, other))).some((other) =>
      isForbidden(field, other, listLimits),
    );
  };
  const isHarmedByGain = (field: TemplateField): boolean => {
    const earlier = findCounterparts(field, from);
    if (isGuarded(field))
      return isRisky(field) && !earlier.some(({ value }) => value !== undefined && value === field.value);
    if (earlier.length > 0) return earlier.some((other) => isForbidden(other, field, listLimits));
    return field.value === true && isForbidden({ ...field, value: false }, field, listLimits);
  };
  const changed = [
    ...lost.filter(isHarmedByLoss),
    ...added.filter((field) => isHidden(to, field) && isHarmedByGain(field)),
  ];
  return changed.map((field) => ({
    path: Path.of(...field.keys),
    content: canonical([
      from.id,
      ...[from, to].map(({ fields }) => fields.filter((other) => overlaps(field, other)).map(summarize)),
    ]),
  }));
}

/** A rendering vouches only for the outcome that it took, so the other outcomes must stay as they are written. */
function compareChoices(from: TemplateObject, to: TemplateObject, context: Context): FieldChange[] {
  const { wasHidden, tested, listLimits } = context;
  const [before, after] = [groupBy(from.choices, toPathKey), groupBy(to.choices, toPathKey)];
  return [...groupBy([...from.choices, ...to.choices], toPathKey)].flatMap(([key, [{ keys }]]) => {
    const [earlier = [], later = []] = [before.get(key), after.get(key)];
    const field = { keys };
    const isLost = (choice: Choice): boolean =>
      wasHidden(from, choice) &&
      !later.some(({ text, inputs, isShown }) => text === choice.text && (inputs === choice.inputs || isShown));
    const isNewTest = (test: string): boolean =>
      !earlier.some(({ tests }) => tests.includes(test)) && tested().has(test);
    if (!earlier.some(isLost) && !later.some(({ tests }) => tests.some(isNewTest))) return [];
    const [oldLines = [], newLines = []] = [from, to].map(({ fields }) =>
      fields.filter((each) => hasPath(field, each)),
    );
    // An object may come to exist always, and to be retained always.
    const isAlways =
      later.length === 0 &&
      (keys.length === 0 || newLines.some(({ value, branches }) => value === 'retain' && branches.length === 0));
    const mayHarm = isGuarded(field) || (newLines.length > 0 && isForbidden(field, field, listLimits));
    if (isAlways || !mayHarm || (keys.length > 0 && oldLines.length === 0)) return [];
    const written = [earlier, later].map((choices) => choices.map(({ text, inputs }) => [text, inputs]));
    return { path: Path.of(...keys), content: canonical([from.id, keys, written]) };
  });
}

/** A field, as far as these comparisons need it. Without a `value`, it may have any. */
type Field = Pick<TemplateField, 'keys' | 'value'>;

const toPathKey = ({ keys }: Field): string => keys.join();

const isAlike = (a: TemplateObject, b: TemplateObject): boolean =>
  sameValue(a.fields.map(summarize), b.fields.map(summarize));

/** The other revision's lines for the same field: those in the same branch, if there are any. */
function findCounterparts(field: TemplateField, { fields }: TemplateObject): TemplateField[] {
  return narrow(
    fields.filter((other) => hasPath(field, other)),
    [(other) => other.switches === field.switches && sameValue(listConditions(other), listConditions(field))],
  );
}

/** Whether a protection that is still rendered now depends on a value that was `tested` before, and so may be set. */
function becomesOptional(field: TemplateField, { fields }: TemplateObject, tested: () => Set<string>): boolean {
  const later = protects(field) ? fields.filter((other) => hasPath(field, other)) : [];
  const isNewTest = (key: string): boolean => tested().has(key) && !listTests(field).includes(key);
  return (
    later.some((other) => other.isRendered && listTests(other).some(isNewTest)) &&
    !later.some((other) => !other.isRendered && sameValue(field.value, other.value))
  );
}

type HiddenTest = (object: TemplateObject, part: TemplateField | Choice) => boolean;

/** Tests whether no rendering of a revision shows a line. What one shows is compared as an object. */
function createHiddenTest({ contents }: Revision): HiddenTest {
  const toKey = ({ file, id }: TemplateObject, part: TemplateField | Choice): string =>
    [file, id, part.keys, part.text, 'branches' in part && listConditions(part)].join('\n');
  const shown = new Set(
    contents.templateObjects.flatMap((each) =>
      [...each.fields.filter(({ isRendered }) => isRendered), ...each.choices.filter(({ isShown }) => isShown)].map(
        (part) => toKey(each, part),
      ),
    ),
  );
  return (object, part) => !shown.has(toKey(object, part));
}

const listConditions = ({ branches }: TemplateField): unknown[] => branches.map(({ condition }) => condition);
const listTests = ({ branches }: TemplateField): string[] => branches.flatMap(({ tests }) => tests);
const listAllTests = ({ fields, choices }: TemplateObject): string[] => [
  ...fields.flatMap(listTests),
  ...choices.flatMap(({ tests }) => tests),
];
const summarize = (field: TemplateField): unknown[] => [
  field.keys,
  field.value ?? [field.text, field.inputs],
  listConditions(field),
  field.switches,
];
const startsWith = (keys: string[], start: string[]): boolean => start.every((key, at) => keys[at] === key);
const overlaps = (a: Field, b: Field): boolean => startsWith(a.keys, b.keys) || startsWith(b.keys, a.keys);
const hasPath = (a: Field, b: Field): boolean => a.keys.length === b.keys.length && overlaps(a, b);

/** Whether the field names, places or protects the object, or is an action that may print such a field. */
function isGuarded({ keys: [top, key, name = ''], value }: Field): boolean {
  if (top === 'spec') return PROTECTS.test(key ?? '');
  if (top !== 'metadata' && top !== undefined) return false;
  return (
    key === undefined ||
    /^name(?:space)?$/.test(key) ||
    (key === 'annotations' && (name ? PROTECTS.test(name) && !/sync-wave|weight/.test(name) : value === undefined))
  );
}

const isOff = ({ value }: TemplateField): boolean => /^(?:delete|false)$/.test(String(value));
const protects = (field: TemplateField): boolean =>
  isGuarded(field) &&
  !isOff(field) &&
  /deletion-policy|read-only|Protection|resource-policy|prune/.test(field.keys.join());

/** Whether adding the field may take a protection away, or move the object. */
function isRisky(field: TemplateField): boolean {
  const key = field.keys.at(-1) ?? '';
  return key.endsWith('/deletion-policy') ? field.value !== 'retain' : /\/(?:region|hook)$/.test(key);
}

function isKeptBy(field: TemplateField, other: TemplateField): boolean {
  if (!hasPath(field, other)) return false;
  const [before, after] = [listConditions(field), listConditions(other)];
  // A protection may come to hold under fewer conditions.
  const holdsAsOften = protects(field) && !isOff(other) && after.every((each) => before.includes(each));
  if (!holdsAsOften && !sameValue(before, after)) return false;
  if (other.isRendered && (holdsAsOften || (other.text === field.text && field.value === undefined))) return true;
  const isSame =
    field.value === undefined
      ? field.text === other.text && field.inputs === other.inputs
      : sameValue(field.value, other.value);
  const isAlways = holdsAsOften && after.length === 0 && other.value !== undefined;
  return (
    (isSame || (isAlways && other.value === 'retain')) &&
    (isAlways || other.isRendered || !field.switches || field.switches === other.switches)
  );
}

function isForbidden(from: Field, to: Field, listLimits: () => ImmutableField[]): boolean {
  const isKnown = hasPath(from, to) && from.value !== undefined && to.value !== undefined;
  if (from.keys[0] !== 'spec' || (isKnown && sameValue(from.value, to.value))) return false;
  const { keys } = from.keys.length > to.keys.length ? from : to;
  return listLimits().some(({ path, forbids }) => {
    const limited = path.keys.map(String);
    return (
      (startsWith(keys, limited) || startsWith(limited, keys)) &&
      (!isKnown || (forbids?.(from.value, to.value) ?? true))
    );
  });
}

/** Any field of a kind that is not known may be immutable. */
function listImmutableFields({ apiVersion, kind }: TemplateObject, { repository }: Revision): ImmutableField[] {
  const service = serviceOfGroup(apiVersion.replace(/\/.*/, '')) ?? '';
  const inUse = unique(
    [...repository.resolved, ...repository.fragments].map(({ controllerVersion }) => controllerVersion),
  );
  const pinned = inUse.flatMap((each) =>
    each.service === service && (each.pins.length > 0 || each.isOverridden) ? each.chart.version : [],
  );
  return (pinned.length > 0 ? pinned : [newestRelease(service)?.version ?? '']).flatMap((version) => {
    const facts = kindFacts(service, version, kind);
    const crd = facts && rebuildReleaseCrds(service, version).find(({ spec }) => spec.names.kind === kind);
    if (!facts || !crd) return { path: Path.of('spec'), effect: 'refused' };
    const inAws = listFixedInAws({ service, version, kind }, pinned.length > 0).filter(({ isDoubtful }) => !isDoubtful);
    const references = facts.references.filter(({ target }) =>
      inAws.some(({ path }) => String(path) === String(target?.twin)),
    );
    const byRule = Object.entries(childSchema(schemaOf(crd), 'spec')?.properties ?? {}).flatMap(([key, schema]) =>
      isImmutable(schema) ? Path.of('spec', key) : [],
    );
    return [
      ...inAws,
      ...[...byRule, ...references.map(({ path }) => path)].map((path) => ({ path, effect: 'refused' }) as const),
    ];
  });
}
