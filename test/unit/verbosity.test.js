import test from 'ava';
import { describeFailure } from '../../src/cli/run.ts';
import { UserError } from '../../src/lib/errors.ts';

test('-v adds the stack to an unexpected failure, and never to a mistake of the user', (t) => {
  t.is(describeFailure(new TypeError('odd'), {}), 'unexpected failure: odd; -v 1 shows where');
  t.regex(describeFailure(new TypeError('odd'), { v: '1' }), /^unexpected failure: TypeError: odd\n\s+at /);
  t.is(describeFailure(new UserError('no such file'), { v: '9' }), 'no such file');
});
