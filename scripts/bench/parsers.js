import { deltaLine, denial, errorLine } from '../../test/support/ack-objects.js';
import { file } from '../../test/support/builders.js';
import { measure } from './measure.js';

const MEGABYTES = [2, 8, 32];
const about = (n) => ({ controllerKind: 'Crate', namespace: 'default', name: `crate-${n % 100}` });

/** Each makes the Nth piece of an input. The near misses begin a pattern again and again, and never finish it. */
const INPUTS = {
  'a log': [
    '--logs',
    (n) => `${deltaLine(['Size'], 1, 2, about(n))}\n${errorLine(denial('s3:GetObject', '*'), about(n))}\n`,
  ],
  'a log of near misses': [
    '--logs',
    () => 'error {"a": User: x is not authorized to perform: is forbidden: {APIGroups:["',
  ],
  'a message of near misses': [
    '--message',
    () => 'User: arn: is not authorized to perform: on resource: is forbidden: user " ',
  ],
};

export async function benchParsers(env) {
  for (const [name, [flag, piece]] of Object.entries(INPUTS)) {
    const commands = MEGABYTES.map((megabytes) => {
      const text = Array.from({ length: (megabytes * 1e6) / piece(0).length }, (_, n) => piece(n)).join('');
      return { args: ['ack-doctor', 'why', flag, '-', '--offline'], exitCode: 1, stdin: file(text) };
    });
    const seconds = (await measure(commands, { env, rounds: 3 })).map((result) => result.seconds);
    console.log(
      `why, ${name}: ${MEGABYTES.map((size, index) => `${size} MB ${seconds[index].toFixed(2)} s`).join(', ')}`,
    );
  }
}
