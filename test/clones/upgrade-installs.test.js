// Upgrades of sqs's real chart, with its templates.
import test from 'ava';
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles, yamlOf } from '../support/builders.js';
import { clonePath } from '../support/clones.js';
import { doctor } from '../support/doctor.js';
import { cluster, registry, testRandomInstalls } from '../support/random-installs.js';
import { scratchFolder, withHelm } from '../support/run.js';
import { install } from '../support/scenario.js';

function sqsChart(version) {
  const folder = scratchFolder();
  const archive = execFileSync('git', ['-C', clonePath('sqs'), 'archive', `v${version}:helm`]);
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  return folder;
}

// The registry lacks the installed version, so only the atlas can show that it is unmodified.
testRandomInstalls("ACK's own chart", {
  chartAt: sqsChart,
  from: '1.6.0',
  to: '1.6.1',
  forked: '1.5.4',
  published: ['1.6.1'],
  variant: 1,
});

test.serial('the umbrella is upgraded from a mirror that lacks its members', async (t) => {
  const umbrella = (version, member) => {
    const dependencies = [{ name: 'sqs-chart', alias: 'sqs', version: member, condition: 'sqs.enabled' }];
    const folder = writeFiles({
      'Chart.yaml': yamlOf({ apiVersion: 'v2', name: 'ack-chart', version, dependencies }),
    });
    cpSync(sqsChart(member), join(folder, 'charts/sqs-chart'), { recursive: true });
    return folder;
  };
  await registry.push(umbrella('46.120.0', '1.5.3'));
  const args = ['--set', 'sqs.enabled=true,sqs.deployment.tolerations[0].operator=Exists'];
  await install(cluster, 'ack', umbrella('46.100.0', '1.5.0'), { args });
  const env = withHelm('helm3', cluster.env);
  const preflight = ['upgrade', 'ack', '--to', '46.120.0', '--preflight', ...registry.flags];
  const { code, stderr } = await doctor(cluster, preflight, { env });
  t.is(code, 0, stderr);
});
