import type { MessageContext } from '../../model/code.ts';

/** One line of evidence for a finding that a look at AWS could settle, such as "--aws checks the trust policy." */
export function awsWouldTell(what: string, { readsAws, inRepository }: MessageContext): string[] {
  return readsAws || inRepository ? [] : [`--aws ${what}.`];
}
