// Checks that each copy would read the same Secret values as its original, since a controller may send them to AWS.
import type { ClusterView } from '../../domain/ack/export/cluster-view.ts';
import {
  resolveSecretReferences,
  secretRules,
  type SecretReference,
} from '../../domain/ack/references/secret-references.ts';
import { qualifiedName } from '../../domain/kube/object.ts';
import { SECRETS } from '../../domain/kube/reader.ts';
import { readNamed, type Lookup } from '../../facts/cluster/named-objects.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { dig } from '../../lib/values.ts';
import type { ConnectedCluster } from './clusters.ts';
import type { Pair, StepResult } from './steps.ts';

interface SecretPair {
  ofOriginal: SecretReference;
  ofCopy: SecretReference;
}

/** Leaves out the Secrets that a controller only writes to. */
export function pairSecrets(pairs: readonly Pair[], source: ClusterView, destination: ClusterView): SecretPair[] {
  return pairs.flatMap(({ original, manifest }) => {
    if (!original) return [];
    const { outputs = [] } = secretRules(original);
    const ofCopies = resolveSecretReferences(destination.manage({ object: manifest, crd: original.crd }));
    return resolveSecretReferences(source.manage(original)).flatMap((ofOriginal) => {
      const ofCopy = ofCopies.find(({ path }) => String(path) === String(ofOriginal.path));
      return ofCopy && !outputs.includes(String(ofCopy.path)) ? { ofOriginal, ofCopy } : [];
    });
  });
}

/** The values are compared in memory. Neither they nor anything derived from them is returned. */
export async function compareSecrets(
  pairs: readonly SecretPair[],
  from: ConnectedCluster,
  to: ConnectedCluster,
): Promise<StepResult['refusals']> {
  const moved = pairs.filter(
    ({ ofOriginal, ofCopy }) => from !== to || qualifiedName(ofOriginal) !== qualifiedName(ofCopy),
  );
  const read = ({ sources }: ConnectedCluster, part: keyof SecretPair): Promise<Map<string, Lookup<unknown>>> =>
    readNamed(
      sources.inventory.reader,
      SECRETS,
      moved.map((pair) => pair[part]),
      ({ data }) => data,
    );
  const [originals, copies] = await Promise.all([read(from, 'ofOriginal'), read(to, 'ofCopy')]);
  const refusals = moved.flatMap(({ ofOriginal, ofCopy }) => {
    const [original, copy] = [originals.get(qualifiedName(ofOriginal)), copies.get(qualifiedName(ofCopy))];
    const wanted = dig(original?.found, ofOriginal.key);
    if (wanted !== undefined && wanted === dig(copy?.found, ofCopy.key)) return [];
    const failure = (original?.failure ?? copy?.failure)?.message;
    const problem =
      failure !== undefined || wanted === undefined
        ? `could not be compared: ${failure ?? `the original's Secret ${qualifiedName(ofOriginal)} lacks it`}`
        : "differs from the original's, and a controller may send it to AWS";
    return { name: `Secret ${qualifiedName(ofCopy)}`, reason: `its key ${ofCopy.key} ${problem}` };
  });
  return uniqueBy(refusals, ({ name, reason }) => `${name} ${reason}`);
}
