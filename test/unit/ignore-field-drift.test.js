// The annotation of runtime 0.62 that keeps fields out of every update.
import test from 'ava';
import { parseLog } from '../../src/domain/ack/logs/log.ts';
import { terminal } from '../support/ack-objects.js';
import { deployment } from '../support/builders.js';
import { createdLine, editedObject, minute } from '../support/edits.js';
import { diagnoseObjects, withCrds } from '../support/engine.js';
import { matches } from '../support/matches.js';
import { snapshotAndReplay } from '../support/snapshots.js';
import { HOUR, NOW, logLines, syncedObject } from '../support/synced-objects.js';
import { revisionsOf } from '../transcripts/scenarios/edits.js';

const listing = (paths) => ({ annotations: { 'services.k8s.aws/ignore-field-drift': paths } });
const GATE = { FEATURE_GATES: 'IgnoreFieldDrift=true' };
/** 1.8.1 is built with runtime 0.62, and 1.7.1 with an earlier one. */
const iam = (version = '1.8.1', env = GATE) => deployment({ service: 'iam', version, env });
const evidenceOf = (lines) => ({ messages: [], logs: [{ name: 'log', log: parseLog(lines.join('\n')) }] });

const EDITED_AT = { now: Date.parse(minute(62)) };
function edited(kind, paths) {
  const object = editedObject('iam', kind, { name: 'a', description: 'new' }, listing(paths));
  return [object, ...revisionsOf(object, { name: 'a', description: 'old' }, object.spec)];
}

test('an edit of a listed field is named as never sent, but only where the annotation is obeyed', async (t) => {
  const found = async (...objects) => (await diagnoseObjects(objects.flat(), EDITED_AT)).entries;
  matches(t, await found(edited('Role', 'spec.tags, spec.Description'), iam()), [
    { code: 'edit-ignored', severity: 'warning', details: { limit: 'drift-ignored' }, fix: [{ action: undefined }] },
  ]);
  matches(t, await found(edited('Role', 'spec.desc,spec.description.a,'), iam()), []);
  matches(t, await found(edited('Role', 'spec.description'), iam('1.8.1', {})), []);
  matches(t, await found(edited('Role', 'spec.description'), iam('1.7.1')), []);
});

test('a log with no difference does not show that AWS has a listed field', async (t) => {
  const found = async (paths) => {
    const objects = edited('Policy', paths);
    const evidence = evidenceOf([createdLine(objects[0])]);
    return (await diagnoseObjects([...objects, iam()], { ...EDITED_AT, evidence })).entries;
  };
  matches(t, await found('spec.tags'), []);
  matches(t, await found('spec.description'), [{ code: 'edit-ignored', details: { limit: 'create-only' } }]);
});

test('a change that was undone says if the annotation has no effect, and is a note once it has', async (t) => {
  const role = syncedObject({ description: 'mine' }, { service: 'iam', kind: 'Role', ...listing('spec.description') });
  const evidence = evidenceOf(logLines(role).updated(HOUR, 'Description', 'mine', 'theirs'));
  const under = async (controller) => (await diagnoseObjects([role, controller], { now: NOW, evidence })).entries;
  matches(t, await under(iam('1.8.1', {})), [
    { code: 'change-reverted', severity: 'warning', details: { annotationIgnored: true } },
  ]);
  matches(t, await under(iam()), [{ severity: 'info', details: { annotationIgnored: undefined } }]);
});

test('a snapshot keeps the listed fields, and the error about a malformed one', async (t) => {
  const conditions = terminal(
    'ignore-field-drift annotation contains malformed paths [spec.tags[0]]; fix the annotation before reconciliation can proceed',
  );
  const role = editedObject('iam', 'Role', { name: 'a' }, { ...listing('spec.description, spec.tags[0]'), conditions });
  const { live, replayed, text } = await snapshotAndReplay(withCrds([role, iam()]), EDITED_AT);
  for (const { entries } of [live, replayed])
    t.true(entries.some(({ details }) => details.meaning === 'drift-paths-malformed'));
  t.regex(text, /ignore-field-drift\W+spec\.description, spec\.tags/);
});
