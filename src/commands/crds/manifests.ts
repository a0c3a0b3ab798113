// `crds -o manifests`: the CRDs to pipe into kubectl apply.
import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import type { Untrusted } from '../../domain/ack/crds/crd-trust.ts';
import { reasonNotToApply, type Consent } from '../../domain/crd/apply.ts';
import { compareCrds } from '../../domain/crd/compare.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { sameValue } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';
import { computeExitCode, type Report } from '../../model/report.ts';
import type { Io } from '../command.ts';
import type { Flags } from '../shared/flags.ts';

/** Real CRDs are never nested this deep, so they are printed entirely in YAML block style. */
const MAX_SCHEMA_DEPTH = 48;

const NAME_THE_CHART = 'name its chart with --chart or --to';
const UNTRUSTED: Record<Untrusted, string> = {
  'namespace-has-writers': `it is from a release record that users of that namespace can write; ${NAME_THE_CHART}`,
  'roles-unread': `it is from a release record, and the roles that show who can write that were not read; ${NAME_THE_CHART}`,
  'record-in-files': `it is from a release record, and files do not show who can write that; ask the cluster, or ${NAME_THE_CHART}`,
};

/**
 * Prints the CRDs that need applying and are safe to apply, and returns the exit code. Applying them fixes their
 * findings, so the run fails only for CRDs that are left out, or for gaps if nothing was printed.
 */
export function printManifests(
  { entries, notChecked }: Report,
  statuses: readonly CrdStatus[],
  consent: Consent,
  { failOn }: Flags,
  io: Io,
): number {
  const [documents, leftOut] = [[] as string[], new Map<string, string>()];
  for (const status of statuses.filter(({ state }) => state !== 'ok')) {
    const outcome = crdToApply(status, consent);
    if ('reason' in outcome) leftOut.set(status.name, outcome.reason);
    else documents.push(`---\n${toYaml(withoutServerFields(outcome.crd), MAX_SCHEMA_DEPTH)}`);
  }
  const gaps = notChecked.filter(({ affectsResult }) => affectsResult);
  io.print(documents.join(''));
  for (const [name, reason] of leftOut) io.note(`${name}: ${reason}`, 'left out');
  for (const { what, reason } of gaps) io.note(`${what}: ${reason}`, 'not checked');
  if (documents.length + leftOut.size + gaps.length === 0) io.note('no CRD needs applying');
  const remaining = entries.filter(({ subject }) => leftOut.has(subject.name));
  return computeExitCode(remaining, documents.length === 0 ? gaps : [], failOn);
}

function crdToApply(
  { name, state, upgrade, target, untrusted }: CrdStatus,
  consent: Consent,
): { crd: Crd } | { reason: string } {
  const reason =
    (untrusted && UNTRUSTED[untrusted]) ?? reasonNotToApply(state, upgrade, consent) ?? reasonNotCached(target.chart);
  if (reason) return { reason };
  const crd = target.chart.wholeCrd(name) ?? target.crd;
  // The checked copy came from a faster parser. A crafted file could parse differently here, so compare the two.
  const isSame = compareCrds(target.crd, crd).length === 0 && sameValue(target.crd.metadata, crd.metadata);
  return isSame ? { crd } : { reason: "the chart's file is malformed" };
}

function reasonNotCached({ name, version, fromAtlas }: Chart): string | undefined {
  return (
    fromAtlas && `only the real ${name} ${version} may be applied, and it is not in the cache; run without --offline`
  );
}

/** Drops the empty status and null timestamp of generated CRDs, which only the server should set. */
function withoutServerFields({ apiVersion, kind, metadata: { name, labels, annotations }, spec }: Crd): unknown {
  return {
    apiVersion,
    kind,
    metadata: { name, labels: labels ?? undefined, annotations: annotations ?? undefined },
    spec,
  };
}
