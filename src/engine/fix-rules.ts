// The safety rules that apply to every check's fixes. docs/output.md states them for users.
import { groupOfCrdName, isAckGroup } from '../domain/ack/names.ts';
import { keysOfPointer, toJsonPatch, type Operation, type Patch } from '../domain/crd/patch.ts';
import { Path } from '../domain/crd/path.ts';
import { annotationOf, type KubeObject } from '../domain/kube/object.ts';
import { findEnforcingTool, findServerSideOwner, safeFieldManager } from '../domain/kube/owner.ts';
import { formatForStep } from '../domain/secrets/step-value.ts';
import { remember } from '../lib/collections.ts';
import { addSentence, listOf } from '../lib/phrases.ts';
import { canonical, dig } from '../lib/values.ts';
import { formatSourceOf, type Action, type Fix, type ObjectRef, type Step, type Task } from '../model/fix.ts';

export interface FixContext {
  objectAt: (target: ObjectRef) => KubeObject | undefined;
  /** The protections that must be in place before any controller resumes work. */
  protections: Action[];
  /** The CRDs that a step of the plan applies. */
  appliedCrds: ReadonlySet<string>;
  /** The services whose objects could not all be listed, so they may have unseen pending deletions. */
  unlistedServices: string[];
  /** A pending deletion must be protected by hand, because no command can do it. */
  hasUnprotectedDeletion: boolean;
}

export function applyFixRules(fix: Fix, context: FixContext): Fix[] {
  const requiredCrd = fix.action?.type === 'patch' ? fix.action.needsField?.crd : undefined;
  if (requiredCrd !== undefined && !context.appliedCrds.has(requiredCrd)) return [];
  const object = fix.action && 'target' in fix.action ? context.objectAt(fix.action.target) : undefined;
  const withManager = fix.action ? { ...fix, action: withSafeFieldManager(fix.action, context.objectAt) } : fix;
  return afterProtections(withPreconditions(withoutOwnerConflict(withManager, object), object), context);
}

/** Whether the fix may let a stopped or stuck controller resume, and so carry out every pending deletion. */
export function mayResumeReconciling({ action, stage, needs }: Fix): boolean {
  if (!action) return needs === 'restart' || ['access', 'controller', 'aws', 'upgrade'].includes(stage);
  if (action.type === 'annotate') return isAckGroup(groupOfCrdName(action.target.resource));
  return ['start', 'restart', 'apply-crds', 'apply-manifests', 'upgrade-release'].includes(action.type);
}

/** An annotation lets only its own object go on. */
export function mayResumeController(fix: Fix): boolean {
  return mayResumeReconciling(fix) && fix.action?.type !== 'annotate';
}

export function mustPrecedeResuming(fix: Fix): boolean {
  return protectsPendingDeletion(fix) || fix.blocksResume === true;
}

export function protectsPendingDeletion({ action }: Fix): boolean {
  return action?.type === 'retain' && action.beingDeleted;
}

/** Flux removes what other field managers add to its objects, so write as the one manager that it leaves alone. */
export function withSafeFieldManager(action: Action, objectAt: FixContext['objectAt']): Action {
  if (action.type !== 'retain' && action.type !== 'annotate' && action.type !== 'patch') return action;
  const object = objectAt(action.target);
  const fieldManager = object && safeFieldManager(object);
  return fieldManager ? { ...action, fieldManager } : action;
}

/** Replaces a command with a manual step if the tool that owns the object would revert it, or fail its next apply. */
function withoutOwnerConflict(fix: Fix, object: KubeObject | undefined): Fix {
  const change = fix.action && object && toLiveChange(fix.action, object);
  if (!change || !object) return fix;
  const reverting = change.differsFromSource ? findEnforcingTool(object) : undefined;
  const conflicting = change.specFields
    .map((fields) => findServerSideOwner(object, ...fields))
    .find((write) => write !== undefined);
  const objection = reverting
    ? `${reverting} would undo a live change`
    : conflicting && `Do not edit it live: the next server-side apply by ${conflicting.manager} would fail`;
  if (!objection) return fix;
  const { inSource, sourceOf } = fix.inSource === undefined ? change : fix;
  return { stage: fix.stage, text: `${inSource} ${objection}.`, sourceOf, targets: targetsOf(fix) };
}

export function targetsOf({ action, targets = [] }: Fix): ObjectRef[] {
  return action && 'target' in action ? [action.target] : targets;
}

interface LiveChange {
  differsFromSource: boolean;
  /** The spec fields whose ownership the change would take over. An empty path means the whole spec. */
  specFields: string[][];
  inSource: string;
  sourceOf: Fix['sourceOf'];
}

function toLiveChange(action: Action, object: KubeObject): LiveChange | undefined {
  switch (action.type) {
    case 'start':
    case 'stop':
      return {
        differsFromSource: true,
        specFields: [['replicas']],
        sourceOf: 'controller',
        inSource:
          action.type === 'start'
            ? `Unless it was stopped on purpose, set deployment.replicas to 1 in ${formatSourceOf('controller')}. It then acts on AWS.`
            : `Stop the controller: set deployment.replicas to 0 in ${formatSourceOf('controller')}, and set it back only with the upgrade of its chart.`,
      };
    case 'annotate':
      // A new annotation belongs to nobody else, so it conflicts with no source.
      return annotationOf(object, action.key) === undefined
        ? undefined
        : {
            differsFromSource: true,
            specFields: [[]],
            sourceOf: 'object',
            inSource: `In ${formatSourceOf('object')}, set the annotation ${action.key} to ${action.value}.`,
          };
    case 'delete':
      return {
        differsFromSource: true,
        specFields: [],
        sourceOf: 'object',
        inSource: `Remove it from ${formatSourceOf('object')}.`,
      };
    case 'patch': {
      if (action.purpose === 'rescue' || action.purpose === 'withdraw') return undefined;
      const writes = writeOperations(action.patch, object);
      const restores = action.purpose === 'restore';
      return {
        differsFromSource: !restores,
        specFields: restores ? [[]] : writes.map(({ path }) => keysOfPointer(path).slice(1, 2).map(String)),
        sourceOf: restores ? undefined : 'object',
        inSource: restores
          ? "Have the object's owner apply it again."
          : `In ${formatSourceOf('object')}, ${listOf(writes.map(formatEdit))}.`,
      };
    }
    default:
      return undefined;
  }
}

function formatEdit({ op, path: pointer, value }: Operation): string {
  const path = Path.of(...keysOfPointer(pointer));
  if (op === 'remove') return `remove ${String(path)}`;
  const shown = formatForStep(path, value);
  return shown === undefined ? `correct ${String(path)}` : `set ${String(path)} to ${shown}`;
}

export function writeOperations(patch: Patch, object: unknown): Operation[] {
  return toJsonPatch(patch, object).filter(({ op }) => op !== 'test');
}

const GENERATION = '/metadata/generation';

/** Makes a command fail if the object has changed since it was read. */
function withPreconditions(fix: Fix, object: KubeObject | undefined): Fix {
  const { action } = fix;
  if (!action || !object) return fix;
  if (action.type === 'annotate')
    return { ...fix, action: { ...action, replaces: annotationOf(object, action.key) } } as Fix;
  if (action.type !== 'patch') return fix;
  // Test the generation, since the resourceVersion changes whenever the controller rewrites the status.
  const { uid, generation } = object.metadata;
  const writes = writeOperations(action.patch, object);
  const wasUnset = action.purpose === 'restore' || action.purpose === 'rescue';
  const body =
    uid && generation
      ? [test('/metadata/uid', uid), test(GENERATION, generation), ...writes]
      : [
          ...writes.map(({ path }) => test(path, wasUnset ? null : (dig(object, ...keysOfPointer(path)) ?? null))),
          ...toJsonPatch(action.patch, object),
        ];
  return { ...fix, action: { ...action, patch: { type: 'json', body } } } as Fix;
}

/** A JSON Patch `test` for null passes if the field is missing. */
function test(path: string, value: unknown): Operation {
  return { op: 'test', path, value };
}

function afterProtections(fix: Fix, { protections, unlistedServices, hasUnprotectedDeletion }: FixContext): Fix[] {
  if (!mayResumeReconciling(fix)) return [fix];
  if (hasUnprotectedDeletion && !fix.action)
    return [{ ...fix, text: `Wait until the pending deletions are protected. ${fix.text}` }];
  if (hasUnprotectedDeletion) {
    const text = addSentence(fix.text, 'There is no command until the pending deletions are protected.');
    return [{ stage: fix.stage, text, sourceOf: fix.sourceOf }];
  }
  const guarded =
    fix.action && protections.length > 0 ? { ...fix, after: [...(fix.after ?? []), ...protections] } : fix;
  // No caution for such a step: a tenant can never list everything, and only forwards it to an administrator.
  const isForSomeoneElse = !fix.action && fix.stage !== 'controller';
  if (unlistedServices.length === 0 || isForSomeoneElse) return [guarded];
  const caution = `Have someone who may list all ${listOf(unlistedServices, Infinity)} objects run \`kubectl ack-doctor\` first: the controller will carry out every pending deletion, and they could not all be listed.`;
  return [{ stage: 'inspect', text: caution }, ...(fix.action?.type === 'start' ? [] : [guarded])];
}

/** Makes each later patch of an object test for the generation and values that the earlier patches leave. */
export function withPatchesChained(steps: readonly Step[]): Step[] {
  const patchesByTarget = new Map<string, Operation[][]>();
  const chain = (task: Task): Task => {
    const { action } = task;
    if (action.type !== 'patch' || action.patch.type !== 'json') return task;
    const operations = action.patch.body as Operation[];
    const earlier = remember(patchesByTarget, canonical(action.target), () => []);
    const body = [
      ...earlier
        .flat()
        .filter(({ op }) => op !== 'test')
        .map(({ path, value }) => test(path, value ?? null)),
      ...operations.map((operation) =>
        operation.path === GENERATION ? test(GENERATION, Number(operation.value) + earlier.length) : operation,
      ),
    ];
    earlier.push(operations);
    return { ...task, action: { ...action, patch: { type: 'json', body } } };
  };
  return steps.map((step) => ({ ...step, tasks: step.tasks.map(chain) }));
}
