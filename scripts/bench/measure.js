import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Runs the commands in turn, round after round, so that a slow moment of the machine falls on all of them. */
export function medianSeconds(commands, { env, rounds }) {
  const samples = commands.map(() => []);
  // Round 0 warms the caches, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [index, { args, exitCode, stdin }] of commands.entries()) {
      const input = stdin && readFileSync(stdin);
      const start = performance.now();
      const { status, stderr } = spawnSync('kubectl', args, { env, input, stdio: ['pipe', 'ignore', 'pipe'] });
      if (status !== exitCode) throw new Error(`kubectl ${args[0]} exited with ${status}: ${String(stderr)}`);
      if (round > 0) samples[index].push((performance.now() - start) / 1000);
    }
  }
  return samples.map((times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)]);
}

export function printComparison(title, [ours, theirs], theirName) {
  const ratio = (theirs / ours).toFixed(1);
  console.log(`${title}: ${ours.toFixed(3)} s; ${theirName}: ${theirs.toFixed(3)} s; ${ratio} times as fast`);
}
