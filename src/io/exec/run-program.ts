import { spawn } from 'node:child_process';
import { setMaxListeners } from 'node:events';

export interface ProgramOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** Connects the program to the terminal, so that it can prompt. */
  interactive?: boolean;
  /** Streams the program's stderr to ours, instead of returning it. */
  showErrors?: boolean;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface ProgramResult {
  ok: boolean;
  timedOut: boolean;
  stdout: string;
  stderr: string;
}

/** Rejects only when the program cannot be started. */
export function runProgram(
  command: string,
  args: readonly string[],
  options: ProgramOptions = {},
): Promise<ProgramResult> {
  // Every child adds a listener to the signal, so lift the limit of ten, above which Node prints a warning.
  if (options.signal) setMaxListeners(0, options.signal);
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      env: options.env,
      signal: options.signal,
      killSignal: options.interactive ? 'SIGTERM' : 'SIGKILL',
      // Pipe stderr unless interactive: a child that inherited it and outlived us would block a calling script.
      stdio: options.interactive ? ['inherit', 'pipe', 'inherit'] : 'pipe',
    });
    const output = { stdout: '', stderr: '' };
    child.stdout?.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (options.showErrors) process.stderr.write(text);
      else output.stderr += text;
    });
    // Ignore write errors, because a program may exit without reading its input.
    child.stdin?.on('error', () => {}).end(options.input);
    const giveUp = (): void => {
      child.kill('SIGKILL');
      // Close the pipes ourselves, because the program's children may keep them open.
      child.stdout?.destroy();
      child.stderr?.destroy();
      resolve({ ok: false, timedOut: true, ...output });
    };
    const timer = options.timeoutMs ? setTimeout(giveUp, options.timeoutMs) : undefined;
    child.on('error', (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on('close', (code) => {
      clearTimeout(timer);
      resolve({ ok: code === 0, timedOut: false, ...output });
    });
  });
}
