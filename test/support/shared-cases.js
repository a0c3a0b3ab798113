// Runs the command of a shared case in its own folder, at the case's time.
import { readFileSync, readdirSync } from 'node:fs';
import { runInProcess } from './in-process.js';
import { cleanEnv } from './run.js';
import { hasSharedData, sharedFile } from './shared-data.js';

export function sharedCases() {
  return (hasSharedData ? ['stuck', 'misread', 'recorded'] : []).flatMap((set) =>
    readdirSync(sharedFile('cases', set)).map((name) => {
      const folder = sharedFile('cases', set, name);
      return { name, folder, ...JSON.parse(readFileSync(`${folder}/case.json`, 'utf8')) };
    }),
  );
}

export function runCase({ folder, args, chart, now }, ...flags) {
  const words = args.map((word) => (word === 'CHART' ? sharedFile('cases', 'charts', chart) : word));
  return runInProcess([...words, '--offline', ...flags], {
    cwd: folder,
    env: cleanEnv({ COLUMNS: '80' }),
    minutesAhead: (Date.parse(now) - Date.now()) / 60_000,
  });
}
