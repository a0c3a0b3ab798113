// Runs all of test/unit in one process. ava starts a process for each file, which takes longer than most files' tests do.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'ava';
import { declared } from './collect.js';

const files = readdirSync(join(import.meta.dirname, '..', 'unit')).filter((name) => name.endsWith('.test.js'));
const tests = [];
for (const name of files.map((file) => basename(file, '.test.js'))) {
  await import(`../unit/${name}.test.js`);
  tests.push(...declared.splice(0).map((each) => ({ ...each, title: `${name} › ${each.title}` })));
}
for (const { skipped, title, rest } of tests) (skipped ? test.serial.skip : test.serial)(title, ...rest);
