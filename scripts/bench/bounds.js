import { COSTLY_INPUTS, SHAPES, whyArgs } from '../../test/support/costly-inputs.js';
import { measure } from './measure.js';

const OBJECTS = [1000, 4000];
const FORMATS = ['table', 'json', 'yaml'];

/** The slowest time and the largest peak among the output formats. */
async function worstOf(args, exitCode, env) {
  const commands = FORMATS.map((format) => ({ args: ['ack-doctor', ...args, '--offline', '-o', format], exitCode }));
  const results = await measure(commands, { env, rounds: 1 });
  const most = (key) => Math.max(...results.map((result) => result[key]));
  return `${most('seconds').toFixed(2)} s, ${most('megabytes').toFixed(0)} MB`;
}

export async function benchBounds(env) {
  for (const [name, shape] of Object.entries(SHAPES)) {
    for (const count of OBJECTS)
      console.log(`a ${name} of ${count} objects: ${await worstOf(whyArgs(shape(count)), 1, env)}`);
  }
  for (const [name, { args, refusal, exitCode = refusal ? 2 : 1 }] of Object.entries(COSTLY_INPUTS))
    console.log(`${name}: ${refusal ? 'refused' : 'answered'}, ${await worstOf(args(), exitCode, env)}`);
}
