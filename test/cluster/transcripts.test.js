// These never write a transcript. After an intended change of output: npm run transcripts -- NAME
import test from 'ava';
import { useCluster } from '../support/scenario.js';
import { CLUSTER_SCENARIOS } from '../transcripts/scenarios/index.js';
import { recordedTranscript, runScenario } from '../transcripts/transcript.js';

const cluster = useCluster(test, { executable: true });

for (const [name, scenario] of Object.entries(CLUSTER_SCENARIOS)) {
  test.serial(`prints ${name}.txt`, async (t) => {
    t.is(await runScenario(scenario, cluster), recordedTranscript(name));
  });
}
