// Runs all of an installed plugin. A package may lack a file that only one command, format or --aws loads.
import { COMMAND_NAMES } from '../../src/cli/completion.ts';
import { findCommand } from '../../src/commands/index.ts';
import { awsStandIn } from './aws-stand-in.js';
import { deployment, depot, manifestFile, resource, writeFiles, yamlOf } from './builders.js';
import { allow, iamAnswers, irsaAccount } from './iam-roles.js';
import { controllers, namespace, queue } from './moves.js';
import { run } from './run.js';
import { tools } from './tools.js';

/** For each command: its arguments, its exit code, and something that it prints. */
function casesOf(from) {
  const shop = ['-n', 'shop', ...from];
  return {
    '': [from, 1, /iamroleselectors +missing[^]*1 object/],
    status: [shop, 0, /queue\/orders +ready/],
    why: [shop, 0, /Checked 1 object/],
    crds: [from, 1, /iamroleselectors +missing/],
    diff: [['resource', '-f', 'queue.yaml', ...from], 1, /field-dropped/],
    rbac: [from, 0, /Checked 1 service account/],
    policy: [['sqs', '-f', 'queue.yaml'], 0, /"sqs:CreateQueue"/],
    upgrade: [['sqs', '--to', '1.5.2', ...from], 1, /sqs .* unfinished/],
    check: [['--controller', 'sqs=1.5.2'], 1, /did you mean\s+spec\.delaySeconds/],
    wait: [['crates/new', '--timeout', '0'], 2, /Ready: 0 of 1/],
    tree: [shop, 0, /queue\/orders .* deleted/],
    export: [shop, 0, /adoption-policy: adopt/],
    snapshot: [['cluster.tgz'], 0, /cluster\.tgz/],
    completion: [[], 0, /__complete/],
  };
}

/** `PATH` leads to the installed plugin. */
export async function runsEveryCommand(t, cluster, PATH) {
  const aws = await awsStandIn(t, iamAnswers({ 'ack-sqs': { inline: { own: [allow('sqs:Get*')] } } }));
  const cwd = writeFiles({
    'queue.yaml': yamlOf(resource('typo', { queueName: 'typo', delaySecond: '5' }, { service: 'sqs', kind: 'Queue' })),
  });
  const env = { ...cluster.env, ...aws.env, PATH };
  const plugin = (...args) => run(tools.kubectl, ['ack-doctor', ...args.filter(Boolean)], { env, cwd });
  const sqs = controllers(['Queue'], { versions: { sqs: '1.5.2' } });
  const cases = casesOf(['--from', manifestFile(sqs, irsaAccount('sqs'), namespace('shop'), queue())]);
  t.deepEqual(Object.keys(cases).sort(), ['', ...COMMAND_NAMES].sort(), 'each command needs a case');
  await cluster.apply(namespace('ack-system'), depot.oldCrd, deployment({ version: '1.1.0' }));
  await cluster.apply(resource('new', {}));

  const formatsRun = new Set(['table']);
  for (const [name, [words, code, pattern]] of Object.entries(cases)) {
    const args = [name, ...words, name !== 'completion' && '--offline'];
    const result = await plugin(...args);
    t.is(result.code, code, `${name}: ${result.stdout}${result.stderr}`);
    t.regex(result.stdout, pattern, name);

    const { output, aws: takesAws } = findCommand(name || undefined)?.flags ?? {};
    for (const format of (output?.choices ?? []).filter((choice) => !formatsRun.has(choice))) {
      formatsRun.add(format);
      const { code: formatCode, stdout, stderr } = await plugin(...args, '-o', format);
      // Offline, -o manifests has no chart to print from.
      t.true(formatCode < 2 && (stdout !== '' || stderr.startsWith('left out: ')), `${name} -o ${format}: ${stderr}`);
    }

    if (!takesAws) continue;
    aws.calls.length = 0;
    const withAws = await plugin(...args, '--aws');
    t.true(withAws.code < 2, `${name} --aws: ${withAws.stdout}${withAws.stderr}`);
    t.notRegex(withAws.stderr, /Warning/);
    t.is(aws.actions()[0], 'sts:GetCallerIdentity', name);
  }
  t.regex((await plugin('why', ...cases.why[0], '--offline', '--aws')).stdout, /iam-missing[^]*sqs:CreateQueue/);
  t.regex((await plugin('status', '--from', 'cluster.tgz', '-A', '--offline')).stdout, /crate\/new/);
}
