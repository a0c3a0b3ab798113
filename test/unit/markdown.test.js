import test from 'ava';
import { managed, terminal } from '../support/ack-objects.js';
import { crd, manifestFile } from '../support/builders.js';
import { doctor } from '../support/doctor.js';
import { SCENARIOS } from '../transcripts/scenarios/index.js';
import { runScenario } from '../transcripts/transcript.js';

const EXPECTED = {
  'see https://example.com/a_b#c&d, then': 'see `https://example.com/a_b#c&d`, then',
  '(www.example.com)': '(`www.example.com`)',
  'mail ops.@example.com.': 'mail `ops.@example.com`.',
  'as in #123, owner/repo#1 and GH-2': 'as in `#123`, `owner/repo#1` and `GH-2`',
  '`https://a.example`https://b.example|': '\\``https://a.example`\\``https://b.example`\\|',
  '[a](http://b.example) <http://c.example>': '\\[a\\](`http://b.example`) \\<`http://c.example`\\>',
  'ask @team about a_b': 'ask @&#8203;team about a\\_b',
};

for (const [message, expected] of Object.entries(EXPECTED)) {
  test(`in Markdown, GitHub finds nothing to link in: ${message}`, async (t) => {
    const objects = manifestFile(crd(), managed('a', {}, terminal(message)));
    const { stdout } = await doctor(undefined, ['why', '--from', objects, '-o', 'markdown']);
    t.true(stdout.includes(expected), stdout);
  });
}

test('a diff follows the line that introduces it', async (t) => {
  t.regex(await runScenario({ ...SCENARIOS['field-dropped'], formats: ['markdown'] }), /:(?:\*\*)?\n\n```diff\n/);
});
