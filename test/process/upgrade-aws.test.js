// `upgrade --aws` and its preflight judge the new version's calls by the role's own policies.
import test from 'ava';
import { awsStandIn, denied } from '../support/aws-stand-in.js';
import { jsonFile } from '../support/builders.js';
import { doctor, report } from '../support/doctor.js';
import { allow, deny, iamAnswers, irsaAccount } from '../support/iam-roles.js';
import { matches } from '../support/matches.js';
import { crdsAt, healthyTable, helmInstall, tableArn } from '../support/upgrades.js';
import { namespace } from '../transcripts/scenarios/shop.js';

const values = { serviceAccount: { annotations: irsaAccount('dynamodb').metadata.annotations } };

async function review(t, statements, { handlers } = {}) {
  const { env } = await awsStandIn(t, {
    ...iamAnswers({ 'ack-dynamodb': { inline: { own: statements } } }),
    ...handlers,
  });
  const install = helmInstall('dynamodb', '1.5.2', { values });
  const dump = jsonFile(crdsAt('dynamodb', '1.6.0'), install, namespace('shop'), healthyTable('orders'));
  const args = ['upgrade', 'dynamodb', '--to', '1.6.0', '--aws', '--from', dump];
  const { upgrades, withCode, plan } = await report(undefined, args, { env });
  return {
    state: upgrades[0].state,
    found: withCode('upgrade-needs-iam'),
    commands: plan.flatMap(({ commands }) => commands),
    preflight: (await doctor(undefined, [...args, '--preflight'], { env })).code,
  };
}

test('a role that allows the new calls does not block, and the printed preflight reads it again', async (t) => {
  const result = await review(t, [allow('dynamodb:*', tableArn('or*'))]);
  matches(t, result, { state: 'ready', found: [], preflight: 0 });
  t.regex(
    result.commands.find((line) => line.includes('--preflight')),
    / --aws .*&& .*helm upgrade/s,
  );
});

test('a lacking or denied read blocks the preflight', async (t) => {
  const found = [{ severity: 'error', details: { role: 'ack-dynamodb', actions: ['dynamodb:GetResourcePolicy'] } }];
  const blocked = { state: 'blocked', found, preflight: 1 };
  matches(t, await review(t, [allow(['dynamodb:Put*', 'dynamodb:Delete*'])]), blocked);
  const result = await review(t, [allow('*'), deny('dynamodb:Get*')]);
  matches(t, result, blocked);
  t.deepEqual(result.found[0].details.statements, []);
});

test('a write that no spec needs yet holds nothing, whether it is lacking or under a Condition', async (t) => {
  matches(t, await review(t, [allow('dynamodb:Get*')]), { found: [{ severity: 'warning' }], preflight: 0 });
  const Condition = { StringEquals: { 'aws:ResourceTag/team': 'shop' } };
  matches(t, await review(t, [allow('dynamodb:Get*'), allow('*', '*', { Condition })]), { found: [], preflight: 0 });
});

test('a gap never lets the preflight pass', async (t) => {
  const Condition = { StringEquals: { 'aws:ResourceTag/team': 'shop' } };
  matches(t, await review(t, [allow('*', '*', { Condition })]), { state: 'unchecked', found: [], preflight: 2 });
  for (const action of ['sts:GetCallerIdentity', 'iam:GetRole', 'iam:GetRolePolicy'])
    matches(t, await review(t, [allow('*')], { handlers: { [action]: denied } }), { state: 'blocked', preflight: 2 });
});
