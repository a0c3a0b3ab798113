// Fixes that run the plugin again.
import type { Action } from '../../model/fix.ts';

function runPlugin(...args: string[]): Action {
  return { type: 'run-plugin', args };
}

export const DIAGNOSE_ALL = runPlugin();
export const CHECK_CRDS = runPlugin('crds');

export function reviewUpgrade(name: string, version: string): Action {
  return runPlugin('upgrade', name, '--to', version);
}
