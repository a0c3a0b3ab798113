// ava starts a process for each file, which takes longer than the tests of most files in test/unit. So they share two.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'ava';
import { collected } from './collect.js';

/** Declares every `count`th test of test/unit, from the one at `index`. */
export async function declareShard(index, count) {
  const files = readdirSync(join(import.meta.dirname, '..', 'unit')).filter((file) => file.endsWith('.test.js'));
  const tests = [];
  for (const name of files.map((file) => basename(file, '.test.js'))) {
    await import(`../unit/${name}.test.js`);
    tests.push(...collected.splice(0).map((each) => ({ ...each, title: `${name} › ${each.title}` })));
  }
  for (const { isSkipped, title, args } of tests.filter((_, position) => position % count === index))
    (isSkipped ? test.serial.skip : test.serial)(title, ...args);
}
