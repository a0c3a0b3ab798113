// Takes snapshots, unpacks them and replays them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { replaySnapshot, takeSnapshot } from '../../src/commands/snapshot/take.ts';
import { unpackSnapshot } from '../../src/io/snapshot/archive.ts';
import { TOPICS } from '../../src/model/topic.ts';
import { doctor } from './doctor.js';
import { environment, requestAbout } from './engine.js';
import { scratchFolder } from './run.js';

/** Resolves to the run's result, the file's `path`, and `text`, which is every file in it. */
export async function runSnapshot(cluster, args = [], options) {
  const path = join(scratchFolder(), 'cluster.tgz');
  const result = await doctor(cluster, ['snapshot', path, ...args], options);
  if (result.code !== 0) throw new Error(result.stderr);
  return { ...result, path, text: gunzipSync(readFileSync(path)).toString() };
}

/** What a replay must repeat. The rest of a finding may hold an account id or a mask. */
export function extractVerdict({ code, findings, notChecked, checked }) {
  return {
    code,
    checked,
    findings: findings.map(({ code, severity, subject, causedBy }) => [code, severity, subject, causedBy.length]),
    gaps: notChecked.map(({ code, affectsResult }) => [code, affectsResult]),
  };
}

const OFFLINE = { offline: true, plainHttp: false, progress() {} };

/**
 * Takes a snapshot of these objects in the test's own process, and replays the file. `logOf` gives a pod's log by its
 * name. Resolves to the `live` and `replayed` reports, the `snapshot`, the file's `archive`, and its `text`.
 */
export async function snapshotAndReplay(objects, { logOf, now, ...selection } = {}) {
  const scope = {
    objects: { words: [], ...selection },
    crds: { names: [] },
    access: { controllers: 'all', refusals: 'already-read' },
  };
  const request = requestAbout(objects, { topics: TOPICS, scope });
  if (logOf) Object.assign(request.cluster.reader, { hasLogs: true, logs: async ({ name }) => logOf(name) });
  const { signal } = environment();
  const { archive, snapshot, report } = await takeSnapshot(request, OFFLINE, signal, now);
  const replayed = await replaySnapshot(await unpackSnapshot(archive, 'snapshot'), request, OFFLINE, signal);
  return { live: report, replayed, snapshot, archive, text: gunzipSync(archive).toString() };
}
