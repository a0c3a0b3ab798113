import { spawn } from 'node:child_process';
import { setMaxListeners } from 'node:events';

export interface ProgramOptions {
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** Hands the program the terminal, for prompts. */
  interactive?: boolean;
  /** Shows its stderr as it comes, instead of returning it. */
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
  // Each child listens to the signal, and Node warns on stderr from the eleventh listener on.
  if (options.signal) setMaxListeners(0, options.signal);
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      env: options.env,
      signal: options.signal,
      killSignal: options.interactive ? 'SIGTERM' : 'SIGKILL',
      // A child that inherited our stderr and outlived us would keep a calling script waiting.
      stdio: options.interactive ? ['inherit', 'pipe', 'inherit'] : 'pipe',
    });
    const output = { stdout: '', stderr: '' };
    child.stdout?.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (options.showErrors) process.stderr.write(text);
      else output.stderr += text;
    });
    // A program may exit without reading its input.
    child.stdin?.on('error', () => {}).end(options.input);
    const giveUp = (): void => {
      child.kill('SIGKILL');
      // Its own children may hold the pipes open.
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
