// These never write a transcript. After an intended change of output: npm run transcripts -- NAME
import test from 'ava';
import { REPOSITORIES } from '../transcripts/scenarios/repositories.js';
import { recordedTranscript, runScenario } from '../transcripts/transcript.js';

for (const [name, scenario] of Object.entries(REPOSITORIES)) {
  test(`prints ${name}.txt`, async (t) => {
    t.is(await runScenario(scenario), recordedTranscript(name));
  });
}
