// The output format changes how findings look, never which there are.
import test from 'ava';
import { parseReport } from '../support/doctor.js';
import { SCENARIOS } from '../transcripts/scenarios/index.js';
import { recordedTranscript, parseRuns } from '../transcripts/transcript.js';

const NOUNS = { error: 'error', warning: 'warning', info: 'note' };

function countsIn(text) {
  const found =
    /(?:^| )Found ([^.]+)\./.exec(text.slice(text.search(/^(?:Checked|Found) /m)).replace(/\s+/g, ' '))?.[1] ?? '';
  return Object.values(NOUNS).map((noun) => Number(new RegExp(`(\\d+) ${noun}`).exec(found)?.[1] ?? 0));
}

const reviewVerdictIn = (text) => /Upgrades: [^.]+\.|Nothing is left to do/.exec(text.replace(/\s+/g, ' '))[0];

// The transcripts' own test holds them to what the executable prints.
for (const name of Object.keys(SCENARIOS).filter((key) => !SCENARIOS[key].formats && !key.startsWith('usage-error'))) {
  test(`${name} has one verdict in the table, wide and JSON`, (t) => {
    const [table, wide, json] = parseRuns(recordedTranscript(name));
    const { findings, upgrades } = parseReport(json.stdout);
    const counts = Object.keys(NOUNS).map(
      (severity) => findings.filter((finding) => finding.severity === severity).length,
    );
    t.deepEqual([table.code, wide.code], [json.code, json.code]);
    // The verdict of a review counts upgrades, and not findings.
    if (upgrades) t.is(reviewVerdictIn(table.stdout), reviewVerdictIn(wide.stdout));
    else t.deepEqual([countsIn(table.stdout), countsIn(wide.stdout)], [counts, counts]);
  });
}
