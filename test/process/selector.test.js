import test from 'ava';
import { parseSelector } from '../../src/domain/kube/selector.ts';
import { UserError } from '../../src/lib/errors.ts';
import { run } from '../support/run.js';
import { tools } from '../support/tools.js';

const LABELS = {
  web: { app: 'web', tier: 'front', 'example.com/rank': '3' },
  db: { app: 'db', tier: '', 'example.com/rank': '10' },
  bare: undefined,
};

const selected = (selector) => Object.keys(LABELS).filter((name) => parseSelector(selector)(LABELS[name]));

/** `kubectl set selector` parses its argument as the API server would, with no cluster. */
async function kubectlRefuses(selector) {
  const input = JSON.stringify({ apiVersion: 'v1', kind: 'Service', metadata: { name: 'a' } });
  const { stderr } = await run(tools.kubectl, ['set', 'selector', '--local', '-f', '-', '-o', 'name', '--', selector], {
    input,
  });
  return stderr.includes("couldn't parse the selector");
}

for (const [selector, expected] of [
  [undefined, ['web', 'db', 'bare']],
  ['', ['web', 'db', 'bare']],
  ['app=web', ['web']],
  [' app == web ', ['web']],
  ['app!=web', ['db', 'bare']],
  ['app', ['web', 'db']],
  ['!app', ['bare']],
  ['tier=', ['db']],
  ['tier!=', ['web', 'bare']],
  ['app in (web, db)', ['web', 'db']],
  ['app notin(web,cache)', ['db', 'bare']],
  ['tier in (front,)', ['web', 'db']],
  ['app in (web,db),tier=front,!gone', ['web']],
  ['example.com/rank=3', ['web']],
  ['example.com/rank>3', ['db']],
  ['example.com/rank < 10', ['web']],
  ['tier<1', []],
  ['constructor', []],
]) {
  test(`${JSON.stringify(selector)} selects ${expected.join(', ') || 'nothing'}`, async (t) => {
    t.deepEqual(selected(selector), expected);
    t.false(await kubectlRefuses(selector ?? ''));
  });
}

for (const selector of [
  '=web',
  'app=a=b',
  'app in web',
  'app in (web',
  'app web',
  '!app=web',
  'app>x',
  'app:web',
  'app,',
  'app in (a b)',
]) {
  test(`"${selector}" is refused, as kubectl refuses it`, async (t) => {
    t.throws(() => parseSelector(selector), { instanceOf: UserError, message: /is not a label selector/ });
    t.true(await kubectlRefuses(selector));
  });
}
