// Chooses the cases that `npm test` replays, and writes them into test/recordings/lab.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { dump } from 'js-yaml';
import { recordingFile } from '../support/recordings.js';
import { loadWhy } from './plugin.js';
import { replay } from './recording.js';
import { score } from './score.js';

const FOR_AN_OPERATOR = 3;
/** From each end of an object's log: enough to show how it began, and a retry. */
const LINES = 5;

/**
 * The sample guards what works, so it has only cases that are named, also as `npm test` replays them: with known faults,
 * and without the charts' CRDs. Each operator's go to the controllers that have the fewest, smallest first.
 */
export async function recordSample(results) {
  const why = await loadWhy({ knownFaults: true });
  const candidates = results
    .filter(({ outcome }) => outcome === 'named')
    .map(({ id, service, operator, truth, recording }) => {
      const short = shortened(recording);
      const text = dump({ truth, ...short }, { lineWidth: -1, skipInvalid: true, noRefs: true, flowLevel: 5 });
      return { id, service, operator, truth, recording: short, text };
    });
  const chosen = [];
  const count = (key, value) => chosen.filter((each) => each[key] === value).length;
  for (const operator of new Set(candidates.map((each) => each.operator))) {
    const left = candidates.filter((each) => each.operator === operator);
    while (left.length > 0 && count('operator', operator) < FOR_AN_OPERATOR) {
      left.sort((a, b) => count('service', a.service) - count('service', b.service) || a.text.length - b.text.length);
      const next = left.shift();
      if (score(next.truth, (await replay(why, next.recording)).report).outcome === 'named') chosen.push(next);
    }
  }
  const folder = dirname(recordingFile('lab/any'));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { id, text } of chosen) writeFileSync(recordingFile(`lab/${id.replaceAll('/', '.')}`), text);
  return chosen.length;
}

function shortened({ controllers, objects, ...recording }) {
  const serving = controllers.filter(({ service }) =>
    objects.some((each) => each.apiVersion.startsWith(`${service}.`)),
  );
  return { ...recording, controllers: serving.map((each) => ({ ...each, log: endsOf(each.log ?? '') })), objects };
}

function endsOf(log) {
  const lines = log.match(/.+\n/g) ?? [];
  const names = lines.map((line) => JSON.parse(line).name);
  const among = (others, name) => others.filter((other) => other === name).length;
  const isNearAnEnd = (name, index) =>
    among(names.slice(0, index), name) < LINES || among(names.slice(index + 1), name) < LINES;
  return lines.filter((_line, index) => isNearAnEnd(names[index], index)).join('');
}
