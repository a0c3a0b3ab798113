// The rules that every check must keep to.
import test from 'ava';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKS } from '../../src/checks/index.ts';
import { definitionOf } from '../../src/engine/codes.ts';
import { diagnose } from '../../src/engine/diagnose.ts';
import { allProviders } from '../../src/engine/providers.ts';
import { gatherFacts } from '../../src/engine/run-checks.ts';
import { openSources } from '../../src/facts/sources.ts';
import { groupBy } from '../../src/lib/collections.ts';
import { argsToRequest, environment } from '../support/engine.js';
import { createRepository } from '../support/repositories.js';
import { run } from '../support/run.js';
import { SCENARIOS } from '../transcripts/scenarios/index.js';
import { recordedTranscript, parseRuns } from '../transcripts/transcript.js';

const FOLDER = join(import.meta.dirname, '..', '..', 'src', 'checks');
const files = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.ts'));
const modules = await Promise.all(files.map((name) => import(`../../src/checks/${name.slice(0, -3)}.ts`)));
const exported = modules.flatMap(Object.entries);
const nameOf = (value) => exported.find(([, candidate]) => candidate === value)[0];

/** Runs `examine` on the request of each transcript's scenario, in that scenario's folder. */
async function forEachRequest(examine) {
  const home = process.cwd();
  for (const [name, { files: content = {}, base, args }] of Object.entries(SCENARIOS)) {
    if (parseRuns(recordedTranscript(name))[0].stdout === '' || args.includes('--allow-unsafe')) continue;
    // It prints a document, and runs no checks.
    if (args[0] === 'policy') continue;
    process.chdir(createRepository(content, base));
    await examine(await argsToRequest(args)).finally(() => process.chdir(home));
  }
}

test('every check is in the list, once', (t) => {
  const checks = exported.filter(([, value]) => value?.needs && value.run);
  t.deepEqual(CHECKS.map(nameOf).toSorted(), checks.map(([name]) => name).toSorted());
});

test('every code is defined once, and a check emits it', (t) => {
  const codes = exported.map(([, value]) => value).filter((value) => value?.manual);
  t.deepEqual(
    codes.filter((code) => !CHECKS.some(({ emits }) => emits.includes(code)) || definitionOf(code.code) !== code),
    [],
  );
});

test('a code that leaves out a trait, its short form or its fixes fails the type checker', async (t) => {
  const root = join(FOLDER, '..', '..');
  const { code, stdout } = await run(join(root, 'node_modules', '.bin', 'tsc'), ['-p', join(root, 'test', 'types')]);
  t.is(code, 0, stdout);
});

test.serial('a check reads only the facts, and emits only the codes, that it declares', async (t) => {
  await forEachRequest(async (request) => {
    const { charts, now, signal } = environment();
    const providers = allProviders(openSources(request, charts, signal), now);
    for (const check of CHECKS.filter(({ topic }) => [topic].flat().some((each) => request.topics.includes(each)))) {
      const watched = new Proxy(await gatherFacts(check, providers), {
        get: (facts, name) => t.true(check.needs.includes(name), `${nameOf(check)} reads ${name}`) && facts[name],
      });
      const undeclared = check.run(watched).filter(({ code }) => !check.emits.includes(definitionOf(code)));
      t.deepEqual(undeclared, [], nameOf(check));
    }
  });
});

test.serial('fixes that are one step of the plan say the same', async (t) => {
  await forEachRequest(async (request) => {
    const fixes = (await diagnose(request, environment())).entries.flatMap(({ fix }) => fix);
    for (const [step, same] of groupBy(
      fixes.filter((fix) => fix.step),
      (fix) => fix.step,
    )) {
      t.is(new Set(same.map(({ text }) => text)).size, 1, step);
    }
  });
});
