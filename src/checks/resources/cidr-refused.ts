import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import {
  contains,
  findEnclosing,
  findRefusedBlocks,
  listCidrFields,
  listVpcBlocks,
  overlaps,
  parseCidr,
  type CidrBlock,
  type CidrField,
  type Network,
} from '../../domain/ack/references/cidr-blocks.ts';
import type { Path } from '../../domain/crd/path.ts';
import type { KubeObject } from '../../domain/kube/object.ts';
import { formatSubject, subjectKey, subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { MAX_COMPARED, areAppliedTogether, deploymentOf, mayMeet } from '../../domain/repository/manifest-index.ts';
import { containsExpression, type RepoManifest } from '../../domain/repository/manifests.ts';
import { groupBy, uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { dig, listAt, textAt } from '../../lib/values.ts';
import { defineCheck, defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence } from '../../model/message.ts';
import { placeAtField } from '../../model/placement.ts';
import type { Repository, ResolvedManifest } from '../../model/repository-facts.ts';
import { isSentToAws, listRelated } from '../repository/related-objects.ts';
import { errorsOfKind, quoteLines, toQuote, type Quote } from '../shared/quote.ts';

export interface CidrRefusedDetails extends Partial<Quote> {
  path: Path;
  cidr: string;
  /** `overlaps-unknown`: AWS reports an overlap, and no object that could be read has such a block. */
  problem: 'outside-vpc' | 'overlaps' | 'overlaps-unknown' | 'size';
  vpc?: Subject;
  /** The VPC's blocks of the same IP version. */
  vpcBlocks: string[];
  overlapping: SubnetBlock[];
  /** The blocks of all the VPC's other subnets. */
  taken: string[];
}

export interface SubnetBlock {
  object: Subject;
  cidr: string;
  beingDeleted: boolean;
}

/** The shortest and the longest prefix that AWS allows a subnet. */
const PREFIXES = { ipv4: [16, 28], ipv6: [44, 64] } as const;

export const cidrRefused: Code<CidrRefusedDetails, 'cidr-refused'> = defineCode({
  code: 'cidr-refused',
  traits: {
    wait: ({ details }) => (isBeingFreed(details) ? 'keep-waiting' : 'fail-if-current'),
    status: 'failing',
    check: 'report',
    role: 'explanation',
    threatensData: false,
  },
  manual: {
    title: "A subnet's CIDR block does not fit its VPC",
    severity: 'error; warning if the other subnet is being deleted, or the objects may not be applied together',
    meaning: "The block lies outside the VPC's, overlaps another subnet, or has a size that AWS does not allow.",
    whatToDo: "Choose a free block inside the VPC's.",
  },
  explains: ({ details: { message, path } }) => [
    { of: 'field', key: String(path), strength: 'proven' },
    ...(message ? [{ of: 'error', key: message, strength: 'proven' } as const] : []),
  ],
  scope: ({ path }) => ({ fields: [path] }),
  short: ({ path }) => `bad value in ${String(path)}`,
  describe: ({ details }) => ({
    summary: `${String(details.path)} (${details.cidr}) ${describeProblem(details)}.`,
    evidence: [
      ...quoteLines(details),
      ...(details.taken.length > details.overlapping.length
        ? [sentence`Other Subnet objects of the VPC have ${{ names: details.taken }}.`]
        : []),
    ],
  }),
  fixes: ({ details }, { inRepository }) => {
    if (isBeingFreed(details)) return [];
    const { path, vpcBlocks, problem } = details;
    const inside = vpcBlocks.length > 0 ? vpcBlocks.join(' or ') : 'a block of the VPC';
    const orExtend =
      problem === 'outside-vpc' ? ', or add a secondary CIDR block to the VPC that covers the subnet' : '';
    // A restore from a backup drops the status, and with it the id of the object's own subnet.
    const orAdopt =
      problem === 'overlaps-unknown'
        ? " But if that subnet is this object's own, as after a restore, adopt it by its id instead."
        : '';
    // The files do not show which of the two subnets AWS has already, and that one's block cannot change.
    const orOther = inRepository && problem === 'overlaps' ? ' If this subnet exists already, change the other.' : '';
    const size = problem === 'size' ? ' of an allowed size' : '';
    const text = `Set ${String(path)} to a free block${size} inside ${inside}${orExtend}.${orAdopt}${orOther}`;
    return [{ stage: 'objects', text, edits: [String(path)], reconciles: orExtend || orAdopt ? 'perhaps' : true }];
  },
});

function isBeingFreed({ problem, overlapping }: CidrRefusedDetails): boolean {
  return problem === 'overlaps' && overlapping.every(({ beingDeleted }) => beingDeleted);
}

function describeProblem({ problem, cidr, vpc, vpcBlocks, overlapping }: CidrRefusedDetails): string {
  const family = cidr.includes(':') ? 'ipv6' : 'ipv4';
  const subnets = overlapping.map(
    (each) => `${formatSubject(each.object)} (${each.cidr}${each.beingDeleted ? ', being deleted' : ''})`,
  );
  const blocks = listOf(vpcBlocks, Infinity) || `no ${family.replace('ip', 'IP')} block`;
  return {
    'outside-vpc': `is not within ${vpc && formatSubject(vpc)}, which has ${blocks}`,
    overlaps: `overlaps ${listOf(subnets)}`,
    'overlaps-unknown': 'overlaps a subnet in AWS that belongs to no object that could be read',
    size: `has a size that AWS does not allow: a subnet is from /${PREFIXES[family].join(' to /')}`,
  }[problem];
}

export const refusedCidrs = defineCheck({
  topic: 'resources',
  needs: ['errors', 'networks'],
  emits: [cidrRefused],
  run: ({ errors, networks }) =>
    errorsOfKind(errors, 'unknown').flatMap((error) => {
      const { resource, subject, source } = error;
      const network = resource && source.startsWith('ACK.') && networks.get(resource.object);
      if (!network) return [];
      const found = findRefusedBlocks(resource).flatMap((field) => checkBlock(field, network, error) ?? []);
      // If the error does not say which of two blocks it means, only the objects can show that.
      const proven = found.filter(({ problem }) => problem !== 'overlaps-unknown' || found.length === 1);
      return proven.map((details) =>
        cidrRefused.finding(isBeingFreed(details) ? 'warning' : 'error', subject, details, {
          key: String(details.path),
        }),
      );
    }),
});

function checkBlock(
  field: CidrField,
  { vpc, subnets }: Network,
  error: ClassifiedError,
): CidrRefusedDetails | undefined {
  const others = subnets
    .filter(({ object }) => subjectKey(subjectOf(object)) !== subjectKey(error.subject))
    .flatMap((subnet) => listCidrFields(subnet).map(({ block }) => ({ object: subnet.object, other: block })));
  const isConflict = /Conflict/.test(error.parsed.awsCode ?? '');
  const details = judgeBlock(field, vpc, vpc ? listVpcBlocks(vpc) : [], others, isConflict);
  return details && { ...details, ...toQuote(error) };
}

/** `known` are all the blocks of the VPC, or none if they are not known. `isConflict`: AWS reports an overlap. */
function judgeBlock(
  { path, block }: CidrField,
  vpc: KubeObject | undefined,
  known: readonly CidrBlock[],
  subnets: readonly { object: KubeObject; other: CidrBlock }[],
  isConflict = false,
): CidrRefusedDetails | undefined {
  const vpcBlocks = known.filter(({ family }) => family === block.family);
  const others = subnets.filter(({ other }) => other.family === block.family);
  const overlapping = others.filter(({ other }) => overlaps(other, block));
  const [shortest, longest] = PREFIXES[block.family];
  const problem = ((): CidrRefusedDetails['problem'] | undefined => {
    // Trust AWS over a VPC's status, which can be hours old: it finds an overlap only inside the VPC.
    if (isConflict) return overlapping.length > 0 ? 'overlaps' : 'overlaps-unknown';
    if (known.length > 0 && !vpcBlocks.some((each) => contains(each, block))) return 'outside-vpc';
    if (block.bits.length < shortest || block.bits.length > longest) return 'size';
    return overlapping.length > 0 ? 'overlaps' : undefined;
  })();
  return (
    problem && {
      path,
      cidr: block.text,
      problem,
      vpc: vpc && subjectOf(vpc),
      vpcBlocks: vpcBlocks.map(({ text }) => text),
      overlapping: overlapping.map(({ object, other }) => ({
        object: subjectOf(object),
        cidr: other.text,
        beingDeleted: Boolean(object.metadata.deletionTimestamp),
      })),
      taken: others.map(({ other }) => other.text),
    }
  );
}

interface DeclaredBlock extends CidrField {
  resolved: ResolvedManifest;
  vpc?: RepoManifest;
  /** The same for the subnets of one VPC, among those that are deployed together. */
  vpcKey?: string;
}

export const cidrsInManifests = defineRepositoryCheck([cidrRefused], (repository) => {
  const blocks = repository.resolved.flatMap((resolved) => listDeclaredBlocks(resolved, repository));
  return [...groupBy(blocks, ({ resolved }) => deploymentOf(resolved.manifest)).values()]
    .flatMap((deployed) => [...groupBy(deployed, ({ vpcKey }) => vpcKey).values()])
    .flatMap((ofVpc) => [...findEnclosing(ofVpc, MAX_COMPARED)])
    .flatMap(([declared, enclosing]) => checkDeclaredBlock(declared, enclosing, repository));
});

function listDeclaredBlocks(resolved: ResolvedManifest, repository: Repository): DeclaredBlock[] {
  const { manifest, resource } = resolved;
  const fields = resource && isSentToAws(manifest) ? listCidrFields(resource) : [];
  if (fields.length === 0) return [];
  const parent = listRelated(repository, manifest).find(({ field }) => field.kind === 'VPC');
  const vpcKey = parent ? `${parent.namespace}/${parent.name}` : textAt(manifest.object.spec, 'vpcID');
  // A placeholder may be filled in anew for each file, but an expression has one value in a kro graph.
  const isKnown = vpcKey && (!containsExpression(vpcKey) || manifest.template !== undefined);
  return fields.map((field) => ({ ...field, resolved, vpc: parent?.target, vpcKey: isKnown ? vpcKey : undefined }));
}

function checkDeclaredBlock(declared: DeclaredBlock, enclosing: DeclaredBlock[], repository: Repository): Finding[] {
  const { resolved, vpc, vpcKey, block, path } = declared;
  const { manifest } = resolved;
  const isOptional = ({ unknownSettings }: RepoManifest): boolean => listAt(unknownSettings, 'includeWhen').length > 0;
  const rivals = (vpcKey ? enclosing : []).filter(
    ({ resolved: { manifest: other } }) =>
      other.object.metadata.name !== manifest.object.metadata.name &&
      mayMeet(manifest, other, repository.environmentTokens) &&
      !(isOptional(manifest) && isOptional(other)),
  );
  // AWS chooses a VPC's IPv6 blocks, and those from an IPAM pool.
  const isComplete =
    block.family === 'ipv4' &&
    !dig(vpc?.object.spec, 'ipv4IPAMPoolID') &&
    !containsExpression(dig(vpc?.object.spec, 'cidrBlocks')) &&
    listAt(vpc?.object.spec, 'cidrBlocks').every((each) => parseCidr(String(each)));
  const known = vpc && isComplete ? listVpcBlocks(vpc.object).filter(({ family }) => family === 'ipv4') : [];
  const others = uniqueBy(rivals, (each) => each.resolved.manifest).map((each) => ({
    object: each.resolved.manifest.object,
    other: each.block,
  }));
  const details = judgeBlock(declared, vpc?.object, known, others);
  if (!details) return [];
  const restsOn = details.problem === 'overlaps' ? rivals.map((each) => each.resolved.manifest) : [vpc ?? manifest];
  const isSure = details.problem === 'size' || restsOn.some((other) => areAppliedTogether(manifest, other));
  const finding = cidrRefused.finding(isSure ? 'error' : 'warning', subjectOf(manifest.object), details, {
    key: String(path),
  });
  return [{ ...finding, ...placeAtField(repository, resolved, path) }];
}
