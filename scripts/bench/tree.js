import { measure } from './measure.js';
import { STACKS, dumpOf } from './stacks.js';

const [FEW, MANY] = [300, 1200];
const FORMATS = { tree: ['table', 'wide', 'json', 'mermaid'], export: ['yaml'] };

/** Compares the default format on a few objects with the slowest format on many. */
export async function benchTree(env) {
  console.log(`tree and export, ${FEW} and ${MANY} objects: linear is up to ${MANY / FEW} times as long`);
  for (const [shape, { objects, scope = ['-n', 'default'], treeFlags = [], exitCodes }] of Object.entries(STACKS)) {
    const [small, large] = [FEW, MANY].map((count) => dumpOf(objects(count)));
    for (const [command, formats] of Object.entries(FORMATS)) {
      const args = ['ack-doctor', command, ...scope, ...(command === 'tree' ? treeFlags : []), '--offline'];
      const exitCode = exitCodes?.[command] ?? 0;
      const on = (dump, format) => ({ args: [...args, '--from', dump, '-o', format], exitCode });
      const commands = [on(small, formats[0]), ...formats.map((format) => on(large, format))];
      const [few, ...results] = await measure(commands, { env, rounds: 1, warm: false });
      const many = results.reduce((a, b) => (b.seconds > a.seconds ? b : a));
      console.log(
        `${command}, ${shape}: ${few.seconds.toFixed(2)} s, then ${many.seconds.toFixed(2)} s and ${many.megabytes.toFixed(0)} MB; ${(many.seconds / few.seconds).toFixed(1)} times as long`,
      );
    }
  }
}
