// Prometheus's text format, for gauges.
import { maskShapes } from '../domain/secrets/shapes.ts';
import { printable } from './shell.ts';

export type Labels = Record<string, string | undefined>;
export type Sample = [labels: Labels, value: number];

/** The longest name that Kubernetes allows. */
const MAX_LABEL_LENGTH = 253;

/** Metrics are stored and shared, so a label is masked even with --show-secrets. */
export function labelValue(text = ''): string {
  // Encoding replaces half a surrogate pair, which could otherwise make two values equal once they are printed.
  return Buffer.from(printable(maskShapes(text)).slice(0, MAX_LABEL_LENGTH)).toString();
}

/** Adds up the samples whose labels print alike, since Prometheus refuses a repeated series. Keeps their order. */
export function toSeries(samples: readonly Sample[]): [labels: string, value: number][] {
  const series = new Map<string, number>();
  for (const [labels, value] of samples) {
    const pairs = Object.entries(labels).flatMap(([name, text]) =>
      text ? `${name}="${labelValue(text).replace(/["\\]/g, '\\$&')}"` : [],
    );
    const key = pairs.length > 0 ? `{${pairs.join(',')}}` : '';
    series.set(key, (series.get(key) ?? 0) + value);
  }
  return [...series];
}

export function formatGauge(name: string, help: string, series: ReturnType<typeof toSeries>): string {
  const lines = series.map(([labels, value]) => `${name}${labels} ${value}\n`);
  return lines.length > 0 ? `# HELP ${name} ${help}\n# TYPE ${name} gauge\n${lines.join('')}` : '';
}
