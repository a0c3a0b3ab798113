// The text is for a person on call: it is short, it fits the terminal, and it says nothing twice.
import test from 'ava';
import { runCase, sharedCases } from '../support/shared-cases.js';
import { needingSharedData } from '../support/shared-data.js';
import { linesTooWide, repeatedSentences } from '../support/text-rules.js';
import { parseRuns, recordedNames, recordedTranscript } from '../transcripts/transcript.js';

const textRuns = recordedNames().flatMap((name) =>
  parseRuns(recordedTranscript(name))
    .filter(({ command }) => !/ -o (?!wide)/.test(command))
    .map(({ command, stdout, stderr }) => ({ name, command, text: stdout + stderr })),
);

const faultsOf = (find) => textRuns.flatMap(({ name, text }) => find(text).map((fault) => `${name}: ${fault}`));

test('a repeated sentence is seen across line breaks, labels and step numbers', (t) => {
  const text =
    'error: a\n  Cause     It has been so for\n            a day.\n\nTo fix:\n1. It has been so for a day.\n';
  t.deepEqual(repeatedSentences(text), ['It has been so for a day.']);
});

test('no transcript repeats a sentence', (t) => {
  t.true(textRuns.length > 200);
  t.deepEqual(faultsOf(repeatedSentences), []);
});

test('every transcript fits 80 columns, with its commands and stderr', (t) => {
  t.deepEqual(faultsOf(linesTooWide), []);
});

needingSharedData(test)('a shared case with one problem fits on a screen (exhaustive)', async (t) => {
  const lengths = [];
  for (const each of sharedCases()) {
    const { stdout, stderr } = await runCase(each);
    t.deepEqual(repeatedSentences(stdout), [], each.name);
    if (stdout.match(/^(?:error|warning|info): /gm)?.length === 1)
      lengths.push((stdout + stderr).split('\n').length - 1);
  }
  lengths.sort((a, b) => a - b);
  t.true(lengths.length > 70);
  t.true(lengths[Math.floor(lengths.length / 2)] <= 12, 'the median');
  t.true(lengths[Math.ceil(lengths.length * 0.9) - 1] <= 24, 'nine in ten');
});
