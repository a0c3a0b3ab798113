// Fixes that run the plugin again.
import type { Action } from '../../model/fix.ts';

export const DIAGNOSE_ALL: Action = { type: 'run-plugin', args: [], takesAws: true };
export const CHECK_CRDS: Action = { type: 'run-plugin', args: ['crds'] };

export function reviewUpgrade(name: string, version: string): Action {
  return { type: 'run-plugin', args: ['upgrade', name, '--to', version], takesAws: true };
}
