import type { PolicyFile } from '../../iam/policy.ts';
import type { Log } from './log.ts';

/** Error texts, logs and a policy that the user gave, beside or instead of a cluster. */
export interface GivenEvidence {
  messages: string[];
  logs: { name: string; log: Log }[];
  policy?: PolicyFile;
}
