import { ackAnnotation } from '../../domain/ack/names.ts';
import { findZone, isInVpc, networkRules } from '../../domain/ack/references/network-rules.ts';
import { looksLikeAwsId } from '../../domain/ack/references/reference-targets.ts';
import { Path } from '../../domain/crd/path.ts';
import { annotationOf } from '../../domain/kube/object.ts';
import { formatSubject, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { areAppliedTogether } from '../../domain/repository/manifest-index.ts';
import { isExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy, remember } from '../../lib/collections.ts';
import { listAt, textAt } from '../../lib/values.ts';
import { defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import { isSentToAws, listRelated, type Related } from './related-objects.ts';

export interface NetworkMismatchDetails {
  path: Path;
  problem: 'other-region' | 'other-vpc' | 'one-zone' | 'same-zone';
  /** The object that `path` names. Undefined for `one-zone`, which is about the whole list. */
  target?: Subject;
  /** The zone, VPC or region that the target is in. */
  place: string;
  /** The field that the target conflicts with, and the VPC that it leads to. */
  other?: { path: Path; place: string };
}

const REGION = ackAnnotation('region');

export const networkMismatch: Code<NetworkMismatchDetails, 'network-mismatch'> = defineCode({
  code: 'network-mismatch',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'What an object refers to is in the wrong region, VPC or zone',
    severity: 'error; warning for a region or a security group, or if the objects may not be applied together',
    meaning:
      'What the spec refers to is in another region or in two VPCs, or its subnets are in too few availability zones.',
    whatToDo: 'Name other objects, or set the region. A subnet cannot move to another VPC or zone.',
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ problem }) =>
    problem === 'other-region'
      ? 'refers to another region'
      : problem === 'other-vpc'
        ? 'refers to two VPCs'
        : 'subnets in one zone',
  describe: ({ details: { path, problem, target, place, other } }) => {
    const named = `${String(path)} names ${target && formatSubject(target)}, which is in ${place}`;
    return {
      summary: {
        'other-region': `${named}, but ACK looks for it in this object's region, ${other?.place ?? 'the default one'}.`,
        'other-vpc': `${named}, but ${String(other?.path)} leads to ${other?.place}. AWS needs them in one VPC.`,
        'one-zone': `Every subnet in ${String(path)} is in ${place}, and AWS needs two availability zones.`,
        'same-zone': `${named}, as ${String(other?.path)} is. AWS takes one subnet for each zone.`,
      }[problem],
    };
  },
  fixes: ({ details: { path, problem, target, place, other } }) => {
    const text = {
      'other-region': `Before this object is created, set its annotation ${REGION} to ${place}.`,
      'other-vpc': `Name a ${target?.kind} of ${other?.place} in ${String(path)}, or correct ${String(other?.path)}.`,
      'one-zone': `Name a subnet of another zone in ${String(path)}.`,
      'same-zone': `Remove ${String(path)}, or name a subnet of another zone.`,
    }[problem];
    return [{ stage: 'objects', text }];
  },
});

/** A fault, and the other manifests that it rests on. */
type Mismatch = NetworkMismatchDetails & { restsOn: RepoManifest[] };

export const networkMismatches = defineRepositoryCheck([networkMismatch], (repository) => {
  const vpcs = new Map<RepoManifest, Vpc[]>();
  return repository.resolved.flatMap((resolved) => {
    const { manifest } = resolved;
    if (!isSentToAws(manifest)) return [];
    const related = listRelated(repository, manifest);
    if (related.length === 0) return [];
    const found = [
      compareRegions(resolved, related),
      compareVpcs(listVpcs(manifest, repository, vpcs)),
      compareZones(manifest, related),
    ];
    return found.flatMap((mismatch) => {
      if (!mismatch) return [];
      const { restsOn, ...details } = mismatch;
      // A security group can be associated with further VPCs, outside ACK.
      const isSure =
        details.problem !== 'other-region' &&
        restsOn.every((each) => areAppliedTogether(manifest, each) && each.object.kind !== 'SecurityGroup');
      return {
        ...networkMismatch.finding(isSure ? 'error' : 'warning', subjectOf(manifest.object), details, {
          key: `${details.problem} ${String(details.path)}`,
        }),
        ...placeAtField(repository, resolved, details.path),
      };
    });
  });
});

/** The region annotation is not inherited through a reference, which is easy to miss in a graph that takes a region. */
function compareRegions(
  { manifest: { object }, namespace, settingsMayNotApply }: ResolvedManifest,
  related: readonly Related[],
): Mismatch | undefined {
  const own = annotationOf(object, REGION) ?? annotationOf(namespace, ackAnnotation('default-region'));
  const { anyVpc = [] } = networkRules(object);
  if (namespace && settingsMayNotApply && !annotationOf(object, REGION)) return undefined;
  for (const { path, field, target } of related) {
    const place = annotationOf(target?.object, REGION);
    if (!target || !place || anyVpc.includes(String(path.keys[1]))) continue;
    // A region that is written out, or is a deployment's variable, may be the controller's own. Each instance's cannot be.
    const differs = own ? own !== place && !isExpression(own + place) : /\$\{.*\bschema\./.test(place);
    if (differs && (isInVpc(field) || networkRules(target.object).ownRegion)) {
      const other = own ? { path, place: own } : undefined;
      return { path, problem: 'other-region', target: subjectOf(target.object), place, other, restsOn: [target] };
    }
  }
  return undefined;
}

/** The VPC that a field leads to: its manifest or its id. `through` starts with the object that the field names. */
interface Vpc {
  path: Path;
  vpc: RepoManifest | string;
  through: RepoManifest[];
}

/** The VPC of each field that leads to one. The object's own comes first. */
function listVpcs(manifest: RepoManifest, repository: Repository, cache: Map<RepoManifest, Vpc[]>): Vpc[] {
  return remember(cache, manifest, () => {
    // References can form a cycle.
    cache.set(manifest, []);
    const { anyVpc = [] } = networkRules(manifest.object);
    const related = listRelated(repository, manifest).filter(
      ({ path, field }) => isInVpc(field) && !anyVpc.includes(String(path.keys[1])),
    );
    const id = textAt(manifest.object.spec, 'vpcID');
    const own = related.filter(({ field }) => field.kind === 'VPC');
    const byId = id && looksLikeAwsId(id) ? [{ path: Path.of('spec', 'vpcID'), vpc: id, through: [] }] : [];
    return [
      ...byId,
      ...own.flatMap(({ path, target }) => (target ? { path, vpc: target, through: [target] } : [])),
      ...related
        .filter((each) => !own.includes(each))
        // Subnets decide where a resource is, so a security group that disagrees is the one at fault.
        .sort((a, b) => Number(a.field.kind === 'SecurityGroup') - Number(b.field.kind === 'SecurityGroup'))
        .flatMap(({ path, target }) => {
          const [first] = target ? listVpcs(target, repository, cache) : [];
          return target && first ? { path, vpc: first.vpc, through: [target, ...first.through] } : [];
        }),
    ];
  });
}

const formatVpc = ({ vpc }: Vpc): string => (typeof vpc === 'string' ? vpc : formatSubject(subjectOf(vpc.object)));

function compareVpcs([first, ...others]: Vpc[]): Mismatch | undefined {
  // An id may be that of any VPC object.
  const stray = first && others.find((each) => typeof each.vpc === typeof first.vpc && nameOf(each) !== nameOf(first));
  const [target] = stray?.through ?? [];
  if (!first || !stray || !target) return undefined;
  return {
    path: stray.path,
    problem: 'other-vpc',
    target: subjectOf(target.object),
    place: formatVpc(stray),
    other: { path: first.path, place: formatVpc(first) },
    restsOn: [...first.through, ...stray.through],
  };
}

/** A VPC that two deployers apply has two manifests, and one may lack the namespace. */
const nameOf = ({ vpc }: Vpc): string => (typeof vpc === 'string' ? vpc : vpc.object.metadata.name);

function compareZones({ object }: RepoManifest, related: readonly Related[]): Mismatch | undefined {
  const { twoZones, onePerZone } = networkRules(object);
  const subnets = related.filter(({ field }) => field.kind === 'Subnet');
  const placed = subnets.flatMap(({ path, target }) => {
    const zone = target && findZone(target.object);
    return zone ? { path, target, zone } : [];
  });
  const byZone = [...groupBy(placed, ({ zone }) => zone).values()];
  const [first, second] = byZone.find((same) => same.length > 1) ?? placed;
  if (!first) return undefined;
  const list = Path.of(
    ...first.path.keys.slice(
      0,
      first.path.keys.findLastIndex((key) => typeof key === 'number'),
    ),
  );
  // An item that is an id or an expression may be in any zone.
  if (twoZones && byZone.length === 1 && placed.length === listAt(object, ...list.keys).length)
    return { path: list, problem: 'one-zone', place: first.zone, restsOn: placed.map(({ target }) => target) };
  if (!onePerZone || second?.zone !== first.zone || second.target === first.target) return undefined;
  return {
    path: second.path,
    problem: 'same-zone',
    target: subjectOf(second.target.object),
    place: first.zone,
    other: { path: first.path, place: first.zone },
    restsOn: [first.target, second.target],
  };
}
