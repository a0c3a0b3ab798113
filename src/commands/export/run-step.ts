// Reads what `export --step` must check: the exported file, and both clusters as they are now.
import type { ClusterView } from '../../domain/ack/export/cluster-view.ts';
import { exportId, originOf } from '../../domain/ack/export/manifest.ts';
import { serviceOfGroup } from '../../domain/ack/names.ts';
import { groupOf, qualifiedName } from '../../domain/kube/object.ts';
import { CONFIG_MAPS, SECRETS } from '../../domain/kube/reader.ts';
import { readNamed } from '../../facts/cluster/named-objects.ts';
import { readClusterView } from '../../facts/resources/cluster-view.ts';
import { readManifests } from '../../io/files/manifests.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { Io } from '../command.ts';
import { connectCluster, connectDestination, type ConnectedCluster, type ExportFlags } from './clusters.ts';
import { findSecretsAndConfigMaps, nameOf } from './needs.ts';
import { formatManifests, noteReasons } from './print.ts';
import { compareSecrets, pairSecrets } from './secrets.ts';
import { checkStep, type Pair, type StepName, type StepResult } from './steps.ts';

/** A pipe ends with kubectl's exit status, and most of its verbs succeed on empty input. They all reject this. */
const REFUSED = 'step: refused, for the reason above\n';

export async function runStep(step: StepName, flags: ExportFlags, io: Io): Promise<number> {
  let code;
  try {
    return (code = await printStep(step, flags, io));
  } finally {
    if (code !== 0) io.print(REFUSED);
  }
}

async function printStep(step: StepName, flags: ExportFlags, io: Io): Promise<number> {
  if (!flags.filename || flags.from || flags.words.length > 0)
    throw new UserError('--step takes the exported file with -f, and checks the clusters themselves');
  if ((flags.namespace ?? flags.selector ?? flags.toNamespace) !== undefined)
    throw new UserError('--step acts on the whole file, so it does not go with -n, -l or --to-namespace');
  const manifests = (await readManifests(flags.filename)).manifests.map(({ object }) => object);
  if (flags.id !== undefined && flags.id !== exportId(manifests))
    throw new UserError('the file was edited, or is from another export than this step; export again');
  const exported = manifests.map((manifest) => {
    const origin = originOf(manifest);
    if (!origin) throw new UserError(`${nameOf({ object: manifest })} in the file is not from an export`);
    return { manifest, origin };
  });
  const services = unique(manifests.flatMap((manifest) => serviceOfGroup(groupOf(manifest)) ?? []));
  const namespaces = unique(exported.flatMap(({ origin }) => origin.namespace ?? []));
  const read = async ({ sources }: ConnectedCluster, where: string): Promise<ClusterView> => {
    const view = await readClusterView(sources, { namespaces, services }, Date.now());
    // An object that was not seen would count as gone, or as no rival.
    if (view.contents.complete || step === 'retain') return view;
    throw new UserError(`this step must list every ACK kind in all namespaces of the ${where}, and could not`);
  };
  const from = await connectCluster(flags, io);
  const to = (await connectDestination(flags, io)) ?? from;
  const source = await read(from, 'cluster');
  const destination = to === from ? source : await read(to, 'destination');
  const pairs = exported.map(({ manifest, origin }) => ({
    manifest,
    origin,
    original: source.find(manifest, origin.namespace),
    copy: destination.find(manifest),
  }));

  const { objects, refusals, skipped = [] } = checkStep(step, pairs, source, destination);
  if (step === 'adopt' && refusals.length === 0) refusals.push(...(await findMissingData(pairs, destination, to)));
  if ((step === 'adopt' || step === 'delete') && refusals.length === 0)
    refusals.push(...(await compareSecrets(pairSecrets(pairs, source, destination), from, to)));
  if (refusals.length > 0) {
    noteReasons(refusals, 'not safe', io);
    io.note('this step was not done', 'error');
    return 1;
  }
  io.print(formatManifests(objects, flags.output));
  noteReasons(skipped, 'left', io);
  if (objects.length + skipped.length === 0) io.note('this step has been done already, so kubectl gets no objects');
  return 0;
}

async function findMissingData(
  pairs: readonly Pair[],
  view: ClusterView,
  to: ConnectedCluster,
): Promise<StepResult['refusals']> {
  const needed = pairs.flatMap(({ manifest }) => {
    const crd = view.findCrd(manifest);
    return crd ? findSecretsAndConfigMaps(view.manage({ object: manifest, crd })) : [];
  });
  const lists = [SECRETS, CONFIG_MAPS].map(async (type) => {
    const names = needed.filter(({ kind }) => kind === type.kind);
    const found = await readNamed(to.sources.inventory.reader, type, names, () => true, { metadataOnly: true });
    return unique(names.map(qualifiedName)).flatMap((name) => {
      const { found: exists, failure } = found.get(name) ?? {};
      return exists ? [] : { name: `${type.kind} ${name}`, reason: failure?.message ?? 'the destination lacks it' };
    });
  });
  return (await Promise.all(lists)).flat();
}
