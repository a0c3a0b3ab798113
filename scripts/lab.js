// Runs the lab, or scores a saved run again. See docs/lab.md.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import yargs from 'yargs';
import { recordHealthy } from '../test/lab/healthy-sample.js';
import { reportHealthy, runHealthy } from '../test/lab/healthy.js';
import { OPERATORS } from '../test/lab/operators.js';
import { loadWhy } from '../test/lab/plugin.js';
import { replay } from '../test/lab/recording.js';
import { describeCase, loadService, meetsBar, saveService, summarise } from '../test/lab/results.js';
import { releasesFor, runService, setUp, surveyFailure } from '../test/lab/run.js';
import { recordSample } from '../test/lab/sample.js';
import { score } from '../test/lab/score.js';
import { STACKS } from '../test/lab/stacks/index.js';
import { startStage } from '../test/live/support/stage.js';
import { enterCleanEnv } from '../test/support/run.js';
import { ROOT, buildBundle } from './build.js';
import { CATALOG, LIVE_CATALOG } from './tools/catalog.js';
import { fetchTools } from './tools/fetch.js';

function refuse(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

const list = (choices, describe) => ({ type: 'array', choices, default: choices, defaultDescription: 'all', describe });
const flags = yargs(process.argv.slice(2))
  .scriptName('npm run lab --')
  .options({
    seed: { type: 'string', default: '1', describe: 'Draws the cases, and the wording of each denial' },
    all: { type: 'boolean', describe: 'Run every case, and draw none' },
    match: { type: 'string', coerce: (text) => new RegExp(text), describe: 'Run every case whose id matches' },
    service: list(Object.keys(STACKS), 'Only these controllers'),
    operator: list(Object.keys(OPERATORS), 'Only these operators'),
    healthy: {
      type: 'boolean',
      conflicts: 'replay',
      describe: 'Run only the healthy stacks, or with --no-healthy only the cases',
    },
    'known-faults': { type: 'boolean', describe: 'Leave data/faults in the plugin' },
    out: { type: 'string', default: join(ROOT, '.lab'), defaultDescription: '.lab', describe: 'Where to save the run' },
    replay: { type: 'string', describe: 'Score the run saved in this folder again, with no controllers' },
    record: { type: 'boolean', describe: 'Rewrite the sample in test/recordings/lab from this run' },
    show: { type: 'boolean', describe: "Print each case's truth and the plugin's text" },
  })
  .version(false)
  .strict()
  .fail((message, error) => refuse(message ?? error.message))
  .parseSync();

async function prepareStage() {
  const missing = flags.service.filter((service) => !releasesFor(service).every(Boolean));
  if (missing.length > 0)
    refuse(`ACK_DOCTOR_TEST_CONTROLLERS lacks a controller for: ${missing.join(', ')}. See docs/live-tests.md.`);
  if (!(await fetchTools(Object.values({ ...CATALOG, ...LIVE_CATALOG })))) process.exit(2);
  // A pasted command may run the plugin.
  await buildBundle();
  enterCleanEnv({ GOGC: '400' });
  return startStage();
}

/** Gives whether they raised nothing above a note. */
async function checkHealthy() {
  const stage = await prepareStage();
  const result = await runHealthy(stage, flags.service).finally(stage.stop);
  reportHealthy(result, resolve(flags.out));
  if (flags.record) console.log(`Recorded ${recordHealthy(result.runs)} moments in test/recordings/healthy.`);
  return result.alarms.length === 0;
}

async function runLive(why) {
  const stage = await prepareStage();
  const all = [];
  try {
    for (const service of flags.service) {
      const start = Date.now();
      await setUp(stage, service);
      const run = await runService(stage, why, service, { ...flags, operators: flags.operator }).catch((error) => ({
        results: [surveyFailure(service, error.message)],
        crds: [],
      }));
      saveService(resolve(flags.out), service, run);
      all.push(...run.results);
      console.error(`${service}: ${run.results.length} cases in ${Math.round((Date.now() - start) / 1000)} s`);
    }
  } finally {
    await stage.stop();
  }
  writeFileSync(join(flags.out, 'summary.txt'), `${summarise(all)}\n`);
  return all;
}

/** No fix is tried, so a replay says nothing of harm. */
async function runReplay(why) {
  enterCleanEnv();
  const saved = flags.service.filter((service) => existsSync(join(flags.replay, service, 'crds.json')));
  if (saved.length === 0) refuse(`${flags.replay} holds no run of the lab`);
  const all = [];
  for (const service of saved) {
    const { results, crds } = loadService(flags.replay, service);
    for (const { id, operator, truth, recording, dropped, outcome } of results) {
      if (!flags.operator.includes(operator) || flags.match?.test(id) === false) continue;
      const answer = recording && (await replay(why, recording, crds));
      const result = {
        id,
        service,
        operator,
        truth,
        recording,
        dropped,
        ...answer,
        ...(answer && score(truth, answer.report)),
      };
      if (result.outcome !== outcome) console.log(`was ${outcome}, is ${result.outcome}: ${id}`);
      all.push(result);
    }
  }
  return all;
}

async function checkCases() {
  const results = await (flags.replay ? runReplay : runLive)(await loadWhy(flags));
  if (flags.show) for (const result of results.filter(({ text }) => text)) console.log(describeCase(result));
  console.log(summarise(results));
  if (flags.record) console.log(`Recorded ${await recordSample(results)} cases in test/recordings/lab.`);
  return meetsBar(results);
}

const isWhole =
  !flags.replay &&
  !flags.match &&
  flags.service.length === Object.keys(STACKS).length &&
  flags.operator.length === Object.keys(OPERATORS).length;
const passed = [flags.healthy || (await checkCases()), !(flags.healthy ?? isWhole) || (await checkHealthy())];
process.exitCode = passed.every(Boolean) ? 0 : 1;
