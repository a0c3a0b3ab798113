import { doctor } from './doctor.js';
import { run } from './run.js';
import { tools } from './tools.js';

/** The plugin's series in this text, as `{'findings{severity="error"}': 1}`. Fails if one is repeated. */
export function parseSeries(text) {
  const lines = [...text.matchAll(/^ack_doctor_(.*) (\S+)$/gm)];
  const series = Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
  if (Object.keys(series).length < lines.length) throw new Error(`a series is repeated in:\n${text}`);
  return series;
}

/** Runs a command with -o prometheus, and fails unless promtool accepts the output. */
export async function metrics(cluster, args, options) {
  const result = await doctor(cluster, [...args, '-o', 'prometheus'], options);
  const { code, stdout, stderr } = await run(tools.promtool, ['check', 'metrics'], { input: result.stdout });
  if (code !== 0) throw new Error(`promtool refuses the output: ${stdout}${stderr}`);
  const series = parseSeries(result.stdout);
  const named = (metric) => Object.keys(series).filter((name) => name.startsWith(`${metric}{`));
  return { ...result, series, named };
}
