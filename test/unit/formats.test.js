// The output format changes how findings look, never which there are.
import test from 'ava';
import { parseReport, unwrapped } from '../support/doctor.js';
import { SCENARIOS } from '../transcripts/scenarios/index.js';
import { recordedTranscript, parseRuns } from '../transcripts/transcript.js';

const SEVERITIES = ['error', 'warning', 'info'];
const worst = (severities) => SEVERITIES.find((severity) => severities.includes(severity));
const verdictIn = (text) => /Found \d[^.]+\./.exec(unwrapped(text))?.[0];
const headingsIn = (text) =>
  text.match(/^(?:error|warning|info): .*(?:\n {2}(?![A-Z]\w+ {2}).*)*/gm)?.map(unwrapped) ?? [];

const reviewVerdictIn = (text) => /Upgrades: [^.]+\.|Nothing is left to do/.exec(text.replace(/\s+/g, ' '))[0];

// The transcripts' own test holds them to what the executable prints.
for (const name of Object.keys(SCENARIOS).filter((key) => !SCENARIOS[key].formats && !key.startsWith('usage-error'))) {
  test(`${name} has one verdict in the table, wide and JSON`, (t) => {
    const [table, wide, json] = parseRuns(recordedTranscript(name));
    const { findings, upgrades } = parseReport(json.stdout);
    t.deepEqual([table.code, wide.code], [json.code, json.code]);
    // The verdict of a review counts upgrades, and not findings.
    if (upgrades) t.is(reviewVerdictIn(table.stdout), reviewVerdictIn(wide.stdout));
    else {
      // With one answer the short text has no verdict, and its heading gives the severity.
      const [heading, another] = headingsIn(table.stdout);
      if (verdictIn(table.stdout) || !heading) t.is(verdictIn(table.stdout), verdictIn(wide.stdout));
      else t.deepEqual([heading.split(':')[0], another], [worst(findings.map(({ severity }) => severity)), undefined]);
      // A finding about a CRD may be a row of the table, which has no code.
      const unnamed = findings.filter(({ code }) => !wide.stdout.includes(code) && !code.startsWith('crd-'));
      t.deepEqual(unnamed, []);
    }
  });
}
