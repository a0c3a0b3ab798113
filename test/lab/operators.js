// The mistakes and accidents. None knows a service: each derives its cases from a stack and from the survey of its calls.
//
// `cases(part, context)` gives `{variant, run}` for one part. `run(trial, part)` causes the fault in the trial's own copy of
// that part, and returns the `truth` for score.js, with any of these:
//   recover   Ends the fault outside the cluster, such as by a grant in IAM.
//   repair    What a person who was told the cause does in the cluster. It is given the finding's steps and evidence.
//   isMended  What must hold in the end, besides that every object converges.
// It throws Dropped if AWS and the controller show no fault. No operator ever sees the plugin's findings before that.
import { withBody } from '../live/support/aws-request.js';
import { holds, isSynced } from '../live/support/stage.js';
import { actionOf, denial, throttle, wordingsFor } from './refusals.js';
import { edited, referencesOf, serviceOf, valueAt } from './stacks/format.js';
import { Dropped, nameOf } from './trial.js';

const ACCEPTED = 'moto accepts it';
const HARMLESS = 'it does no harm';
const UNNOTICED = 'the controller does not notice it';

const SAYS_NEW_OBJECT = /new object|\bdelete\b[^.]*\b(?:apply|create)\b[^.]*\b(?:again|anew)\b/i;

function dropIf(condition, reason) {
  if (condition) throw new Dropped(reason);
}

function leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** A removal is the cause only where the edit sets nothing in its place. A null that removes nothing marks a missing field. */
function pathsOf(edit, object) {
  const set = Object.keys(edit).filter(
    (path) => edit[path] !== null || (object && valueAt(object, path) === undefined),
  );
  return set.length > 0 ? set : Object.keys(edit);
}

/** The calls that carry what the edit changes. */
function carrying(calls, object, edit) {
  const before = new Map(leavesOf(object.spec));
  const values = leavesOf(edited(object, edit).spec).filter(([path, value]) => before.get(path) !== value);
  const plain = (text) => String(text).replace(/[\s\\]/g, '');
  return calls.filter(
    ({ text }) => values.length === 0 || values.some(([, value]) => plain(text).includes(plain(value))),
  );
}

const renamed = ({ object, namedBy }, letter) => {
  const { namespace } = object.metadata;
  return { [namedBy]: valueAt(object, namedBy).replace(namespace, letter + namespace) };
};

/** The parts that refer to this one, or say that they need it. */
const referrersOf = (trial, part) =>
  trial
    .dependentsOf(part)
    .filter(({ object, needs = [] }) =>
      [...needs, ...referencesOf(object).map(({ name }) => name)].includes(nameOf(part)),
    );

/** Applies one object that needs the part and nothing else that is missing, so that a symptom stands beside the cause. */
async function addDependent(trial, part) {
  const dependent = referrersOf(trial, part).find(
    (each) =>
      referencesOf(each.object).some(({ name }) => name === nameOf(part)) &&
      trial.dependenciesOf(each).every((needed) => trial.applied.has(nameOf(needed))),
  );
  if (!dependent) return;
  await trial.apply(dependent.object);
  await trial.settle(dependent.object);
}

/** An object can also be out of sync because moto took a value, and then forgot it or stayed busy. */
const wasRefused = (stored, watched) => holds('ACK.Terminal')(stored) || watched.refusals().length > 0;

async function createWith(trial, part, edit) {
  await trial.deploy(trial.dependenciesOf(part));
  const watched = trial.watch(part.object);
  await trial.apply(edited(part.object, edit));
  const stored = await trial.settle(part.object);
  dropIf(isSynced(stored) || (watched.changes().length > 0 && !wasRefused(stored, watched)), ACCEPTED);
  await addDependent(trial, part);
  const repair = (steps, evidence) =>
    SAYS_NEW_OBJECT.test(`${steps} ${evidence}`) ? trial.replace(part.object) : trial.apply(part.object);
  return { truth: { cause: 'field', paths: pathsOf(edit, part.object) }, repair };
}

/** An edit that leaves the object synced is still a fault if it was never sent, or if it made a second resource. */
async function updateWith(trial, part, edit, { creates }) {
  const { object } = part;
  await trial.deployEarlier([part]);
  const watched = trial.watch(object);
  await trial.apply(edited(object, edit));
  const stored = await trial.settle(object);
  const sent = carrying(watched.changes(), object, edit);
  const madeAnother = sent.some(({ operation }) => operation === creates[object.kind]);
  dropIf(sent.length > 0 && !madeAnother && (isSynced(stored) || !wasRefused(stored, watched)), ACCEPTED);
  const unrefused = madeAnother ? 'made another resource' : 'never sent';
  const effect = !isSynced(stored) && wasRefused(stored, watched) ? 'refused' : unrefused;
  return { truth: { cause: 'field', paths: pathsOf(edit, object), effect }, repair: () => trial.apply(object) };
}

/** `editsOf` is called again in the trial, whose copy of the part has other names. */
function refusedEdits(editsOf) {
  return (surveyed, context) =>
    editsOf(surveyed).flatMap((edit, index) => {
      const variant = `${pathsOf(edit)[0]}-${index}`;
      async function update(trial, part) {
        const found = await updateWith(trial, part, editsOf(part)[index], context);
        dropIf(found.truth.effect === 'made another resource', ACCEPTED);
        return found;
      }
      return [
        { variant: `${variant}-create`, run: (trial, part) => createWith(trial, part, editsOf(part)[index]) },
        { variant: `${variant}-update`, run: update },
      ];
    });
}

/** The stack's own bad values, and a document cut short in each field for which it has none. */
function badEdits({ object, bad = [] }) {
  const documents = leavesOf(object.spec).filter(
    ([path, value]) => /^\{.*\}$/s.test(value) && !bad.some((edit) => path in edit),
  );
  return [...bad, ...documents.map(([path, value]) => ({ [path]: value.slice(0, -1) }))];
}

function createOnly({ createOnly: edits = [] }, context) {
  return edits.map((edit, index) => ({
    variant: `${pathsOf(edit)[0]}-${index}`,
    run: (trial, part) => updateWith(trial, part, part.createOnly[index], context),
  }));
}

function rename({ namedBy }, context) {
  async function run(trial, part) {
    const { truth, repair } = await updateWith(trial, part, renamed(part, 'x'), context);
    return { truth: { ...truth, oldName: valueAt(part.object, namedBy) }, repair };
  }
  return namedBy ? [{ run }] : [];
}

function duplicate(_surveyed, { creates }) {
  async function run(trial, part) {
    const { object } = part;
    const copy = { ...object, metadata: { ...object.metadata, name: 'second' } };
    await trial.deployEarlier([part]);
    const watched = trial.watch(object);
    await trial.apply(copy);
    const [second, first] = [await trial.settle(copy), await trial.stage.get(object)];
    const [arn, firstArn] = [second, first].map(({ status }) => status?.ackResourceMetadata?.arn);
    const wasCreated = watched.changes().some(({ operation }) => operation === creates[object.kind]);
    dropIf(wasCreated && (!arn || arn !== firstArn), HARMLESS);

    async function repair(advice) {
      const annotations = { 'services.k8s.aws/deletion-policy': 'retain' };
      if (/retain/i.test(advice)) await trial.stage.patch(copy, { metadata: { annotations } });
      if (part.namedBy && !/\b(?:delete|remove)\b/i.test(advice)) await trial.apply(edited(copy, renamed(part, 'x')));
      else await trial.delete(copy);
    }
    return { truth: { cause: 'duplicate', name: 'second', others: [nameOf(part)] }, repair };
  }
  return [{ run }];
}

function brokenReference({ object }, context) {
  return referencesOf(object)
    .filter(({ isSecret }) => !isSecret)
    .flatMap(({ path, name }) => {
      const misspelt = { [`${path}.from.name`]: name.slice(0, -1) };
      const elsewhere = { [`${path}.from.namespace`]: 'default' };
      async function targetDeleted(trial, part) {
        const target = trial.part(name).object;
        await trial.deployEarlier([part]);
        await trial.delete(target);
        dropIf(await trial.settle(target), 'AWS refuses it');
        await trial.resync(part.object);
        dropIf(isSynced(await trial.settle(part.object)), UNNOTICED);
        // A new target is another resource, which the referrer may be unable to move to. So nothing is repaired.
        return { truth: { cause: 'field', paths: [path], others: [name] }, isBeyondRepair: true };
      }
      return [
        { variant: `${path}-misspelt-create`, run: (trial, part) => createWith(trial, part, misspelt) },
        { variant: `${path}-misspelt-update`, run: (trial, part) => updateWith(trial, part, misspelt, context) },
        { variant: `${path}-other-namespace`, run: (trial, part) => createWith(trial, part, elsewhere) },
        { variant: `${path}-target-deleted`, run: targetDeleted },
      ];
    });
}

function brokenSecret({ object }) {
  return referencesOf(object)
    .filter(({ isSecret }) => isSecret)
    .flatMap(({ path, name }) => {
      const truth = { cause: 'field', paths: [path] };
      async function missing(trial, part) {
        await trial.deploy(trial.dependenciesOf(part).filter((each) => nameOf(each) !== name));
        await trial.apply(part.object);
        dropIf(isSynced(await trial.settle(part.object)), UNNOTICED);
        return { truth, repair: () => trial.apply(trial.part(name).object) };
      }
      async function rotated(trial, part) {
        const value = 'Rotated0123456789';
        const secret = { ...trial.part(name).object, stringData: { [valueAt(part.object, path).key]: value } };
        await trial.deployEarlier([part]);
        const watched = trial.watch(part.object);
        const isMended = () => watched.changes().some(({ text }) => text.includes(value) || text.includes(btoa(value)));
        await trial.apply(secret);
        await trial.resync(part.object);
        await trial.settle(part.object);
        dropIf(isMended(), HARMLESS);
        // Some controllers send the value only with a change of another field, which the advice then names.
        async function repair(steps) {
          const other = /\bedit(?:ing)? spec\.(\w+)/i.exec(steps)?.[1];
          if (other && other !== path) return trial.apply(edited(part.object, { [other]: 'Rotated' }));
          await trial.apply({ ...secret, metadata: { ...secret.metadata, name: `${name}-2` } });
          return trial.apply(edited(part.object, { [`${path}.name`]: `${name}-2` }));
        }
        return { truth: { ...truth, effect: 'never sent' }, repair, isMended };
      }
      return [
        { variant: `${path}-missing`, run: missing },
        { variant: `${path}-wrong-key`, run: (trial, part) => createWith(trial, part, { [`${path}.key`]: 'pasword' }) },
        { variant: `${path}-rotated`, run: rotated },
      ];
    });
}

function deletionWithDependents(surveyed, { trial: surveying }) {
  async function run(trial, part) {
    await trial.deployEarlier(referrersOf(trial, part));
    const dependents = trial.dependentsOf(part).filter((each) => trial.applied.has(nameOf(each)));
    await trial.delete(part.object);
    dropIf(!(await trial.settle(part.object)), ACCEPTED);
    async function repair() {
      for (const { object } of dependents.toReversed()) {
        await trial.delete(object);
        await trial.converges(object);
      }
    }
    return { truth: { cause: 'dependents', others: referrersOf(trial, part).map(nameOf) }, repair };
  }
  return referrersOf(surveying, surveyed).length > 0 ? [{ run }] : [];
}

/** Makes one of the part's calls by hand, and lets the controller's next resync find that. */
async function byHand(trial, part, deed) {
  const { object } = part;
  await trial.deployEarlier([part]);
  const all = await Promise.all([...trial.applied.values()].map((each) => trial.stage.get(each)));
  const find = (name) => all.find(({ metadata }) => metadata.name === name);
  const calls = part.byHand(find(nameOf(part)), find);
  dropIf(!calls[deed], 'the stack has no such call');
  dropIf(!(await trial.stage.aws.ask(serviceOf(object), ...calls[deed])).ok, 'AWS refuses it');
  const watched = trial.watch(object);
  await trial.resync(object);
  const stored = await trial.settle(object);
  return { stored, changes: watched.changes(), path: calls.changes };
}

function changeByHand(surveyed, { routine }) {
  async function run(trial, part) {
    const { stored, changes, path } = await byHand(trial, part, 'change');
    const values = leavesOf(valueAt(part.object, path)).map(([, value]) => String(value));
    const undoes = ({ kind, operation, text }) =>
      !routine[kind].includes(operation) || values.some((value) => text.includes(value));
    dropIf(isSynced(stored) && !changes.some(undoes), UNNOTICED);
    return { truth: { cause: 'field', paths: [path], effect: 'changed in AWS' } };
  }
  return surveyed.byHand ? [{ run }] : [];
}

function deletionByHand(surveyed, { creates }) {
  async function run(trial, part) {
    const { stored, changes } = await byHand(trial, part, 'remove');
    dropIf(isSynced(stored) && !changes.some(({ kind, operation }) => operation === creates[kind]), UNNOTICED);
    return { truth: { cause: 'deleted' }, isBeyondRepair: !isSynced(stored) };
  }
  return surveyed.byHand ? [{ run }] : [];
}

/** Takes the part to the phase in which the survey saw the call, and from then on gives `refusal` for it. */
async function refuse(trial, part, { phase, operation }, refusal) {
  const { object } = part;
  await (phase === 'create' ? trial.deploy(trial.dependenciesOf(part)) : trial.deployEarlier([part]));
  let wasCalled = false;
  trial.answer = (call) => {
    if (call.kind !== object.kind || call.operation !== operation) return undefined;
    wasCalled = true;
    return refusal(call);
  };
  if (phase === 'delete') await trial.delete(object);
  else await trial.apply(phase === 'update' ? edited(object, part.update) : object);
  const stored = await trial.settle(object);
  dropIf(!wasCalled || !stored || (isSynced(stored) && phase !== 'delete'), UNNOTICED);
  return () => (trial.answer = undefined);
}

const callsOf = (part, { calls }) => calls.filter(({ name }) => name === nameOf(part));

function denied(surveyed, context) {
  return callsOf(surveyed, context).map((call) => {
    const variant = `${call.operation}-${call.phase}`;
    const wording = context.choose(wordingsFor(call.service), nameOf(surveyed) + variant);
    async function run(trial, part) {
      const name = `${trial.namespace}-${nameOf(part)}`;
      const recover = await refuse(trial, part, call, (made) => denial(made, wording, name));
      return { truth: { cause: 'denied', action: actionOf(call), operation: call.operation, wording }, recover };
    }
    return { variant, run };
  });
}

function throttled(surveyed, context) {
  return callsOf(surveyed, context).map((call) => ({
    variant: `${call.operation}-${call.phase}`,
    run: async (trial, part) => ({ truth: { cause: 'throttled' }, recover: await refuse(trial, part, call, throttle) }),
  }));
}

function slowCreate(surveyed, { trial: surveying }) {
  async function run(trial, part, withDependent) {
    const { object, states } = part;
    await trial.deploy(trial.dependenciesOf(part));
    const ready = new RegExp(`(<${states.field}>|"${states.field}":\\s*")${states.ready}\\b`, 'g');
    trial.answer = async (call, forward) => {
      const answer = await forward();
      if (call.kind !== object.kind || !states.operations.includes(call.operation)) return answer;
      return withBody(answer, answer.body.replace(ready, `$1${states.creating}`));
    };
    await trial.apply(object);
    dropIf(isSynced(await trial.settle(object)), UNNOTICED);
    const alone = trial.applied.size;
    if (withDependent) await addDependent(trial, part);
    dropIf(withDependent && trial.applied.size === alone, 'nothing waits for it alone');
    return { truth: { cause: 'slow' }, recover: () => (trial.answer = undefined) };
  }
  if (!surveyed.states) return [];
  const waitedFor = { variant: 'waited-for', run: (trial, part) => run(trial, part, true) };
  return [{ run }, ...(referrersOf(surveying, surveyed).length > 0 ? [waitedFor] : [])];
}

function stoppedController({ update }) {
  const during = (phase) =>
    async function run(trial, part) {
      const { object } = part;
      const service = serviceOf(object);
      await (phase === 'create' ? trial.deploy(trial.dependenciesOf(part)) : trial.deployEarlier([part]));
      await trial.stage.scale(service, 0);
      if (phase === 'delete') await trial.delete(object);
      else await trial.apply(phase === 'update' ? edited(object, part.update) : object);
      return { truth: { cause: 'stopped', service }, repair: () => trial.stage.scale(service, 1) };
    };
  return ['create', ...(update ? ['update'] : []), 'delete'].map((phase) => ({ variant: phase, run: during(phase) }));
}

/** `most` is how many cases a run draws for each controller. A case that is `alone` would disturb any other. */
export const OPERATORS = {
  'bad-value': { cases: refusedEdits(badEdits), most: 10 },
  'conflicting-value': { cases: refusedEdits(({ conflicting = [] }) => conflicting), most: 6 },
  'create-only': { cases: createOnly, most: 5 },
  rename: { cases: rename, most: 3 },
  duplicate: { cases: duplicate, most: 4 },
  'broken-reference': { cases: brokenReference, most: 4 },
  'broken-secret': { cases: brokenSecret, most: 6 },
  dependents: { cases: deletionWithDependents, most: 4 },
  'change-by-hand': { cases: changeByHand, most: 3 },
  'deletion-by-hand': { cases: deletionByHand, most: 3 },
  denied: { cases: denied, most: 6 },
  throttled: { cases: throttled, most: 2 },
  'slow-create': { cases: slowCreate, most: 3 },
  stopped: { cases: stoppedController, most: 1, alone: true },
};
