// Fixes that run the plugin again. They pass `--fail-on never`, so that their findings do not abort a pasted script.
import type { Action } from '../../model/fix.ts';

function runPlugin(...args: string[]): Action {
  return { type: 'run-plugin', args: [...args, '--fail-on', 'never'] };
}

export const DIAGNOSE_ALL = runPlugin();
export const CHECK_CRDS = runPlugin('crds');

export function reviewUpgrade(name: string, version: string): Action {
  return runPlugin('upgrade', name, '--to', version);
}
