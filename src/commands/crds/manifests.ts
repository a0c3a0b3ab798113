import type { CrdStatus } from '../../domain/ack/crds/crd-status.ts';
import type { Untrusted } from '../../domain/ack/crds/crd-trust.ts';
import { reasonNotToApply, type Consent } from '../../domain/crd/apply.ts';
import { compareCrds } from '../../domain/crd/compare.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import type { Chart } from '../../domain/helm/chart.ts';
import { sameValue } from '../../lib/values.ts';
import { toYaml } from '../../lib/yaml.ts';

export interface CrdManifests {
  yaml: string;
  leftOut: { name: string; reason: string }[];
}

/** Real CRDs stay above this depth, and so are written in block style throughout. */
const DEEPEST_SCHEMA = 48;

const NAME_THE_CHART = 'name its chart with --chart or --to';
const UNTRUSTED: Record<Untrusted, string> = {
  'namespace-has-writers': `it is from a release record that users of that namespace can write; ${NAME_THE_CHART}`,
  'roles-unread': `it is from a release record, and the roles that show who can write that were not read; ${NAME_THE_CHART}`,
  'record-in-files': `it is from a release record, and files do not show who can write that; ask the cluster, or ${NAME_THE_CHART}`,
};

/** The CRDs that need applying and may be applied. */
export function renderManifests(statuses: readonly CrdStatus[], consent: Consent): CrdManifests {
  const documents: string[] = [];
  const leftOut: CrdManifests['leftOut'] = [];
  for (const { name, state, upgrade, target, untrusted } of statuses.filter((status) => status.state !== 'ok')) {
    const reason =
      (untrusted && UNTRUSTED[untrusted]) ?? reasonNotToApply(state, upgrade, consent) ?? reasonNotAtHand(target.chart);
    const whole = reason ? target.crd : (target.chart.wholeCrd(name) ?? target.crd);
    if (reason) leftOut.push({ name, reason });
    // A quicker reader gave the copy that was judged, and a crafted file could read differently to the two.
    else if (compareCrds(target.crd, whole).length > 0 || !sameValue(target.crd.metadata, whole.metadata))
      leftOut.push({ name, reason: "the chart's file is malformed" });
    else documents.push(`---\n${toYaml(applicable(whole), DEEPEST_SCHEMA)}`);
  }
  return { yaml: documents.join(''), leftOut };
}

function reasonNotAtHand({ name, version, fromAtlas }: Chart): string | undefined {
  return (
    fromAtlas && `only the real ${name} ${version} may be applied, and it is not in the cache; run without --offline`
  );
}

/** Generated CRDs carry an empty status and a null timestamp, which are the server's to set. */
function applicable({ apiVersion, kind, metadata: { name, labels, annotations }, spec }: Crd): unknown {
  return {
    apiVersion,
    kind,
    metadata: { name, labels: labels ?? undefined, annotations: annotations ?? undefined },
    spec,
  };
}
