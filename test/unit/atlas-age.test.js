import test from 'ava';
import { gatherStatusRows } from '../../src/commands/status/rows.ts';
import { atlasDate, findVersionAfterAtlas, newestRelease } from '../../src/domain/ack/atlas/releases.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { managed, synced, terminal } from '../support/ack-objects.js';
import { deployment, manifestFile } from '../support/builders.js';
import { environment, examine, requestAbout, withCrds } from '../support/engine.js';

const NEWEST = newestRelease('sqs').version;
const notesOf = ({ notChecked }) =>
  notChecked.filter(({ code }) => code === 'atlas-outdated').map(({ what, affectsResult }) => [what, affectsResult]);

const why = (service, version, condition) =>
  examine([
    'why',
    '-A',
    '--from',
    manifestFile(deployment({ service, version }), managed('a', {}, condition, { service, kind: 'Queue' })),
  ]);

test("a problem under one of ACK's controllers that is newer than the atlas says so, in one line", async (t) => {
  const failing = terminal('OddFault: the request was odd');
  const answer = await why('sqs', '99.0.0', failing);
  t.deepEqual(notesOf(answer), [['bugs of sqs 99.0.0', false]]);
  t.regex(answer.text, /^ {2}- bugs of sqs 99\.0\.0: newer than the atlas; update the plugin$/m);
  t.deepEqual(notesOf(await why('glue', '1.1.1', failing)), [['bugs of glue 1.1.1', false]]);
  t.deepEqual(notesOf(await why('sqs', NEWEST, failing)), []);
  t.deepEqual(notesOf(await why('depot', '99.0.0', failing)), []);
  const healthy = await why('sqs', '99.0.0', synced);
  t.deepEqual([healthy.code, notesOf(healthy)], [0, []]);
});

test('status doubts "newest" only if the atlas is months old, or older than the controller', async (t) => {
  const statusNotes = async (service, version, days) => {
    const request = requestAbout(withCrds([deployment({ service, version }), managed('a', {}, synced, { service })]), {
      scope: { objects: { words: [] }, crds: { names: [] } },
    });
    const now = Date.parse(atlasDate()) + days * 86_400_000;
    return notesOf(await diagnose(request, environment({ now }), gatherStatusRows));
  };
  const note = [['newer releases', false]];
  t.deepEqual(await statusNotes('sqs', NEWEST, 80), []);
  t.deepEqual(await statusNotes('sqs', NEWEST, 100), note);
  t.deepEqual(await statusNotes('sqs', '99.0.0', 1), note);
  t.deepEqual(await statusNotes('sqs', '1.1.9', 1000), []);
  t.deepEqual(await statusNotes('depot', '1.0.0', 1000), []);
  t.deepEqual(await statusNotes('dynamodb', findVersionAfterAtlas('dynamodb'), 1), []);
});
