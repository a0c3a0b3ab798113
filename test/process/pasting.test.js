// A command that is broken to fit the terminal does what its one-line form does, in bash and in zsh.
import test from 'ava';
import fc from 'fast-check';
import { AccountIds } from '../../src/domain/secrets/account-ids.ts';
import { parseOwnJson } from '../../src/lib/json.ts';
import { parseYaml } from '../../src/lib/yaml.ts';
import { toLines, toOneLine } from '../../src/output/command-layout.ts';
import { Terminal } from '../../src/output/text/terminal.ts';
import { printedCommands, unbroken } from '../support/doctor.js';
import { hostileCommand, terminalWidth } from '../support/generated/commands.js';
import { sample } from '../support/generated/trials.js';
import { SHELL_NAMES, recordCalls } from '../support/shells.js';
import { parseRuns, recordedNames, recordedTranscript } from '../transcripts/transcript.js';

const trials = sample(fc.tuple(hostileCommand, terminalWidth), 150).map(([command, width]) => ({
  command,
  lines: toLines(command, '    ', width),
}));

/** A recorded call, with its body as a value whichever way it was passed. */
function withBody({ input, args, ...call }) {
  const [flag, value] = args.slice(-2);
  if (flag === '-p') return { ...call, args: args.slice(0, -2), body: parseOwnJson(value) };
  const body = input === '' || input.startsWith('output of') ? undefined : parseYaml(input);
  return { ...call, args: flag === '--patch-file' ? args.slice(0, -2) : args, body };
}

function intendedCalls(command) {
  return command.flat().map(({ args: [program, ...args], env, patch, stdin }) => ({
    program,
    kubeconfig: env.KUBECONFIG ?? '',
    driver: env.HELM_DRIVER ?? '',
    args,
    body: patch ?? stdin,
  }));
}

for (const shell of SHELL_NAMES) {
  for (const interactive of [false, true]) {
    test(`${shell} passes on hostile words and bodies from both forms${interactive ? ', at its prompt' : ''}`, async (t) => {
      const some = interactive ? trials.slice(0, 50) : trials;
      const texts = some.flatMap(({ command, lines }) => [toOneLine(command), lines.join('\n')]);
      const { calls } = await recordCalls(shell, texts, { interactive });
      for (const [index, text] of texts.entries())
        t.deepEqual(calls[index].map(withBody), intendedCalls(some[Math.floor(index / 2)].command), text);
    });
  }
}

test('the terminal gets every line of a command unchanged', (t) => {
  const terminal = new Terminal({ isTTY: false });
  const lines = trials.flatMap((trial) => trial.lines);
  t.true(lines.filter((line) => line === 'EOF').length > 30 && lines.some((line) => line.endsWith("'\\")));
  t.deepEqual(
    lines.filter((line) => terminal.paint(line) !== line || !line.isWellFormed()),
    [],
  );
});

const everyLayout = (text) =>
  Array.from({ length: 81 }, (_, index) =>
    toLines([[{ args: ['kubectl', text], patch: { spec: { text } } }]], '    ', 40 + index).join('\n'),
  );

test('a long value fits every width', (t) => {
  for (const [index, text] of everyLayout(`${'x'.repeat(200)} it's "some" 😀.words/${'\\'.repeat(90)}`).entries())
    t.true(
      text.split('\n').every((line) => line.length <= 40 + index),
      text,
    );
});

test('no line break hides an account id from --redact', (t) => {
  const ids = new AccountIds();
  ids.learn('111122223333');
  for (const id of ['111122223333', '1111-2222-3333', 'x111122223333x'])
    for (const text of everyLayout(`${'a:'.repeat(40)}${id}:`.repeat(2))) t.notRegex(ids.inText(text), /1111|3333/);
});

test('no line break makes an account id, which --redact would replace, out of another value', (t) => {
  for (const value of ['0a1b2c3d-0a1b-0a1b-0a1b-111122223333', '0.111122223333', `${'ab12'.repeat(13)}f111122223333`])
    for (const text of everyLayout(`${'a:'.repeat(40)}${value}:`.repeat(2))) t.is(new AccountIds().inText(text), text);
});

/** Each text run of a transcript, with the one-line commands of its JSON. */
const printed = recordedNames().flatMap((name) => {
  const runs = parseRuns(recordedTranscript(name));
  const json = runs.find(({ command, stdout }) => command.endsWith(' -o json') && stdout !== '');
  if (!json) return [];
  const oneLiners = JSON.parse(json.stdout).plan.flatMap(({ commands }) => commands);
  return runs
    .filter(({ command }) => !/ -o (?!wide)/.test(command) && !/^kubectl ack-doctor status(?!.*-o wide)/.test(command))
    .map(({ stdout }) => ({ name, oneLiners, broken: printedCommands(stdout) }));
});

/** Makes the backup that a guard asks for, so that what follows the guard runs too. */
function withBackup(command) {
  const file = /(?<!077; )test -s (\S+)/.exec(unbroken(command))?.[1];
  return file ? `echo saved > ${file}\n${command}` : command;
}

/** Only JSON has `--fail-on never`. A command that xargs runs has its flags in another order, and its guards once. */
function comparable(calls, isFolded) {
  return calls.map(withBody).map(({ args, ...call }) => {
    const words = args.join('\0').replace('\0--fail-on\0never', '');
    const sorted = words.replace('\0-n\0', '\0--namespace=').split('\0').toSorted();
    return JSON.stringify({ ...call, args: isFolded ? sorted : words }, (_, value) =>
      typeof value === 'bigint' ? `${value}n` : value,
    );
  });
}

for (const shell of SHELL_NAMES) {
  test(`in ${shell}, each command of the transcripts makes the calls of its one-line form`, async (t) => {
    const texts = [...new Set(printed.flatMap(({ oneLiners, broken }) => [...oneLiners, ...broken]))];
    const { calls, stderr } = await recordCalls(shell, texts.map(withBackup));
    t.true(texts.length > 100, `only ${texts.length} commands`);
    t.deepEqual(
      texts.filter((_, index) => calls[index].length === 0),
      [],
    );
    t.is(stderr, '');
    for (const { name, oneLiners, broken } of printed) {
      const isFolded = broken.some((command) => command.includes('xargs'));
      const callsOf = (commands) => {
        const each = commands.map((command) => comparable(calls[texts.indexOf(command)], isFolded));
        return (isFolded ? [...new Set(each.flat())] : each.map((made) => made.join('\n'))).toSorted();
      };
      t.deepEqual(callsOf(broken), callsOf(oneLiners), name);
    }
  });
}
