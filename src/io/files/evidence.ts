import { parseLog, type GivenEvidence } from '../../domain/ack/logs/log.ts';
import { parsePolicy, type PolicyFile } from '../../domain/iam/policy.ts';
import { UserError } from '../../lib/errors.ts';
import { STDIN, displayName, readText } from './read.ts';

/** Reads error texts, logs and a policy. A message or a path of `-` means stdin. */
export async function readEvidence({
  message = [],
  logs = [],
  policy,
}: {
  message?: string[];
  logs?: string[];
  policy?: string | string[];
}): Promise<GivenEvidence> {
  const [file] = [policy].flat();
  const evidence: GivenEvidence = {
    messages: [],
    logs: [],
    policy: file === undefined ? undefined : await readPolicy(file),
  };
  for (const given of message) {
    const text = (given === STDIN ? await readText(STDIN) : given).trim();
    if (text === '') throw new UserError('--message is empty');
    // A --message that looks like a structured log line is parsed as a log.
    const log = /^[^{\n]{0,300}\{\s*"/.test(text) ? parseLog(text) : undefined;
    if (log?.entries.length) evidence.logs.push({ name: '--message', log });
    else evidence.messages.push(text);
  }
  for (const path of logs) {
    const text = await readText(path);
    if (text.includes('\0')) throw new UserError(`${displayName(path)} is not text; unpack it, or save it as UTF-8`);
    evidence.logs.push({ name: displayName(path), log: parseLog(text) });
  }
  return evidence;
}

export async function readPolicy(path: string): Promise<PolicyFile> {
  return parsePolicy(await readText(path), displayName(path));
}
