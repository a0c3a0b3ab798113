// The shells that users paste commands into.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cleanEnv, run, scratchFolder } from './run.js';
import { tools } from './tools.js';

const SHELLS = { bash: ['bash', '--norc'], zsh: [tools.zsh, '--no-rcs'] };
export const SHELL_NAMES = Object.keys(SHELLS);

let turn = 0;

/** Unless a test or ACK_DOCTOR_TEST_SHELL names a shell, they take turns, which tests both in the time of one. */
export async function runInShell(text, { shell = nextShell(), flags = [], ...options } = {}) {
  const [program, ...args] = SHELLS[shell];
  return { ...(await run(program, [...args, ...flags, '-c', text], options)), shell };
}

/** What shellcheck finds, at every severity, in scripts that are given by name. */
export async function shellcheck(scripts) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(scripts)) writeFileSync(join(cwd, name), text);
  const { code, stdout, stderr } = await run(tools.shellcheck, ['--norc', '--format=gcc', ...Object.keys(scripts)], {
    cwd,
  });
  return { code, output: stdout + stderr };
}

function nextShell() {
  return process.env.ACK_DOCTOR_TEST_SHELL || SHELL_NAMES[turn++ % SHELL_NAMES.length];
}

/** Writes one record: the program, two variables, what it was piped, and its arguments. */
const RECORDER = String.raw`
  input=
  case " $* " in *' -f - '* | *' /dev/stdin '*) while IFS= read -r line; do input="$input$line
"; done; input="$input$line" ;; esac
  printf '%s\0' "$(($# + 4))" "$program" "$KUBECONFIG" "$HELM_DRIVER" "$input" "$@" >> "$CALLS"
  echo "output of $program"`;

/**
 * Runs each text in one shell, with stand-ins for kubectl and helm, and returns the calls that each made.
 * Each has a folder of its own. With `interactive`, the texts are typed at a prompt, where `!` recalls history.
 */
export async function recordCalls(shell, texts, { interactive = false } = {}) {
  const [bin, folder] = [scratchFolder(), scratchFolder()];
  for (const program of ['kubectl', 'helm'])
    writeFileSync(join(bin, program), `#!/bin/sh\nprogram=${program}${RECORDER}\n`, { mode: 0o755 });
  const script = texts.map((text, index) => {
    mkdirSync(join(folder, String(index)));
    writeFileSync(join(folder, `${index}.calls`), '');
    return `cd ${folder}/${index}; export CALLS=${folder}/${index}.calls\n${text}\n`;
  });
  const env = cleanEnv({ KUBECONFIG: undefined, LC_ALL: 'C.UTF-8', TERM: 'dumb' });
  env.PATH = [bin, env.PATH].join(delimiter);
  const [program, ...args] = SHELLS[shell];
  const file = join(folder, 'script');
  writeFileSync(file, script.join(''));
  // A session of its own keeps an interactive shell away from the terminal that runs the tests.
  const { stderr } = await (interactive
    ? run(program, [...args, '-i'], { env, input: script.join(''), detached: true })
    : run(program, [...args, file], { env }));
  return { stderr, calls: texts.map((_, index) => parseCalls(readFileSync(join(folder, `${index}.calls`), 'utf8'))) };
}

function parseCalls(text) {
  const [fields, calls] = [text.split('\0').slice(0, -1), []];
  while (fields.length > 0) {
    const [program, kubeconfig, driver, input, ...args] = fields.splice(0, Number(fields.shift()));
    calls.push({ program, kubeconfig, driver, input, args });
  }
  return calls;
}
