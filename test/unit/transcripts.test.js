// These never write a transcript. After an intended change of output: npm run transcripts -- NAME
import test from 'ava';
import { CODES } from '../../src/engine/codes.ts';
import { CLUSTER_SCENARIOS, SCENARIOS } from '../transcripts/scenarios/index.js';
import { REPOSITORIES } from '../transcripts/scenarios/repositories.js';
import { recordedNames, recordedTranscript, parseRuns, runScenario } from '../transcripts/transcript.js';

for (const [name, scenario] of Object.entries(SCENARIOS).filter(([key]) => !(key in REPOSITORIES))) {
  // The fast suite has each code's main example, and not its variants.
  test(`prints ${name}.txt${name.includes('.') ? ' (exhaustive)' : ''}`, async (t) => {
    t.is(await runScenario(scenario), recordedTranscript(name));
  });
}

test('every transcript has a scenario, and every scenario a transcript', (t) => {
  t.deepEqual(recordedNames().toSorted(), [SCENARIOS, CLUSTER_SCENARIOS].flatMap(Object.keys).toSorted());
});

test('every finding code is reported in the transcript of its name', (t) => {
  const isShown = (code) => {
    const json = parseRuns(recordedTranscript(code)).find(({ command }) => command.endsWith(' -o json'));
    return JSON.parse(json.stdout).findings.some((finding) => finding.code === code);
  };
  t.deepEqual(
    CODES.filter((code) => !isShown(code)),
    [],
  );
});
