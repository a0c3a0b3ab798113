// Records transcripts. The tests only compare them, so that no change of output passes unread.
import '../test/runner/frozen-atlas.js';
import { writeFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { startControlPlane } from '../test/support/control-plane.js';
import { CLUSTER_SCENARIOS, SCENARIOS } from '../test/transcripts/scenarios/index.js';
import { runScenario, transcriptPath } from '../test/transcripts/transcript.js';

const scenarios = { ...SCENARIOS, ...CLUSTER_SCENARIOS };

function refuse(reason) {
  console.error(`${reason}\nUsage: npm run transcripts -- NAME... | --all`);
  process.exit(2);
}

async function record(name, cluster) {
  writeFileSync(transcriptPath(name), await runScenario(scenarios[name], cluster));
  console.log(`recorded ${name}`);
}

const words = process.argv.slice(2);
if (words.length === 0) refuse('Name the transcripts to record.');
const unknown = words.filter((word) => word !== '--all' && !Object.hasOwn(scenarios, word));
if (unknown.length > 0) refuse(`No such scenario: ${unknown.join(', ')}`);
const chosenNames = (some) => Object.keys(some).filter((name) => words.includes('--all') || words.includes(name));

await pLimit(2).map(chosenNames(SCENARIOS), (name) => record(name));

const live = chosenNames(CLUSTER_SCENARIOS);
if (live.length > 0) {
  const cluster = await startControlPlane();
  try {
    for (const name of live) {
      await cluster.reset();
      await record(name, cluster);
    }
  } finally {
    await cluster.stop();
  }
}
