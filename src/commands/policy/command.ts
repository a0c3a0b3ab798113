import { atlasServices } from '../../domain/ack/atlas/releases.ts';
import { toPolicies, toStatements, type Grant } from '../../domain/ack/permissions/statements.ts';
import { MANAGED_POLICY_LENGTH, POLICIES_PER_ROLE, toPolicyDocument } from '../../domain/iam/size.ts';
import { abortable } from '../../lib/abort.ts';
import { sortBy } from '../../lib/collections.ts';
import { NotFoundError, UserError } from '../../lib/errors.ts';
import { toJson } from '../../lib/json.ts';
import { count, listOf } from '../../lib/phrases.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import type { Command, Io } from '../command.ts';
import * as flag from '../shared/flags.ts';
import { givenNamespace } from '../shared/query.ts';
import { createRoleFinder, findGrants, groupByService, listAssumedRoles } from './grants.ts';
import { readCluster, readFiles } from './inputs.ts';
import { describePolicy } from './notes.ts';

interface PolicyFlags extends flag.Flags {
  part?: string;
}

export const policyCommand: Command<PolicyFlags> = {
  name: 'policy',
  usage: 'policy [SERVICE] [-f FILE|DIR|-]',
  describe: 'Print the IAM policy that a controller needs for the kinds in use',
  exitCodes: '0 the policy is whole, 2 an error, or the policy may lack something',
  flags: {
    ...flag.FILES,
    to: flag.string('For this version of the controller: a version, a range or latest'),
    part: flag.string('Which document to print, if the policy is too large for one'),
    namespace: { ...flag.NAMESPACE, describe: "Only for this namespace's objects" },
    // Accepted as by the other commands, and ignored: nothing is pulled, and IAM takes only JSON.
    ...flag.withOptions(
      { hidden: true },
      { ...flag.REGISTRY, output: flag.string('', { alias: 'o', choices: ['table', 'json'] }) },
    ),
    ...flag.CONNECTION,
  },
  refuses: { flags: ['from', 'selector'], reason: 'give it manifests or a dump with -f' },
  examples: [
    ['policy s3 > policy.json', "For the cluster's objects, at the running version"],
    ['policy ec2 -f manifests --to 1.15.1', 'For files, with no cluster'],
  ],
  complete: async ({ words }) => (words.length === 0 ? atlasServices() : []),

  async run(flags, io) {
    if (flags.words.length > 1) throw new UserError('policy takes one service; give files with -f');
    if (flags.redact) throw new UserError('--redact does not go with policy: the ARNs need the account ids');
    if (flags.filename && givenNamespace(flags))
      throw new UserError('-n does not go with -f: every object in the files counts');
    return abortable(printPolicy(flags, io), io.signal);
  },
};

async function printPolicy(flags: PolicyFlags, io: Io): Promise<number> {
  const { filename, to, part = '1' } = flags;
  const named = flags.words[0]?.toLowerCase();
  const namespace = givenNamespace(flags);
  if (named !== undefined && !atlasServices().includes(named)) {
    const likely = likelySpelling(named, atlasServices());
    const hint = likely ? `. Did you mean ${likely}?` : /[./]/.test(named) ? '; give files with -f' : '';
    throw new UserError(`the atlas has no service "${flags.words[0]}"${hint}`);
  }
  const inputs = await (filename ? readFiles(filename) : readCluster(named, flags, io));
  const inUse = sortBy(groupByService(inputs.objects), ([service]) => service).filter(
    ([service]) => service === (named ?? service),
  );
  if (inUse.length === 0) {
    if (inputs.unread[0]) throw new UserError(`cannot read ${inputs.unread[0]}`);
    const where = filename
      ? 'the files'
      : `${namespace ? `namespace ${namespace}` : 'the cluster'}; give manifests with -f`;
    throw new NotFoundError(`no ${named ?? 'ACK'} objects are in ${where}`);
  }
  if (inUse.length > 1 && to !== undefined && to !== 'latest')
    throw new UserError(
      `--to ${to} is one controller's version; name the service: ${inUse.map(([service]) => service).join(', ')}`,
    );

  const findRole = createRoleFinder(inputs.roles);
  const found = inUse.map(([service, objects]) => findGrants(service, objects, { ...inputs, findRole, to }));
  const notChecked = [...inputs.unread, ...found.flatMap((each) => each.notChecked)];
  const services = found.filter(({ grants }) => grants.length > 0);
  if (services.length === 0) throw new UserError(notChecked.join('\n'));
  const { arns: resources, unknownIn } = listAssumedRoles(
    inputs.roleSources,
    services.map(({ service }) => service),
  );
  // In a file it may be a template. In a cluster, the controller cannot assume it either.
  if (filename && unknownIn.length > 0)
    notChecked.push(
      `a role in ${listOf(unknownIn)} is not known; allow sts:AssumeRole and sts:TagSession on it yourself`,
    );
  // Pod Identity's session tags are transitive, so every role assumed after it needs sts:TagSession.
  const assumes = ['sts:AssumeRole', 'sts:TagSession'].map((action): Grant => ({
    service: '',
    group: 'AssumeRoles',
    action,
    resources,
  }));
  const statements = toStatements([...services.flatMap(({ grants }) => grants), ...assumes]);
  const policies = toPolicies(statements);
  const policy = /^\d+$/.test(part) ? policies[Number(part) - 1] : undefined;
  if (!policy) throw new UserError(`--part ${part}: this policy has ${count(policies.length, 'part')}`);

  io.print(`${toJson(toPolicyDocument(policy), 2)}\n`);
  const hasSids = policy.every(({ Sid }) => Sid);
  io.explain((terminal) =>
    describePolicy(services, statements, hasSids).flatMap((line) => {
      const indent = ' '.repeat(line.search(/\S/));
      return terminal.wrap(line.trim(), `${indent}  `, indent);
    }),
  );
  if (filename && to === undefined) io.note('that is the newest release in the atlas; name yours with --to');
  if (namespace)
    io.note(
      `this is for a role that serves only namespace ${namespace} and assumes no other; under it, other namespaces' objects may be denied`,
    );
  if (services.length > 1)
    io.note(`this is for one role that serves ${services.length} services; name a service for its own`);
  if (!hasSids) io.note(`the statements were joined, to fit IAM's ${MANAGED_POLICY_LENGTH} characters`);
  if (policies.length > 1) {
    const quota = policies.length > POLICIES_PER_ROLE ? ` A role takes ${POLICIES_PER_ROLE} by default.` : '';
    const all = `Attach all ${policies.length}, each printed with --part N.${quota}`;
    io.note(
      `this is part ${part} of ${policies.length}, as IAM takes ${MANAGED_POLICY_LENGTH} characters in a policy. ${all}`,
      flags.part ? 'note' : 'incomplete',
    );
  }
  for (const reason of notChecked) io.note(reason, 'not checked');
  return notChecked.length > 0 || (policies.length > 1 && !flags.part) ? 2 : 0;
}
